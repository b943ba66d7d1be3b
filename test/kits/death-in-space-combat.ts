// Small Death in Space fights on scripted dice.
import { DONE } from '../../sim/index.ts';
import { scripted } from '../kit.ts';

export const scenarioOf = (crew, foes, { setup, tactics, foeTactics, style = 'plain', ...top } = {}) => ({
  system: 'death-in-space',
  kind: 'combat',
  tactics: style,
  setup: { first: 'crew', ...setup },
  sides: { crew: { members: crew, tactics }, foes: { members: foes, tactics: foeTactics } },
  ...top,
});

/** Plays a fight that the crew opens, on plain tactics, until the faces run out and then for `steps` more steps. */
export async function fight(crew, foes, faces, { steps = 0, ...options } = {}) {
  const { table, model, dice, lines, metrics } = await scripted(JSON.stringify(scenarioOf(crew, foes, options)), faces);
  for (let most = 500; dice.left.length > 0; most--) {
    if (table.advance() === DONE && dice.left.length > 0) throw new Error(`faces left over after: ${lines.join('\n')}`);
    if (most === 0) throw new Error('the fight rolls no more dice');
  }
  for (let i = 0; i < steps; i++) table.advance();
  const [ours, theirs] = model.teams.map(({ members }) => members);
  const attackers = lines.flatMap((line) => /^(\S+) (?:attacks|makes a risky)/.exec(line)?.[1] ?? []).join('');
  return { crew: ours, foes: theirs, story: lines.join('\n'), metrics: metrics(), attackers };
}

/** A player character and a non-player one, with DR 12 and nothing special. */
export const pc = (name, more = {}) => ({ name, hp: 10, ...more });
export const npc = (name, more = {}) => ({ name, hp: 10, pc: false, ...more });
