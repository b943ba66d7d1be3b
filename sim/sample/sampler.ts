import { Adventure } from '../adventure/adventure.ts';
import { SeededDice } from '../dice/seeded.ts';
import { type Seat, Table, type TableOptions } from '../table.ts';
import { BLOCK } from './columns.ts';
import { SceneByScene } from './scene-by-scene.ts';
import type { Batch } from './tally.ts';
import { type Loop, Variant } from './variant.ts';

export interface SamplerOptions extends TableOptions {
  readonly skipsCurves?: boolean;
}

/** Plays seeded trials of a scenario and its variants, all on the same dice. */
export class Sampler {
  private readonly variants: Variant[] = [];

  /** The first seat is the base's. */
  constructor(seats: readonly Seat[], seed: string, options: SamplerOptions = {}) {
    for (const seat of seats) {
      const dice = new SeededDice(seed);
      const table = new Table(seat, dice, options);
      const Kind = table.model instanceof Adventure ? SceneByScene : Variant;
      this.variants.push(new Kind(table, dice, this.variants[0], !!options.skipsCurves));
    }
  }

  /** By variant. */
  get loops(): readonly Loop[] {
    return this.variants;
  }

  /** `first` must be even, so that no pair is split. */
  play(first: number, count: number): Batch[] {
    for (let done = 0; done < count; done += BLOCK) {
      for (const variant of this.variants) variant.playBlock(first + done, Math.min(BLOCK, count - done));
    }
    return this.variants.map((variant) => variant.drain());
  }
}
