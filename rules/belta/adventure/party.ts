import type { Measure, Party, Sheet, WrittenEffect } from '../../../sim/index.ts';
import type { Written } from '../../shared/game.ts';
import type { ConsolePlan } from '../ships/console.ts';

export interface CrewPlan {
  readonly hp: number;
  readonly fullHp: number;
  readonly fuel: number;
  readonly tank: number;
  readonly hull: number;
  readonly aboard: number;
  /** As the crew sits for a lone volley. */
  readonly consoles: readonly ConsolePlan[];
  /** The ship's, its upgrades' and the party's own. */
  readonly effects: readonly WrittenEffect[];
  /** The party as a skirmish's side, and as a voyage's setup. */
  readonly warship: Written;
  readonly traveller: Written;
}

export const MINUTES_A_DAY = 24 * 60;
export const DAYS: Measure = { name: 'days', label: 'Time taken', unit: 'days' };
export const FUEL_LEFT: Measure = { name: 'fuel', label: 'Fuel left', unit: 'fuel' };
const HP_LEFT: Measure = { name: 'hp', label: 'Hit protection left', unit: 'HP' };

/** What a crew takes from scene to scene. The book cannot harm people, so it lists no members. */
export class Crew implements Party {
  hp = 0;
  fuel = 0;
  /** In LuxSpace, from which the book gives no way back (l. 93). */
  isLost = false;
  readonly state = [this];
  readonly members = [];
  readonly time: Measure = { ...DAYS, divisor: MINUTES_A_DAY };

  constructor(readonly plan: CrewPlan) {}

  start(): void {
    this.hp = this.plan.hp;
    this.fuel = this.plan.fuel;
    this.isLost = false;
  }

  canGoOn(): boolean {
    return this.hp > 0 && !this.isLost;
  }

  supplies(out: Sheet): void {
    out.about('party');
    out.count(HP_LEFT, this.hp);
    out.count(FUEL_LEFT, this.fuel);
  }
}
