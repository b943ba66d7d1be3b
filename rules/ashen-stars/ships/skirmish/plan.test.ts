import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mistakes, open } from '../../../../test/kit.ts';
import { duel, play } from '../../../../test/kits/ashen-stars-skirmish.ts';
import { appraise } from '../build-points.ts';
import { SPECS, specKey } from '../terms.ts';

const allSpecs = (value) => Object.fromEntries(SPECS.map((spec) => [specKey(spec), value]));
const HULL = { ...allSpecs(0), output: 8, cargo: 0, condition: 0, upkeep: 7 };

test("the book's custom ship costs 0 build points (p. 113)", () => {
  expect(appraise({ ...HULL, ...allSpecs(2), output: 11, cargo: -1, upkeep: 8 })).toEqual({ points: 0, faults: [] });
});

test('raising Dishing It and Taking It together costs nothing', () => {
  const mode = fc.constantFrom('fire', 'maneuver', 'override', 'trickbag');
  const isFree = (name, by) => appraise({ ...HULL, [`${name}_dish`]: by, [`${name}_take`]: by }).points === 0;
  fc.assert(fc.property(mode, fc.integer({ min: -2, max: 2 }), isFree), { seed: 1 });
});

test('a custom ship that breaks the building rules only warns', async () => {
  const source = { ...duel({ ship: 'monster', maneuver_dish: 0 }), ships: { monster: { fire_dish: 3, output: 9 } } };
  expect([...(await open(source)).base.warnings]).toEqual([
    'The custom ship monster breaks the building rules: fire_dish 3 is outside -2 to 2; output 9 has no price; ' +
      'it costs 9 build points and may cost at most 0.',
  ]);
});

test("the Rampart's Trickbag follows the ruling unless its entry is changed", async () => {
  const source = duel({}, { ship: 'rampart' }, { rampart_trickbag_take: 0 });
  expect((await play(source, [])).blue.specs[7]).toBe(0);
  expect((await play({ ...source, ships: { rampart: { trickbag_take: 2 } } }, [])).blue.specs[7]).toBe(2);
});

test('a Hauler can tow without a bolt-on', async () => {
  expect(await mistakes(duel({ ship: 'hauler', goal: 'cripple-for-towing' }))).toEqual([]);
});

test.each([
  [{ goal: 'cripple-for-towing' }, {}, 'needs a tractor beam'],
  [{ escorts: ['miser'] }, {}, 'escorts does not apply to the first side'],
  [{}, { allies: 1 }, 'allies does not apply to the second side'],
  [{}, { tactics: { buy_initiative: true } }, 'only the players may buy it'],
  [{ bolt_ons: ['whomper', 'whomper'] }, {}, 'listed twice'],
  [{ reconfigure: { upgrade: ['fire-dish'], degrade: ['fire-take'] } }, {}, 'a runner cannot be reconfigured'],
  [{ ship: 'voodoo', reconfigure: { upgrade: ['fire-dish'] } }, {}, 'as many specs as it upgrades'],
  [{ crew: [{ pool: 3 }] }, {}, 'pool needs a post'],
  [{ crew: [{ post: 'gunner', pool: 3, battle_console: 4 }] }, {}, 'give only one of them'],
])('%j against %j is refused', async (red, blue, cause) => {
  expect(await mistakes(duel(red, blue))).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ['sense_trouble', { sense_trouble: 6 }, {}, { surprise: 'blue', surprise_test: 'sense-trouble' }],
  ['surprise_spend', { tactics: { surprise_spend: 2 } }, {}, { surprise: 'blue', surprise_test: 'sense-trouble' }],
  ['surprise_spend', { tactics: { surprise_spend: 2 } }, {}, { surprise: 'red', surprise_test: 'ambush' }],
  ['slip_away', { tactics: { slip_away: true } }, { ship: 'freighter' }, {}],
])('%s warns unless its test is made', async (key, red, blue, setup) => {
  const warnings = async (source) => [...(await open(source)).base.warnings];
  const idle = [expect.stringContaining(`The ${key} of red changes nothing`)];
  expect(await warnings(duel(red))).toEqual(idle);
  expect(await warnings(duel(red, {}, {}, { surprise: 'red', surprise_test: 'sense-trouble' }))).toEqual(idle);
  expect(await warnings(duel(red, blue, {}, setup))).toEqual([]);
});

test('a zoomer warns that it changes nothing', async () => {
  const { warnings } = (await open(duel({ bolt_ons: ['zoomer'] }))).base;
  expect([...warnings]).toEqual([expect.stringContaining('The zoomer of red changes nothing')]);
});
