import type { Pool } from '../../../../sim/index.ts';
import { least, most } from '../arithmetic.ts';
import type { Ability } from '../officer.ts';
import { ALL_MODES, dishOf, MODES, OVERRIDE, STRATCO, TRICKBAG, takeOf } from '../terms.ts';
import type { Outlook } from './outlook.ts';
import type { SkirmishPlan } from './plan.ts';
import { HOPELESS, POINT, SHOWDOWN, shareOf, WHOLE } from './units.ts';
import type { Warship } from './warship.ts';

/**
 * A pool is spent as though its mode came up once in this long. It comes up once in four showdowns, but a point in
 * hand also buys the tie-break and an early lead, and a pool left over is worth nothing.
 */
const POOL_PATIENCE = 22 * SHOWDOWN;
/** Egging only puts off the rest of the row, which is worth about this many points. */
const EGG_RELUCTANCE = 0.5;
/** A longer fight, in half showdowns, is rationed as though it were this long. */
const LONGEST = 127;
/** By half showdowns to come, the share of a pool that this one gets. */
const POOL_SHARES = Array.from({ length: LONGEST + 1 }, (_, halves) =>
  Math.round((WHOLE * POOL_PATIENCE) / (POOL_PATIENCE + ((halves + 0.5) * SHOWDOWN) / 2)),
);

/** How a good crew fights showdowns when the scenario leaves that to the style. */
export class Stratagem {
  /** The punches below which an attacker's and a defender's award would stay at the floor. */
  private readonly leastPunch: number;
  private readonly leastCounter: number;
  /** By how much an egged mode must outpunch the others to be worth it: as it is, and with a synchron charger. */
  private readonly eggCost: number;
  private readonly maskCost: number;
  /** Egging is worth a thought only when every other mode's advantage is below this. */
  private readonly dire: number;
  private readonly isCapped: boolean;
  /** Halvings of the length of fight that it plans for, and quarters of a pool kept for later scenes. */
  private readonly haste: number;
  private readonly thrift: number;
  /** The hardest roll that a reroll is worth buying for in an ordinary showdown, and with Probability Override. */
  private readonly rerollUpTo: number;
  readonly fateUpTo: number;

  constructor(
    private readonly ship: Warship,
    plan: SkirmishPlan,
    private readonly outlook: Outlook,
    die: Pool,
  ) {
    const { rules } = plan;
    this.leastCounter = outlook.flooredBelow - rules.award_base;
    this.leastPunch = this.leastCounter - rules.attacker_award;
    const costOf = (handicap: number, award: number): number => {
      // The logistic curve is close enough to the gap between any two like rolls.
      const chance = 1 / (1 + Math.exp((1.7 * handicap) / outlook.spread));
      // An even showdown is won half the time, so a point expected takes two of punch.
      return Math.round(2 * (((0.5 - chance) * outlook.usualStake) / POINT + (1 - chance) * award));
    };
    this.eggCost = costOf(rules.egg_bonus, rules.egg_award + 2 * EGG_RELUCTANCE);
    this.maskCost = costOf(rules.synchron_cost, 0);
    this.dire = rules.egg_bonus <= outlook.spread ? -HOPELESS : 0 - (this.eggCost >> 1);
    this.isCapped = rules.output_spend_cap !== undefined;
    this.haste = +ship.orders.isReckless;
    this.thrift = +ship.orders.moreFollow;
    const hardestAt = (chance: number): number =>
      die.outcomes.findLast((roll) => die.chanceOfAtLeast(roll) >= chance) ?? die.min - 1;
    // Spent beforehand, each point would add this much to the chance of winning.
    this.rerollUpTo = hardestAt((0.4 * rules.reroll_cost) / outlook.spread);
    this.fateUpTo = hardestAt(0.3);
  }

  /** The mode in which the ship outpunches the enemy most, allowing for what egging would cost. */
  bestMode(): number {
    const { ship } = this;
    if (ship.lacksData && (!ship.eggs(OVERRIDE) || ship.needs() <= 0)) return OVERRIDE;
    let best = this.bestOf(ALL_MODES & ~ship.egged, 0);
    if (ship.boltOns?.couldMaskEgging()) best = most(best, this.bestOf(ship.egged, this.maskCost));
    else if (best >> 2 < this.dire) best = most(best, this.bestOf(ship.egged, this.eggCost));
    return ~best & 3;
  }

  /**
   * The best advantage among these modes, a bit for each. The lowest two bits hold its mode, inverted so that a tie
   * goes to the earlier one.
   */
  private bestOf(modes: number, cost: number): number {
    const { ship } = this;
    const ours = ship.punches;
    const theirs = ship.enemy.punches;
    let best = HOPELESS;
    // Every mode is weighed: a loop whose length hangs on the dice costs more than the ones it would skip.
    for (let mode = 0; mode < MODES.length; mode++) {
      const advantage = Math.max(ours[mode], this.leastPunch) - Math.max(theirs[mode], this.leastCounter) - cost;
      best = most(best, (modes >> mode) & 1 ? (advantage << 2) | (~mode & 3) : HOPELESS);
    }
    return best;
  }

  /** Shares the officer's pool between the showdown last surveyed and those that it has still to serve. */
  poolBid(ability: Ability, mode: number, edge: number): number {
    const { ship, outlook } = this;
    const own = ability.available();
    const ample = most(0, (outlook.ample - edge) | 0);
    if (outlook.isLast === 1) {
      const borrowed = mode !== TRICKBAG && ship.borrows() ? ship.posts[STRATCO].available() : 0;
      return least(ample, own + borrowed);
    }
    const usable = (own - Math.imul(this.thrift, own >> 2)) | 0;
    return least(ample, shareOf(usable, POOL_SHARES[Math.min(LONGEST, outlook.later >> (3 + this.haste))]));
  }

  /** The showdown's share of the Output left, on top of what the officer has `spent`. */
  outputBid(spent: number, edge: number): number {
    const { ship, outlook } = this;
    const power = ship.power();
    const fair = least(most(0, (outlook.ample - edge - spent) | 0), shareOf(power, outlook.outputShare << this.haste));
    // Under a cap, Output that the rest of the fight cannot use may as well go now.
    return this.isCapped ? most(fair, this.beyond(ship.outputCap, outlook.later >> this.haste)) : fair;
  }

  /** Output that the showdowns still to come could not use. */
  spareOutput(): number {
    const { ship, outlook } = this;
    const each = Math.min(ship.outputCap, 2 * outlook.spread);
    return ship.power() <= each ? 0 : this.beyond(each, outlook.horizon(ship));
  }

  /** The Output left after spending `each` on one showdown and on those `later`. */
  private beyond(each: number, later: number): number {
    return Math.max(0, this.ship.power() - each * (1 + ((later / SHOWDOWN) | 0)));
  }

  /** A reroll is bought when it might save the fight, or does more than its points would as spends. */
  wantsReroll(mode: number, attacks: number, toWin: number): boolean {
    if (toWin <= this.rerollUpTo) return true;
    const { outlook } = this;
    const { enemy } = this.ship;
    const loss = outlook.prize(outlook.awards.forWinning(enemy, 1 - attacks) + enemy.punches[mode]);
    return loss >= POINT * enemy.needs();
  }

  /** The Taking It that its next attack will meet, or if that would change nothing, the enemy's best Dishing It. */
  specToDegrade(nextMode: number): number {
    const { ship, outlook } = this;
    if (outlook.awards.forWinning(ship, 1) + ship.punches[nextMode] >= outlook.flooredBelow) return takeOf(nextMode);
    let worst = 0;
    for (let mode = 1; mode < MODES.length; mode++)
      if (ship.enemy.punches[mode] > ship.enemy.punches[worst]) worst = mode;
    return dishOf(worst);
  }
}
