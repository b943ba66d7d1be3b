import { expect, test } from 'vitest';
import { mistakes, open } from '../../../../test/kit.ts';
import { duel, play } from '../../../../test/kits/ashen-stars-skirmish.ts';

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

test('reconfiguring upgrades at most three specs, or as many as the rules allow', async () => {
  const modes = ['fire', 'maneuver', 'override', 'trickbag'];
  const reconfigure = { upgrade: modes.map((it) => `${it}-dish`), degrade: modes.map((it) => `${it}-take`) };
  const voodoo = { ship: 'voodoo', reconfigure };
  expect(await mistakes(duel(voodoo))).toEqual([expect.stringContaining('at most 3 specs')]);
  expect(await mistakes(duel(voodoo, {}, { reconfigure_limit: 4 }))).toEqual([]);
});
