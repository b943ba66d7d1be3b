import { type FolderOptions, RunFolder, type Saved } from '../results/folder.ts';
import { type RunRecord, recordOf } from '../results/record.ts';
import { AnswerTables } from '../results/tables.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Answer } from './answer.ts';
import { Job } from './job.ts';
import { aimOf, type RunOptions } from './options.ts';

export interface Run extends Saved {
  readonly record: RunRecord;
  /** One, or one for each cell of a sweep. */
  readonly answers: readonly Answer[];
}

export interface KeepOptions {
  /** Chooses what of each answer stays in memory, which a large sweep otherwise fills. The files get all of it. */
  keep?(answer: Answer): Answer;
}

/** Answers a scenario, with its variants and sweep. Rejects with `BadInput` before anything is written. */
export async function run(scenario: Scenario, options: RunOptions & FolderOptions & KeepOptions = {}): Promise<Run> {
  const job = new Job(scenario.draft.context.address, aimOf(scenario, options), options);
  const folder = new RunFolder(scenario.name, options);
  const tables = new AnswerTables(folder);
  const answers: Answer[] = [];
  try {
    for await (const answer of job.answers(scenario.cells, (cell) => scenario.question(cell))) {
      tables.add(answer);
      answers.push(options.keep?.(answer) ?? answer);
    }
    const record = recordOf('run', scenario, job, job.stopOf(answers, scenario.cells));
    return { record, answers, ...(answers.length > 0 && folder.finish(record)) };
  } finally {
    folder.discard();
    await job.close();
  }
}
