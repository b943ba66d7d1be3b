import type { Pool } from '../../../../sim/index.ts';
import { dishOf, MODES, takeOf } from '../terms.ts';
import { Awards } from './awards.ts';
import type { SkirmishPlan } from './plan.ts';
import type { Warship } from './warship.ts';

/** Awards are reckoned in quarter points, so that tactics work in whole numbers. */
const QUARTERS = 4;
/** Chances are reckoned out of this. */
export const CERTAIN = 256;
/** Leads and rolls further than this from the middle are treated as this far. */
const REACH = 24;

/** The chance of at least each number within `REACH` of the mean, out of `CERTAIN`. */
function oddsOf(die: Pool, middle: number): number[] {
  return Array.from({ length: 2 * REACH + 1 }, (_, i) => Math.round(CERTAIN * die.chanceOfAtLeast(middle + i - REACH)));
}

const within = (offset: number): number => REACH + Math.max(-REACH, Math.min(REACH, offset));

/** What a captain can tell from the record sheet: the specs, the totals and the rules in force, but no enemy pool. */
export class Outlook {
  /** How far a roll usually strays: the scale of a spend that matters. */
  readonly spread: number;
  /** What usually hangs on a showdown of this fight, in quarter points. */
  readonly usualStake: number;
  private readonly awards: Awards;
  /** What the margin usually adds to an award, in quarter points. */
  private readonly usualMargin: number;
  private readonly middle: number;
  private readonly atLeast: number[];
  /** Sixteenths of a showdown that each point needed takes, for this ship and for the enemy. */
  private readonly pace: number;
  private readonly enemyPace: number;

  constructor(
    private readonly ship: Warship,
    { rules, sides }: SkirmishPlan,
    die: Pool,
  ) {
    const variance = die.outcomes.reduce((sum, roll, i) => sum + die.chances[i] * (roll - die.mean) ** 2, 0);
    const deviation = Math.sqrt(2 * variance);
    this.spread = Math.max(1, Math.round(deviation));
    this.awards = new Awards(rules);
    const margins = [0.2, 0.55, 1, 1.7].map((share) => Math.round(share * deviation));
    this.usualMargin = margins.reduce((sum, margin) => sum + this.awards.forMargin(margin), 0);
    this.middle = Math.round(die.mean);
    this.atLeast = oddsOf(die, this.middle);

    const usualAward = (winner: number): number => {
      const plain = rules.award_base + rules.attacker_award / 2 + this.usualMargin / QUARTERS;
      const award = (mode: number): number =>
        plain + sides[winner].specs[dishOf(mode)] + sides[1 - winner].specs[takeOf(mode)];
      return MODES.reduce((sum, _, mode) => sum + Math.max(rules.award_floor, 0.5, award(mode)), 0) / MODES.length;
    };
    const [own, theirs] = [usualAward(ship.seat), usualAward(1 - ship.seat)];
    this.usualStake = Math.round(QUARTERS * (own + theirs));
    this.pace = Math.ceil(24 / own);
    this.enemyPace = Math.ceil(24 / theirs);
  }

  /** Sixteenths of a showdown that will probably follow this one. */
  horizon(): number {
    const { ship } = this;
    const own = Math.max(0, ship.needs()) * this.pace;
    const theirs = Math.max(0, ship.enemy.needs()) * this.enemyPace;
    return Math.max(0, Math.min(own, theirs) + ((Math.abs(own - theirs) * 0) >> 4) - 16);
  }

  /** The award that `winner` could expect, in quarter points. */
  prize(winner: Warship, mode: number, attacks: boolean, egged: boolean): number {
    const { awards } = this;
    return Math.max(
      QUARTERS * awards.floor,
      QUARTERS * awards.offered(winner, mode, attacks, egged) + this.usualMargin,
    );
  }

  /** Whether an award to `winner` in this mode would probably end the fight. */
  wouldEnd(winner: Warship, mode: number, attacks: boolean): boolean {
    return QUARTERS * winner.needs() <= this.prize(winner, mode, attacks, false);
  }

  /** Whether one more point on a spec would be lost under the least award. */
  isFloored(mode: number): boolean {
    return (
      QUARTERS * this.awards.offered(this.ship, mode, true, false) + this.usualMargin < QUARTERS * this.awards.floor
    );
  }

  chanceOfRolling(least: number): number {
    return this.atLeast[within(least - this.middle)];
  }

  /** Roughly the chance of winning a showdown with this lead. */
  chanceWithLead(lead: number): number {
    const gain = ((CERTAIN * lead) / (3 * this.spread + Math.abs(lead))) | 0;
    return Math.max(0, Math.min(CERTAIN, CERTAIN / 2 + gain));
  }
}
