import { asIs } from '../as-is.ts';

/** Many histograms, flattened to (row, value, count) triples for the trip out of a worker. */
export type PackedHistograms = Float64Array;

/** So many values, from the lowest on, have a cell in each row. */
const LOWEST = -16;
const WIDTH = 256;
/** Rows a power of two apart would evict each other from the cache. */
const STRIDE = WIDTH + 16;
const MOST_ROWS = 4096;

/** Rows of counts by whole value: an array for the usual values, and a map for the rest, so that none is clipped. */
export class Histograms {
  /** How many have cells. */
  private readonly rows: number;
  private readonly cells: Int32Array;
  private readonly outliers: Map<number, { count: number }>[] = [];

  constructor(rows: number) {
    this.rows = Math.min(rows, MOST_ROWS);
    this.cells = new Int32Array(this.rows * STRIDE);
  }

  add(row: number, value: number): void {
    const at = value - LOWEST;
    if ((at & (WIDTH - 1)) === at && row < this.rows) this.cells[(Math.imul(row, STRIDE) + at) | 0]++;
    else this.addOutlier(row, value);
  }

  /** Gives the counts in the first so many rows, and starts again. What a row lacks of `totalOf` it counts as 0. */
  drain(rows: number, totalOf: (row: number) => number = () => 0): PackedHistograms {
    const packed: number[] = [];
    for (let row = 0; row < rows; row++) {
      const zeros = totalOf(row) - this.drainRow(row, packed);
      if (zeros > 0) packed.push(row, 0, zeros);
    }
    this.outliers.length = 0;
    return new Float64Array(packed);
  }

  private readonly addOutlier = asIs((row: number, value: number): void => {
    this.outliers[row] ??= new Map();
    const known = this.outliers[row].get(value);
    if (known) known.count++;
    else this.outliers[row].set(value, { count: 1 });
  });

  /** Gives how many values it held. */
  private drainRow(row: number, packed: number[]): number {
    const { cells } = this;
    const start = packed.length;
    for (const [value, { count }] of this.outliers[row] ?? []) packed.push(row, value, count);
    for (let at = 0, cell = row * STRIDE; at < WIDTH && row < this.rows; at++, cell++) {
      if (cells[cell] === 0) continue;
      packed.push(row, LOWEST + at, cells[cell]);
      cells[cell] = 0;
    }
    let total = 0;
    for (let at = start + 2; at < packed.length; at += 3) total += packed[at];
    return total;
  }
}
