import { sum } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { binned } from './bins.ts';
import { outOfHundred } from './hundred.tsx';
import { spread } from './text.ts';

const holds = (...property) => fc.assert(fc.property(...property), { seed: 1 });
const weight = fc.integer({ min: 1, max: 10_000 });

test('a hundred icons are a hundred, each outcome within one of its share', () => {
  holds(fc.array(weight, { minLength: 1, maxLength: 6 }), (weights) => {
    const counts = outOfHundred(weights);
    expect(sum(counts)).toBe(100);
    for (const [i, count] of counts.entries())
      expect(Math.abs(count - (100 * weights[i]) / sum(weights))).toBeLessThan(1);
  });
});

test('bins keep all the probability, are few, and start in their own range', () => {
  const values = fc.uniqueArray(fc.integer({ min: -50, max: 5000 }), { minLength: 1, maxLength: 200, size: 'max' });
  holds(values, fc.constantFrom(1, 4, 60), fc.infiniteStream(weight), (whole, divisor, weights) => {
    const points = whole
      .sort((a, b) => a - b)
      .map((value) => ({ value: value / divisor, probability: weights.next().value }));
    const bins = binned(points);
    expect(sum(bins, (bin) => bin.probability)).toBe(sum(points, (point) => point.probability));
    expect(bins.length).toBeLessThan(46);
    for (const bin of bins) expect(bin.values[0]).toBeGreaterThan(bin.from - 1e-6);
    for (const bin of bins.slice(0, -1)) expect(bin.values[1]).toBeLessThan(bin.to);
  });
});

test('a long thin tail is gathered in one bin', () => {
  const points = [
    [1, 0.5],
    [2, 0.499],
    [700, 0.0005],
    [900, 0.0005],
  ].map(([value, probability]) => ({ value, probability }));
  expect(binned(points).map(({ values, to }) => [...values, to])).toEqual([
    [1, 1, 1.5],
    [2, 2, 2.5],
    [700, 900, 3.5],
  ]);
});

test('direct labels keep their order and their distance, within the chart', () => {
  holds(fc.uniqueArray(fc.integer({ min: 0, max: 200 }), { maxLength: 10 }), (wanted) => {
    const placed = spread(wanted, 15, [0, 200]);
    for (const [i, at] of placed.entries()) {
      expect(at).toBe(Math.max(0, Math.min(200, at)));
      for (const [j, other] of placed.entries())
        if (wanted[j] > wanted[i]) expect(other - at).toBeGreaterThanOrEqual(15);
    }
  });
});
