import type { Log, Measure, Party, Sheet, WrittenEffect } from '../../../sim/index.ts';
import { tellHealing } from '../words.ts';

export interface CrewPlan {
  readonly members: readonly {
    readonly name: string;
    readonly mercenary: number;
    readonly tech: number;
    readonly pilot: number;
    readonly toughness: number;
    readonly pirate_dice: number;
    readonly effects: readonly WrittenEffect[];
  }[];
  readonly ship?: {
    readonly damage_points: number;
    readonly damage: number;
    readonly shields: number;
    readonly aux_energy: number;
  };
}

const TOUGHNESS: Measure = { name: 'toughness', label: 'Toughness left in the worst-off profile', unit: 'toughness' };
const PIRATE_DICE: Measure = { name: 'pirate_dice', label: 'Pirate dice left', unit: 'pirate dice' };
const DAMAGE: Measure = { name: 'damage', label: 'Damage to the ship', unit: 'damage points' };
const SHIELDS: Measure = { name: 'shields', label: 'Shield points left', unit: 'points' };
const AUX_ENERGY: Measure = { name: 'aux_energy', label: 'Auxiliary energy left', unit: 'units' };

/** A member of the party between scenes. */
export class Pirate {
  readonly name: string;
  /** By profile. */
  readonly toughness = [0, 0, 0, 0];
  pirateDice = 0;
  /** Only while the posts of a battle are being filled. */
  isPosted = false;

  constructor(readonly plan: CrewPlan['members'][number]) {
    this.name = plan.name;
  }

  get leastToughness(): number {
    const { toughness } = this;
    return Math.min(toughness[0], toughness[1], toughness[2], toughness[3]);
  }

  /** Cannot act with some profile. */
  get down(): boolean {
    return this.leastToughness === 0;
  }

  get dead(): boolean {
    return false;
  }

  start(): void {
    for (let profile = 0; profile < this.toughness.length; profile++) this.toughness[profile] = this.plan.toughness;
    this.pirateDice = this.plan.pirate_dice;
  }

  canAct(profile: number): boolean {
    return this.toughness[profile] > 0 || this.pirateDice > 0;
  }

  recover(profile: number, points: number): void {
    this.toughness[profile] = Math.min(this.plan.toughness, this.toughness[profile] + points);
  }

  /** One who is called on with no toughness left spends a pirate die to act at all (l. 38-39). */
  rally(profile: number, healing: number, log: Log | undefined): void {
    if (this.toughness[profile] > 0 || this.pirateDice === 0) return;
    this.pirateDice--;
    this.recover(profile, healing);
    tellHealing(log, this.name, this.toughness[profile]);
  }
}

/** The party: what its pirates and their ship carry from scene to scene. */
export class Crew implements Party {
  readonly state: object[];
  readonly time: Measure = { name: 'hours', label: 'Time spent resting', unit: 'hours', divisor: 60 };
  readonly immortal = true;
  readonly members: Pirate[];
  readonly ship = { damage: 0, shields: 0, auxEnergy: 0 };
  /** Since the last scene: whether there has been a break, and the hours toward the next whole day. */
  readonly rested = { hadBreak: false, hours: 0 };

  constructor(readonly plan: CrewPlan) {
    this.members = plan.members.map((member) => new Pirate(member));
    this.state = [this.ship, this.rested, ...this.members.flatMap((member) => [member, member.toughness])];
  }

  get pirateDice(): number {
    let total = 0;
    for (let i = 0; i < this.members.length; i++) total += this.members[i].pirateDice;
    return total;
  }

  start(): void {
    const { ship, plan, members } = this;
    for (let i = 0; i < members.length; i++) members[i].start();
    ship.damage = plan.ship?.damage ?? 0;
    ship.shields = plan.ship?.shields ?? 0;
    ship.auxEnergy = plan.ship?.aux_energy ?? 0;
    this.endScene();
  }

  endScene(): void {
    this.rested.hadBreak = false;
    this.rested.hours = 0;
  }

  canGoOn(): boolean {
    return this.plan.ship === undefined || this.ship.damage < this.plan.ship.damage_points;
  }

  supplies(out: Sheet): void {
    const { ship, members } = this;
    out.about('party');
    out.count(PIRATE_DICE, this.pirateDice);
    if (this.plan.ship) {
      out.count(DAMAGE, ship.damage);
      out.count(SHIELDS, ship.shields);
      out.count(AUX_ENERGY, ship.auxEnergy);
    }
    for (let i = 0; i < members.length; i++) {
      out.about('party', members[i].name);
      out.count(TOUGHNESS, members[i].leastToughness);
    }
  }
}
