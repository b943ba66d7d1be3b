import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exact, mistakes, open, played } from '../../../../test/kit.ts';

const repair = (setup, rules = {}, tactics = 'plain') => ({
  system: 'ashen-stars',
  kind: 'repair',
  tactics,
  rules,
  setup,
});
const difficulties = async (source, faces) =>
  (await played(source, faces)).lines.flatMap((line) => /Difficulty (-?\d+)/.exec(line)?.[1] ?? []).map(Number);
const WEEK = 168;

test('each degraded spec adds 1 to Condition, and each success takes 1 off, down to the base', async () => {
  const dock = repair({ ship: 'hammer', points: 3, specs: 2, spend: 2 });
  expect(await difficulties(dock, [1, 6, 6, 6])).toEqual([7, 7, 6, 5]);
});

test.each([
  [{ days: 0.5 }, 12],
  [{ days: 10 }, 6],
  [{ days: 56, bigcreds: 10 }, -2],
  [{ bigcreds: 1 }, 10],
  [{ job: 'disabled', hours: 2, surplus: 3, specs: 1 }, 15],
  [{ job: 'upgrade', weeks: 4, bigcreds: 6, ship: 'junker' }, 7],
  [{ job: 'missed-upkeep', missed: 2 }, 6],
  [{ job: 'shuttle', pursuer_pool: 7 }, 7],
  [{ job: 'downgrade' }, 7],
  [{ job: 'uninstall', hurt: true }, 7],
])('%j is Difficulty %i', async (setup, difficulty) => {
  expect(await difficulties(repair({ ...setup, max_tests: 1 }), [1])).toEqual([difficulty]);
});

test('a failed test uses up its time and money, unless time is counted for the whole job', async () => {
  expect((await played(repair({}), [1, 6])).metrics).toMatchObject({ tests: 2, hours: 4 * WEEK, cost: 10 });
  expect((await played(repair({}, { repair_time: 'per-job' }), [1, 6])).metrics.hours).toBe(2 * WEEK);
});

test('an upgrade pays its 15 bigcreds only on a success, and raises Upkeep', async () => {
  const upgrade = repair({ job: 'upgrade', upgrade: 'output', bigcreds: 3, max_tests: 2 });
  expect((await played(upgrade, [1, 1])).metrics).toMatchObject({ cost: 6, upkeep: 0, 'done.cost': 0 });
  expect((await played(upgrade, [1, 6])).metrics).toMatchObject({ cost: 21, upkeep: 1, output: 3, 'done.cost': 21 });
});

test('no spec is upgraded past 5', async () => {
  const upgrade = repair({ job: 'upgrade', ship: 'hammer', points: 4 });
  expect((await played(upgrade, [6, 6])).metrics).toMatchObject({ success: 1, upkeep: 2 });
  expect(JSON.stringify((await open(upgrade)).base.warnings)).toContain('only 2 more');
});

test('Cargo takes 4 points, 10 bigcreds and 6 weeks, and no roll', async () => {
  const { metrics } = await played(repair({ job: 'cargo', points: 3 }), []);
  expect(metrics).toMatchObject({ success: 0, left: 1, cost: 20, hours: 12 * WEEK });
});

test('installing a bolt-on is a toll test, and the device is bought once', async () => {
  const { metrics } = await played(repair({ job: 'install', price: 7, pool: 2 }), [3, 4]);
  expect(metrics).toMatchObject({ success: 1, cost: 7, hours: 4 * WEEK });
});

test('a failed salvage ruins the part', async () => {
  expect((await played(repair({ job: 'salvage', specs: 2 }), [5])).metrics).toMatchObject({ success: 0, tests: 1 });
});

test('missed Upkeep is paid back along with the next', async () => {
  expect((await played(repair({ job: 'missed-upkeep', missed: 2 }), [6])).metrics.cost).toBe(18);
});

test('a plain wrench makes hopeless tests, and any other gives up', async () => {
  const hopeless = { days: 0.5, pool: 0, max_tests: 3 };
  expect((await exact(repair(hopeless))).cost).toBeCloseTo(15);
  expect((await exact(repair(hopeless, {}, 'balanced'))).cost).toBe(0);
});

test('work never costs more than the budget', async () => {
  const property = fc.asyncProperty(fc.nat(40), fc.constantFrom('spec', 'upgrade', 'install'), async (budget, job) => {
    expect((await exact(repair({ job, budget, pool: 0, max_tests: 6 }))).cost).toBeLessThanOrEqual(budget + 1e-9);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('no fixed spend is quicker than the default, and each way of saving saves what it says', async () => {
  const dock = (more) => exact(repair({ points: 2, pool: 11, ...more }, {}, 'balanced'));
  const byStyle = await dock({});
  for (const spend of [1, 2, 3, 4, 5]) {
    const fixed = await dock({ spend });
    expect(fixed.hours >= byStyle.hours || fixed.success < byStyle.success - 0.01, `spend ${spend}`).toBe(true);
  }
  expect((await dock({ tactics: { save: 'time' } })).hours).toBeLessThan(byStyle.hours);
  expect((await dock({ tactics: { save: 'money' } })).cost).toBeLessThan(byStyle.cost);
});

test('keys of other jobs, and times below the table, are refused', async () => {
  expect(await mistakes(repair({ job: 'disabled', days: 3 }))).toEqual([expect.stringContaining('does not apply')]);
  expect(await mistakes(repair({ job: 'upgrade', weeks: 1 }))).toEqual([expect.stringContaining('at least 3')]);
});

test('a named bolt-on is paid for at its own price, and changes Upkeep by its own', async () => {
  const job = (setup) =>
    exact({ system: 'ashen-stars', kind: 'repair', setup: { bolt_on: 'scorpion-rider', ...setup } });
  expect(await job({ job: 'install' })).toMatchObject({ cost: expect.closeTo(10), upkeep: expect.closeTo(3) });
  expect(await job({ job: 'install', price: 0 })).toMatchObject({ cost: 0 });
  expect(await job({ job: 'uninstall' })).toMatchObject({ cost: 0, upkeep: expect.closeTo(-3) });
});
