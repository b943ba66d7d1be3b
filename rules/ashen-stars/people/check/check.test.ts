import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exact, mistakes, played } from '../../../../test/kit.ts';

const check = (setup, rules = {}, tactics = 'plain') => ({
  system: 'ashen-stars',
  kind: 'check',
  tactics,
  rules,
  setup,
});
const chance = async (...args) => (await exact(check(...args))).success;
const spendsInTurn = (...spends) =>
  spends.map((spend, i) => ({ when: 'before-roll', if: `round == ${i + 1}`, do: `self.tactics.spend = ${spend}` }));

describe("the book's examples", () => {
  test('under the blast wall: 4 points and a 5 make 9', async () => {
    const { metrics, lines } = await played(check({ spend: 4 }), [5]);
    expect(metrics).toEqual({ success: 1, spent: 4 });
    expect(lines.at(-1)).toContain('9 against Difficulty 4');
  });

  test('a retry spends 3 after 2, and with a 5 passes Difficulty 5', async () => {
    const { metrics } = await played(check({ difficulty: 5, pool: 6, spend: 2, retries: 1 }), [1, 5]);
    expect(metrics).toEqual({ success: 1, spent: 5 });
  });

  test('a toll test on a 5 costs 1', async () => {
    expect((await played(check({ type: 'toll' }), [5])).metrics).toEqual({ success: 1, spent: 1 });
  });

  test('a follower with no points takes Difficulty 5 to 7', async () => {
    const hatch = check({
      type: 'piggyback',
      difficulty: 5,
      spend: 4,
      others: [{ pool: 2 }, { pool: 0 }, { pool: 4 }],
    });
    expect((await played(hatch, [3])).metrics).toEqual({ success: 1, spent: 6 });
    expect((await played(hatch, [2])).metrics.success).toBe(0);
  });

  test("an assistant's 2 points add 1", async () => {
    const jolt = check({ type: 'cooperation', difficulty: 6, pool: 4, spend: 4, others: [{ pool: 2, spend: 2 }] });
    expect((await played(jolt, [3])).lines.at(-1)).toContain('8 against Difficulty 6');
  });

  test('the robot fails its second test and loses the chase', async () => {
    const setup = { type: 'contest', pool: 6, spend: 1, opponent: { pool: 3, spend: 2 }, first: 'player' };
    expect((await played(check(setup), [4, 4, 6, 2])).metrics).toEqual({ success: 1, spent: 2, rounds: 2 });
  });

  test('of 9, 5 and 13, the 5 is caught by the velocisphere', async () => {
    const others = [{ spend: 8 }, { spend: 8 }];
    expect((await played(check({ type: 'zero-sum', spend: 4, others }), [1, 1, 5])).metrics.success).toBe(0);
    expect((await played(check({ type: 'zero-sum', spend: 8, others: [{ spend: 4 }] }), [1, 1])).metrics.success).toBe(
      1,
    );
  });

  test('3 + 3 loses a showdown to 2 + 5, and 3 + 4 wins on the spend', async () => {
    const wrestle = check({ type: 'showdown', spend: 3, opponent: { spend: 2 } });
    expect((await played(wrestle, [3, 5])).metrics).toMatchObject({ success: 0, margin: -1 });
    expect((await played(wrestle, [4, 5])).metrics).toMatchObject({ success: 1, margin: 0 });
  });
});

test('a full tie is rolled again without paying again', async () => {
  const { metrics } = await played(check({ type: 'showdown', spend: 3, opponent: { spend: 3 } }), [3, 3, 6, 6, 2, 3]);
  expect(metrics).toEqual({ success: 0, spent: 3, margin: -1 });
});

test('a simple test succeeds as often as the die, the spend, a boost and a wound allow', async () => {
  const setups = fc.record({
    difficulty: fc.nat(12),
    pool: fc.nat(6),
    spend: fc.nat(6),
    boost: fc.nat(1),
    hurt: fc.boolean(),
  });
  const property = fc.asyncProperty(setups, async (it) => {
    const faces = 7 - it.difficulty - +it.hurt + it.boost + Math.min(it.pool, it.spend);
    expect(await chance(it)).toBeCloseTo(Math.max(0, Math.min(6, faces)) / 6);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  [7, 4],
  [8, 5],
  [12, 5],
  [13, 6],
  [17, 7],
])('a rating of %i is Difficulty %i', async (rating, difficulty) => {
  expect(await chance({ rating, spend: 1 })).toBeCloseTo((8 - difficulty) / 6);
});

test('there is no retry without the points to outspend the last attempt', async () => {
  expect(await chance({ difficulty: 7, pool: 4, spend: 2, retries: 3 })).toBeCloseTo(2 / 6);
});

test('a toll beyond the spend is not paid at all', async () => {
  expect((await played(check({ type: 'toll', spend: 2 }), [3])).metrics).toEqual({ success: 0, spent: 0 });
});

test('a lucky shot spends at most 4', async () => {
  expect(await exact(check({ type: 'lucky-shot', difficulty: 8, pool: 12, spend: 9 }))).toMatchObject({ spent: 4 });
});

test('equals in a zero-sum contest share the risk, or the prize', async () => {
  expect(await chance({ type: 'zero-sum', others: [{}, {}] })).toBeCloseTo(2 / 3);
  expect(await chance({ type: 'zero-sum', others: [{}, {}], stakes: 'good' })).toBeCloseTo(1 / 3);
});

test('a failed trip takes the longest time, and a margin of 4 the shortest', async () => {
  const trip = check({ type: 'travel', hops: 2, spend: 2 });
  const hours = await Promise.all([1, 2, 6].map(async (face) => (await played(trip, [face])).metrics.hours));
  expect(hours).toEqual([14 * 24, 9 * 24, 4 * 24]);
});

test('a blunt shuttle flees as a sharp one pursues, unless its rule is read literally', async () => {
  const fleeing = (shuttle, rules) => chance({ type: 'shuttle-chase', shuttle }, rules);
  expect(await fleeing('balanced')).toBeCloseTo(1 / 3);
  expect(await fleeing('blunt')).toBeCloseTo(2 / 5);
  expect(await fleeing('sharp')).toBeCloseTo(1 / 5);
  expect(await fleeing('blunt', { blunt_shuttle: 'literal' })).toBeCloseTo(1 / 5);
  expect(await chance({ type: 'shuttle-chase', shuttle: 'sharp', role: 'pursuing' })).toBeCloseTo(4 / 5);
});

test('an effect can set the spend', async () => {
  const setup = { type: 'contest', first: 'player', effects: spendsInTurn(3, 2) };
  expect((await played(check(setup), [1, 6, 1])).metrics).toEqual({ success: 0, spent: 5, rounds: 2 });
});

test('left to the style, a player spends just enough, and nothing on a lost cause', async () => {
  expect(await exact(check({ difficulty: 6 }, {}, 'balanced'))).toEqual({
    success: expect.closeTo(1),
    spent: expect.closeTo(5),
  });
  expect(await exact(check({ difficulty: 15 }, {}, 'balanced'))).toMatchObject({ success: 0, spent: 0 });
});

test('no fixed spend does better in a contest than the default', async () => {
  const contest = (spend) =>
    chance({ type: 'contest', pool: 7, spend, opponent: { pool: 10, spend: 1 } }, {}, 'balanced');
  const byStyle = await contest(undefined);
  for (const spend of [0, 1, 2, 3, 4]) expect(await contest(spend)).toBeLessThanOrEqual(byStyle + 1e-9);
});

test('a key that the type of check does not read is refused', async () => {
  expect(await mistakes(check({ type: 'showdown', difficulty: 5 }))).toEqual([
    expect.stringContaining('does not apply'),
  ]);
});
