import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exact, mistakes, played } from '../../../test/kit.ts';
import { pools } from '../../../test/witnesses/space-pirates/faces.ts';

const check = (setup, rules = {}) => ({ system: 'space-pirates', kind: 'check', setup, rules });
const repair = (setup, rules = {}) => ({ system: 'space-pirates', kind: 'repair', setup, rules });
const outcome = async (scenario, rolls) => (await played(scenario, pools(rolls))).metrics;

describe('a check', () => {
  test('costs toughness_per_hit for each hit that it falls short by', async () => {
    const odds = await exact(check({ dice: 0, difficulty: 3, toughness: 9 }, { toughness_per_hit: 2 }));
    expect(odds.toughness_lost).toBe(6);
  });

  test('is a binomial pool held to ten dice, with two more for each pirate die', async () => {
    const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
    const setups = fc.record({
      dice: fc.nat(9),
      bonus: fc.integer({ min: -4, max: 4 }),
      spend: fc.nat(3),
      difficulty: fc.nat(8),
    });
    const property = fc.asyncProperty(setups, async (setup) => {
      const size = Math.max(0, Math.min(10, setup.dice + setup.bonus + 2 * setup.spend));
      let chance = 0;
      for (let hits = setup.difficulty; hits <= size; hits++) chance += choose(size, hits) / 2 ** size;
      expect((await exact(check(setup))).success).toBeCloseTo(chance, 9);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test.each(Object.entries({ simple: 1, average: 2, difficult: 3, 'very-difficult': 5, unattainable: 7 }))(
    'that is %s needs %i hits',
    async (difficulty, hits) => {
      expect((await outcome(check({ dice: 8, difficulty }), `${hits}/8`)).success).toBe(1);
      expect((await outcome(check({ dice: 8, difficulty }), `${hits - 1}/8`)).success).toBe(0);
    },
  );

  test('that fails costs the shortfall, down to 0 toughness', async () => {
    expect(await outcome(check({ dice: 4, difficulty: 3 }), '1/4')).toMatchObject({ toughness_lost: 2, down: 0 });
    expect(await outcome(check({ dice: 4, difficulty: 7 }), '1/4')).toMatchObject({
      toughness_lost: 4,
      'Pirate.down': 1,
    });
  });

  test('takes other dice', async () => {
    const { success } = await exact(check({ dice: 2, difficulty: 1 }, { die: '1d6', hit_on: 5 }));
    expect(success).toBeCloseTo(5 / 9, 9);
  });

  test('gets no pirate die by default where none can help', async () => {
    expect((await exact(check({ dice: 1, difficulty: 7, pirate_dice: 2 }))).pirate_dice).toBe(0);
    expect((await exact(check({ dice: 1, difficulty: 3, pirate_dice: 2 }))).pirate_dice).toBe(2);
  });

  test('plays effects on the pool and on the hits', async () => {
    const effects = [
      { when: 'before-check', do: 'dice += 1' },
      { when: 'after-check', if: 'hits == needed - 1', do: 'hits += 1; self.toughness -= 1' },
    ];
    const metrics = await outcome(check({ dice: 2, difficulty: 2, effects }), '1/3');
    expect(metrics).toMatchObject({ success: 1, toughness_lost: 1 });
  });
});

describe('a repair', () => {
  test.each([
    [4, 2],
    [5, 5],
    [9, 5],
    [10, 7],
    [15, 7],
    [16, 9],
    [19, 9],
    [20, 10],
    [30, 10],
  ])('of %i damage needs %i hits', async (damage, hits) => {
    const job = repair({ damage, tech: 7, ship: 'hyper-ship' });
    expect((await outcome(job, `${hits}/10`)).damage_left).toBe(0);
    expect(await outcome(job, `${hits - 1}/10`)).toMatchObject({
      damage_left: Math.ceil(damage / 2),
      toughness_lost: 1,
    });
  });

  test('follows the rulings on rounding and toughness', async () => {
    const job = repair({ damage: 5, tech: 3 }, { repair_rounding: 'up', repair_toughness: false });
    expect(await outcome(job, '0/3')).toMatchObject({ damage_left: 2, toughness_lost: 0 });
  });

  test('looks up the damage that is left for each attempt', async () => {
    const metrics = await outcome(repair({ damage: 8, tech: 5, max_attempts: 5 }), '4/5 2/5');
    expect(metrics).toMatchObject({ success: 1, attempts: 2 });
  });

  test('stops when the tech has no toughness, unless a pirate die restores some', async () => {
    const job = { damage: 8, tech: 2, spend: 0, max_attempts: 5 };
    expect(await outcome(repair(job), '0/2')).toMatchObject({ attempts: 1, damage_left: 4 });
    expect(await outcome(repair({ ...job, pirate_dice: 1 }), '0/2 2/2')).toMatchObject({ success: 1, pirate_dice: 1 });
  });

  test('keeps pirate dice by default to heal with, where a failure makes the next attempt easy', async () => {
    const job = { ship: 'hyper-ship', tech: 5, damage: 12, pirate_dice: 2, max_attempts: 4 };
    expect((await exact(repair(job))).success).toBeGreaterThan(0.99);
  });

  test('succeeds by default about as often as with any fixed spend', async () => {
    const jobs = fc.record({
      damage: fc.integer({ min: 1, max: 24 }),
      tech: fc.integer({ min: 1, max: 9 }),
      pirate_dice: fc.integer({ min: 1, max: 5 }),
      max_attempts: fc.integer({ min: 2, max: 6 }),
      tactics: fc.constantFrom({}, {}, { heal_at: 2 }, { stop_at: 1 }),
    });
    for (const job of fc.sample(jobs, { seed: 1, numRuns: 40, unbiased: true })) {
      const { success } = await exact(repair(job));
      for (let spend = 0; spend <= job.pirate_dice; spend++) {
        const fixed = { ...job, spend };
        expect(success, JSON.stringify(fixed)).toBeGreaterThan((await exact(repair(fixed))).success - 0.01);
      }
    }
  });

  test('that only a pirate die can achieve is not put off by default', async () => {
    const job = repair({ damage: 1, tech: 1, pirate_dice: 1, max_attempts: 50 }, { repair_toughness: false });
    expect((await exact(job)).attempts).toBe(1);
  });

  test('is not tried again by default when it can achieve nothing', async () => {
    const job = { damage: 1, tech: 1, max_attempts: 3 };
    expect((await exact(repair(job))).attempts).toBe(1);
    expect((await exact(repair({ ...job, tactics: 'plain' }))).attempts).toBeGreaterThan(2);
  });

  test('refuses a table whose rows do not match, and healing without pirate dice', async () => {
    const found = await mistakes(repair({ damage: 3, tech: 3, tactics: { heal_at: 1 } }, { repair_hits: [1, 2] }));
    expect(found.join('\n')).toMatch(/has 5 rows, but repair_hits has 2/);
    expect(found.join('\n')).toMatch(/heal_at needs pirate_dice/);
  });
});
