import type { Measure, Party, Sheet, Table, WrittenEffect } from '../../../sim/index.ts';
import { SPECS } from '../ships/terms.ts';
import { POOL } from './pools.ts';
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

export interface PartyPlan {
  readonly rules: PartyRules;
  readonly members: readonly LaserPlan[];
  /** Points of damage, in the order of `SPECS`. */
  readonly degraded: readonly number[];
  /** The ship's base value. */
  readonly condition: number;
  /** Unless given, money is no object. */
  readonly bigcreds?: number;
}

const HEALTH: Measure = { name: 'health', label: 'Health left', unit: 'Health' };
const FIT: Measure = { name: 'fit', label: 'Members fit to go on', unit: 'members' };
const POINTS: Measure = { name: 'pools', label: 'Points left in all pools', unit: 'points' };
const DEGRADED: Measure = { name: 'degraded', label: 'Damage on specs', unit: 'points' };
const CONDITION: Measure = { name: 'condition', label: 'Condition', unit: 'points' };
const DISABLED: Measure = { name: 'disabled', label: 'The ship is disabled' };
const BIGCREDS: Measure = { name: 'bigcreds', label: 'Money left', unit: 'bigcreds' };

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
    this.poppers = plan.poppers;
    this.grenades = plan.grenades;
    if (this.spent > 0) for (let pool = 0; pool < pools.length; pool++) pools[pool] = plan.ratings[pool];
    this.spent = 0;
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
  suffer({ health, down, dead }: { health: number; down: boolean; dead: boolean }): void {
    if (health < this.health) {
      this.ceiling = this.health;
      this.bleeding = !dead && health <= this.rules.down_at;
    }
    this.health = Math.min(health, this.plan.health);
    this.down = down;
    this.dead = dead;
  }
}

/** The Lasers, their ship and their money. */
export class Crew implements Party {
  readonly state: readonly object[];
  readonly time: Measure = { name: 'hours', label: 'Time taken', unit: 'hours', divisor: 60 };
  readonly money: Measure = { name: 'cost', label: 'Money spent', unit: 'bigcreds' };
  readonly members: Laser[];
  /** By spec: points lost, and steps upgraded. */
  readonly degraded = SPECS.map(() => 0);
  readonly upgraded = SPECS.map(() => 0);
  readonly ship = { extraOutput: 0, condition: 0, weaponsOut: false, enginesOut: false, surplus: 0, destroyed: false };
  /** Each scene but a rest counts as an interval (p. 79). */
  readonly story = { bigcreds: 0, hasLuckyShot: true, intervalsToWait: 0 };
  private readonly allPoints: number;

  constructor(readonly plan: PartyPlan) {
    this.members = plan.members.map((member, position) => new Laser(member, position, plan.rules));
    this.allPoints = plan.members.flatMap(({ ratings }) => ratings).reduce((sum, rating) => sum + rating, 0);
    const people = this.members.flatMap((member) => [member, member.pools]);
    this.state = [this.ship, this.story, this.degraded, this.upgraded, ...people];
  }

  start(): void {
    const { plan, members, ship, story } = this;
    for (let i = 0; i < members.length; i++) members[i].restore();
    for (let spec = 0; spec < SPECS.length; spec++) {
      this.degraded[spec] = plan.degraded[spec];
      this.upgraded[spec] = 0;
    }
    ship.condition = plan.condition;
    ship.extraOutput = ship.surplus = story.intervalsToWait = 0;
    ship.weaponsOut = ship.enginesOut = ship.destroyed = false;
    story.bigcreds = plan.bigcreds ?? 0;
    story.hasLuckyShot = true;
  }

  /** p. 93: with either system out the ship cannot fight. A destroyed one has lost both. */
  get isDisabled(): boolean {
    return this.ship.weaponsOut || this.ship.enginesOut;
  }

  canGoOn(): boolean {
    return this.members.some((member) => member.isFit);
  }

  supplies(out: Sheet): void {
    const { members, ship } = this;
    let fit = 0;
    let health = 0;
    let points = this.allPoints;
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      if (member.isFit) fit++;
      health += member.dead ? 0 : Math.max(0, member.health);
      points -= member.spent;
      out.about('party', member.name);
      out.count(HEALTH, member.dead ? this.plan.rules.dead_at : member.health);
    }
    out.about('party');
    out.count(FIT, fit);
    out.count(HEALTH, health);
    out.count(POINTS, points);
    out.count(DEGRADED, this.pointsDegraded());
    out.count(CONDITION, ship.condition + this.specsDegraded());
    out.chance(DISABLED, this.isDisabled);
    if (this.plan.bigcreds !== undefined) out.count(BIGCREDS, this.story.bigcreds);
  }

  /** Whoever was only knocked out comes round. */
  wake(): void {
    const { members } = this;
    for (let i = 0; i < members.length; i++) members[i].down = !members[i].isFit;
  }

  /** Ends any scene but a rest. */
  endInterval(): void {
    if (this.story.intervalsToWait > 0) this.story.intervalsToWait--;
    this.stabilize();
  }

  /** p. 73: anyone with the points stops a comrade's bleeding at once. */
  stabilize(): void {
    const { members } = this;
    const cost = this.plan.rules.stabilize_cost;
    for (let i = 0; i < members.length; i++) {
      const medic = members[i].bleeding ? this.best(POOL.medic) : undefined;
      if (!medic || medic.pools[POOL.medic] < cost) continue;
      medic.spend(POOL.medic, cost);
      members[i].bleeding = false;
    }
  }

  /** p. 73: those still bleeding lose Health as time passes. */
  bleed(hours: number): void {
    const { bleeding_minutes, dead_at } = this.plan.rules;
    for (const member of this.members) {
      if (!member.bleeding) continue;
      member.health = Math.max(dead_at, member.health - Math.floor((hours * 60) / bleeding_minutes));
      member.dead = member.health === dead_at;
      member.bleeding = !member.dead;
    }
  }

  /** The fit member with the most left in a pool. */
  best(pool: number): Laser | undefined {
    let best: Laser | undefined;
    for (const member of this.members)
      if (member.isFit && (!best || member.pools[pool] > best.pools[pool])) best = member;
    return best;
  }

  pointsDegraded(): number {
    let points = 0;
    for (let spec = 0; spec < SPECS.length; spec++) points += this.degraded[spec];
    return points;
  }

  specsDegraded(): number {
    let specs = 0;
    for (let spec = 0; spec < SPECS.length; spec++) if (this.degraded[spec] > 0) specs++;
    return specs;
  }
}
