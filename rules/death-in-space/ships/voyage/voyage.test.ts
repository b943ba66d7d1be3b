import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exact, mistakes, played } from '../../../../test/kit.ts';

const voyage = (setup, rules = {}) => ({ system: 'death-in-space', kind: 'voyage', tactics: 'plain', rules, setup });
const result = async (setup, faces, rules = {}) => (await played(voyage(setup, rules), faces)).metrics;
const QUIET = 6;
const TO_THE_RIM = { from: 'near', to: 'outer-rim' };

describe('within a system', () => {
  test('near to the outer rim is 6 weeks, and 5 back', async () => {
    expect(await result({ ...TO_THE_RIM, trips: 2 }, [QUIET, QUIET])).toMatchObject({ arrive: 1, days: 77, fuel: 0 });
  });

  test('fuel is burnt before a fast engine halves the weeks', async () => {
    const setup = { ...TO_THE_RIM, engine: 'gravity-reactor', tactics: { burn: 3 } };
    expect(await result(setup, [QUIET])).toMatchObject({ days: 10.5, fuel: 3 });
  });

  test('burning stops at the reserve and at the shortest trip', async () => {
    expect(await result({ ...TO_THE_RIM, tactics: { burn: 9, reserve: 4 } }, [QUIET])).toMatchObject({ fuel: 2 });
    expect(await result({ ...TO_THE_RIM, tactics: { burn: 9 } }, [QUIET])).toMatchObject({ fuel: 5, days: 7 });
  });

  test('a launch that the tank cannot pay for ends the voyage, unless the ship refuels', async () => {
    const setup = { ...TO_THE_RIM, trips: 2, launch: 'high', fuel: 5 };
    expect(await result(setup, [QUIET])).toMatchObject({ arrive: 0, stranded: 1, trips: 1, fuel: 3 });
    expect(await result({ ...setup, refuel: true }, [QUIET, QUIET])).toMatchObject({ arrive: 1, cost: 200 });
    expect(await result({ ...setup, refuel: true, holos: 70 }, [QUIET, QUIET])).toMatchObject({ arrive: 1, cost: 50 });
  });

  test('a failed maneuver costs fuel, and even a passed one may cost condition', async () => {
    const metrics = await result({ ...TO_THE_RIM, maneuvers: 2, svy: 1 }, [10, 2, 11, 1, QUIET]);
    expect(metrics).toMatchObject({ fuel: 1, condition_lost: 1 });
  });

  test('a ship that breaks does not finish the trip, whose days still count', async () => {
    expect(await result({ ...TO_THE_RIM, condition: 1 }, [1])).toMatchObject({ broken: 1, trips: 0, days: 42 });
  });

  test('encounters are counted by type, once a trip or for each week begun', async () => {
    expect(await result(TO_THE_RIM, [4, 5])).toMatchObject({ encounters: 1, 'encounter.combat': 1 });
    const fast = { weeks: '3', engine: 'gravity-reactor' };
    expect(await result(fast, [2, 1, 2, 1], { complications: 'per-week' })).toMatchObject({ 'encounter.derelict': 2 });
  });
});

describe('long distances', () => {
  const far = { ship: 'bio-tanker', journey: 'between-galaxies', weeks: '100' };

  test.each([
    [{}, 10],
    [{ journey: 'between-systems' }, 2],
    [{ modules: ['galactic-navigation-system'] }, 5],
    [{ engine: 'radiation-pressure-sail' }, 0],
  ])('%j costs %i fuel', async (setup, fuel) => {
    expect((await exact(voyage({ ...far, ...setup }))).fuel).toBeCloseTo(fuel);
  });

  test('each table has its own share of encounters', async () => {
    expect((await exact(voyage({}))).encounters).toBeCloseTo(3 / 6);
    expect((await exact(voyage({ ...far, journey: 'between-systems' }))).encounters).toBeCloseTo(3 / 6);
    expect((await exact(voyage(far))).encounters).toBeCloseTo(4 / 6);
  });

  test('a cryopod can corrupt, and a bridger can be delayed or lost', async () => {
    const bridging = { ...far, by: 'bridging', weeks: '0' };
    expect(await result(far, [1, 1])).toMatchObject({ malfunctions: 1, corruptions: 1, arrive: 1 });
    expect(await result(bridging, [1, 2, 3])).toMatchObject({ days: 7, arrive: 1 });
    expect(await result(bridging, [1, 6])).toMatchObject({ lost: 1, arrive: 0 });
  });
});

test('by default, fuel is burnt for speed but never so that the ship runs dry', async () => {
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 3 }), fc.nat(2), async (trips, maneuvers) => {
    const setup = { ship: 'bio-tanker', fuel: 12, ...TO_THE_RIM, trips, maneuvers, launch: 'low' };
    const [plain, balanced] = [await exact(voyage(setup)), await exact(voyage({ ...setup, tactics: 'balanced' }))];
    expect(balanced.stranded).toBe(0);
    expect(balanced.days).toBeLessThan(plain.days);
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
});

test.each([
  [{ ship: 'starting-station' }, 'cannot travel'],
  [{ journey: 'between-systems' }, 'add `weeks`'],
  [{ by: 'bridging' }, 'by does not apply'],
  [{ fuel: 7 }, 'at most 6'],
])('%j is refused', async (setup, message) => {
  expect(await mistakes(voyage(setup))).toEqual([expect.stringContaining(message)]);
});

describe('tables of your own', () => {
  test('give the weeks either way between two zones', async () => {
    const rules = { close_weeks: ['1d12', '1'] };
    expect(await result({ from: 'close', to: 'near', trips: 2 }, [12, QUIET, 8, QUIET], rules)).toMatchObject({
      days: 140,
    });
  });

  test('give the complications, on any die', async () => {
    const rules = { complication_die: '1d10', local_complications: ['nothing', 'nothing', 'encounter', 'wear'] };
    expect(await exact(voyage({}, rules))).toMatchObject({
      encounters: expect.closeTo(0.1),
      condition_lost: expect.closeTo(0.7),
    });
  });

  test('give the time lost in dead space', async () => {
    const rules = { system_complications: ['malfunction'], dead_space_hours: [48] };
    expect(await result({ journey: 'between-systems', by: 'bridging' }, [6, 2, 3], rules)).toMatchObject({ days: 2 });
  });

  test.each([{ far_weeks: ['1', '2'] }, { near_weeks: ['1d'] }, { local_complications: ['malfunction'] }])(
    '%j is refused',
    async (rules) => {
      expect(await mistakes(voyage({}, rules))).toHaveLength(1);
    },
  );
});
