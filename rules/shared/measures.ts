import type { Measure, Sheet } from '../../sim/index.ts';

export { ALL_DOWN, type Person, reportCasualties, STANDING } from '../../sim/casualties.ts';

// The terminal and the dashboard find what to say and draw by these names, in any game.

export const WIN: Measure = { name: 'win', label: 'Wins' };
export const DRAW: Measure = { name: 'draw', label: 'Nobody wins' };
export const STALEMATE: Measure = { name: 'stalemate', label: 'Undecided at the round limit' };
export const ROUNDS: Measure = { name: 'rounds', label: 'Length', unit: 'rounds' };
export const SUCCESS: Measure = { name: 'success', label: 'Succeeds' };
export const ARRIVE: Measure = { name: 'arrive', label: 'Arrives' };

/** Both a metric and the track behind a damage curve. */
export function damageIn(unit: string): Measure {
  return { name: 'damage', label: 'Damage taken', unit };
}

/** One way for a fight to end: `ending('wrecked', 'a ship is wrecked')`. With `stalemate`, a kind's endings sum to 1. */
export function ending(name: string, clause: string): Measure {
  return { name: `ending.${name}`, label: clause };
}

/** A job's time or cost if it was finished, else 0: that gives the chance of being done by any time or cost. */
export function whenDone(measure: Measure): Measure {
  return { ...measure, name: `done.${measure.name}`, label: `${measure.label}, counting finished jobs only` };
}

/** What every fight reports of itself. `winner` is a side's position, or -1. */
export function reportFight(
  out: Sheet,
  sides: readonly { readonly name: string }[],
  winner: number,
  stalemate: boolean,
  rounds: number,
  length = ROUNDS,
): void {
  for (let side = 0; side < sides.length; side++) {
    out.about(sides[side].name);
    out.chance(WIN, winner === side);
  }
  out.about();
  out.chance(DRAW, winner < 0);
  out.chance(STALEMATE, stalemate);
  out.count(length, rounds);
}
