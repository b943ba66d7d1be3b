import type { JSX } from 'preact';
import type { SavedRun } from '../../study/results/read.ts';
import type { RunRecord } from '../../study/results/record.ts';
import { type Answer, headlines } from '../../study/run/answer.ts';

export interface RunProps {
  readonly record: RunRecord;
  readonly answers: readonly Answer[];
  /** Gets a condition for `replay --where`, or none for a typical trial, and the variant and cell that it is about. */
  onReplay?(where: string | undefined, of: { variant: string; values: Answer['values'] }): void;
}

type Result = { readonly record: RunRecord };

export function RunView({ answers }: RunProps): JSX.Element {
  const rows = answers.flatMap(({ outcomes }) => outcomes.flatMap(({ estimates }) => headlines(estimates)));
  return <pre>{rows.map(({ name, value }) => `${name} ${value}\n`)}</pre>;
}

/** Variants named `careless` and `ruthless` stand beside the base. */
export const EncounterView = RunView;

/** The base is the book, and each variant a house rule. */
export const HouseRuleView = RunView;

/** A check's success over a sweep of its ability and then its difficulty. */
export const CheckGridView = RunView;

function ResultView({ result }: { result: Result }): JSX.Element {
  return <h2>{result.record.name}</h2>;
}

export const RankView: (props: { result: Result; onPick?(row: string, column: string): void }) => JSX.Element =
  ResultView;
export const WeighView = ResultView;
export const TuneView = ResultView;
export const BalanceView = ResultView;

export function ReplayView({ result }: { result: object }): JSX.Element {
  return <pre>{JSON.stringify(result)}</pre>;
}

export function SavedView(props: {
  run: SavedRun;
  onReplay?: RunProps['onReplay'];
  onPick?(row: string, column: string): void;
}): JSX.Element {
  return <RunView {...props.run} />;
}

export function CompareView({ runs }: { runs: readonly [SavedRun, SavedRun] }): JSX.Element {
  return (
    <>
      <SavedView run={runs[0]} />
      <SavedView run={runs[1]} />
    </>
  );
}
