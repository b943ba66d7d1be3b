/** Many histograms, flattened to (row, value, count) triples for the trip out of a worker. */
export type PackedHistograms = Float64Array;

/** Values from here up are counted in the array. */
const LOWEST = -16;

/** Rows of counts by whole value: an array for the usual values and a map for the rest, so that none is clipped. */
export class Histograms {
  private cells: Int32Array;
  private rowsUsed = 0;
  private readonly outliers: Map<number, number>[] = [];

  constructor(private readonly width: number) {
    this.cells = new Int32Array(0);
  }

  /** Call before counting in rows below `rows`. */
  reserve(rows: number): void {
    if (rows > this.rowsUsed) this.grow(rows);
  }

  add(row: number, value: number): void {
    const column = value - LOWEST;
    if (column >= 0 && column < this.width) this.cells[(Math.imul(row, this.width) + column) | 0]++;
    else this.addOutlier(row, value);
  }

  /** Counts a stretch of an array. It does not call `add`, which would slow down once it had seen a double. */
  addAll(row: number, values: Float64Array, start: number, end: number): void {
    const { cells, width } = this;
    const first = row * width;
    for (let at = start; at < end; at++) {
      const column = values[at] - LOWEST;
      if (column >= 0 && column < width) cells[first + (column | 0)]++;
      else this.addOutlier(row, values[at]);
    }
  }

  /** Gives the counts so far, and starts again from none. */
  drain(): PackedHistograms {
    const packed: number[] = [];
    for (let row = 0; row < this.rowsUsed; row++) this.drainRow(row, packed);
    this.outliers.length = 0;
    this.rowsUsed = 0;
    return new Float64Array(packed);
  }

  private drainRow(row: number, packed: number[]): void {
    const { cells, width } = this;
    for (const [value, count] of this.outliers[row] ?? []) packed.push(row, value, count);
    for (let column = 0, cell = row * width; column < width; column++, cell++) {
      if (cells[cell] === 0) continue;
      packed.push(row, column + LOWEST, cells[cell]);
      cells[cell] = 0;
    }
  }

  private grow(rows: number): void {
    this.rowsUsed = rows;
    if (rows * this.width <= this.cells.length) return;
    const cells = new Int32Array(Math.ceil(rows * 1.5) * this.width);
    cells.set(this.cells);
    this.cells = cells;
  }

  private addOutlier(row: number, value: number): void {
    this.outliers[row] ??= new Map();
    this.outliers[row].set(value, (this.outliers[row].get(value) ?? 0) + 1);
  }
}
