/** Many histograms, flattened to (row, value, count) triples for the trip out of a worker. */
export type PackedHistograms = Float64Array;

/** Rows of counts by whole value: an array for those from 0 to `width`, and a map for the rest, so none is clipped. */
export class Histograms {
  protected cells = new Int32Array(0);
  /** How many cells are in use. */
  protected size = 0;
  private readonly outliers: Map<number, number>[] = [];

  constructor(protected readonly width: number) {}

  /** Counts a stretch of an array. */
  addAll(row: number, values: Float64Array, start: number, end: number): void {
    const { width } = this;
    const first = row * width;
    if (first >= this.size) this.grow(first + width);
    const { cells } = this;
    for (let at = start; at < end; at++) {
      const value = values[at];
      if (value >= 0 && value < width) cells[first + (value | 0)]++;
      else this.addOutlier(row, value);
    }
  }

  /** Gives the counts so far, and starts again from none. */
  drain(): PackedHistograms {
    const packed: number[] = [];
    for (let row = 0; row * this.width < this.size; row++) this.drainRow(row, packed);
    this.outliers.length = 0;
    this.size = 0;
    return new Float64Array(packed);
  }

  protected grow(size: number): void {
    this.size = size;
    if (size <= this.cells.length) return;
    const cells = new Int32Array(Math.ceil(size * 1.5));
    cells.set(this.cells);
    this.cells = cells;
  }

  protected addOutlier(row: number, value: number): void {
    this.outliers[row] ??= new Map();
    this.outliers[row].set(value, (this.outliers[row].get(value) ?? 0) + 1);
  }

  private drainRow(row: number, packed: number[]): void {
    const { cells, width } = this;
    for (const [value, count] of this.outliers[row] ?? []) packed.push(row, value, count);
    for (let value = 0, cell = row * width; value < width; value++, cell++) {
      if (cells[cell] === 0) continue;
      packed.push(row, value, cells[cell]);
      cells[cell] = 0;
    }
  }
}
