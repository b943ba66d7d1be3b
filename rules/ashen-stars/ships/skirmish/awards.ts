import { reaches } from '../arithmetic.ts';
import { DISABLE_WEAPONS } from './goals.ts';
import type { SkirmishRules } from './rules.ts';
import type { Warship } from './warship.ts';

/** Skirmish Point Awards (p. 89). Conditions are 1 or 0. */
export class Awards {
  readonly floor: number;
  private readonly base: number;
  private readonly forAttacking: number;
  private readonly clearMargin: number;
  private readonly forClear: number;
  private readonly wideMargin: number;
  private readonly forWide: number;
  private readonly forEgg: number;
  private readonly closingRange: number;
  private readonly forClosing: number;
  private readonly eitherCloses: number;

  constructor(rules: SkirmishRules) {
    this.floor = rules.award_floor;
    this.base = rules.award_base;
    this.forAttacking = rules.attacker_award;
    this.clearMargin = rules.clear_margin;
    this.forClear = rules.clear_award;
    this.wideMargin = rules.wide_margin;
    this.forWide = rules.wide_award;
    this.forEgg = rules.egg_award;
    this.closingRange = rules.closing_range;
    this.forClosing = rules.closing_award;
    this.eitherCloses = +(rules.closing_bonus === 'either');
  }

  /** What the ship would earn in any mode, before its specs, the margin and the floor. */
  forWinning(winner: Warship, attacked: number): number {
    const closing = this.closing(winner) | (this.eitherCloses & this.closing(winner.enemy));
    return this.base + attacked * this.forAttacking + closing * this.forClosing + winner.awardEdge;
  }

  forBeatingEgg(egged: number): number {
    return egged * this.forEgg;
  }

  forMargin(margin: number): number {
    const wide = reaches(margin, this.wideMargin);
    return wide * this.forWide + (reaches(margin, this.clearMargin) & ~wide) * this.forClear;
  }

  private closing(ship: Warship): number {
    return reaches(this.closingRange, ship.needs()) & reaches(ship.goal, DISABLE_WEAPONS);
  }
}
