import { expect, test } from 'vitest';
import { loadScenario } from '../../../study/index.ts';
import { sample, told } from '../../../test/kit.ts';
import { MANOEUVRES } from '../ships/manoeuvres.ts';
import { seat } from './seating.ts';

const EXAMPLES = ['ram', 'raider', 'stalemate', 'house-thin-hulls', 'house-railgun', 'house-steady-hands'];

/** Over the examples and both seats, with one side's tactics changed and the other's as they are. */
async function winRate(tactic, value) {
  const wins = [];
  for (const example of EXAMPLES) {
    for (const side of example === 'ram' ? ['gunship', 'tug'] : ['crew', 'raider']) {
      const set = { [`sides.${side}.tactics.${tactic}`]: value };
      const scenario = await loadScenario(`scenarios/belta/${example}.yaml`, { set });
      wins.push((await sample(scenario, { trials: 300 }))[`${side}.win`].value);
    }
  }
  return wins.reduce((sum, win) => sum + win) / wins.length;
}

test('no one fixed manoeuvre beats the default over the examples', async () => {
  const byDefault = await winRate('style', 'balanced');
  for (const manoeuvre of MANOEUVRES) expect(await winRate('manoeuvre', manoeuvre), manoeuvre).toBeLessThan(byDefault);
});

const duel = (red, blue, rules = {}) => ({ system: 'belta', kind: 'skirmish', rules, sides: { red, blue } });
const opening = async (scenario) => (await told(scenario)).slice(0, 4).find((line) => /^red (?!has)/.test(line));

test('the default rams when that wins the race, and not when it loses it', async () => {
  expect(await opening(duel({ ship: 'hull-build' }, { ship: 'pilot-build' }))).toContain('ramming');
  expect(await opening(duel({ ship: 'pilot-build' }, { ship: 'hull-build' }))).toContain('holds still');
});

test('it reads the rules in force: it jumps only where a ship may fire from a jump', async () => {
  expect(await opening(duel({ ship: 'weapons-build' }, {}, { jump_fire: true }))).toContain('jumps');
  expect(await opening(duel({ ship: 'weapons-build', hp: 2 }, {}))).not.toContain('jumps');
});

test('a cautious ship in peril jumps', async () => {
  expect(await opening(duel({ hp: 2, tactics: 'cautious' }, {}))).toContain('jumps');
});

test('a ship in danger with no useful guns evades', async () => {
  const red = { weapons: 0, crew: [{ console: 'pilot' }] };
  expect(await opening(duel(red, { weapons: 3 }, { ram_limit: 0 }))).toMatch(/deadens|high-grav/);
});

test.each([
  ['plain sends free hands to the guns', { style: 'plain' }, [0, 4, 0, 0]],
  ['balanced seats a pilot, and masses the rest', { style: 'balanced' }, [1, 3, 0, 0]],
  ['cautious shares them between guns and helm', { style: 'cautious' }, [2, 2, 0, 0]],
  ['a console strong enough alone is opened', { style: 'balanced', stats: [1, 6, 5, 1] }, [1, 2, 1, 0]],
  ['a written post takes them all', { style: 'balanced', post: 'drones' }, [0, 0, 0, 4]],
])('%s', (_, seating, expected) => {
  const seats = seat([{ console: 'any', skilled: false, count: 4 }], {
    rules: { point_dice: 1, crew_dice: 1 },
    stats: [1, 1, 1, 1],
    defenceInDice: 4,
    ...seating,
  });
  expect(seats.map(({ crew }) => crew)).toEqual(expected);
});
