import type { Metric } from '../../sim/sheet.ts';
import { curveRow, type Weights } from '../../sim/weights.ts';
import type { Curve, CurvePoint, Distribution } from './answer.ts';

type Sorted = (readonly [value: number, weight: number])[];

function sorted(weights: Weights | undefined): Sorted {
  return [...(weights ?? [])].sort(([a], [b]) => a - b);
}

function totalOf(weights: Sorted): number {
  return weights.reduce((total, [, weight]) => total + weight, 0);
}

export function meanOf(weights: Weights | undefined, total: number): number {
  return sorted(weights).reduce((sum, [value, weight]) => sum + value * weight, 0) / total;
}

/** The gap between the least and the greatest value. */
export function rangeOf(weights: Weights | undefined): number {
  let [least, greatest] = [Infinity, -Infinity];
  for (const value of weights?.keys() ?? []) [least, greatest] = [Math.min(least, value), Math.max(greatest, value)];
  return Math.max(0, greatest - least);
}

/** `total` is all the weight there is: the number of trials, or 1. */
export function distributionsOf(metrics: readonly Metric[], rows: readonly Weights[], total: number): Distribution[] {
  return metrics.flatMap((metric, row) => {
    if (metric.isChance) return [];
    const points = sorted(rows[row]).map(([value, weight]) => ({
      value: value / metric.divisor,
      probability: weight / total,
    }));
    return [{ metric, points }];
  });
}

export function curvesOf(tracks: readonly Metric[], rows: readonly Weights[]): Curve[] {
  const rounds = Math.ceil(rows.length / curveRow(tracks.length, 1, false));
  return tracks.map((track, column) => {
    const finished: Weights = new Map();
    const points = Array.from({ length: rounds }, (_, round) => {
      const [going, ended] = [false, true].map((over) => rows[curveRow(tracks.length, round, over) + column] ?? []);
      for (const [value, weight] of ended) finished.set(value, (finished.get(value) ?? 0) + weight);
      const all = new Map(finished);
      for (const [value, weight] of going) all.set(value, (all.get(value) ?? 0) + weight);
      return pointOf(round, sorted(all), totalOf([...going]), track.divisor);
    });
    return { track, points };
  });
}

function pointOf(round: number, weights: Sorted, going: number, divisor: number): CurvePoint {
  const total = totalOf(weights);
  let [at, below] = [0, 0];
  const percentile = (share: number): number => {
    // The slack keeps an exact half from being lost to rounding.
    while (at < weights.length - 1 && below + weights[at][1] < share * total * (1 - 1e-12)) below += weights[at++][1];
    return (weights[at]?.[0] ?? 0) / divisor;
  };
  return {
    round,
    active: going / total,
    mean: weights.reduce((sum, [value, weight]) => sum + value * weight, 0) / total / divisor,
    p05: percentile(0.05),
    p25: percentile(0.25),
    p50: percentile(0.5),
    p75: percentile(0.75),
    p95: percentile(0.95),
  };
}
