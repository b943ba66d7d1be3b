import type { Metric } from '../../sim/sheet.ts';

export type Method = 'sample' | 'exact';

/** Why a run stopped: it had its trial count, reached its precision, was solved, or was interrupted. */
export type Stop = 'trials' | 'precision' | 'solved' | 'interrupted';

/** A value with its 95% interval. An exact one's interval holds the probability left unexplored. */
export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly stdError: number;
}

export interface Estimate extends Metric, Interval {
  /** 0 when exact. */
  readonly trials: number;
  readonly method: Method;
}

export interface Distribution {
  readonly metric: Metric;
  readonly points: readonly { readonly value: number; readonly probability: number }[];
}

/** Over all trials, a finished one holding its last value. `active` is the share still going after the round. */
export type CurvePoint = Readonly<Record<'round' | 'active' | 'mean' | 'p05' | 'p25' | 'p50' | 'p75' | 'p95', number>>;

export interface Curve {
  readonly track: Metric;
  readonly points: readonly CurvePoint[];
}

/** The results of the base or of one variant. */
export interface Outcome {
  readonly variant: string;
  readonly estimates: readonly Estimate[];
  /** This variant less the base; none for the base. */
  readonly differences: readonly Estimate[];
  readonly distributions: readonly Distribution[];
  readonly curves: readonly Curve[];
}

/** The results of a scenario, or of one cell of its sweep. Plain data. */
export interface Answer {
  /** By swept path. */
  readonly values: Readonly<Record<string, string | number>>;
  /** The base's, then each variant's. */
  readonly outcomes: readonly Outcome[];
  readonly stopped: Stop;
}

/** The metrics that say who wins or whether it works: those that precision is judged by and answers lead with. */
export function headlines<Each extends Metric>(metrics: readonly Each[]): Each[] {
  const found = metrics.filter(
    ({ scene, member, measure }) => !scene && !member && /^(win|success|arrive)$/.test(measure),
  );
  return found.length > 0 ? found : metrics.slice(0, 1);
}

/** An analysis was stopped before it had an answer. */
export class Interrupted extends Error {
  constructor() {
    super('interrupted before there was an answer');
  }
}
