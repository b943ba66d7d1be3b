import type { Table, WrittenEffect } from '../../../sim/index.ts';
import { type Body, ONCE } from '../injury.ts';
import type { PartyRules } from './rest-kind.ts';

export interface LaserPlan {
  readonly name: string;
  readonly health: number;
  /** In the order of `POOLS`. */
  readonly ratings: readonly number[];
  readonly boosts: readonly number[];
  readonly poppers: number;
  readonly grenades: number;
  readonly dauntless: boolean;
  readonly effects: readonly WrittenEffect[];
}

/** An enhancement that a scene switched on lasts only to its end. */
export const afterScene = (stage: number): number => (stage === ONCE.active ? ONCE.spent : stage);

/** One of the crew, between scenes. */
export class Laser {
  readonly name: string;
  readonly pools: number[];
  health = 0;
  /** Health before the latest injury, which first aid cannot pass (p. 73). */
  ceiling = 0;
  /** As the last scene left them; the merely unconscious are up again for the next. */
  down = false;
  dead = false;
  /** Seriously wounded and not yet stabilized. */
  bleeding = false;
  sick = false;
  dauntless = false;
  /** A Keratinized Epidermis and Regenerate, each ready or spent (pp. 138, 140). */
  keratin: number = ONCE.ready;
  regenerate: number = ONCE.ready;
  poppers = 0;
  grenades = 0;
  /** Points missing from all pools. */
  spent = 0;

  constructor(
    readonly plan: LaserPlan,
    /** In the party. */
    readonly position: number,
    private readonly rules: PartyRules,
  ) {
    this.name = plan.name;
    this.pools = [...plan.ratings];
  }

  get isFit(): boolean {
    return !this.dead && this.health > this.rules.down_at;
  }

  get isHurt(): boolean {
    return this.sick || this.health <= this.rules.hurt_at;
  }

  /** As at the start of an episode. */
  restore(): void {
    const { plan, pools } = this;
    this.health = this.ceiling = plan.health;
    this.down = this.dead = this.bleeding = this.sick = false;
    this.dauntless = plan.dauntless;
    this.keratin = this.regenerate = ONCE.ready;
    this.poppers = plan.poppers;
    this.grenades = plan.grenades;
    if (this.spent > 0) for (let pool = 0; pool < pools.length; pool++) pools[pool] = plan.ratings[pool];
    this.spent = 0;
  }

  fullestPool(): number {
    const { pools } = this;
    let fullest = 0;
    for (let pool = 1; pool < pools.length; pool++) if (pools[pool] > pools[fullest]) fullest = pool;
    return fullest;
  }

  /** Points gained in a fight do not outlast it. */
  keep(pool: number, points: number): void {
    const kept = Math.min(points, this.plan.ratings[pool]);
    this.spent += this.pools[pool] - kept;
    this.pools[pool] = kept;
  }

  /** Spends these points, or all that are left. */
  spend(pool: number, points: number): void {
    this.keep(pool, Math.max(0, this.pools[pool] - points));
  }

  /** Their Health after resting this long: the sick bay for a serious wound (p. 73), then so much a day (p. 78). */
  healthAfter(hours: number): number {
    const { rules, health, isFit } = this;
    if (this.dead || this.bleeding || (!isFit && hours < rules.convalescence_hours)) return health;
    const discharged = isFit ? health : rules.convalescence_health;
    return Math.min(this.plan.health, discharged + rules.daily_health * Math.floor(hours / 24));
  }

  /** Gives the Health regained. */
  heal(to: number, log?: Table['log']): number {
    const regained = Math.max(0, to - this.health);
    this.health += regained;
    if (regained > 0) this.tellRecovery(log);
    return regained;
  }

  tellRecovery(log: Table['log']): void {
    log?.say(`${this.name} recovers to ${this.health} Health.`);
  }

  /** Takes on what a scene did to them. */
  suffer({ health, down, dead }: Body): void {
    if (health < this.health) {
      this.ceiling = this.health;
      this.bleeding = !dead && health <= this.rules.down_at;
    }
    this.health = Math.min(health, this.plan.health);
    this.down = down;
    this.dead = dead;
  }
}
