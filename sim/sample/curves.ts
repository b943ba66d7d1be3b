import type { Model } from '../model.ts';
import type { Measure, Sheet } from '../sheet.ts';
import { curveRow } from '../weights.ts';
import { Histograms } from './histograms.ts';

/** Counts each track's value after each round. A finished trial is counted once, in the round that ended it. */
export class Curves extends Histograms implements Sheet {
  /** The first cell of the next track's row. */
  private at = 0;

  constructor(private readonly tracks: number) {
    super(160);
  }

  record(model: Model, round: number, ended: boolean): void {
    const { tracks, width } = this;
    this.at = Math.imul(curveRow(tracks, round, ended), width);
    if (this.at >= this.size) this.grow(this.at + tracks * width);
    model.track(this);
  }

  about(): void {}
  scene(): void {}
  copy(): void {}

  chance(measure: Measure, happened: boolean): void {
    this.count(measure, happened ? 1 : 0);
  }

  count(_: Measure, value: number): void {
    const { at, width } = this;
    this.at = (at + width) | 0;
    if (value >= 0 && value < width) this.cells[(at + value) | 0]++;
    else this.addOutlier(at / width, value);
  }
}
