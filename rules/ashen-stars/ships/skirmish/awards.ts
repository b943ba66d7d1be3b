import type { SkirmishRules } from './rules.ts';
import type { Warship } from './warship.ts';

/** Skirmish Point Awards (p. 89). */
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
  private readonly eitherCloses: boolean;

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
    this.eitherCloses = rules.closing_bonus === 'either';
  }

  /** The part of an award that is known before the dice are rolled, and before the floor. */
  offered(winner: Warship, mode: number, attacked: boolean, egged: boolean): number {
    const loser = winner.enemy;
    const forRole = attacked ? this.forAttacking : egged ? this.forEgg : 0;
    const isClosing = this.isClosing(winner) || (this.eitherCloses && this.isClosing(loser));
    return (
      this.base + forRole + (isClosing ? this.forClosing : 0) + winner.dish(mode) + loser.take(mode) + winner.awardEdge
    );
  }

  forMargin(margin: number): number {
    return margin >= this.wideMargin ? this.forWide : margin >= this.clearMargin ? this.forClear : 0;
  }

  private isClosing(ship: Warship): boolean {
    return ship.needs() <= this.closingRange && ship.isEngaging();
  }
}
