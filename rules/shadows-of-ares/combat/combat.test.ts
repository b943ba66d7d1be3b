import { describe, expect, test } from 'vitest';
import { exact, played } from '../../../test/kit.ts';

/** Both have Violence and Medicine 3, and leave wounds untreated unless a test says otherwise. */
const duel = ({ red = {}, blue = {}, tactics = {}, ...rest } = {}) => ({
  system: 'shadows-of-ares',
  kind: 'combat',
  tactics: { style: 'plain', yield_at: 1, treat: false, ...tactics },
  sides: {
    red: { members: [{ name: 'Red', violence: 3, medicine: 3, ...red }] },
    blue: { members: [{ name: 'Blue', violence: 3, medicine: 3, ...blue }] },
  },
  ...rest,
});
const fought = async (scenario, ...faces) => (await played(duel(scenario), faces.flat())).metrics;
const [FAIL, PARTIAL, FULL, WILD] = [
  [1, 2],
  [2, 3],
  [3, 4],
  [6, 6],
];
const [SENSES, LIMB, CHEST] = [
  [1, 1],
  [4, 5],
  [5, 5],
];

describe('Violence', () => {
  test('a full success wounds, and the wounded yield at once', async () => {
    expect(await fought({}, FULL, LIMB)).toMatchObject({ 'red.win': 1, 'blue.damage': 1, 'blue.all_down': 1 });
  });

  test('a partial success wounds both, which can be a draw', async () => {
    expect(await fought({}, PARTIAL, LIMB, LIMB)).toMatchObject({ draw: 1, stalemate: 0, 'ending.both_yielded': 1 });
  });

  test('a wild success wounds critically, which ends the fight under yield_on_critical', async () => {
    const metrics = await fought({ tactics: { yield_at: 9 } }, WILD, LIMB);
    expect(metrics).toMatchObject({ 'red.win': 1, 'blue.criticals': 1, 'blue.permanent': 1, 'blue.deaths': 0 });
  });

  test('setup.first says who starts', async () => {
    expect((await fought({ setup: { first: 'blue' } }, FULL, LIMB))['blue.win']).toBe(1);
  });

  test('under opponents_roll: false only the first side rolls', async () => {
    const metrics = await fought({ rules: { opponents_roll: false }, setup: { first: 'blue' } }, FAIL, FULL, LIMB);
    expect(metrics).toMatchObject({ 'red.win': 1, rounds: 2 });
  });

  test.each([
    ['worst', '3 + 1 = 4'],
    ['stack', '3 - 1 = 2'],
    ['limb', '3 + 3 = 6'],
  ])('two wounds away from the limbs, under wound_penalty: %s', async (wound_penalty, sum) => {
    const scenario = duel({ rules: { wound_penalty }, setup: { max_rounds: 2 }, tactics: { yield_at: 3 } });
    const { lines } = await played(scenario, [FULL, SENSES, FAIL, FULL, CHEST, FAIL].flat());
    expect(lines.findLast((line) => line.startsWith('Blue attacks'))).toContain(sum);
  });

  test('a broken weapon gives neither level nor training, and a broken beamer wounds the body', async () => {
    const red = { violence: 0, weapon: 'neural-beamer', weapon_training: 1, failure_rate: 5 };
    const { lines } = await played(duel({ red }), [FAIL, 4, FAIL, 5, 5, CHEST].flat());
    expect(lines).toEqual(
      expect.arrayContaining(['Red attacks Blue: 10, a full success.', expect.stringContaining('chest')]),
    );
  });

  test('armour as an effect turns a wound away', async () => {
    const blue = { effects: [{ when: 'wounded', do: 'wound = none', uses: 1 }] };
    expect(await fought({ blue }, WILD, FULL, LIMB)).toMatchObject({ 'blue.win': 1, 'blue.damage': 0 });
  });
});

describe('wounds and Medicine', () => {
  const treated = { tactics: { treat: true } };

  test('a permanent wound at 10 to 12 kills, or drives insane if it is mental', async () => {
    expect(await fought({}, WILD, CHEST)).toMatchObject({ 'blue.Blue.dead': 1, 'blue.insane': 0 });
    const red = { weapon: 'neural-beamer' };
    expect(await fought({ red }, WILD, CHEST, 9)).toMatchObject({ 'blue.deaths': 0, 'blue.Blue.insane': 1 });
  });

  test("a partial success against a beamer wounds the attacker's mind", async () => {
    const scenario = { blue: { weapon: 'neural-beamer' }, rules: { progressed_permanent: true } };
    expect(await fought(scenario, PARTIAL, CHEST, CHEST)).toMatchObject({ 'red.insane': 1, 'blue.deaths': 1 });
  });

  test('a critical wound gets its tries at once, and only a wild success clears it', async () => {
    const scenario = { ...treated, blue: { medicine: 8 }, setup: { critical_tries: 2 } };
    expect(await fought(scenario, WILD, CHEST, FULL, WILD)).toMatchObject({ 'blue.healed': 1, 'blue.deaths': 0 });
    expect(await fought(scenario, WILD, CHEST, FULL, FULL)).toMatchObject({ 'blue.healed': 0, 'blue.deaths': 1 });
  });

  test('care that comes an hour late gives a critical wound no roll', async () => {
    expect((await fought({ ...treated, setup: { care_delay: 1 } }, WILD, CHEST))['blue.deaths']).toBe(1);
  });

  test('each failure costs an hour and the interval, and at six hours the wound turns critical', async () => {
    const metrics = await fought(treated, FULL, CHEST, FAIL, FAIL, FAIL);
    expect(metrics).toMatchObject({ 'blue.progressed': 1, 'blue.permanent': 0, 'blue.deaths': 0 });
  });

  test('a partial success stops the clock, and a full one heals', async () => {
    expect(await fought(treated, FULL, LIMB, FAIL, FULL)).toMatchObject({ 'blue.progressed': 0, 'blue.healed': 0 });
    expect(await fought(treated, FULL, LIMB, 4, 5)).toMatchObject({ 'blue.progressed': 0, 'blue.healed': 1 });
  });

  test('under progressed_permanent it then gets its tries, unless care came too late', async () => {
    const scenario = { ...treated, rules: { progressed_permanent: true } };
    expect((await fought({ ...scenario, setup: { care_delay: 5 } }, FULL, CHEST, FAIL, FULL))['blue.deaths']).toBe(1);
    expect((await fought({ ...scenario, setup: { care_delay: 6 } }, FULL, CHEST))['blue.deaths']).toBe(1);
  });

  test('a hopeless medic is done in the end, even where failures cost no time', async () => {
    const rules = { mishap_hours: 0, regular_penalty: 20 };
    const odds = await exact(duel({ ...treated, rules, setup: { care_interval: 0 } }));
    expect(odds['red.progressed']).toBeCloseTo(odds['red.damage'] - odds['red.criticals'], 9);
  });
});

test('a duel on default tactics is solved exactly', async () => {
  const odds = await exact({ ...duel({ setup: { first: 'random' } }), tactics: { yield_at: 2 } });
  expect(odds['red.win']).toBeCloseTo(odds['blue.win'], 9);
  expect(odds['red.deaths']).toBeGreaterThan(0);
});
