import { asIs } from '../../../sim/index.ts';
import type { Character } from '../character.ts';
import type { Pools } from '../pools.ts';
import type { Job, RepairPlan } from './repair.ts';
import type { RepairTable } from './repair-table.ts';
import { healsAt, PRICE } from './tactics.ts';

/** More toughness, pirate dice or attempts than this is planned for as if it were this much. */
const MOST = 15;
const SPAN = MOST + 1;
const MOST_DAMAGE = 1023;
/** What a success is worth one attempt later, so that a roll that must be made is not put off. */
const DELAY = 0.999;

interface Choice {
  readonly spent: number;
  readonly worth: number;
}

/**
 * The best use of pirate dice on a repair, by looking ahead to its last attempt. A failure makes the next attempt
 * easier (l. 54), and a die kept can restore the toughness to make it (l. 38). Each position is worked out when first met.
 */
export class RepairForecast {
  private readonly choices = new Map<number, Choice>();

  constructor(
    private readonly plan: RepairPlan,
    private readonly job: Job,
    private readonly repairs: RepairTable,
    private readonly pools: Pools,
  ) {}

  /** On the attempt that the job has just counted. */
  spend({ dice, fullToughness, toughness, pirateDice }: Character): number {
    return this.spendAt(
      dice,
      Math.min(fullToughness, MOST),
      Math.min(toughness, MOST),
      Math.min(pirateDice, MOST),
      Math.min(this.job.damage, MOST_DAMAGE),
      Math.min(this.plan.maxAttempts - this.job.attempts, MOST),
    );
  }

  private readonly spendAt = asIs(
    (dice: number, full: number, toughness: number, hand: number, damage: number, retries: number): number =>
      this.best(dice, full, toughness, hand, damage, retries).spent,
  );

  private best(dice: number, full: number, toughness: number, hand: number, damage: number, retries: number): Choice {
    const key =
      ((((dice * (MOST_DAMAGE + 1) + damage) * SPAN + full) * SPAN + toughness) * SPAN + hand) * SPAN + retries;
    let best = this.choices.get(key);
    if (best) return best;

    const { pools, repairs } = this;
    const needed = repairs.hitsNeeded(damage);
    const left = damage - repairs.repairedByFailure(damage);
    best = { spent: 0, worth: -1 };
    for (let spent = 0; spent <= pools.takes(dice, hand); spent++) {
      const { outcomes, chances } = pools.of(dice + spent * pools.boost);
      let worth = -spent * PRICE.lastUse;
      for (let i = 0; i < outcomes.length; i++) {
        const shortfall = needed - outcomes[i];
        const hurt = Math.max(0, toughness - shortfall * repairs.cost);
        worth +=
          chances[i] * (shortfall <= 0 || left === 0 ? 1 : this.retry(dice, full, hurt, hand - spent, left, retries));
      }
      if (worth > best.worth) best = { spent, worth };
    }
    this.choices.set(key, best);
    return best;
  }

  /** The worth of what follows a failure. */
  private retry(dice: number, full: number, toughness: number, hand: number, damage: number, retries: number): number {
    const { rules, roller, stopAt } = this.plan;
    const heals = hand > 0 && toughness < full && toughness <= healsAt(roller.healAt);
    const healed = heals ? Math.min(full, toughness + rules.pirate_die_healing) : toughness;
    if (retries === 0 || healed <= Math.max(0, stopAt)) return 0;
    return DELAY * this.best(dice, full, healed, hand - +heals, damage, retries - 1).worth;
  }
}
