import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleQuestion, solvedAnswer } from '../../test/kit.ts';
import { toy } from '../../test/kits/toy.ts';
import { solve } from '../exact/solve.ts';
import { Trials } from '../replay.ts';
import { Sampler } from './sampler.ts';
import { addBatch, emptyTally } from './tally.ts';

const scenario = await toy({ roll: '1d20-1d20', count: 3, scale: 100 }, { variants: { more: { 'setup.count': 4 } } });
const seats = scenario.question().cases.map(({ seat }) => seat);

function tallied(ranges) {
  const sampler = new Sampler(seats, 'x');
  const tallies = seats.map(() => emptyTally(2));
  for (const range of ranges) for (const [i, batch] of sampler.play(...range).entries()) addBatch(tallies[i], batch);
  return tallies;
}

test('no split or order of batches changes a tally', () => {
  const whole = tallied([[0, 2001]]);
  const property = fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 1000 }), { maxLength: 6 }), (pairs) => {
    const edges = [0, ...pairs.sort((a, b) => a - b).map((pair) => 2 * pair), 2001];
    expect(
      tallied(
        edges
          .slice(1)
          .map((end, i) => [edges[i], end - edges[i]])
          .reverse(),
      ),
    ).toEqual(whole);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([0, 2 ** 32 - 500, 2 ** 39])(
  'trials run together equal the same trials run singly, from trial %d',
  (first) => {
    const [base, variant] = tallied([[first, 1001]]);
    const [singles, others] = seats.map((seat) =>
      Array.from({ length: 1001 }, (_, i) => new Trials(seat, 'x').values(first + i)[1]),
    );
    const squares = (values) =>
      values.reduce((sum, value, i) => sum + (i % 2 ? BigInt(value + values[i - 1]) ** 2n : 0n), 0n);
    expect(base.sums[1]).toBe(BigInt(singles.reduce((a, b) => a + b)));
    expect(base.unpaired[1]).toBe(BigInt(singles[1000]));
    expect(base.squares[1]).toBe(squares(singles));
    expect(variant.differenceSquares[1]).toBe(squares(others.map((value, i) => value - singles[i])));
    const passes = (totals) => totals.map((total) => +(total >= 4));
    const flips = passes(others).map((pass, i) => pass - passes(singles)[i]);
    expect(variant.differenceSquares[0]).toBe(squares(flips));
    for (const [value, count] of base.distributions[1])
      expect(singles.filter((it) => it === value)).toHaveLength(count);
  },
);

test('huge values are neither clipped nor rounded', async () => {
  const { seat } = (await toy({ roll: '999999', count: 7, scale: 9999 })).base;
  const [{ squares, distributions }] = new Sampler([seat], 'x').play(0, 1000);
  expect(squares[1]).toBe(500n * (2n * 999_999n * 7n * 9999n) ** 2n);
  expect([...distributions]).toEqual([1, 999_999 * 7 * 9999, 1000]);
});

test('tallies hold more than 2^32 trials', () => {
  const tally = emptyTally(2);
  const batch = {
    trials: 2 ** 31,
    sums: [1n, 2n],
    unpaired: [0n, 0n],
    squares: [1n, 2n ** 60n],
    differenceSquares: [0n, 0n],
  };
  for (let i = 0; i < 5; i++) addBatch(tally, { ...batch, distributions: Float64Array.of(1, 7, 2 ** 31), curves: [] });
  expect([tally.trials, tally.distributions[1].get(7), tally.squares[1]]).toEqual([
    5 * 2 ** 31,
    5 * 2 ** 31,
    5n * 2n ** 60n,
  ]);
});

test('sampled and exact curves agree with the odds of the dice', async () => {
  const question = (await toy({ count: 2 })).question();
  const expected = [
    { round: 0, active: 1, p05: 0, p95: 0 },
    { round: 1, active: 1, p05: 1, p25: 2, p50: 3, p75: 5, p95: 6 },
    { round: 2, active: 0, p05: 3, p25: 5, p50: 7, p75: 9, p95: 11 },
  ];
  for (const answer of [
    sampleQuestion(question, 20_000),
    solvedAnswer(question, [solve(question.cases[0].seat, 1000)]),
  ]) {
    const { points } = answer.outcomes[0].curves[0];
    expect(points).toMatchObject(expected);
    expect(points[2].mean).toBeCloseTo(7, 9);
  }
});
