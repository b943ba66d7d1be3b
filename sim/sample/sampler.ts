import { SeededDice } from '../dice/seeded.ts';
import { layoutOf } from '../layout.ts';
import { AGAIN, DONE } from '../model.ts';
import { type Metric, Scorecard } from '../sheet.ts';
import { type Seat, Table, type TableOptions } from '../table.ts';
import { Curves } from './curves.ts';
import { Histograms } from './histograms.ts';
import { type Batch, noTotals, type Totals } from './tally.ts';

/** Trials are played a block at a time into a column for each metric, which tight loops then add up. */
const BLOCK = 512;
/** Columns a power of two apart would evict each other from the cache. */
const STRIDE = BLOCK + 8;

/** Plays seeded trials of a scenario and its variants, all on the same dice. */
export class Sampler {
  private readonly variants: Variant[] = [];

  /** The first seat is the base's. */
  constructor(seats: readonly Seat[], seed: string, options: TableOptions = {}) {
    const dice = new SeededDice(seed);
    for (const seat of seats)
      this.variants.push(new Variant(new Table(seat, dice, { ...options, wholeRounds: true }), dice, this.variants[0]));
  }

  /** `first` must be even, so that no pair is split. */
  play(first: number, count: number): Batch[] {
    for (let done = 0; done < count; done += BLOCK) {
      for (const variant of this.variants) variant.playBlock(first + done, Math.min(BLOCK, count - done));
    }
    return this.variants.map((variant) => variant.drain());
  }
}

class Variant {
  private readonly metrics: Metric[];
  private readonly card: Scorecard;
  private readonly curves: Curves;
  private readonly distributions = new Histograms(512);
  /** Each metric's column in the base, or -1. */
  private readonly baseColumns: number[];
  private totals: Totals;

  constructor(
    private readonly table: Table,
    private readonly dice: SeededDice,
    private readonly base: Variant | undefined,
  ) {
    const { metrics, tracks } = layoutOf(table.model);
    const baseNames = new Map(base?.metrics.map(({ name }, column) => [name, column]));
    this.metrics = metrics;
    this.card = new Scorecard(new Float64Array(metrics.length * STRIDE), STRIDE);
    this.curves = new Curves(tracks.length);
    this.baseColumns = metrics.map(({ name }) => baseNames.get(name) ?? -1);
    this.totals = noTotals(metrics.length);
  }

  playBlock(first: number, count: number): void {
    for (let row = 0; row < count; row++) this.playTrial(first + row, row);
    this.totals.trials += count;
    for (let metric = 0; metric < this.metrics.length; metric++) this.addColumn(metric, count);
  }

  drain(): Batch {
    const { totals } = this;
    this.totals = noTotals(this.metrics.length);
    return { ...totals, distributions: this.distributions.drain(), curves: this.curves.drain() };
  }

  private playTrial(trial: number, row: number): void {
    const { table, curves, card } = this;
    const { model, clock } = table;
    this.dice.startTrial(trial);
    table.start();
    for (let step = table.advance(); step !== DONE; step = table.advance()) {
      if (step !== AGAIN) curves.record(model, clock.round - 1, false);
    }
    curves.record(model, clock.round, true);
    card.at = row;
    model.report(card, clock.round);
  }

  private addColumn(metric: number, count: number): void {
    const { totals, base } = this;
    const { values } = this.card;
    const start = metric * STRIDE;
    const paired = count & ~1;
    let sum = 0;
    let squares = 0;
    for (let at = start; at < start + paired; at += 2) {
      const pair = values[at] + values[at + 1];
      sum += pair;
      squares += pair * pair;
    }
    const unpaired = paired < count ? values[start + paired] : 0;
    totals.sums[metric] += BigInt(sum + unpaired);
    if (unpaired !== 0) totals.unpaired[metric] += BigInt(unpaired);
    totals.squares[metric] += exactly(squares, paired, (row) => values[start + row]);

    if (!this.metrics[metric].isChance) this.distributions.addAll(metric, values, start, start + count);
    if (base && this.baseColumns[metric] >= 0) this.addDifferences(metric, base.card.values, paired);
  }

  private addDifferences(metric: number, baseValues: Float64Array, paired: number): void {
    const { values } = this.card;
    const [start, baseStart] = [metric * STRIDE, this.baseColumns[metric] * STRIDE];
    const difference = (row: number): number => values[start + row] - baseValues[baseStart + row];
    let squares = 0;
    for (let row = 0; row < paired; row += 2) {
      const pair = difference(row) + difference(row + 1);
      squares += pair * pair;
    }
    this.totals.differenceSquares[metric] += exactly(squares, paired, difference);
  }
}

/** A block's squared pair totals, added up again as big integers if they were too large for a double. */
function exactly(squares: number, rows: number, value: (row: number) => number): bigint {
  if (Number.isSafeInteger(squares)) return BigInt(squares);
  let total = 0n;
  for (let row = 0; row < rows; row += 2) total += BigInt(value(row) + value(row + 1)) ** 2n;
  return total;
}
