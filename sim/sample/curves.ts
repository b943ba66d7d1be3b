import type { Model } from '../model.ts';
import type { Measure, Sheet } from '../sheet.ts';
import { curveRow } from '../weights.ts';
import { Histograms, type PackedHistograms } from './histograms.ts';

/** Counts each track's value after each round. A finished trial is counted once, in the round that ended it. */
export class Curves implements Sheet {
  /** The next track's row. */
  private row = 0;
  /** How many rows are in use. */
  private rows = 0;
  private readonly histograms: Histograms;

  constructor(
    private readonly tracks: number,
    maxRounds: number,
  ) {
    this.histograms = new Histograms(curveRow(tracks, maxRounds + 1, false));
  }

  record(model: Model, round: number, ended: boolean): void {
    this.row = curveRow(this.tracks, round, ended);
    model.track(this);
    if (ended && this.row > this.rows) this.rows = this.row;
  }

  drain(): PackedHistograms {
    return this.histograms.drain(this.rows);
  }

  about(): void {}
  scene(): void {}
  copy(): void {}

  chance(measure: Measure, happened: boolean): void {
    this.count(measure, happened ? 1 : 0);
  }

  count(_: Measure, value: number): void {
    this.histograms.add(this.row++, value);
  }
}
