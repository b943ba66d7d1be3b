import { asIs } from '../../../sim/index.ts';
import { BY_STYLE, type Style } from '../../shared/tactics.ts';
import type { Pools } from '../pools.ts';
import { type Band, type Fighter, ROLLS } from './fighter.ts';
import {
  diceOf,
  ENEMY_ACCEPTS,
  ENEMY_ESCALATES,
  ESCALATED,
  Forecast,
  MOST_TOUGHNESS,
  type Stakes,
  toughnessOf,
} from './forecast.ts';
import type { ConflictRules } from './rules.ts';

/** What a pirate die is worth after a conflict, where winning that is worth 1. */
const DIE_WORTH = { never: 0.002, nextConflict: 0.12, afterLoss: 0.03, afterCautiousLoss: 0.1 };
const WOUND_WORTH = 0.03;

/** One side's use of its pirate dice: as written, or else by its style. */
export class ConflictTactics {
  private readonly isReckless: boolean;
  private readonly isCautious: boolean;
  private readonly forecasts = new Map<number, Forecast>();

  constructor(
    style: Style,
    private readonly ours: Band,
    private readonly theirs: Band,
    private readonly rules: ConflictRules,
    private readonly pools: Pools,
    private readonly moreFollow: boolean,
  ) {
    this.isReckless = style === 'reckless';
    this.isCautious = style === 'cautious';
  }

  heals(self: Fighter, enemy: Fighter, escalated: boolean): boolean {
    if (!self.canHeal) return false;
    if (self.healAt !== BY_STYLE) return self.toughness <= self.healAt;
    if (this.isReckless) return false;
    const stage = this.stage(enemy, escalated);
    return this.forecast(self, enemy).heals(stage, toughnessOf(self), diceOf(self), this.stamina(enemy, stage));
  }

  spend(self: Fighter, enemy: Fighter, escalated: boolean): number {
    const spare = self.pirateDice - (escalated ? 0 : self.reserve);
    if (spare <= 0 || self.fixedHits !== ROLLS) return 0;
    if (self.spend !== BY_STYLE) return this.pools.takes(self.dice, Math.min(spare, self.spend));
    if (this.isReckless) return this.pools.takes(self.dice, spare);
    const stage = this.stage(enemy, escalated);
    const forecast = this.forecast(self, enemy);
    return Math.min(spare, forecast.spend(stage, toughnessOf(self), diceOf(self), this.stamina(enemy, stage)));
  }

  escalates(self: Fighter, enemy: Fighter, loss: number): boolean {
    if (!this.rules.mayEscalate(self.toughness, self.pirateDice, loss)) return false;
    if (self.escalate !== BY_STYLE) return self.escalate !== 0;
    if (this.isReckless) return true;
    return this.forecast(self, enemy).escalates(toughnessOf(self), diceOf(self), this.stamina(enemy, ESCALATED), loss);
  }

  private stage(enemy: Fighter, escalated: boolean): number {
    if (escalated) return ESCALATED;
    const { rules } = this;
    return rules.mayEscalate(enemy.toughness, enemy.pirateDice, rules.lossAHit) ? ENEMY_ESCALATES : ENEMY_ACCEPTS;
  }

  /** The enemy's toughness, with a point for each pirate die that escalating would leave. */
  private stamina(enemy: Fighter, stage: number): number {
    const spare = enemy.pirateDice - (stage === ENEMY_ESCALATES ? this.rules.escalationCost : 0);
    return Math.min(MOST_TOUGHNESS, enemy.toughness + spare);
  }

  private forecast(self: Fighter, enemy: Fighter): Forecast {
    const fullToughness = Math.min(self.plan.fullToughness, MOST_TOUGHNESS);
    const matchUp = (poolKey(self) * POOL_KEYS + poolKey(enemy)) * (MOST_TOUGHNESS + 1) + fullToughness;
    const company = (this.theirs.standing > 1 ? 4 : 0) + (this.ours.standing > 1 ? 2 : 0);
    return this.forecastAt(matchUp * 8 + company + (self.escalate === 0 ? 1 : 0), self, enemy);
  }

  private readonly forecastAt = asIs((key: number, self: Fighter, enemy: Fighter): Forecast => {
    let forecast = this.forecasts.get(key);
    if (forecast === undefined) {
      forecast = new Forecast(self, enemy, this.stakes(), this.rules, this.pools);
      this.forecasts.set(key, forecast);
    }
    return forecast;
  });

  private stakes(): Stakes {
    const [moreEnemies, moreFriends] = [this.theirs.standing > 1, this.ours.standing > 1];
    const laterScenes = this.moreFollow ? DIE_WORTH.afterLoss : 0;
    return {
      afterWin: moreEnemies || this.moreFollow || this.isCautious ? DIE_WORTH.nextConflict : DIE_WORTH.never,
      afterLoss: this.isCautious ? DIE_WORTH.afterCautiousLoss : laterScenes,
      wound: moreFriends ? WOUND_WORTH : 0,
    };
  }
}

/** Pools and fixed hits beyond this, either way, play alike. */
const WIDEST = 100;
const POOL_KEYS = 3 * WIDEST + 2;

function poolKey({ dice, fixedHits }: Fighter): number {
  if (fixedHits !== ROLLS) return 2 * WIDEST + 1 + Math.min(fixedHits, WIDEST);
  return WIDEST + Math.max(-WIDEST, Math.min(dice, WIDEST));
}
