import type { Model } from '../model.ts';
import type { Measure, Sheet } from '../sheet.ts';
import { curveRow } from '../weights.ts';
import { Histograms } from './histograms.ts';

/** Counts each track's value after each round. A finished trial is counted once, in the round that ended it. */
export class Curves extends Histograms implements Sheet {
  /** The next track's row. */
  private row = 0;

  constructor(
    private readonly tracks: number,
    maxRounds: number,
  ) {
    super(curveRow(tracks, maxRounds + 1, false), 160);
  }

  record(model: Model, round: number, ended: boolean): void {
    this.row = curveRow(this.tracks, round, ended);
    model.track(this);
    if (ended && this.row > this.rows) this.rows = this.row;
  }

  about(): void {}
  scene(): void {}
  copy(): void {}

  chance(measure: Measure, happened: boolean): void {
    this.count(measure, happened ? 1 : 0);
  }

  count(_: Measure, value: number): void {
    this.add(this.row++, value);
  }
}
