import type { RunFolder } from '../results/folder.ts';
import type { Answer, Interval } from '../run/answer.ts';
import { Z } from '../run/intervals.ts';
import { aimOf, SWEEP_PRECISION } from '../run/options.ts';
import { perform } from '../run/run.ts';
import { Entries } from '../scenario/desk.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { type Analysis, type AnalysisOptions, conclude } from './analysis.ts';
import { againstTheRest, Field, fromBothSeats, intervalOf, meanOf, type Score } from './field.ts';

const CYCLES_KEPT = 10;

/** A score is the chance of winning plus half that of a draw, from both seats, so an even match is 0.5. */
export interface Standing {
  readonly entry: string;
  /** From 1. */
  readonly rank: number;
  /** Against all the other entries. */
  readonly score: Interval;
  /** In a variant: the change from the base's score, and the rank that it had there. */
  readonly change?: Interval;
  readonly baseRank?: number;
  /** The entries that clearly do better against every opponent. */
  readonly outclassedBy: readonly string[];
  /** Its price or upkeep, by key, where the catalogue has them. */
  readonly prices: Readonly<Record<string, number>>;
}

/** The field under one variant, in one cell of the sweep. */
export interface Ranking {
  readonly variant: string;
  readonly values: Answer['values'];
  /** Strongest first. */
  readonly standings: readonly Standing[];
  /** `matrix[i][j]` is `entries[i]`'s score against `entries[j]`, with the share of draws. */
  readonly matrix: readonly (readonly (Interval & { readonly draw: number })[])[];
  /** The first seat's score, over all match-ups. */
  readonly firstSeat: Interval;
  /** Each clearly beats the next, and the last the first; the most marked come first. */
  readonly cycles: readonly (readonly [string, string, string])[];
}

export type Rank = Analysis<{
  readonly vary: string;
  readonly entries: readonly string[];
  /** By side, the paths that take an entry: set them to open one match-up. */
  readonly seats: readonly (readonly string[])[];
  readonly rankings: readonly Ranking[];
}>;

export interface RankOptions extends AnalysisOptions {
  /** A key of a side or of its members, with a list or a range unless it is all: `ship`, `tactics.spend=0..4`. */
  readonly vary: string;
}

/** Plays every entry against every other, from both seats. */
export async function rank(scenario: Scenario, options: RankOptions): Promise<Rank> {
  const { vary } = options;
  const field = new Field(scenario, vary);
  const entries = field.entries.map(({ label }) => label);
  const size = entries.length;
  const question = (index: number) => {
    const [cell, first, second] = [Math.floor(index / size ** 2), Math.floor(index / size) % size, index % size];
    const { values, cases } = scenario.question(cell, field.matchUp(first, second));
    // Dice of its own make each match-up independent, which the ranking's intervals rest on.
    return {
      values: { ...values, first: entries[first], second: entries[second] },
      cases,
      dice: `/${first}/${second}`,
    };
  };
  for (let entry = 0; entry < size; entry++) question(entry * size + entry);

  const asked = aimOf(scenario, options, SWEEP_PRECISION);
  // A cell of the matrix is the mean of two match-ups, one from each seat, so each needs only half its trials.
  const aim = asked.precision && !asked.metric ? { ...asked, precision: Math.SQRT2 * asked.precision } : asked;

  return perform(scenario, asked, options, async (job, folder) => {
    const answers = await job.estimates({ count: scenario.cells * size ** 2, question, aim });
    const rankings = Array.from({ length: scenario.cells }).flatMap((_, cell) =>
      rankingsOf(scenario, field, answers.slice(cell * size ** 2, (cell + 1) * size ** 2), cell),
    );
    write(folder, entries, rankings);
    const warnings = field
      .overrides()
      .map((path) => `${path} is written in the scenario, so every entry plays with that value in place of its own.`);
    const found = { vary, entries, seats: field.paths, rankings };
    return conclude(scenario, job, folder, { analysis: 'rank', request: { vary }, found, answers, warnings });
  });
}

function rankingsOf(scenario: Scenario, field: Field, answers: readonly Answer[], cell: number): Ranking[] {
  const entries = field.entries.map(({ label }) => label);
  const { first: _, second: __, ...values } = answers[0].values;
  const grid = <Cell>(at: (i: number, j: number) => Cell): Cell[][] =>
    entries.map((_, i) => entries.map((_, j) => at(i, j)));
  const { cases } = scenario.question(cell);
  let baseRanks: number[] | undefined;

  return answers[0].outcomes.map(({ variant }, v) => {
    const scores = (of: 'estimates' | 'differences'): Score[][] =>
      grid((i, j) => field.firstSeatScore(answers[i * entries.length + j].outcomes[v], of));
    const [seated, changes] = [scores('estimates'), scores('differences')];
    const matrix = grid((i, j) => fromBothSeats(seated, i, j));
    const strengths = entries.map((_, i) => againstTheRest(seated, i));
    const ranks = strengths.map(({ value }) => 1 + strengths.filter((other) => other.value > value).length);
    const standings = entries.map((entry, i) => ({
      entry,
      rank: ranks[i],
      score: intervalOf(strengths[i]),
      ...(baseRanks && { change: intervalOf(againstTheRest(changes, i, 0), -1), baseRank: baseRanks[i] }),
      outclassedBy: entries.filter((_, other) => matrix[other].every((score, k) => isAbove(score, matrix[i][k]))),
      prices: pricesOf(field, new Entries(cases[v].written, () => {}), entry),
    }));
    baseRanks ??= ranks;
    return {
      variant,
      values,
      standings: standings.sort((a, b) => a.rank - b.rank),
      matrix: grid((i, j) => ({ ...intervalOf(matrix[i][j]), draw: matrix[i][j].draw })),
      firstSeat: intervalOf(meanOf(seated.flat())),
      cycles: cyclesIn(matrix).map(([a, b, c]) => [entries[a], entries[b], entries[c]] as const),
    };
  });
}

function isAbove(score: Score, other: Pick<Score, 'value' | 'variance'>): boolean {
  return score.value - other.value > Z * Math.sqrt(score.variance + other.variance) + 1e-9;
}

function cyclesIn(matrix: readonly (readonly Score[])[]): number[][] {
  const beaten = matrix.map((row) => [...row.keys()].filter((j) => isAbove(row[j], { value: 0.5, variance: 0 })));
  const cycles = beaten.flatMap((ofA, a) =>
    ofA.flatMap((b) => beaten[b].filter((c) => a < b && a < c && beaten[c].includes(a)).map((c) => [a, b, c])),
  );
  const weakestLink = ([a, b, c]: number[]): number =>
    Math.min(matrix[a][b].value, matrix[b][c].value, matrix[c][a].value);
  return cycles.sort((x, y) => weakestLink(y) - weakestLink(x)).slice(0, CYCLES_KEPT);
}

function pricesOf({ catalogue }: Field, entries: Entries, id: string): Record<string, number> {
  const entry = catalogue && entries.get(catalogue, id);
  const prices = (catalogue?.prices ?? []).map((key) => [key, entry?.[key]]);
  return Object.fromEntries(prices.filter(([, price]) => typeof price === 'number'));
}

function write(folder: RunFolder, entries: readonly string[], rankings: readonly Ranking[]): void {
  const prices = [...new Set(rankings.flatMap(({ standings }) => standings.flatMap((it) => Object.keys(it.prices))))];
  for (const { variant, values, standings, matrix } of rankings) {
    const [head, start] = [
      ['variant', ...Object.keys(values)],
      [variant, ...Object.values(values)],
    ];
    folder.add('matrix.csv', [...head, 'entry', 'opponent', 'score', 'low', 'high', 'draw'], () =>
      matrix.flatMap((row, i) =>
        row.map(({ value, low, high, draw }, j) => [...start, entries[i], entries[j], value, low, high, draw]),
      ),
    );
    const columns = [
      'rank',
      'entry',
      'score',
      'low',
      'high',
      'change',
      'change_low',
      'change_high',
      'outclassed_by',
      ...prices,
    ];
    folder.add('ranking.csv', [...head, ...columns], () =>
      standings.map(({ rank, entry, score, change, outclassedBy, ...standing }) => [
        ...[...start, rank, entry, score.value, score.low, score.high],
        ...[change?.value ?? '', change?.low ?? '', change?.high ?? '', outclassedBy.join('; ')],
        ...prices.map((key) => standing.prices[key] ?? ''),
      ]),
    );
  }
}
