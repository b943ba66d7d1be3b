import { createRequire } from 'node:module';
import type { Interval } from './answer.ts';
import { wilson, Z } from './wilson.ts';

export { Z };

/** A share of pairs as large as this, over their number, goes unseen only 1 time in 40. */
const UNSEEN = -Math.log(0.025);

/** Exact totals of one metric, or of its difference between two variants. */
export interface Sums {
  readonly trials: number;
  readonly sum: bigint;
  /** The part of `sum` from an odd last trial. */
  readonly unpaired: bigint;
  /** Of the pairs' totals. */
  readonly squares: bigint;
}

let last = { pairs: Infinity, quantile: Z };

/** Student's t, which past a thousand pairs is within 0.2% of the normal quantile and not worth loading jstat for. */
function quantile(pairs: number): number {
  if (pairs > 1000) return Z;
  // Every metric of an answer asks for the same one.
  if (pairs !== last.pairs) {
    const jstat: typeof import('jstat').default = createRequire(import.meta.url)('jstat');
    last = { pairs, quantile: jstat.studentt.inv(0.975, Math.max(1, pairs - 1)) };
  }
  return last.quantile;
}

/** Mirrored trials are not independent, so the error comes from the spread of the pairs. */
function spread({ trials, sum, unpaired, squares }: Sums) {
  const pairs = Math.floor(trials / 2);
  const scatter = Number(BigInt(pairs) * squares - (sum - unpaired) ** 2n);
  const stdError = pairs > 1 ? Math.sqrt(scatter / (pairs - 1)) / (2 * pairs) : 0;
  return { value: Number(sum) / trials, stdError, pairs: Math.max(1, pairs) };
}

/** Wilson's interval, for as many independent trials as would give the same error. */
export function chanceInterval(sums: Sums): Interval {
  const { value, stdError, pairs } = spread(sums);
  const unseen = UNSEEN / pairs;
  let [low, high] = [value - unseen * value, value + unseen * (1 - value)];
  if (stdError > 0) {
    const seen = wilson(value, (quantile(pairs) * stdError) ** 2 / (value * (1 - value)));
    [low, high] = [Math.min(low, seen.low), Math.max(high, seen.high)];
  }
  return { value, stdError, low: Math.max(0, low), high: Math.min(1, high) };
}

/**
 * The interval of a mean or a difference. However little varied, some pairs may yet differ by as much as `range`,
 * the width of what was seen, so the interval is never narrower than they could move it.
 */
export function meanInterval(sums: Sums, range: number, divisor: number): Interval {
  const { value, stdError, pairs } = spread(sums);
  const half = Math.max(quantile(pairs) * stdError, (UNSEEN * Math.max(divisor, range)) / pairs);
  return {
    value: value / divisor,
    low: (value - half) / divisor,
    high: (value + half) / divisor,
    stdError: stdError / divisor,
  };
}

export function halfWidth({ low, high }: Interval): number {
  return (high - low) / 2;
}
