import type { Sampler } from '../sim/sample/sampler.ts';
import type { Batch } from '../sim/sample/tally.ts';
import { unlessUnsupported } from './unsupported.ts';

/** The base's plan, then each variant's. */
export type Plans = readonly string[];

/** A batch to be played. */
export interface Order {
  readonly plans: Plans;
  readonly seed: string;
  readonly first: number;
  readonly count: number;
  /** About how many more trials of these plans each worker will be given, if they come without a break. */
  readonly ahead?: number;
}

export interface Played {
  readonly batches: Batch[];
  readonly milliseconds: number;
}

/** Either repays specialising a variant, which takes longer the larger the model, as judged by its metrics. */
export const WORTH_IT = { trials: 400_000, millisecondsAMetric: 25 };
/** Until V8 has had this long to compile a model, its pace says little. */
const WARM_MILLISECONDS = 300;

/** A worker's sampler for one question, which it specialises if enough trials lie ahead. No result depends on that. */
export class Player {
  private variantsTried = 0;
  private milliseconds = 0;
  /** Milliseconds a trial of one variant, in the last batch. */
  private pace = 0;
  private sampler: Sampler;

  constructor(private readonly build: () => Sampler) {
    this.sampler = build();
  }

  async play(order: Order): Promise<Played> {
    const variants = order.plans.length;
    // One variant a batch, so that no batch is long, and none before there is something to show.
    if (this.milliseconds > 0 && this.variantsTried < variants && this.isWorthIt(order.ahead ?? 0)) {
      const loop = this.sampler.loops[this.variantsTried++];
      // Short runs never load it.
      const { specialise } = await import('./specialise/index.ts');
      const faster = unlessUnsupported(() => specialise(loop, loop.playTrials, (run) => loop.rehearse(run)));
      // A model can take seconds to prove too large, and its variants are much like it.
      if (faster) loop.playTrials = faster;
      else this.giveUp(variants);
    }
    const played = unlessUnsupported(() => timed(this.sampler, order)) ?? timed(this.giveUp(variants), order);
    this.milliseconds += played.milliseconds;
    this.pace = played.milliseconds / order.count / variants;
    return played;
  }

  /** Builds the models anew, since one may have been left midway, and specialises no more. */
  private giveUp(variants: number): Sampler {
    this.variantsTried = variants;
    this.sampler = this.build();
    return this.sampler;
  }

  private isWorthIt(trials: number): boolean {
    const cost = WORTH_IT.millisecondsAMetric * this.sampler.loops[0].layout.metrics.length;
    const isSlow = this.milliseconds > WARM_MILLISECONDS && trials * this.pace > cost;
    return isSlow || trials >= WORTH_IT.trials;
  }
}

export function timed(sampler: Sampler, { first, count }: Order): Played {
  const started = performance.now();
  const batches = sampler.play(first, count);
  return { batches, milliseconds: performance.now() - started };
}
