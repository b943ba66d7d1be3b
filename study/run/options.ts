import { LIMITS } from '../../sim/limits.ts';
import type { Metric } from '../../sim/sheet.ts';
import type { Workers } from '../../workers/pool.ts';
import { BadInput, chosen } from '../scenario/problems.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { METHODS } from '../scenario/schema.ts';
import { type Answer, headlines } from './answer.ts';

const DEFAULT_SEED = 'salvo';
/** The default wherever there are many cells to answer. */
export const SWEEP_PRECISION = 0.005;

export interface Progress {
  /** An estimate, 0 to 1. */
  readonly share: number;
  /** Played so far, counting each variant's and cell's. */
  readonly trials: number;
  /** The answer so far for the cell that just moved on. */
  answer(): Answer;
}

export interface RunOptions {
  /** Sample exactly this many. */
  readonly trials?: number;
  /** Run until the 95% half-width of the headline metrics, and of their differences, is at most this. */
  readonly precision?: number;
  /** The metric that precision is judged by, in place of the headline ones. */
  readonly metric?: string;
  readonly seed?: string | number;
  /** `auto` solves where that is cheaper than sampling; it is the default unless `trials` is given. */
  readonly method?: (typeof METHODS)[number];
  /** A number of threads, by default one a core, or threads that the caller keeps. */
  readonly workers?: number | Workers;
  /** Stops the run early; what is finished is kept, marked `interrupted`. */
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** All that decides a run's numbers, beside its scenario. It has `trials` or `precision`. */
export interface Aim {
  readonly seed: string;
  readonly method: (typeof METHODS)[number];
  readonly trials?: number;
  readonly precision?: number;
  readonly metric?: string;
}

/** Options win over the scenario's own keys, and those over the defaults. Throws `BadInput`. */
export function aimOf(
  scenario: Scenario,
  options: RunOptions,
  byDefault = scenario.axes.length > 0 ? SWEEP_PRECISION : 0.001,
): Aim {
  const inFile = scenario.base.written as RunOptions;
  const isGiven = options.trials !== undefined || options.precision !== undefined;
  const { trials, precision } = isGiven ? options : inFile;
  const { metric = inFile.metric, workers } = options;
  const method = options.method ?? (isGiven ? undefined : inFile.method) ?? (trials === undefined ? 'auto' : 'sample');
  if (trials !== undefined && precision !== undefined) throw new BadInput('give trials or precision, not both');
  requireWhole('trials', trials, LIMITS.trials);
  if (typeof workers === 'number') requireWhole('workers', workers, LIMITS.workers);
  if (precision !== undefined && !(precision >= 1e-6)) {
    throw new BadInput(`precision must be at least 0.000001, not ${precision}`);
  }
  return {
    seed: String(options.seed ?? inFile.seed ?? DEFAULT_SEED),
    method: chosen('method', method, METHODS),
    ...(trials === undefined ? { precision: precision ?? byDefault } : { trials }),
    ...(metric !== undefined && { metric: metricNamed(scenario, metric).name }),
  };
}

/** One of the scenario's metrics, however it was spelt; by default its first headline. Throws `BadInput`. */
export function metricNamed({ base }: Scenario, text?: string): Metric {
  const { metrics } = base.layout;
  const name =
    text &&
    chosen(
      'metric',
      text,
      metrics.map((metric) => metric.name),
    );
  return metrics.find((metric) => metric.name === name) ?? headlines(metrics)[0];
}

export function requireWhole(name: string, value: number | undefined, most: number, least = 1): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new BadInput(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
}
