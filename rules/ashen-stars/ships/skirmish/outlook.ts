import type { Pool } from '../../../../sim/index.ts';
import { least, most } from '../arithmetic.ts';
import { dishOf, MODES, takeOf } from '../terms.ts';
import { Awards } from './awards.ts';
import type { SkirmishPlan } from './plan.ts';
import { POINT, SHOWDOWN, WHOLE } from './units.ts';
import type { Warship } from './warship.ts';

/** More than this many times the spread of the dice is better kept; the fight's last showdown may have one more. */
const AMPLE = 3;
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
  /** The lead beyond which points are better kept. */
  ample = 0;
  /** How far apart two rolls usually fall: the scale of a spend that matters. */
  readonly spread: number;
  /** Both ships' usual awards together. */
  readonly usualStake: number;
  readonly awards: Awards;
  private readonly usualMargin: number;
  private readonly usualAmple: number;
  private readonly floor: number;
  /** The part of an award known before the roll below which one more point would probably be lost under the floor. */
  readonly flooredBelow: number;
  /** How long each point that the first and the second side need takes. */
  private readonly firstPace: number;
  private readonly secondPace: number;

  constructor({ rules, sides }: SkirmishPlan, die: Pool) {
    const variance = die.outcomes.reduce((sum, roll, i) => sum + die.chances[i] * (roll - die.mean) ** 2, 0);
    const deviation = Math.sqrt(2 * variance);
    this.spread = Math.max(1, Math.round(deviation));
    this.usualAmple = AMPLE * this.spread;
    this.awards = new Awards(rules);
    this.usualMargin = USUAL_GAPS.reduce((sum, gap) => sum + this.awards.forMargin(Math.round(gap * deviation)), 0);
    this.floor = POINT * rules.award_floor;
    this.flooredBelow = Math.ceil((this.floor - this.usualMargin) / POINT) | 0;

    const usualAward = (winner: number): number => {
      const plain = rules.award_base + rules.attacker_award / 2 + this.usualMargin / POINT;
      const inMode = (mode: number): number =>
        Math.max(1, plain + sides[winner].specs[dishOf(mode)] + sides[1 - winner].specs[takeOf(mode)]);
      return MODES.reduce((sum, _, mode) => sum + inMode(mode), 0) / MODES.length;
    };
    const usualAwards = [usualAward(0), usualAward(1)];
    this.usualStake = Math.round(POINT * (usualAwards[0] + usualAwards[1]));
    [this.firstPace, this.secondPace] = usualAwards.map((award) => Math.ceil((SHOWDOWN * SHOWDOWNS_AN_AWARD) / award));
  }

  /** Sizes up the showdown in hand. Output is shared among showdowns by the square of what hangs on them. */
  survey(attacker: Warship, mode: number): void {
    const defender = attacker.enemy;
    const forAttacker = this.prize(this.awards.forWinning(attacker, 1) + attacker.punches[mode]);
    const forDefender = this.prize(this.awards.forWinning(defender, 0) + defender.punches[mode]);
    const isLast = forAttacker >= POINT * attacker.needs() || forDefender >= POINT * defender.needs();
    const later = isLast ? 0 : this.horizon(attacker);
    const stake = (forAttacker + forDefender) | 0;
    const weight = stake * stake * SHOWDOWN + 1;
    this.isLast = isLast ? 1 : 0;
    this.later = later;
    this.ample = isLast ? this.usualAmple + this.spread : this.usualAmple;
    this.outputShare = ((WHOLE * weight) / (weight + this.usualStake * this.usualStake * later)) | 0;
  }

  /** How much of the fight will probably follow this showdown. */
  horizon(ship: Warship): number {
    const first = ship.seat === 0 ? ship : ship.enemy;
    const length = least(Math.imul(first.needs(), this.firstPace), Math.imul(first.enemy.needs(), this.secondPace));
    return most(0, (length - SHOWDOWN) | 0);
  }

  /** The award to expect, given the part of it that is known before the roll. */
  prize(known: number): number {
    return most(this.floor, (POINT * known + this.usualMargin) | 0);
  }
}
