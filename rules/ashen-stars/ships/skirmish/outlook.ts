import type { Pool } from '../../../../sim/index.ts';
import { least, most, reaches } from '../arithmetic.ts';
import { dishOf, MODES, takeOf } from '../terms.ts';
import { Awards } from './awards.ts';
import type { SkirmishPlan } from './plan.ts';
import type { Warship } from './warship.ts';

// Tactics work in whole numbers.

/** Awards are reckoned in quarter points. */
export const POINT = 4;
/** The fight's remaining length is reckoned in sixteenths of a showdown. */
export const SHOWDOWN = 16;
/** Chances and shares are reckoned out of this. */
export const WHOLE = 256;
/** Leads further than this from level count as this far. */
const REACH = 16;
/** A ship wins half the showdowns, but the first of two to finish gets there about a quarter sooner. */
const SHOWDOWNS_AN_AWARD = 1.5;
/** The middles of the four quarters of the gap between two rolls, in standard deviations. */
const USUAL_GAPS = [0.16, 0.49, 0.89, 1.53];

/** What both captains can tell from the record sheet: specs, totals and the rules in force, but nobody's pools. */
export class Outlook {
  /** As last surveyed: 1 if the showdown could well end the fight, how much will follow it, and its share of Output. */
  isLast = 0;
  later = 0;
  outputShare = 0;
  /** How far apart two rolls usually fall: the scale of a spend that matters. */
  readonly spread: number;
  /** Both ships' usual awards together. */
  private readonly usualStake: number;
  readonly awards: Awards;
  private readonly usualMargin: number;
  private readonly floor: number;
  private readonly chances: number[];
  /** By seat, how long each point needed takes. */
  private readonly paces: number[];

  constructor({ rules, sides }: SkirmishPlan, die: Pool) {
    const variance = die.outcomes.reduce((sum, roll, i) => sum + die.chances[i] * (roll - die.mean) ** 2, 0);
    const deviation = Math.sqrt(2 * variance);
    this.spread = Math.max(1, Math.round(deviation));
    this.awards = new Awards(rules);
    this.usualMargin = USUAL_GAPS.reduce((sum, gap) => sum + this.awards.forMargin(Math.round(gap * deviation)), 0);
    this.floor = POINT * rules.award_floor;
    // The logistic curve is close enough to the gap between any two like rolls.
    this.chances = Array.from({ length: 2 * REACH + 1 }, (_, at) =>
      Math.round(WHOLE / (1 + Math.exp((1.7 * (REACH - at)) / this.spread))),
    );

    const usualAward = (winner: number): number => {
      const plain = rules.award_base + rules.attacker_award / 2 + this.usualMargin / POINT;
      const inMode = (mode: number): number =>
        Math.max(1, plain + sides[winner].specs[dishOf(mode)] + sides[1 - winner].specs[takeOf(mode)]);
      return MODES.reduce((sum, _, mode) => sum + inMode(mode), 0) / MODES.length;
    };
    const usualAwards = [usualAward(0), usualAward(1)];
    this.usualStake = Math.round(POINT * (usualAwards[0] + usualAwards[1]));
    this.paces = usualAwards.map((award) => Math.ceil((SHOWDOWN * SHOWDOWNS_AN_AWARD) / award));
  }

  /** Sizes up the showdown in hand. Output is shared among showdowns by the square of what hangs on them. */
  survey(attacker: Warship, mode: number): void {
    const defender = attacker.enemy;
    const forAttacker = this.prize(this.awards.forWinning(attacker, 1) + attacker.punches[mode]);
    const forDefender = this.prize(this.awards.forWinning(defender, 0) + defender.punches[mode]);
    this.isLast = reaches(forAttacker, POINT * attacker.needs()) | reaches(forDefender, POINT * defender.needs());
    this.later = (1 - this.isLast) * this.horizon(attacker);
    const stake = forAttacker + forDefender;
    const weight = stake * stake * SHOWDOWN + 1;
    this.outputShare = ((WHOLE * weight) / (weight + this.usualStake * this.usualStake * this.later)) | 0;
  }

  /** How much of the fight will probably follow this showdown. */
  horizon(ship: Warship): number {
    const { enemy } = ship;
    return most(0, least(ship.needs() * this.paces[ship.seat], enemy.needs() * this.paces[enemy.seat]) - SHOWDOWN);
  }

  /** The award to expect, given the part of it that is known before the roll. */
  prize(known: number): number {
    return most(this.floor, POINT * known + this.usualMargin);
  }

  /** Whether one more point on such an award would probably be lost under the floor. */
  isFloored(known: number): boolean {
    return POINT * known + this.usualMargin < this.floor;
  }

  chanceWithLead(lead: number): number {
    return this.chances[least(2 * REACH, most(0, REACH + lead))];
  }
}
