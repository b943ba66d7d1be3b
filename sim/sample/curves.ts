import type { Model } from '../model.ts';
import type { Measure, Sheet } from '../sheet.ts';
import { curveRow } from '../weights.ts';
import { Histograms } from './histograms.ts';

/** Counts each track's value after each round. A finished trial is counted once, in the round that ended it. */
export class Curves implements Sheet {
  readonly histograms = new Histograms(160);
  private row = 0;

  constructor(private readonly tracks: number) {}

  record(model: Model, round: number, ended: boolean): void {
    this.row = curveRow(this.tracks, round, ended);
    this.histograms.reserve(this.row + this.tracks);
    model.track(this);
  }

  about(): void {}
  scene(): void {}
  copy(): void {}

  chance(_: Measure, happened: boolean): void {
    this.histograms.add(this.row++, happened ? 1 : 0);
  }

  count(_: Measure, value: number): void {
    this.histograms.add(this.row++, value);
  }
}
