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

/** How many of the lowest eight bits are set. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55);
  const halves = (pairs & 0x33) + ((pairs >> 2) & 0x33);
  return (halves + (halves >> 4)) & 0xf;
}
