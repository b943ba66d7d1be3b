import type { Metric } from '../../sim/sheet.ts';
import { curveRow, type Weights } from '../../sim/weights.ts';
import type { Curve, CurvePoint, Distribution } from './answer.ts';

const NONE: Weights = new Map();

const weightOn = (weights: Weights, value: number): number => weights.get(value) ?? 0;

/** The values that have any weight, least first. */
function valuesIn(weights: Weights): number[] {
  return [...weights.keys()].sort((a, b) => a - b);
}

export function meanOf(weights: Weights = NONE, total: number): number {
  return valuesIn(weights).reduce((sum, value) => sum + value * weightOn(weights, value), 0) / total;
}

/** The gap between the least and the greatest value. */
export function rangeOf(weights: Weights | undefined): number {
  let [least, greatest] = [Infinity, -Infinity];
  for (const value of weights?.keys() ?? []) {
    least = Math.min(least, value);
    greatest = Math.max(greatest, value);
  }
  return Math.max(0, greatest - least);
}

/** `total` is all the weight there is: the number of trials, or 1. */
export function distributionsOf(metrics: readonly Metric[], rows: readonly Weights[], total: number): Distribution[] {
  return metrics.flatMap((metric, row) => {
    if (metric.isChance) return [];
    const weights = rows[row] ?? NONE;
    const points = valuesIn(weights).map((value) => ({
      value: value / metric.divisor,
      probability: weightOn(weights, value) / total,
    }));
    return [{ metric, points }];
  });
}

export function curvesOf(tracks: readonly Metric[], rows: readonly Weights[]): Curve[] {
  const rounds = Math.ceil(rows.length / curveRow(tracks.length, 1, false));
  return tracks.map((track, column) => {
    const rowOf = (round: number, ended: boolean): Weights =>
      rows[curveRow(tracks.length, round, ended) + column] ?? NONE;
    const finished: Weights = new Map();
    const points = Array.from({ length: rounds }, (_, round) => {
      rowOf(round, true).forEach((weight, value) => {
        finished.set(value, weightOn(finished, value) + weight);
      });
      return pointOf(round, rowOf(round, false), finished, track.divisor);
    });
    return { track, points };
  });
}

function pointOf(round: number, going: Weights, finished: Weights, divisor: number): CurvePoint {
  const values = [...finished.keys()];
  let active = 0;
  going.forEach((weight, value) => {
    active += weight;
    if (!finished.has(value)) values.push(value);
  });
  const weights = values.sort((a, b) => a - b).map((value) => weightOn(finished, value) + weightOn(going, value));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let at = 0;
  let below = 0;
  const percentile = (share: number): number => {
    // The slack keeps an exact half from being lost to rounding.
    while (at < weights.length - 1 && below + weights[at] < share * total * (1 - 1e-12)) below += weights[at++];
    return (values[at] ?? 0) / divisor;
  };
  return {
    round,
    active: active / total,
    mean: weights.reduce((sum, weight, i) => sum + values[i] * weight, 0) / total / divisor,
    p05: percentile(0.05),
    p25: percentile(0.25),
    p50: percentile(0.5),
    p75: percentile(0.75),
    p95: percentile(0.95),
  };
}
