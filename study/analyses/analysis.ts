import type { Written } from '../../rules/shared/game.ts';
import type { FolderOptions, RunFolder, Saved } from '../results/folder.ts';
import { type RunRecord, recordOf } from '../results/record.ts';
import { AnswerTables } from '../results/tables.ts';
import type { Answer, Estimate, Outcome } from '../run/answer.ts';
import type { Job } from '../run/job.ts';
import type { RunOptions } from '../run/options.ts';
import type { Scenario } from '../scenario/scenario.ts';

export type AnalysisOptions = RunOptions & FolderOptions;

/** An analysis's own findings, with the record of its run and where that was saved. All plain data. */
export type Analysis<Found> = Found & Saved & { readonly record: RunRecord };

export interface Conclusion<Found> {
  readonly analysis: string;
  /** The options that running it again needs. */
  readonly request: Written;
  readonly found: Found;
  /** For `summary.csv`. */
  readonly answers: readonly Answer[];
  readonly warnings?: readonly string[];
}

/** Writes the files that every analysis has, and gives its result. */
export function conclude<Found extends object>(
  scenario: Scenario,
  job: Job,
  folder: RunFolder,
  { analysis, request, found, answers, warnings = [] }: Conclusion<Found>,
): Analysis<Found> {
  const tables = new AnswerTables(folder, false);
  for (const answer of answers) tables.add(answer);
  const plain = recordOf(analysis, scenario, job, request);
  const record = { ...plain, swept: Object.keys(answers[0]?.values ?? {}), warnings: [...warnings, ...plain.warnings] };
  folder.addText('analysis.json', `${JSON.stringify(found)}\n`);
  return { ...found, record, ...folder.finish(record) };
}

/** For analyses of the scenario as written. */
export function leftOut(scenario: Scenario): string[] {
  const isPlain = scenario.variants.size === 0 && scenario.axes.length === 0;
  return isPlain ? [] : ['This is about the scenario as written: its variants and sweep are left out.'];
}

export function estimateOf(
  outcome: Outcome,
  metric: string,
  of: 'estimates' | 'differences' = 'estimates',
): Estimate | undefined {
  return outcome[of].find(({ name }) => name === metric);
}
