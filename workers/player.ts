import type { Sampler } from '../sim/sample/sampler.ts';
import type { Batch } from '../sim/sample/tally.ts';

export interface Played {
  readonly batches: Batch[];
  readonly milliseconds: number;
}

/** Specialising a variant takes some tenths of a second, which either of these repays. */
const WORTH_IT = { trials: 400_000, milliseconds: 1200 };
/** Until V8 has had this long to compile a model, its pace says little. */
const WARM_MILLISECONDS = 300;

/** A worker's sampler for one question, which it specialises if enough trials lie ahead. No result depends on that. */
export class Player {
  private variantsTried = 0;
  private milliseconds = 0;
  /** Milliseconds a trial of one variant, in the last batch. */
  private pace = 0;

  constructor(private readonly sampler: Sampler) {}

  /** Takes one variant a batch, so that no batch is long. */
  async prepareFor(trials: number): Promise<void> {
    const isSlow = this.milliseconds > WARM_MILLISECONDS && trials * this.pace > WORTH_IT.milliseconds;
    if (this.variantsTried === this.sampler.size || (trials < WORTH_IT.trials && !isSlow)) return;
    const { specialise, Unsupported } = await import('./specialise/index.ts');
    try {
      this.sampler.speedUp(specialise, this.variantsTried++);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
    }
  }

  play(first: number, count: number): Played {
    const started = performance.now();
    const batches = this.sampler.play(first, count);
    const milliseconds = performance.now() - started;
    this.milliseconds += milliseconds;
    this.pace = milliseconds / count / this.sampler.size;
    return { batches, milliseconds };
  }
}
