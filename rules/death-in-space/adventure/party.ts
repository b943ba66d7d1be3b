import type { Log, Measure, Party, Sheet, Table } from '../../../sim/index.ts';
import { CORRUPTIONS } from '../checks.ts';
import { NO_LIMIT } from '../people/combat/fighter.ts';
import type { ABILITIES } from '../people/combat/plan.ts';
import { CONDITION, COST, FRAME, FUEL_LEFT, HOURS } from '../ships/measures.ts';
import { Purse } from '../ships/purse.ts';
import type { CompanionPlan, PartyPlan, PartyShipPlan } from './plan.ts';

export type Ability = (typeof ABILITIES)[number];

const HP: Measure = { name: 'hp', label: 'Hit points left', unit: 'hit points' };
const ABLE: Measure = { name: 'able', label: 'Members able to act', unit: 'members' };
const VOID_POINTS: Measure = { name: 'void_points', label: 'Void points held', unit: 'void points' };
const AMMUNITION: Measure = { name: 'ammunition', label: 'Counted ammunition left', unit: 'uses' };
const WEAPON_WEAR: Measure = { name: 'weapon_wear', label: 'Weapon condition missing', unit: 'points' };
const VEHICLE_PARTS: Measure = { name: 'vehicle_parts', label: 'Vehicle parts held', unit: 'parts' };
const COMPONENTS: Measure = { name: 'components', label: 'Components held', unit: 'parts' };
const HOLOS: Measure = { name: 'holos', label: 'Holos left', unit: 'holos' };

/** A member of the party, between scenes. */
export class Companion {
  hp = 0;
  dead = false;
  voidPoints = 0;
  corruptions = 0;
  /** Corruptions from other scenes than fights. Which they are matters only in a fight, so it is rolled there. */
  unrolledCorruptions = 0;
  heightenedPain = false;
  rerolls = 0;
  injections = 0;
  shots = 0;
  clips = 0;
  weaponCondition = 0;
  readonly name: string;
  /** The weapon's, when loaded and whole. */
  readonly uses: number;
  readonly fullCondition: number;

  constructor(readonly plan: CompanionPlan) {
    this.name = plan.name;
    this.uses = plan.weapon.uses;
    this.fullCondition = plan.weapon.condition;
  }

  /** Someone who survives 0 hit points is unconscious until resting (p. 54). */
  get down(): boolean {
    return this.hp === 0;
  }

  start(): void {
    const { plan } = this;
    this.hp = plan.hp;
    this.dead = false;
    this.voidPoints = plan.voidPoints;
    this.corruptions = this.unrolledCorruptions = 0;
    this.heightenedPain = plan.heightenedPain;
    this.rerolls = plan.rerolls;
    this.injections = plan.injections;
    this.shots = plan.shots;
    this.clips = plan.clips ?? NO_LIMIT;
    this.weaponCondition = plan.weaponCondition;
  }

  die(): void {
    this.dead = true;
    this.hp = 0;
  }

  corrupt(times: number): void {
    this.corruptions += times;
    this.unrolledCorruptions += times;
  }

  /** Between fights there is time to reload, though nobody who counts clips throws away one that is part full. */
  reload(log: Log | undefined): void {
    if (this.clips === 0 || (this.clips > 0 && this.shots > 0)) return;
    this.shots = this.uses;
    if (this.clips === NO_LIMIT) return;
    this.clips--;
    if (!this.dead) log?.say(`${this.name}'s weapon is reloaded from the spares (${this.clips} left).`);
  }
}

/** The party's ship, between scenes. */
export class PartyShip {
  condition = 0;
  maxCondition = 0;
  frame = 0;
  fuel = 0;
  /** Has had its roll for frame recovery since it was last damaged. */
  recovered = false;
  /** Between dimensions, with all aboard (p. 49). */
  lost = false;
  /** By module: put out of use by a disaster, until the next repair. */
  readonly damaged: boolean[];

  constructor(readonly plan: PartyShipPlan) {
    this.damaged = plan.modules.map(() => false);
  }

  start(): void {
    const { plan } = this;
    this.condition = plan.condition;
    this.maxCondition = plan.maxCondition;
    this.frame = plan.frame;
    this.fuel = plan.fuel;
    this.recovered = this.lost = false;
    this.mendModules();
  }

  mendModules(): void {
    for (let i = 0; i < this.damaged.length; i++) this.damaged[i] = false;
  }
}

const NO_SHIP: PartyShipPlan = {
  hub: {},
  hull: {},
  id: '',
  modules: [],
  maxCondition: 0,
  condition: 0,
  frame: 0,
  tank: 0,
  fuel: 0,
};

/** All that a crew carries from scene to scene. */
export class Crew implements Party {
  vehicleParts = 0;
  components = 0;
  readonly time = HOURS;
  readonly money = COST;
  readonly members: readonly Companion[];
  readonly ship: PartyShip;
  readonly purse = new Purse();
  readonly state: readonly object[];
  private readonly countsClips: boolean;

  constructor(readonly plan: PartyPlan) {
    this.members = plan.members.map((member) => new Companion(member));
    this.ship = new PartyShip(plan.ship ?? NO_SHIP);
    this.countsClips = plan.members.some(({ clips }) => clips !== undefined);
    this.state = [this, this.purse, this.ship, this.ship.damaged, ...this.members];
  }

  start(): void {
    const { plan, members } = this;
    for (let i = 0; i < members.length; i++) members[i].start();
    this.ship.start();
    this.purse.fill(plan.holos);
    this.vehicleParts = plan.vehicleParts;
    this.components = plan.components;
  }

  canGoOn(): boolean {
    if (this.ship.lost) return false;
    for (let i = 0; i < this.members.length; i++) if (!this.members[i].down) return true;
    return false;
  }

  /** The position of the member at `chosen` or, if that one is down, of the best of those who are not. */
  ableOne(chosen: number, ability: Ability): number {
    const { members } = this;
    if (chosen >= 0 && !members[chosen].down) return chosen;
    let best = -1;
    for (let i = 0; i < members.length; i++) {
      if (!members[i].down && (best < 0 || members[i].plan[ability] > members[best].plan[ability])) best = i;
    }
    return best;
  }

  supplies(out: Sheet): void {
    const { members, ship, plan } = this;
    out.about('party');
    this.writeTotals(out);
    if (plan.ship) {
      out.count(CONDITION, ship.condition);
      out.count(FRAME, ship.frame);
      out.count(FUEL_LEFT, ship.fuel);
      out.count(VEHICLE_PARTS, this.vehicleParts);
    }
    out.count(COMPONENTS, this.components);
    if (plan.holos !== undefined) out.count(HOLOS, this.purse.holos);
    for (let i = 0; i < members.length; i++) {
      out.about('party', members[i].name);
      out.count(HP, members[i].hp);
    }
  }

  private writeTotals(out: Sheet): void {
    const { members } = this;
    let hp = 0;
    let able = 0;
    let voidPoints = 0;
    let corruptions = 0;
    let ammunition = 0;
    let wear = 0;
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      hp += member.hp;
      able += +!member.down;
      voidPoints += member.dead ? 0 : member.voidPoints;
      corruptions += member.corruptions;
      ammunition += member.clips === NO_LIMIT ? 0 : member.shots + member.clips * member.uses;
      wear += member.fullCondition - member.weaponCondition;
    }
    out.count(HP, hp);
    out.count(ABLE, able);
    out.count(VOID_POINTS, voidPoints);
    out.count(CORRUPTIONS, corruptions);
    if (this.countsClips) out.count(AMMUNITION, ammunition);
    out.count(WEAPON_WEAR, wear);
  }
}

/** The party of the adventure that a table is part of. */
export function crewAt(table: Table): Crew {
  return table.options.party as Crew;
}
