// Small Ashen Stars skirmishes on scripted dice.
import { AGAIN, DONE } from '../../sim/index.ts';
import { scripted } from '../kit.ts';

/** Two plain Runners. Red attacks first, in the order Fire, Maneuver, Override, Trickbag; its die is rolled first. */
export function duel(red = {}, blue = {}, rules = {}, setup = {}) {
  return {
    system: 'ashen-stars',
    kind: 'skirmish',
    tactics: 'plain',
    rules: { rock_threshold: 99, ...rules },
    setup,
    sides: { red: { maneuver_dish: 1, ...red }, blue },
  };
}

/** Plays until the faces are used up and that attack, or the fight, is over. */
export async function play(source, faces) {
  const { table, model, dice, lines, metrics } = await scripted(source, faces);
  let step = table.advance();
  while (step === AGAIN || (step !== DONE && dice.left.length > 0)) step = table.advance();
  if (dice.left.length > 0) throw new Error(`faces left over: ${dice.left.join(' ')}`);
  const [red, blue] = model.ships;
  return { red, blue, metrics: metrics(), story: lines.join('\n'), isOver: step === DONE };
}

export const ROCKS = { rock_threshold: 3 };
export const lone = (member = {}) => ({ crew: [{ post: 'gunner', ...member }] });
