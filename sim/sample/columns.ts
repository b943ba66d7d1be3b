import type { Measure, Metric, Sheet } from '../sheet.ts';
import { Histograms, type PackedHistograms } from './histograms.ts';

/** Trials are played a block at a time into a column for each metric, which tight loops then add up. */
export const BLOCK = 512;
/** Columns a power of two apart would evict each other from the cache. */
const STRIDE = BLOCK + 16;

export type Column = Uint8Array | Float64Array;

/** A block of trials' metrics, as a byte for each chance and a double for each count, and the counts' distributions. */
export class Columns implements Sheet {
  /** By metric. */
  readonly all: Column[];
  private readonly chances: Uint8Array;
  private readonly counts: Float64Array;
  private readonly distributions: Histograms;
  private row = 0;
  private metric = 0;

  constructor(private readonly metrics: readonly Metric[]) {
    this.chances = new Uint8Array(metrics.length * STRIDE);
    this.counts = new Float64Array(metrics.length * STRIDE);
    this.distributions = new Histograms(metrics.length);
    this.all = metrics.map(({ isChance }, i) =>
      (isChance ? this.chances : this.counts).subarray(i * STRIDE, i * STRIDE + BLOCK),
    );
  }

  /** Metrics start as 0, so that a scene that was never played need write none. */
  clear(): void {
    for (const column of this.all) column.fill(0);
  }

  /** Ready for one trial's metrics, from this one on. */
  at(row: number, metric: number): Sheet {
    // The mask changes nothing, but lets V8 drop the bounds checks.
    this.row = row & (BLOCK - 1);
    this.metric = metric;
    return this;
  }

  /** The distributions of the last so many trials. */
  drain(trials: number): PackedHistograms {
    const { metrics } = this;
    return this.distributions.drain(metrics.length, (metric) => (metrics[metric].isChance ? 0 : trials));
  }

  about(): void {}
  scene(): void {}
  copy(): void {}

  chance(_: Measure | undefined, happened: boolean): void {
    this.chances[(Math.imul(this.metric++, STRIDE) + this.row) | 0] = happened ? 1 : 0;
  }

  count(_: Measure | undefined, value: number): void {
    const metric = this.metric++;
    this.counts[(Math.imul(metric, STRIDE) + this.row) | 0] = value;
    this.distributions.add(metric, value);
  }
}

export interface Sums {
  readonly sum: number;
  /** Of each pair's total. */
  readonly squares: number;
}

/** Adds up a column, which holds 0 past its last pair. */
export function sumsOf(column: Column): Sums {
  return column instanceof Uint8Array ? sumsOfChances(column) : sumsOfCounts(column);
}

/** Of each pair's total less that in the base's column. */
export function differenceSquares(column: Column, inBase: Column): number {
  if (column instanceof Float64Array || inBase instanceof Float64Array) return countDifferences(column, inBase);
  const [ours, theirs] = [wordsOf(column), wordsOf(inBase)];
  const pairsIn = (word: number): number => (word + (word >> 8)) & 0x30003;
  let squares = 0;
  for (let i = 0; i < ours.length; i++) {
    // Both pairs at once, each with 2 added to keep it from borrowing.
    const gaps = pairsIn(ours[i]) + 0x20002 - pairsIn(theirs[i]);
    squares += ((gaps & 7) - 2) * ((gaps & 7) - 2) + ((gaps >> 16) - 2) * ((gaps >> 16) - 2);
  }
  return squares;
}

function countDifferences(column: Column, inBase: Column): number {
  let squares = 0;
  for (let row = 0; row < BLOCK; row += 2) {
    const pair = column[row] - inBase[row] + (column[row + 1] - inBase[row + 1]);
    squares += pair * pair;
  }
  return squares;
}

const wordsOf = ({ buffer, byteOffset }: Column): Int32Array => new Int32Array(buffer, byteOffset, BLOCK / 4);

/** Four trials at a time, with a byte of each total for each. */
function sumsOfChances(column: Uint8Array): Sums {
  const words = wordsOf(column);
  let ones = 0;
  let twos = 0;
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    ones = (ones + word) | 0;
    twos = (twos + (word & (word >> 8) & 0x10001)) | 0;
  }
  const bytesOf = (word: number): number => (word & 255) + ((word >> 8) & 255) + ((word >> 16) & 255) + (word >>> 24);
  return { sum: bytesOf(ones), squares: bytesOf(ones) + 2 * bytesOf(twos) };
}

function sumsOfCounts(column: Float64Array): Sums {
  let sum = 0;
  let squares = 0;
  for (let row = 0; row < BLOCK; row += 2) {
    const pair = column[row] + column[row + 1];
    sum += pair;
    squares += pair * pair;
  }
  return { sum, squares };
}
