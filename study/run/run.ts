import type { Written } from '../../rules/shared/game.ts';
import { LIMITS } from '../../sim/limits.ts';
import { type FolderOptions, RunFolder, type Saved } from '../results/folder.ts';
import { type RunRecord, recordOf } from '../results/record.ts';
import { AnswerTables } from '../results/tables.ts';
import { TrialTable } from '../results/trials.ts';
import { BadInput } from '../scenario/problems.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Answer } from './answer.ts';
import { withFreshFights } from './fresh.ts';
import { Job } from './job.ts';
import { type Aim, aimOf, type RunOptions, requireWhole } from './options.ts';
import { answerTo, type Finding } from './summarize.ts';

export interface Run extends Saved {
  readonly record: RunRecord;
  /** One, or one for each cell of a sweep. */
  readonly answers: readonly Answer[];
}

export interface KeepOptions {
  /** Also write this many single trials to `trials.csv`. */
  readonly keepTrials?: number;
  /** Chooses what of each answer stays in memory, which a large sweep otherwise fills. The files get all of it. */
  keep?(answer: Answer): Answer;
}

/** Answers a scenario, with its variants and sweep. Rejects with `BadInput` before anything is written. */
export async function run(scenario: Scenario, options: RunOptions & FolderOptions & KeepOptions = {}): Promise<Run> {
  const { keepTrials } = options;
  let aim = aimOf(scenario, options);
  requireWhole('the number of trials to keep', keepTrials, LIMITS.trials);
  if (keepTrials !== undefined) {
    if (aim.method === 'exact') throw new BadInput('an exact answer has no trials to keep');
    aim = { ...aim, method: 'sample' };
  }
  return perform(scenario, aim, options, (job, folder) => {
    const findings = job.findings({ count: scenario.cells, question: (cell) => scenario.question(cell) });
    return writeRun(scenario, job, folder, findings, options);
  });
}

/** Gives `work` its workers and its folder, and clears both up whatever happens. */
export async function perform<Result>(
  scenario: Scenario,
  aim: Aim,
  options: RunOptions & FolderOptions,
  work: (job: Job, folder: RunFolder) => Promise<Result>,
): Promise<Result> {
  const folder = new RunFolder(scenario.name, options);
  const job = new Job(scenario.draft.context.address, aim, options);
  try {
    return await work(job, folder);
  } finally {
    folder.discard();
    await job.close();
  }
}

/** Puts findings, fresh or merged from shards, as answers and files. */
export async function writeRun(
  scenario: Scenario,
  job: Job,
  folder: RunFolder,
  findings: AsyncIterable<Finding>,
  { keep, keepTrials, signal }: KeepOptions & RunOptions,
  amend = (record: RunRecord): RunRecord => record,
): Promise<Run> {
  const tables = new AnswerTables(folder);
  const trials = keepTrials === undefined ? undefined : new TrialTable(folder, scenario, job.aim.seed, signal);
  const answers: Answer[] = [];
  for await (const finding of findings) {
    const plain = answerTo(finding);
    const answer = scenario.kind === 'adventure' ? await withFreshFights(plain, finding, scenario, job) : plain;
    tables.add(answer);
    await trials?.add(finding.question, Math.min(keepTrials ?? 0, plain.outcomes[0].estimates[0].trials));
    answers.push(keep?.(answer) ?? answer);
  }
  let record = amend(recordOf('run', scenario, job, { keepTrials }));
  if (trials && signal?.aborted) record = { ...record, stopped: 'interrupted' };
  if (record.stopped === 'interrupted' && scenario.cells === 1)
    record = { ...record, source: asFarAsItGot(record.source, answers) };
  return { record, answers, ...(answers.length > 0 && folder.finish(record)) };
}

/** Running an interrupted run again gives the same numbers. */
function asFarAsItGot(source: Written, [answer]: readonly Answer[]): Written {
  const trials = answer?.outcomes[0].estimates[0].trials;
  return trials ? { ...source, method: 'sample', precision: undefined, trials } : source;
}
