import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exact, mistakes, played } from '../../../../test/kit.ts';

const check = (setup, top = {}) =>
  JSON.stringify({ system: 'death-in-space', kind: 'check', tactics: 'plain', setup, ...top });
const odds = async (setup, top) => (await exact(check(setup, top))).success;
const after = async (setup, faces, top) => (await played(check(setup, top), faces)).metrics;

describe('ability checks', () => {
  test('d20 + ability must reach the target, on the better or worse of two dice with an edge', async () => {
    const property = fc.asyncProperty(fc.integer({ min: -12, max: 12 }), fc.nat(25), async (ability, target) => {
      const plain = Math.min(1, Math.max(0, (21 - target + ability) / 20));
      const on = (edge) => odds({ ability, edge }, { rules: { check_target: target } });
      expect(await on('none')).toBeCloseTo(plain, 9);
      expect(await on('advantage')).toBeCloseTo(1 - (1 - plain) ** 2, 9);
      expect(await on('disadvantage')).toBeCloseTo(plain ** 2, 9);
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  test('advantage_rolls is how many dice an edge chooses from', async () => {
    expect(await odds({ edge: 'disadvantage' }, { rules: { advantage_rolls: 3 } })).toBeCloseTo(0.45 ** 3, 9);
  });

  test('under void_cost, advantage takes that many points, and fewer buy none', async () => {
    const holding = (void_points) => ({ void_points, tactics: { spend_void_at: 1 } });
    const top = { rules: { void_cost: 2 } };
    expect(await after(holding(3), [1, 20], top)).toMatchObject({ success: 1, void_points: 1 });
    expect(await after(holding(1), [20], top)).toMatchObject({ success: 1, void_points: 1 });
  });

  test('ties go to the initiator', async () => {
    expect(await odds({ opponent: 0 })).toBeCloseTo(0.525, 9);
    expect(await odds({ opponent: 0, initiator: false })).toBeCloseTo(0.475, 9);
  });

  test('more than 12 + BDY slots give disadvantage', async () => {
    expect(await odds({ load: 13, bdy: 1 })).toBeCloseTo(0.45, 9);
    expect(await odds({ load: 14, bdy: 1 })).toBeCloseTo(0.45 ** 2, 9);
  });

  test('any advantage cancels any disadvantage, unless the majority is to win', async () => {
    const setup = { edge: 'advantage', zero_g: true, load: 13 };
    expect(await odds(setup)).toBeCloseTo(0.45, 9);
    expect(await odds(setup, { rules: { advantage_stacking: 'count' } })).toBeCloseTo(0.45 ** 2, 9);
  });

  test('a failure that a point was spent on gains none, and corrupts at or under the points left', async () => {
    const setup = { void_points: 3, tactics: { spend_void_at: 1 } };
    expect(await after(setup, [1, 1, 2])).toMatchObject({ void_points: 2, corruptions: 1 });
    expect(await after(setup, [1, 1, 3])).toMatchObject({ void_points: 2, corruptions: 0 });
    expect(await after(setup, [1, 1, 3], { rules: { corruption_count: 'before-spend' } })).toMatchObject({
      corruptions: 1,
    });
  });

  test('a lost opposed roll gives a void point, unless ruled otherwise', async () => {
    expect((await after({ opponent: 0 }, [9, 8])).void_points).toBe(1);
    expect((await after({ opponent: 0 }, [9, 8], { rules: { opposed_gives_void: false } })).void_points).toBe(0);
  });

  test('a tool wears on a 1, and the work stops when it breaks', async () => {
    const metrics = await after({ count: 5, tool_condition: 1 }, [12, 2, 12, 1]);
    expect(metrics).toMatchObject({ successes: 2, tool_broken: 1, success: 0 });
  });

  test('a punk rerolls once', async () => {
    expect(await after({ count: 2, stubborn: true }, [1, 12, 1])).toMatchObject({ successes: 1, void_points: 1 });
  });

  test('Subtiliteminn gives advantage, and corrupts on 1 in 20', async () => {
    const solved = await exact(check({ drug: 'subtiliteminn' }));
    expect(solved.success).toBeCloseTo(1 - 0.55 ** 2, 9);
    expect(solved.any_corruption).toBeCloseTo(0.05, 9);
  });

  test('by default, void points are spent while the result is open, and kept once it is settled', async () => {
    const metrics = await after({ count: 3, need: 1, void_points: 3 }, [1, 12, 12, 12], { tactics: 'balanced' });
    expect(metrics.void_points).toBe(2);
  });
});

test('reactions follow the 2d6 table', async () => {
  const solved = await exact(check({ test: 'reaction' }));
  const in36 = ['hostile', 'unfriendly', 'uncertain', 'talkative', 'helpful'].map((it) => solved[`outcome.${it}`] * 36);
  expect(in36.map(Math.round)).toEqual([1, 9, 16, 9, 1]);
  expect(solved.success).toBeCloseTo(26 / 36, 9);
});

describe('infections', () => {
  const infection = (id, more) => ({ test: 'infection', infection: id, ...more });

  test('the anarchy program takes those who fail the exposure and then three days before passing three', async () => {
    const solved = await exact(check(infection('anarchy-program', { ability: 1 })));
    expect(solved['Character.dead']).toBeCloseTo(0.25, 9);
  });

  test("a vector parasite's plague takes a limb and corrupts for every three failures", async () => {
    const metrics = await after(infection('vector-parasite', { infected: true }), [1, 1, 12, 1, 1, 1, 1, 12, 12]);
    expect(metrics).toMatchObject({ days: 9, limbs: 2, corruptions: 2, success: 0, deaths: 0 });
  });

  test('an antfolk bite takes the limb only if all three checks fail', async () => {
    expect(await odds(infection('syzygy-antfolk'))).toBeCloseTo(1 - 0.55 ** 3, 9);
  });
});

describe('suffocation', () => {
  test('after 1d6 minutes conscious and 1d4 more, each round takes a BDY check', async () => {
    const faces = [2, 2, 12, 12, 12, 12, 12];
    expect(await after({ test: 'suffocation', rescue: 5 }, [...faces, 12])).toMatchObject({ success: 1, down: 1 });
    expect(await after({ test: 'suffocation', rescue: 5 }, [...faces, 11])).toMatchObject({ success: 0, deaths: 1 });
  });

  test('in a vacuum one is conscious for a single round', async () => {
    const expected = 0.75 + 0.25 * 0.45 ** 5;
    expect(await odds({ test: 'suffocation', vacuum: true, rescue: 2 })).toBeCloseTo(expected, 9);
  });

  test('a step of oxygen lasts an hour, and two with engineered lungs', async () => {
    const setup = { test: 'suffocation', oxygen: 1, rescue: 120 };
    expect(await odds(setup)).toBeLessThan(1e-6);
    expect(await odds({ ...setup, engineered_lungs: true })).toBe(1);
  });

  test('Cyochrome Pe adds 10 + 1d20 minutes', async () => {
    expect((await after({ test: 'suffocation', rescue: 15, drug: 'cyochrome-pe' }, [9, 5])).down).toBe(0);
  });
});

test.each([
  [{ count: 2, need: 3 }, '3 successes cannot come from 2 checks'],
  [{ initiator: false }, 'initiator does not apply without an opponent'],
  [{ bdy: 2 }, 'bdy does not apply without a load'],
  [{ test: 'reaction', ability: 2 }, 'ability does not apply to test: reaction'],
  [{ test: 'suffocation', vacuum: true, oxygen: 2 }, 'oxygen does not apply in a vacuum'],
])('the setup %j is refused', async (setup, message) => {
  expect(await mistakes(check(setup))).toEqual([expect.stringContaining(message)]);
});
