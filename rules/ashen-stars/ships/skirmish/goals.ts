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
export const [ESCAPE, DATASCRAPE, RAKE, SLASH, DISABLE_WEAPONS, DISABLE_ENGINES, CRIPPLE, TOW, BOARD, DESTROY] =
  GOALS.keys();

export function isEngaging(goal: number): boolean {
  return goal >= DISABLE_WEAPONS;
}
