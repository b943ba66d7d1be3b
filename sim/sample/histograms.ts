import { asIs } from '../as-is.ts';

/** Many histograms, flattened to (row, value, count) triples for the trip out of a worker. */
export type PackedHistograms = Float64Array;

const MOST_CELLS = 1 << 20;

/** Rows of counts by whole value: an array for those from 0 to `width`, and a map for the rest, so none is clipped. */
export class Histograms {
  protected readonly cells: Int32Array;
  /** How many rows are in use. */
  protected rows = 0;
  private readonly outliers: Map<number, number>[] = [];

  constructor(
    rows: number,
    protected readonly width: number,
  ) {
    this.cells = new Int32Array(Math.min(rows, Math.floor(MOST_CELLS / width)) * width);
  }

  add(row: number, value: number): void {
    const { cells, width } = this;
    const first = Math.imul(row, width);
    if (value >= 0 && value < width && first < cells.length) cells[first + (value | 0)]++;
    else this.addOutlier(row, value);
  }

  /** Counts the first so many of `values`. */
  addAll(row: number, values: Float64Array, count: number): void {
    const cells = this.cells.subarray(row * this.width, (row + 1) * this.width);
    this.rows = Math.max(this.rows, row + 1);
    for (let at = 0; at < count; at++) {
      const value = values[at];
      if (value >= 0 && value < cells.length) cells[value | 0]++;
      else this.addOutlier(row, value);
    }
  }

  /** Gives the counts so far, and starts again from none. */
  drain(): PackedHistograms {
    const packed: number[] = [];
    for (let row = 0; row < this.rows; row++) this.drainRow(row, packed);
    this.outliers.length = 0;
    return new Float64Array(packed);
  }

  private readonly addOutlier = asIs((row: number, value: number): void => {
    this.outliers[row] ??= new Map();
    this.outliers[row].set(value, (this.outliers[row].get(value) ?? 0) + 1);
  });

  private drainRow(row: number, packed: number[]): void {
    const { cells, width } = this;
    for (const [value, count] of this.outliers[row] ?? []) packed.push(row, value, count);
    for (let value = 0, cell = row * width; value < width && cell < cells.length; value++, cell++) {
      if (cells[cell] === 0) continue;
      packed.push(row, value, cells[cell]);
      cells[cell] = 0;
    }
  }
}
