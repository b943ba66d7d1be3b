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
    if (column >= 0 && column < this.width) this.cells[row * this.width + column]++;
    else this.addOutlier(row, value);
  }

  /** Gives the counts so far, and starts again from none. */
  drain(): PackedHistograms {
    const { cells, width } = this;
    const packed: number[] = [];
    for (let cell = 0, end = this.rowsUsed * width; cell < end; cell++) {
      if (cells[cell] !== 0) packed.push(Math.floor(cell / width), (cell % width) + LOWEST, cells[cell]);
    }
    this.outliers.forEach((counts, row) => {
      for (const [value, count] of counts) packed.push(row, value, count);
    });
    cells.fill(0, 0, this.rowsUsed * width);
    this.outliers.length = 0;
    this.rowsUsed = 0;
    return Float64Array.from(packed);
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
