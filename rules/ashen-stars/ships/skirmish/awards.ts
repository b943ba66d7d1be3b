import type { SkirmishRules } from './rules.ts';
import type { Warship } from './warship.ts';

const USUAL_MARGINS = 24;

/** Skirmish Point Awards (p. 89). Conditions are 1 or 0. */
export class Awards {
  readonly floor: number;
  private readonly base: number;
  private readonly forAttacking: number;
  /** By margin. The last stands for all that are wider. */
  private readonly margins: number[] = [];
  private readonly forEgg: number;
  private readonly closingRange: number;
  private readonly forClosing: number;
  private readonly onlyWinnerCloses: boolean;

  constructor(rules: SkirmishRules) {
    this.floor = rules.award_floor;
    this.base = rules.award_base;
    this.forAttacking = rules.attacker_award;
    for (let margin = 0; margin <= Math.max(USUAL_MARGINS, rules.clear_margin, rules.wide_margin); margin++) {
      const forClear = margin >= rules.clear_margin ? rules.clear_award : 0;
      this.margins.push(margin >= rules.wide_margin ? rules.wide_award : forClear);
    }
    this.forEgg = rules.egg_award;
    this.closingRange = rules.closing_range;
    this.forClosing = rules.closing_award;
    this.onlyWinnerCloses = rules.closing_bonus === 'winner';
  }

  /** What the ship would earn in any mode, before its specs, the margin and the floor. */
  forWinning(winner: Warship, attacked: number): number {
    const isClosing = this.closes(winner) || (!this.onlyWinnerCloses && this.closes(winner.enemy));
    const edges = (winner.awardEdge + winner.field + (isClosing ? this.forClosing : 0)) | 0;
    return (this.base + Math.imul(attacked, this.forAttacking) + edges) | 0;
  }

  forBeatingEgg(egged: number): number {
    return Math.imul(egged, this.forEgg);
  }

  forMargin(margin: number): number {
    const { margins } = this;
    return margins[Math.min(margin, margins.length - 1)];
  }

  private closes(ship: Warship): boolean {
    return ship.needs() <= this.closingRange && ship.isEngaging();
  }
}
