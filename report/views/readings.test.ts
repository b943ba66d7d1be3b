import { expect, test } from 'vitest';
import { doneBy } from './distributions.tsx';
import { shareOf, unpairedChange } from './readings.ts';

test('failed jobs never count as done, and jobs that cost nothing are done at once', () => {
  // Half fail and a quarter are free: both have the value 0.
  const points = [
    [0, 0.75],
    [4, 0.125],
    [9, 0.125],
  ].map(([value, probability]) => ({ value, probability }));
  expect(doneBy(points, 0.5)).toEqual([
    { value: 0, chance: 0.25 },
    { value: 4, chance: 0.375 },
    { value: 9, chance: 0.5 },
  ]);
});

test("a sampled share gets Wilson's interval, and an exact one none", () => {
  const of = (trials) => ({ estimates: [{ trials }] });
  expect(shareOf(0.5, of(100))).toMatchObject({ low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
  expect(shareOf(0, of(100)).high).toBeCloseTo(0.037, 4);
  expect(shareOf(0.3, of(0))).toMatchObject({ low: 0.3, high: 0.3 });
});

test("two runs' margins add in quadrature", () => {
  const change = unpairedChange(
    { value: 30, low: 27, high: 33, stdError: 1.5 },
    { value: 10, low: 6, high: 14, stdError: 2 },
  );
  expect(change).toEqual({ value: 20, low: 15, high: 25, stdError: 2.5 });
});
