import type { Pool } from '../../../../sim/index.ts';
import { least, lowestBit, most, reaches } from '../arithmetic.ts';
import type { Ability } from '../officer.ts';
import { ALL_MODES, dishOf, MODES, OVERRIDE, STRATCO, TRICKBAG, takeOf } from '../terms.ts';
import { type Outlook, POINT, SHOWDOWN, WHOLE } from './outlook.ts';
import type { SkirmishPlan } from './plan.ts';
import type { Warship } from './warship.ts';

/**
 * A pool is spent as though its mode came up once in this long. It comes up once in four showdowns, but a point in
 * hand also buys the tie-break and an early lead, and a pool left over is worth nothing.
 */
const POOL_PATIENCE = 22 * SHOWDOWN;
/** More than this many times the spread of the dice is better kept; the fight's last showdown may have one more. */
const AMPLE = 3;
/** Egging only puts off the rest of the row, which is worth about half a point. */
const EGG_RELUCTANCE = (POINT * WHOLE) >> 1;
/** At full price, egging is worth a thought only when every other mode would lose more than this. */
const DIRE = -(POINT * WHOLE);
const HOPELESS = -(1 << 29);

/** How a good crew fights showdowns when the scenario leaves that to the style. */
export class Stratagem {
  /** The best mode considered so far, and its worth. */
  private choice = 0;
  private worth = 0;
  private readonly eggsCheaply: boolean;
  private readonly eggBonus: number;
  private readonly synchronCost: number;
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
    this.eggBonus = rules.egg_bonus;
    this.eggsCheaply = rules.egg_bonus <= outlook.spread;
    this.synchronCost = rules.synchron_cost;
    this.haste = +ship.orders.isReckless;
    this.thrift = +ship.orders.moreFollow;
    const hardestAt = (chance: number): number =>
      die.outcomes.findLast((roll) => die.chanceOfAtLeast(roll) >= chance) ?? die.min - 1;
    // Spent beforehand, each point would add this much to the chance of winning.
    this.rerollUpTo = hardestAt((0.4 * rules.reroll_cost) / outlook.spread);
    this.fateUpTo = hardestAt(0.3);
  }

  /** The mode with the best expected swing in points, given what its officer has left and what egging would cost. */
  bestMode(): number {
    const { ship } = this;
    if (ship.lacksData && (!ship.eggs(OVERRIDE) || ship.needs() <= 0)) return OVERRIDE;
    const canMask = ship.boltOns?.couldMaskEgging() ?? false;
    this.choice = 0;
    this.worth = HOPELESS;
    this.consider(ALL_MODES & ~ship.egged, 0, 0);
    if (canMask) this.consider(ship.egged, this.synchronCost, 0);
    else if (this.worth < DIRE || this.eggsCheaply) this.consider(ship.egged, this.eggBonus, 1);
    return this.choice;
  }

  /** Keeps the best of these modes, a bit for each, if it beats the choice so far. */
  private consider(modes: number, handicap: number, eggs: number): void {
    const { ship, outlook } = this;
    const { enemy } = ship;
    const ours = outlook.awards.forWinning(ship, 1);
    const theirs = outlook.awards.forWinning(enemy, 0) + outlook.awards.forBeatingEgg(eggs);
    for (let left = modes; left !== 0; left &= left - 1) {
      const mode = lowestBit(left);
      const chance = outlook.chanceWithLead((ship.serving(mode).available() >> 1) - outlook.spread - handicap);
      const gain = chance * outlook.prize(ours + ship.punches[mode]);
      const worth = gain - (WHOLE - chance) * outlook.prize(theirs + enemy.punches[mode]) - eggs * EGG_RELUCTANCE;
      this.choice += (mode - this.choice) * reaches(worth, this.worth + 1);
      this.worth = most(worth, this.worth);
    }
  }

  /** Shares the officer's pool between the showdown last surveyed and those that it has still to serve. */
  poolBid(ability: Ability, mode: number, edge: number): number {
    const { ship, outlook } = this;
    const later = outlook.later >> this.haste;
    const own = ability.available();
    if (outlook.isLast) {
      const borrowed = mode !== TRICKBAG && ship.borrows() ? ship.posts[STRATCO].available() : 0;
      return least(this.ample(edge), own + borrowed);
    }
    const usable = own - this.thrift * (own >> 2);
    return least(this.ample(edge), ((usable * POOL_PATIENCE) / (POOL_PATIENCE + later) + 0.5) | 0);
  }

  private ample(edge: number): number {
    const { outlook } = this;
    return most(0, (AMPLE + outlook.isLast) * outlook.spread - edge);
  }

  outputBid(spent: number, edge: number): number {
    const { ship, outlook } = this;
    const later = outlook.later >> this.haste;
    const power = ship.power();
    const fair = (((power * outlook.outputShare) << this.haste) / WHOLE + 0.5) | 0;
    // Under a cap, Output that the rest of the fight cannot use may as well go now.
    const surplus = power - least(power, ship.outputCap) * (1 + ((later / SHOWDOWN) | 0));
    return most(least(this.ample(edge) - spent, fair), surplus);
  }

  /** Output that the showdowns still to come could not use. */
  spareOutput(): number {
    const { ship, outlook } = this;
    const each = least(ship.outputCap, 2 * outlook.spread);
    return most(0, ship.power() - each * (1 + ((outlook.horizon(ship) / SHOWDOWN) | 0)));
  }

  /** A reroll is bought when it might save the fight, or does more than its points would as spends. */
  wantsReroll(mode: number, attacks: number, toWin: number): boolean {
    const { outlook } = this;
    const { enemy } = this.ship;
    const loss = outlook.prize(outlook.awards.forWinning(enemy, 1 - attacks) + enemy.punches[mode]);
    return toWin <= this.rerollUpTo || loss >= POINT * enemy.needs();
  }

  /** The Taking It that its next attack will meet, or if that would change nothing, the enemy's best Dishing It. */
  specToDegrade(nextMode: number): number {
    const { ship, outlook } = this;
    if (!outlook.isFloored(outlook.awards.forWinning(ship, 1) + ship.punches[nextMode])) return takeOf(nextMode);
    let worst = 0;
    for (let mode = 1; mode < MODES.length; mode++)
      if (ship.enemy.punches[mode] > ship.enemy.punches[worst]) worst = mode;
    return dishOf(worst);
  }
}
