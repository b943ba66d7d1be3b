import type { Log, Measure, Party, Sheet } from '../../../sim/index.ts';
import type { Body } from '../injury.ts';
import { SPECS } from '../ships/terms.ts';
import { Laser, type LaserPlan } from './laser.ts';
import { POOL } from './pools.ts';
import type { PartyRules } from './rest-kind.ts';
import type { SideTest } from './specialists.ts';

export interface BoltOnPlan {
  readonly id: string;
  /** The bit of the book's device that it works as, or 0. */
  readonly device: number;
  /** At the start. */
  readonly isFitted: boolean;
}

export interface PartyPlan {
  readonly rules: PartyRules & { readonly condition_per_spec: number };
  readonly members: readonly LaserPlan[];
  /** Those of a skirmish's side tests that someone has a rating in. */
  readonly sideTests: readonly SideTest[];
  /** Points of damage, in the order of `SPECS`. */
  readonly degraded: readonly number[];
  /** The ship's base values. */
  readonly specs: readonly number[];
  readonly condition: number;
  /** Devices that come with the hull, a bit for each. */
  readonly builtIn: number;
  /** All that the ship may come to have. */
  readonly boltOns: BoltOnPlan[];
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

/** The Lasers, their ship and their money. */
export class Crew implements Party {
  readonly state: readonly object[];
  readonly time: Measure = { name: 'hours', label: 'Time taken', unit: 'hours', divisor: 60 };
  readonly money: Measure = { name: 'cost', label: 'Money spent', unit: 'bigcreds' };
  readonly members: Laser[];
  /** By spec: points lost, and steps upgraded less those downgraded. */
  readonly degraded = SPECS.map(() => 0);
  readonly upgraded = SPECS.map(() => 0);
  /** By bolt-on. */
  readonly fitted: boolean[];
  /** `relief` is how many specs add nothing to Condition though still degraded, since repairs have begun (p. 114). */
  readonly ship = { condition: 0, relief: 0, weaponsOut: false, enginesOut: false, surplus: 0, destroyed: false };
  /** What refits have added. */
  readonly extra = { output: 0, cargo: 0, upkeep: 0 };
  /** Each scene but a rest counts as an interval (p. 79). */
  readonly story = { bigcreds: 0, hasLuckyShot: true, intervalsToWait: 0, seriousWounds: 0 };
  private readonly allPoints: number;

  constructor(
    readonly plan: PartyPlan,
    private readonly log: Log | undefined,
  ) {
    this.members = plan.members.map((member, position) => new Laser(member, position, plan.rules));
    this.allPoints = plan.members.flatMap(({ ratings }) => ratings).reduce((sum, rating) => sum + rating, 0);
    this.fitted = plan.boltOns.map(({ isFitted }) => isFitted);
    const people = this.members.flatMap((member) => [member, member.pools]);
    this.state = [this.ship, this.extra, this.story, this.degraded, this.upgraded, this.fitted, ...people];
  }

  start(): void {
    const { plan, members, ship, extra, story } = this;
    for (let i = 0; i < members.length; i++) members[i].restore();
    for (let spec = 0; spec < SPECS.length; spec++) {
      this.degraded[spec] = plan.degraded[spec];
      this.upgraded[spec] = 0;
    }
    for (let i = 0; i < this.fitted.length; i++) this.fitted[i] = plan.boltOns[i].isFitted;
    ship.condition = plan.condition;
    ship.relief = ship.surplus = extra.output = extra.cargo = extra.upkeep = 0;
    ship.weaponsOut = ship.enginesOut = ship.destroyed = false;
    story.bigcreds = plan.bigcreds ?? 0;
    this.beginEpisode();
  }

  beginEpisode(): void {
    const { story } = this;
    story.hasLuckyShot = true;
    story.intervalsToWait = story.seriousWounds = 0;
  }

  /** Each serious wound in an episode makes a tavak's frenzy harder to resist (p. 51). */
  suffer(member: Laser, afterwards: Body): void {
    if (member.isFit && afterwards.health <= this.plan.rules.down_at) this.story.seriousWounds++;
    member.suffer(afterwards);
  }

  /** p. 93: with either system out the ship cannot fight. A destroyed one has lost both. */
  get isDisabled(): boolean {
    return this.ship.weaponsOut || this.ship.enginesOut;
  }

  canGoOn(): boolean {
    for (let i = 0; i < this.members.length; i++) if (this.members[i].isFit) return true;
    return false;
  }

  /** Those aboard now, a bit for each. */
  devices(): number {
    const { plan, fitted } = this;
    let devices = plan.builtIn;
    for (let i = 0; i < fitted.length; i++) if (fitted[i]) devices |= plan.boltOns[i].device;
    return devices;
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
    out.count(CONDITION, ship.condition + this.wear() * this.plan.rules.condition_per_spec);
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

  /** The hours of a trip or a repair, in which the wounded rest or go on bleeding. */
  passTime(hours: number): void {
    const { members } = this;
    this.bleed(hours);
    for (let i = 0; i < members.length; i++) members[i].heal(members[i].healthAfter(hours), this.log);
    this.wake();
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
      this.log?.say(`${medic.name} spends ${cost} Medic to stabilize ${members[i].name}.`);
    }
  }

  /** p. 73: those still bleeding lose Health as time passes. */
  bleed(hours: number): void {
    const { bleeding_minutes, dead_at } = this.plan.rules;
    for (let i = 0; i < this.members.length; i++) {
      const member = this.members[i];
      if (!member.bleeding || hours === 0) continue;
      member.health = Math.max(dead_at, member.health - Math.floor((hours * 60) / bleeding_minutes));
      member.dead = member.health === dead_at;
      member.bleeding = !member.dead;
      this.log?.say(`${member.name} bleeds ${member.dead ? 'to death' : `down to ${member.health} Health`}.`);
    }
  }

  /** The fit member with the most left in a pool. */
  best(pool: number): Laser | undefined {
    let best: Laser | undefined;
    for (let i = 0; i < this.members.length; i++) {
      const member = this.members[i];
      if (member.isFit && (!best || member.pools[pool] > best.pools[pool])) best = member;
    }
    return best;
  }

  pointsDegraded(): number {
    let points = 0;
    for (let spec = 0; spec < SPECS.length; spec++) points += this.degraded[spec];
    return points;
  }

  /** How many degraded specs add to Condition. */
  wear(): number {
    return this.specsDegraded() - this.ship.relief;
  }

  specsDegraded(): number {
    let specs = 0;
    for (let spec = 0; spec < SPECS.length; spec++) if (this.degraded[spec] > 0) specs++;
    return specs;
  }
}
