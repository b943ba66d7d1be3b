import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exact, mistakes, played } from '../../../test/kit.ts';

const voyage = (setup, rules = {}) => ({ system: 'belta', kind: 'voyage', rules, setup });
const flown = async (setup, faces, rules) => (await played(voyage(setup, rules), faces)).metrics;
const ASLEEP = { awake: 0, asleep: 1, upgrades: ['deepsleep-quarters'] };
const [QUIET, SOMETHING] = [5, 6];

test.each([
  [ASLEEP, 144],
  [{ navigator: false }, 144],
  [{}, 72],
  [{ engine: 'complex', fine_tuned: true }, 36],
  [{ fine_tuned: true, upgrades: ['luxnav-ai'] }, 18],
])('engine, LuxNav and an awake navigator each halve the days: %j', async (setup, days) => {
  expect((await flown(setup, [QUIET])).days).toBe(days);
});

test.each([
  ['the awake burn 2, sleepers 1, the engine 1 and powered upgrades 1, each unit', {}, 2 * 7 + 1],
  ['engine_fuel: as-person burns 2 with anyone awake', { engine_fuel: 'as-person' }, 2 * 8 + 1],
  ['upgrade_fuel: per-trip pays once', { upgrade_fuel: 'per-trip' }, 2 * 6 + 2],
])('%s', async (_, rules, fuel) => {
  const setup = { ...ASLEEP, awake: 2, units: 2, captains: 2, powered_upgrades: 1, impulse_trips: 1 };
  expect(await flown(setup, [QUIET, QUIET], rules)).toMatchObject({ arrive: 1, fuel });
});

test('a ship that cannot pay for a unit is stranded, and spends nothing more', async () => {
  expect(await flown({ units: 2, fuel: 5 }, [QUIET])).toMatchObject({ stranded: 1, fuel: 3, days: 72 });
  expect(await flown({ fuel: 3, impulse_trips: 4 }, [])).toMatchObject({ stranded: 1, fuel: 0, days: 0 });
});

test('a gravity well can strand a ship on its last unit, but ending on 0 is fine', async () => {
  expect(await flown({ fuel: 5 }, [SOMETHING, 1, 3])).toMatchObject({ stranded: 1, arrive: 0, fuel: 5 });
  expect(await flown({ fuel: 5 }, [SOMETHING, 1, 2])).toMatchObject({ stranded: 0, arrive: 1, fuel: 5 });
});

test('a Lux tide ends the voyage, wastes the unit under lost: repeat-unit, and is nothing to a LuxNav', async () => {
  expect(await flown({}, [SOMETHING, 2])).toMatchObject({ lost: 1, arrive: 0 });
  expect(await flown({}, [SOMETHING, 2, QUIET], { lost: 'repeat-unit' })).toMatchObject({ arrive: 1, days: 144 });
  expect(await flown({ upgrades: ['luxnav-ai'] }, [SOMETHING, 2])).toMatchObject({ arrive: 1, encounters: 1 });
});

test.each([
  ['a Piscean school is worth 3', [4], { school_worth: 3 }],
  ['a systems failure costs 12 days', [5], { days: 156 }],
  ['a raider is hostile', [6], { hostile: 1, raiders: 1, arrive: 1 }],
  ['transmissions are valuable on a 1', [7, 1], { transmissions: 1 }],
  ['a nebula fails the systems on a 5', [10, 5], { days: 156 }],
  ['and not on a 4', [10, 4], { days: 144 }],
  ['a black hole costs a d12 of fuel', [11, 9], { fuel: 11 }],
  ['Lux-raptors come a d6 at a time', [12, 4], { hostile: 1, raptors: 4 }],
])('%s', async (_, faces, metrics) => {
  expect(await flown(ASLEEP, [SOMETHING, ...faces])).toMatchObject(metrics);
});

test('sleepers need DeepSleep quarters', async () => {
  expect(await mistakes(voyage({ asleep: 1 }))).toEqual([expect.stringContaining('deepsleep-quarters')]);
});

test('with fuel to spare, only a tide on the d6 or the d12 stops a ship', async () => {
  const property = fc.asyncProperty(fc.nat(4), fc.boolean(), async (units, sleeps) => {
    const { arrive } = await exact(voyage({ ...(sleeps && ASLEEP), units, captains: 20 }));
    expect(arrive).toBeCloseTo((1 - 1 / 6 / (sleeps ? 12 : 6)) ** units, 9);
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
});

test('encounter_table says what each roll brings, and is blank past its end', async () => {
  const rules = { encounter_table: ['raider', 'piscean-school'] };
  expect(await flown({}, [SOMETHING, 1], rules)).toMatchObject({ raiders: 1, arrive: 1 });
  expect(await flown({}, [SOMETHING, 6], rules)).toMatchObject({ raiders: 0, school_worth: 0, encounters: 1 });
});
