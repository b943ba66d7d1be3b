import { constant, type Dice, LIMITS, type Pool, poolOf, scored, sum } from '../../sim/index.ts';
import type { Output } from '../shared/keys.ts';
import type { POOL_RULES } from './keys.ts';

export type PoolRules = Output<typeof POOL_RULES>;

/** Every roll of the game: a number of dice, counting hits (l. 20). */
export class Pools {
  readonly most: number;
  /** The dice that a pirate die adds. */
  readonly boost: number;
  private readonly cap: number;
  private readonly pools = [constant(0)];
  private readonly chances: Float64Array[];

  constructor(rules: PoolRules) {
    this.most = rules.max_dice;
    this.boost = rules.pirate_die_bonus;
    this.cap = rules.pirate_dice_cap ?? LIMITS.stat;
    const hit = scored(poolOf(rules.die), (face) => +(face >= rules.hit_on));
    for (let size = 1; size <= this.most; size++) this.pools.push(sum([this.pools[size - 1], hit]));
    this.chances = this.pools.map((pool) =>
      Float64Array.from({ length: this.most + 1 }, (_, hits) => pool.chanceOfAtLeast(hits)),
    );
  }

  /** The dice really rolled for a pool of this size. */
  held(size: number): number {
    return Math.max(0, Math.min(size, this.most));
  }

  of(size: number): Pool {
    return this.pools[this.held(size)];
  }

  /** Whether a pool of this size can fall in more ways than one. */
  varies(size: number): boolean {
    return this.of(size).outcomes.length > 1;
  }

  roll(dice: Dice, size: number): number {
    return dice.roll(this.of(size));
  }

  /** How many of these pirate dice a pool takes: they are added one at a time while it is below the limit. */
  takes(size: number, pirateDice: number): number {
    if (pirateDice <= 0 || size >= this.most) return 0;
    return Math.min(pirateDice, this.cap, Math.ceil((this.most - size) / this.boost)) | 0;
  }

  chanceOfAtLeast(size: number, hits: number): number {
    return hits > this.most ? 0 : this.chances[this.held(size)][hits];
  }

  /** How many of these pirate dice to add to a check, if each must raise its chance by `price`. */
  worthSpending(size: number, needed: number, pirateDice: number, price: number): number {
    let best = 0;
    let bestWorth = this.chanceOfAtLeast(size, needed);
    for (let spent = 1, most = this.takes(size, pirateDice); spent <= most; spent++) {
      const worth = this.chanceOfAtLeast(size + spent * this.boost, needed) - spent * price;
      if (worth <= bestWorth) continue;
      best = spent;
      bestWorth = worth;
    }
    return best;
  }
}
