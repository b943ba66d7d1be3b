import { BY_STYLE, type Style } from '../../shared/tactics.ts';
import type { Character } from '../character.ts';
import type { Pools } from '../pools.ts';
import type { RepairForecast } from './forecast.ts';

/** How much a pirate die must raise the chance of a check to be spent on it. */
export const PRICE = { lastUse: 0.005, laterScene: 0.15 };

/** Every style heals only at 0, since a loss stops there (l. 39). */
export function healsAt(healAt: number): number {
  return healAt === BY_STYLE ? 0 : healAt;
}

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

  spend(self: Character, needed: number, forecast: RepairForecast | undefined): number {
    const { dice, pirateDice } = self;
    if (this.isReckless) return this.pools.takes(dice, pirateDice);
    if (forecast !== undefined && !this.isSaving && pirateDice > 0) return forecast.spend(self);
    return this.pools.worthSpending(dice, needed, pirateDice, this.isSaving ? PRICE.laterScene : PRICE.lastUse);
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
