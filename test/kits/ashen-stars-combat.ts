// Small Ashen Stars fights on scripted dice.
import { expect } from 'vitest';
import { DONE } from '../../sim/index.ts';
import { scripted } from '../kit.ts';

/** `us` strikes first, and everyone plays `plain`. */
export const fight = (us, them, { rules, setup, ours, theirs } = {}) => ({
  system: 'ashen-stars',
  kind: 'combat',
  tactics: 'plain',
  rules,
  setup: { aggressor: 'us', ...setup },
  sides: { us: { members: [us].flat(), ...ours }, them: { members: [them].flat(), ...theirs } },
});
export const SCUFFLE = { tactics: { attack: 'scuffling' } };
export const KILL = { tactics: { setting: 'lethal' } };

/** Plays until these faces are used up, and gives everyone as they then stand. */
export async function after(source, faces) {
  const { table, model, dice, lines, metrics } = await scripted(source, faces);
  while (dice.left.length > 0) if (table.advance() === DONE) break;
  expect(dice.left).toEqual([]);
  const [us, them] = model.teams.map(({ members }) => members);
  const needed = lines.flatMap((line) => /^That is -?\d+ against (-?\d+)/.exec(line)?.[1] ?? []).map(Number);
  return { us: us[0], them: them[0], ours: us, theirs: them, needed, lines, metrics: metrics() };
}
