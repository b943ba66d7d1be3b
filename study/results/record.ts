import type { Written } from '../../rules/shared/game.ts';
import type { Metric } from '../../sim/sheet.ts';
import { VERSION } from '../install.ts';
import type { Stop } from '../run/answer.ts';
import type { Job } from '../run/job.ts';
import type { Aim } from '../run/options.ts';
import type { Scenario } from '../scenario/scenario.ts';

export const FORMAT = 1;

/** What `run.json` holds. */
export interface RunRecord extends Aim {
  readonly format: typeof FORMAT;
  readonly version: string;
  /** The command that made it. */
  readonly analysis: string;
  /** What that command was asked, such as `vary`. */
  readonly request: Written;
  readonly name: string;
  readonly system: string;
  readonly kind: string;
  readonly variants: readonly string[];
  /** The swept paths. */
  readonly swept: readonly string[];
  readonly stopped: Stop;
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
  /** The base's. */
  readonly tracks: readonly Metric[];
  /** With every default filled in. */
  readonly scenario: Written;
  /** As written, with its variants, its sweep and other files' contents: all that running it again needs. */
  readonly source: Written;
  readonly timings: {
    readonly started: string;
    readonly seconds: number;
    readonly trials: number;
    readonly workers: number;
  };
}

export function recordOf(analysis: string, scenario: Scenario, job: Job, request: Written = {}): RunRecord {
  const { stopped, aim } = job;
  const { name, system, kind, base } = scenario;
  return {
    format: FORMAT,
    version: VERSION,
    analysis,
    name,
    system,
    kind,
    ...aim,
    request,
    variants: [...scenario.variants.keys()],
    swept: scenario.axes.map(({ path }) => path),
    stopped,
    assumptions: base.assumptions,
    warnings: scenario.warnings,
    timings: {
      started: job.started.toISOString(),
      seconds: (Date.now() - job.started.getTime()) / 1000,
      trials: job.trialsPlayed,
      workers: job.threads,
    },
    scenario: base.filled,
    source: { ...scenario.standalone(), trials: undefined, precision: undefined, ...aim },
    tracks: base.layout.tracks,
  };
}
