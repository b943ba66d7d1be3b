import { LIMITS } from '../../sim/limits.ts';
import { findName, unknownName } from '../../sim/names.ts';
import type { Workers } from '../../workers/pool.ts';
import { BadInput } from '../scenario/problems.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Answer } from './answer.ts';

export const DEFAULT_SEED = 'salvo';
export const METHODS = ['auto', 'sample', 'exact'] as const;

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
export function aimOf(scenario: Scenario, options: RunOptions, isSweep = scenario.axes.length > 0): Aim {
  const inFile = scenario.base.written as Pick<RunOptions, 'seed' | 'trials' | 'precision'>;
  const isGiven = options.trials !== undefined || options.precision !== undefined;
  const { trials, precision } = isGiven ? options : inFile;
  const { method = trials === undefined ? 'auto' : 'sample', workers } = options;
  if (trials !== undefined && precision !== undefined) throw new BadInput('give trials or precision, not both');
  requireWhole('trials', trials, LIMITS.trials);
  if (typeof workers === 'number') requireWhole('workers', workers, LIMITS.workers);
  if (precision !== undefined && !(precision >= 1e-6))
    throw new BadInput(`precision must be at least 0.000001, not ${precision}`);
  if (!METHODS.includes(method)) throw new BadInput(unknownName('method', method, METHODS));
  return {
    seed: String(options.seed ?? inFile.seed ?? DEFAULT_SEED),
    method,
    ...(trials === undefined ? { precision: precision ?? (isSweep ? 0.005 : 0.001) } : { trials }),
    ...(options.metric !== undefined && { metric: metricNamed(scenario, options.metric) }),
  };
}

/** The full name of one of the scenario's metrics, however it was spelt. Throws `BadInput`. */
export function metricNamed(scenario: Scenario, text: string): string {
  const names = scenario.base.layout.metrics.map(({ name }) => name);
  const name = findName(text, names);
  if (name === undefined) throw new BadInput(unknownName('metric', text, names));
  return name;
}

export function requireWhole(name: string, value: number | undefined, most: number, least = 1): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new BadInput(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
}
