import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exact, mistakes, played, sample } from '../../../../test/kit.ts';

const job = (setup, rules = {}) => ({ system: 'death-in-space', kind: 'repair', rules, setup });
const hub = (setup, rules = {}) => job({ ship: 'starting-spacecraft', condition: 0, ...setup }, rules);

describe('repairing', () => {
  test("the adventure's broken hub needs 5 parts for its first point and 9 in all", async () => {
    expect((await exact(hub({ to_condition: 1 }))).parts).toBeCloseTo(5);
    expect(await exact(hub({}))).toMatchObject({
      parts: expect.closeTo(9),
      hours: expect.closeTo(94.5),
      cost: expect.closeTo(2250),
    });
  });

  test('a shop averages 26.25 hours for that first point, at a flat price or by the part', async () => {
    const shop = { to_condition: 1, by: 'shop' };
    expect(await exact(hub(shop))).toMatchObject({ hours: expect.closeTo(26.25), cost: expect.closeTo(300) });
    expect((await exact(hub(shop, { shop_broken_price: 'per-part' }))).cost).toBeCloseTo(1500);
  });

  test('a gearhead halves the hours unrounded, and only parts beyond those held are bought', async () => {
    const { metrics } = await played(
      hub({ condition: 3, gearhead: true, parts_held: 1, hours_available: 3.5 }),
      [3, 4],
    );
    expect(metrics).toMatchObject({ success: 1, hours: 3.5, cost: 250, 'done.cost': 250 });
  });

  test('a late job counts in the means, but not among those done', async () => {
    const { metrics } = await played(hub({ condition: 4, hours_available: 3 }), [4]);
    expect(metrics).toMatchObject({ success: 0, hours: 4, 'done.hours': 0, cost: 250, 'done.cost': 0 });
  });

  test("a workshop halves a broken item's first parts, rounded up, and a vehicle's only if it covers all", async () => {
    const first = { to_condition: 1, workshop: true };
    expect((await exact(job({ weapon: 'pistol', condition: 0, ...first }))).parts).toBeCloseTo(2);
    expect((await exact(hub(first))).parts).toBeCloseTo(5);
    expect((await exact(hub(first, { workshop_covers: 'all' }))).parts).toBeCloseTo(3);
  });

  test('under repair_check a failure wastes the part and its hours', async () => {
    const { metrics } = await played(hub({ condition: 4, tec: 1 }, { repair_check: true }), [10, 11, 5, 6]);
    expect(metrics).toMatchObject({ success: 1, parts: 2, hours: 11 });
  });

  test('a check that cannot be passed is given up', async () => {
    const metrics = await sample(hub({}, { repair_check: true, check_target: 30 }), { trials: 2 });
    expect(metrics.success.value).toBe(0);
  });

  test('the work stops at the last point that the holos pay for', async () => {
    expect(await exact(hub({ condition: 1, holos: 600 }))).toMatchObject({ success: 0, cost: expect.closeTo(500) });
  });

  test("by default the crew pay a shop for a wreck's first point and fit the rest", async () => {
    expect((await exact(hub({ by: 'either' }))).cost).toBeCloseTo(300 + 4 * 250);
    expect((await exact(hub({ by: 'either', tactics: 'plain' }))).cost).toBeCloseTo(9 * 250);
  });

  test('parts, hours and cost follow from the points to repair', async () => {
    const property = fc.asyncProperty(fc.integer({ min: 0, max: 8 }), fc.nat(20), async (condition, parts_held) => {
      const parts = condition === 0 ? 15 : 8 - condition;
      const metrics = await exact(job({ ship: 'light-freighter', condition, parts_held }));
      expect(metrics.hours).toBeCloseTo(10.5 * parts);
      expect(metrics.cost).toBeCloseTo(250 * Math.max(0, parts - parts_held));
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

describe('dismantling and recovery', () => {
  test('an item yields one component, and a space dock doubles the parts and so the time', async () => {
    expect((await played(job({ job: 'dismantle', weapon: 'pistol' }), [4])).metrics).toMatchObject({
      parts: 1,
      hours: 4,
    });
    const docked = await played(hub({ job: 'dismantle', condition: 1, space_dock: true }), [1, 1, 2, 3, 4]);
    expect(docked.metrics).toMatchObject({ parts: 4, hours: 10 });
  });

  test('recovery is rolled once unless it repeats, and stops at 100', async () => {
    const setup = { job: 'recover', frame: 30, rests: 3 };
    expect((await played(job(setup), [4])).metrics).toEqual({ success: 0, frame: 70 });
    expect((await played(job(setup, { recovery_repeats: true }), [4, 6])).metrics).toEqual({ success: 1, frame: 100 });
  });

  test('a broken ship regains no frame', async () => {
    expect((await played(hub({ job: 'recover', frame: 30 }), [])).metrics.frame).toBe(30);
  });
});

test.each([
  [{ by: 'shop', gearhead: true }, 'gearhead does not apply'],
  [{ job: 'dismantle', to_condition: 2 }, 'to_condition does not apply'],
  [{ weapon: 'grenade' }, 'has no condition'],
  [{ condition: 6 }, 'at most 5'],
  [{ tactics: { use_shop: 'always' } }, 'needs by: either'],
])('%j is refused', async (setup, message) => {
  expect(await mistakes(job(setup))).toEqual([expect.stringContaining(message)]);
});
