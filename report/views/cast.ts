import type { RunRecord } from '../../study/results/record.ts';
import type { Answer, Outcome } from '../../study/run/answer.ts';
import { broad, type Metric } from './readings.ts';

/** Gets a condition for `replay --where`, or none for a typical trial, and the variant and cell that it is about. */
export type OnReplay = (where: string | undefined, of: { variant: string; values: Answer['values'] }) => void;

/** One outcome, and what its charts need to know to name and colour it. */
export interface Cast {
  readonly record: RunRecord;
  readonly outcome: Outcome;
  /** In the scenario's order: the first is the players'. */
  readonly sides: readonly string[];
  readonly isFight: boolean;
  readonly scenes: readonly string[];
  /** What one trial is. */
  readonly noun: string;
  colourOf(metric: Pick<Metric, 'side'>): string;
  /** Ends a chart's note by saying how sure its numbers are. */
  readonly certainty: string;
}

const NOUNS = new Map(Object.entries({ adventure: 'adventure', voyage: 'voyage', repair: 'job' }));

export const NEUTRAL = 'var(--neutral)';

export function seriesColour(position: number): string {
  return `var(--series-${(position % 6) + 1})`;
}

/** For variants and other things that are not sides, which keeps clear of the sides' colours if there are any. */
export function otherColour(position: number, { sides }: Cast): string {
  if (sides.length === 0) return seriesColour(position);
  return position % 5 === 4 ? NEUTRAL : seriesColour(2 + (position % 5));
}

export function castOf(record: RunRecord, outcome: Outcome): Cast {
  const { estimates } = outcome;
  const wins = broad(estimates).filter(({ measure }) => measure === 'win');
  const sides = [...new Set([...wins, ...estimates].flatMap(({ side }) => side ?? []))];
  const scenes = [...new Set(estimates.flatMap(({ scene, measure }) => (measure === 'reached' && scene) || []))];
  const isFight = wins.length > 0;

  return {
    record,
    outcome,
    sides,
    scenes,
    isFight,
    noun: isFight ? 'fight' : (NOUNS.get(record.kind) ?? 'attempt'),
    colourOf: ({ side }) =>
      side === undefined && isFight ? NEUTRAL : seriesColour(Math.max(0, sides.indexOf(side ?? ''))),
    certainty: certaintyOf(estimates),
  };
}

export function certaintyOf(figures: readonly { readonly method: string }[]): string {
  return figures.every(({ method }) => method === 'exact') ? 'Exact odds.' : 'With 95% intervals.';
}

/** Those of the players' side, or of a kind that has no sides. */
export function ours<Each extends Metric>(metrics: readonly Each[], { sides }: Cast): Each[] {
  return metrics.filter(({ side }) => side === undefined || side === sides[0]);
}
