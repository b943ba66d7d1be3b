import { asIs } from '../as-is.ts';

/** Many histograms, flattened to (row, value, count) triples for the trip out of a worker. */
export type PackedHistograms = Float64Array;

const MOST_CELLS = 1 << 20;

/** Rows of counts by whole value: an array for those from 0 to `width`, and a map for the rest, so none is clipped. */
export class Histograms {
  private readonly cells: Int32Array;
  private readonly outliers: Map<number, number>[] = [];

  constructor(
    rows: number,
    private readonly width: number,
  ) {
    this.cells = new Int32Array(Math.min(rows, Math.floor(MOST_CELLS / width)) * width);
  }

  add(row: number, value: number): void {
    const { cells, width } = this;
    const first = Math.imul(row, width);
    if (value >= 0 && value < width && first < cells.length) cells[(first + value) | 0]++;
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
    this.outliers[row].set(value, (this.outliers[row].get(value) ?? 0) + 1);
  });

  /** Gives how many values it held. */
  private drainRow(row: number, packed: number[]): number {
    const { cells, width } = this;
    const start = packed.length;
    for (const [value, count] of this.outliers[row] ?? []) packed.push(row, value, count);
    for (let value = 0, cell = row * width; value < width && cell < cells.length; value++, cell++) {
      if (cells[cell] === 0) continue;
      packed.push(row, value, cells[cell]);
      cells[cell] = 0;
    }
    let total = 0;
    for (let at = start + 2; at < packed.length; at += 3) total += packed[at];
    return total;
  }
}
