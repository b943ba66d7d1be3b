import { Recent } from '../sim/recent.ts';
import type { Sampler } from '../sim/sample/sampler.ts';
import { type Order, type Plans, type Played, timed } from './player.ts';
import { unlessUnsupported } from './unsupported.ts';

export type Build = (plans: Plans, seed: string) => Sampler;

/** Gives what makes the host's model stand in for this one, if it can. */
type Fit = (table: object) => (() => void) | undefined;

const MOST_GUESTS = 8;

/** One specialised sampler that plays many short questions in turn. Those that it does not fit are played plain. */
export class Host {
  /** By question, a function that gives a sampler ready to play it. */
  private guests = new Recent<() => Sampler>(MOST_GUESTS);
  private readonly tallied: string;

  private constructor(
    private readonly sampler: Sampler,
    /** By variant. */
    private fits: readonly Fit[] | undefined,
    private readonly build: Build,
  ) {
    this.tallied = talliedBy(sampler);
  }

  static async of(examples: readonly Plans[], build: Build): Promise<Host> {
    // Seeds differ too, since a question may have dice of its own.
    const [sampler, twin, ...others] = [examples[0], ...examples].map((plans, i) => build(plans, String(i)));
    const { Template } = await import('./specialise/index.ts');
    const fits = unlessUnsupported(() =>
      sampler.loops.map((loop, variant): Fit => {
        const siblings = others.flatMap(({ loops }) => loops[variant]?.table ?? []);
        const template = new Template(loop, loop.playTrials, loop.table, twin.loops[variant].table, siblings, (run) =>
          loop.rehearse(run),
        );
        loop.playTrials = template.run;
        return (guest) => template.fit(guest);
      }),
    );
    return new Host(sampler, fits, build);
  }

  play(order: Order): Played {
    const key = JSON.stringify(order.seed) + order.plans.join();
    const guest = this.guests.take(key) ?? this.admit(this.build(order.plans, order.seed));
    this.guests.keep(key, guest);
    return unlessUnsupported(() => timed(guest(), order)) ?? this.playPlain(order);
  }

  /** A trial has stopped the specialised sampler midway, so it plays no more. */
  private playPlain(order: Order): Played {
    this.fits = undefined;
    this.guests = new Recent(MOST_GUESTS);
    return this.play(order);
  }

  private admit(guest: Sampler): () => Sampler {
    const changes =
      talliedBy(guest) === this.tallied ? this.fits?.map((fit, i) => fit(guest.loops[i].table)) : undefined;
    if (!changes?.every((change) => change !== undefined)) return () => guest;
    return () => {
      for (const change of changes) change();
      return this.sampler;
    };
  }
}

/** Equal for two samplers that tally the same things. */
function talliedBy({ loops }: Sampler): string {
  return JSON.stringify(loops.map(({ layout }) => [layout.tracks.length, ...layout.metrics.map(({ name }) => name)]));
}
