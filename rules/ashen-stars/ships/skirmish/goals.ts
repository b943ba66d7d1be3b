/** Each goal and its cost in skirmish points (pp. 84-86). The first four lie on the escape path. */
export const GOAL_POINTS = {
  escape: 6,
  datascrape: 8,
  rake: 9,
  slash: 12,
  'disable-weapons': 9,
  'disable-engines': 10,
  cripple: 12,
  'cripple-for-towing': 15,
  'cripple-for-boarding': 18,
  destroy: 21,
} as const;

export type Goal = keyof typeof GOAL_POINTS;
export const GOALS = Object.keys(GOAL_POINTS) as Goal[];
// Positions in `GOALS`, as literals that the build puts in place.
export const ESCAPE = 0;
export const DATASCRAPE = 1;
export const RAKE = 2;
export const SLASH = 3;
export const DISABLE_WEAPONS = 4;
export const DISABLE_ENGINES = 5;
export const CRIPPLE = 6;
export const TOW = 7;
export const BOARD = 8;
export const DESTROY = 9;

export function isEngaging(goal: number): boolean {
  return goal >= DISABLE_WEAPONS;
}
