import * as z from 'zod';
import {
  type Rank,
  type Replay,
  rank,
  replay,
  type Tune,
  type TuneOptions,
  tune,
  type Weigh,
  weigh,
} from '../../study/analyses/index.ts';
import { type Answer, type Progress, type RunOptions, type RunRecord, run, type Scenario } from '../../study/index.ts';
import type { FolderOptions, Saved } from '../../study/results/folder.ts';
import { recordOf } from '../../study/results/record.ts';
import { Job } from '../../study/run/job.ts';
import { aimOf } from '../../study/run/options.ts';
import { settingsOf } from '../../study/scenario/load.ts';
import { BadInput, Problems } from '../../study/scenario/problems.ts';
import { listed, titleOf } from '../../study/wording/index.ts';
import { SERVER_LIMITS } from './limits.ts';

const byPath = z.record(z.string(), z.unknown());

const common = z.strictObject({
  /** The scenario, as YAML. */
  text: z.string(),
  /** Its place in the scenario folder, beside which the files that it names are looked for. */
  file: z.string().max(200).optional(),
  /** These two replace the scenario's own. */
  variants: z.record(z.string(), byPath).optional(),
  sweep: byPath.optional(),
});

const played = common.extend({
  trials: z.number().optional(),
  precision: z.number().optional(),
  method: z.enum(['auto', 'sample']).optional(),
  metric: z.string().optional(),
  save: z.boolean().optional(),
});

export const asking = z.discriminatedUnion('analysis', [
  played.extend({ analysis: z.literal('run') }),
  played.extend({ analysis: z.literal('weigh') }),
  played.extend({ analysis: z.literal('rank'), vary: z.string() }),
  played.extend({ analysis: z.literal('tune'), vary: z.string(), target: z.string() }),
  common.extend({
    analysis: z.literal('replay'),
    where: z.string().optional(),
    trial: z.number().optional(),
    typical: z.boolean().optional(),
    variant: z.string().optional(),
    /** A cell of the sweep, as its answer gives it. */
    values: byPath.optional(),
  }),
]);

export type Asked = z.output<typeof asking>;

export interface Update {
  readonly share?: number;
  readonly trials?: number;
  readonly record?: RunRecord;
  /** Of a run: the cells that have moved on since the last update, and in the end all. */
  readonly answers?: readonly Answer[];
  /** Each analysis has its result under its own name. */
  readonly rank?: Rank;
  readonly weigh?: Weigh;
  readonly tune?: Tune;
  readonly replay?: Replay;
}

type Options = RunOptions & FolderOptions;
type Tell = (update: () => Update) => void;

/** What an analysis works with. Its `workers` reject once it is cancelled, so that nothing of it is saved. */
export interface Means extends Pick<Options, 'workers' | 'results'> {
  readonly cancelled: AbortSignal;
  readonly tell: Tell;
}

/** A sweep of more cells is drawn from its estimates alone. */
const DETAILED_CELLS = 30;
const ROUGH = { trials: 200, precision: undefined, method: 'sample' } as const;

export async function analyse(scenario: Scenario, asked: Asked, means: Means): Promise<Update & Saved> {
  const { workers, results, cancelled, tell } = means;
  if (asked.analysis === 'replay')
    return { replay: await replay(scenario, { ...asked, cell: cellOf(scenario, asked.values), signal: cancelled }) };
  const options = { ...asked, workers, ...(asked.save && { results }) };
  if (asked.analysis === 'run') return streamedRun(scenario, options, tell);

  const perform = (how: Options): Promise<Rank | Tune | Weigh> => {
    if (asked.analysis === 'rank') return rank(scenario, { ...asked, ...how });
    return asked.analysis === 'tune' ? tuneWithinRules(scenario, { ...asked, ...how }) : weigh(scenario, how);
  };
  // These have no result until their last trial, so a preview plays a rough one first. `tune` is quick as it is.
  const isRoughFirst = asked.analysis !== 'tune' && !asked.save && (asked.trials ?? Infinity) > ROUGH.trials;
  let rough = isRoughFirst && { [asked.analysis]: await perform({ workers, metric: asked.metric, ...ROUGH }) };
  const onProgress = ({ share, trials }: Progress): void =>
    tell(() => {
      const update = { share, trials, ...rough };
      rough = false;
      return update;
    });
  const { folder, writeError, ...result } = await perform({ ...options, onProgress });
  return { [asked.analysis]: result, folder, writeError };
}

/** The page suggests a range without knowing where the rules end it, so settings that they refuse are left out. */
async function tuneWithinRules(scenario: Scenario, options: TuneOptions): Promise<Tune> {
  const { draft } = scenario;
  const [setting] = settingsOf([options.vary], '--vary');
  const values = draft.sweep(setting);
  if (values.length > SERVER_LIMITS.sweepCells)
    throw new BadInput(`at most ${SERVER_LIMITS.sweepCells} settings can be tried here, not ${values.length}`);
  const refusals = new Problems();
  const allowed = values.filter(({ value }) => refusals.gather(() => draft.with([{ ...setting, value }]).resolve()));
  if (allowed.length === 0 || allowed.length === values.length) return tune(scenario, options);

  const vary = `${setting.path}=${JSON.stringify(allowed.map(({ label }) => label))}`;
  const { record, ...result } = await tune(scenario, { ...options, vary });
  const leftOut = values.filter((value) => !allowed.includes(value)).map(({ label }) => titleOf(label));
  const warning = `Not tried: ${listed(leftOut)} (${refusals.found[0].message}).`;
  return { ...result, record: { ...record, warnings: [warning, ...record.warnings] } };
}

function cellOf({ axes }: Scenario, values: Readonly<Record<string, unknown>> = {}): number {
  const position = (axis: Scenario['axes'][number]): number =>
    Math.max(
      0,
      axis.values.findIndex(({ label }) => String(label) === String(values[axis.path])),
    );
  return axes.reduce((cell, axis) => cell * axis.values.length + position(axis), 0);
}

function streamedRun(scenario: Scenario, options: Options, tell: Tell): Promise<Update & Saved> {
  const job = new Job(scenario.draft.context.address, aimOf(scenario, options), options);
  const record = recordOf('run', scenario, job);
  const keep = scenario.cells > DETAILED_CELLS ? withoutDetail : (answer: Answer): Answer => answer;
  let finished: Answer[] = [];
  const onProgress = ({ share, trials, answer }: Progress): void =>
    tell(() => {
      const answers = [...finished, keep(answer())];
      finished = [];
      return { share, trials, record: { ...record, timings: { ...record.timings, trials } }, answers };
    });
  const note = (answer: Answer): Answer => {
    finished.push(keep(answer));
    return finished[finished.length - 1];
  };
  return run(scenario, { ...options, onProgress, keep: note });
}

function withoutDetail(answer: Answer): Answer {
  const outcomes = answer.outcomes.map(({ variant, estimates, differences }) => ({
    variant,
    estimates: estimates.filter(({ scene, member }) => !scene && !member),
    differences: differences.filter(({ scene, member }) => !scene && !member),
    distributions: [],
    curves: [],
  }));
  return { ...answer, outcomes };
}
