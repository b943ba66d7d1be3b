// For whole numbers that the dice decide. V8 compiles `Math.min` and `?:` to jumps, which the processor then guesses
// wrong about half the time; these have none.

export function least(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}

export function most(a: number, b: number): number {
  return (a - ((a - b) & ((a - b) >> 31))) | 0;
}

/** 1 if `a` is `b` or more, and otherwise 0. */
export function reaches(a: number, b: number): number {
  return ~(a - b) >>> 31;
}

/** The position of the lowest bit that is set, or -1. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
