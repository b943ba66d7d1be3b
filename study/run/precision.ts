import type { Tally } from '../../sim/sample/tally.ts';
import type { Metric } from '../../sim/sheet.ts';
import type { Question } from '../scenario/scenario.ts';
import { headlines } from './answer.ts';
import { halfWidth, Z } from './intervals.ts';
import type { Aim } from './options.ts';
import { sampledEstimates } from './summarize.ts';

export const FIRST_CHECK = 10_000;
/** Precision is checked only at counts on a fixed ladder, whose rungs are this far apart. */
const RUNG = 1.02;
const MOST_MIRRORING_GAIN = 4;

/** The most that a chance can need. */
export function mostTrials({ trials, precision = 1 }: Omit<Aim, 'seed'>): number {
  return trials ?? (Z / 2 / Math.min(precision, 0.01)) ** 2;
}

/** The least that an even chance is likely to need. */
export function likelyTrials(aim: Omit<Aim, 'seed'>): number {
  return aim.trials ?? Math.max(FIRST_CHECK, mostTrials(aim) / MOST_MIRRORING_GAIN);
}

/** The largest half-width among the metrics that precision is judged by, and their differences. */
export function widest(question: Question, tallies: readonly Tally[], metric: string | undefined): number {
  const leading = new Set(question.cases.flatMap(({ layout }) => headlines(layout.metrics)));
  const isJudged = (each: Metric): boolean => (metric === undefined ? leading.has(each) : each.name === metric);
  const judged = sampledEstimates(question, tallies, isJudged).flatMap(({ estimates, differences }) => [
    ...estimates,
    ...differences,
  ]);
  return Math.max(0, ...judged.map(halfWidth));
}

export function rungFor(trials: number): number {
  let rung = FIRST_CHECK;
  while (rung < trials) rung = 2 * Math.ceil((rung * RUNG) / 2);
  return rung;
}
