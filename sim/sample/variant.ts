import type { SeededDice } from '../dice/seeded.ts';
import { type Layout, layoutOf } from '../layout.ts';
import { DONE, NEXT_ROUND, type Step } from '../model.ts';
import type { Metric } from '../sheet.ts';
import type { Table } from '../table.ts';
import { type Column, Columns, differenceSquares, sumsOf } from './columns.ts';
import { Curves } from './curves.ts';
import { type Batch, noTotals, type Totals } from './tally.ts';

/** One variant's trial loop. `playTrials` may be replaced by a faster function that does the same. */
export interface Loop {
  readonly table: Table;
  readonly layout: Layout;
  playTrials(first: number, count: number): void;
  /** Plays a few trials with this in place of `playTrials`. They count for nothing. */
  rehearse(playTrials: Loop['playTrials']): void;
}

const REHEARSAL = { trials: 64, milliseconds: 200 };

export class Variant implements Loop {
  readonly layout: Layout;
  private readonly metrics: Metric[];
  protected readonly card: Columns;
  protected readonly curves: Curves | undefined;
  /** Each metric's column in the base, if that has it too. */
  private readonly baseColumns: (Column | undefined)[];
  private totals: Totals;

  constructor(
    readonly table: Table,
    protected readonly dice: SeededDice,
    base: Variant | undefined,
    skipsCurves: boolean,
  ) {
    this.layout = layoutOf(table.model);
    const { metrics, tracks } = this.layout;
    const inBase = new Map(base?.metrics.map(({ name }, metric) => [name, base.card.all[metric]]));
    this.metrics = metrics;
    this.card = new Columns(metrics);
    this.curves = skipsCurves ? undefined : new Curves(tracks.length, table.model.maxRounds);
    this.baseColumns = metrics.map(({ name }) => inBase.get(name));
    this.totals = noTotals(metrics.length);
  }

  playBlock(first: number, count: number): void {
    this.card.clear();
    this.playTrials(first, count);
    this.totals.trials += count;
    for (let metric = 0; metric < this.metrics.length; metric++) this.addColumn(metric, count);
  }

  playTrials(first: number, count: number): void {
    for (let row = 0; row < count; row++) this.playTrial(first + row, row);
  }

  rehearse(playTrials: Loop['playTrials']): void {
    const until = performance.now() + REHEARSAL.milliseconds;
    try {
      for (let first = 0; first < REHEARSAL.trials && performance.now() < until; first += 2) playTrials(first, 2);
    } finally {
      this.drain();
    }
  }

  drain(): Batch {
    const { totals } = this;
    this.totals = noTotals(this.metrics.length);
    return {
      ...totals,
      distributions: this.card.drain(totals.trials),
      curves: this.curves?.drain() ?? new Float64Array(),
    };
  }

  protected playTrial(trial: number, row: number): void {
    const { table, curves } = this;
    const { model, clock } = table;
    this.dice.startTrial(trial);
    table.start();
    let step: Step;
    do {
      step = table.advance();
      if (step === NEXT_ROUND) curves?.record(model, clock.round - 1, false);
    } while (step !== DONE);
    curves?.record(model, clock.round, true);
    this.tallyTrial(row);
  }

  /** A method of its own, in which the specialiser knows every metric's column. */
  private tallyTrial(row: number): void {
    const { model, clock } = this.table;
    model.report(this.card.at(row, 0), clock.round);
  }

  private addColumn(metric: number, count: number): void {
    const { totals } = this;
    const column = this.card.all[metric];
    const paired = count & ~1;
    const unpaired = paired < count ? column[paired] : 0;
    if (unpaired !== 0) {
      totals.unpaired[metric] += BigInt(unpaired);
      column[paired] = 0;
    }
    const { sum, squares } = sumsOf(column);
    totals.sums[metric] += BigInt(sum + unpaired);
    totals.squares[metric] += exactly(squares, paired, (row) => column[row]);
    const inBase = this.baseColumns[metric];
    if (!inBase) return;
    const difference = (row: number): number => column[row] - inBase[row];
    totals.differenceSquares[metric] += exactly(differenceSquares(column, inBase), paired, difference);
  }
}

/** A block's squared pair totals, added up again as big integers if they were too large for a double. */
function exactly(squares: number, rows: number, value: (row: number) => number): bigint {
  if (Number.isSafeInteger(squares)) return BigInt(squares);
  let total = 0n;
  for (let row = 0; row < rows; row += 2) total += BigInt(value(row) + value(row + 1)) ** 2n;
  return total;
}
