import type { Style } from '../../shared/tactics.ts';
import type { Character } from '../character.ts';
import type { Pools } from '../pools.ts';

/** How much a pirate die must raise the chance of a check to be spent on it. */
const PRICE = { lastUse: 0.005, laterAttempt: 0.1, laterScene: 0.15 };

/** The decisions in checks and repairs that a scenario leaves to the style. */
export class TaskTactics {
  private readonly isSaving: boolean;
  private readonly isReckless: boolean;

  constructor(
    style: Style,
    private readonly pools: Pools,
    moreFollow: boolean,
  ) {
    this.isReckless = style === 'reckless';
    this.isSaving = style === 'cautious' || (moreFollow && !this.isReckless);
  }

  spend({ dice, pirateDice }: Character, needed: number, isLastChance: boolean): number {
    if (this.isReckless) return this.pools.takes(dice, pirateDice);
    const price = this.isSaving ? PRICE.laterScene : isLastChance ? PRICE.lastUse : PRICE.laterAttempt;
    return this.pools.worthSpending(dice, needed, pirateDice, price);
  }

  /** `sure` is what even a failure repairs, and `cost` the toughness that each missing hit takes. */
  triesAgain({ dice, toughness, pirateDice }: Character, needed: number, sure: number, cost: number): boolean {
    if (this.isReckless) return true;
    const { pools } = this;
    if (sure === 0 && pools.chanceOfAtLeast(dice + pools.takes(dice, pirateDice) * pools.boost, needed) === 0) {
      return false;
    }
    if (!this.isSaving || cost === 0) return true;
    // A tech at 0 diverts no auxiliary energy in the next battle.
    const bearable = ((toughness - 1) / cost) | 0;
    return pools.chanceOfAtLeast(dice, Math.max(0, needed - bearable)) >= 0.5;
  }
}
