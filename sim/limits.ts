/** Input past these is refused on loading. docs/limits.md lists them for users. */
export const LIMITS = {
  fileBytes: 1_000_000,
  nesting: 20,
  aliases: 100,
  members: 100,
  rounds: 10_000,
  stat: 10_000,
  dice: 100,
  faces: 1000,
  rollResult: 1_000_000,
  expressionLength: 500,
  effects: 100,
  scenes: 100,
  variants: 200,
  sweepCells: 100_000,
  trials: 1e12,
  workers: 256,
} as const;
