import type { Events, Hooks, Table, WrittenEffect } from '../../../sim/index.ts';
import type { Person } from '../../shared/measures.ts';
import type { Style } from '../../shared/tactics.ts';
import type { Pirate } from '../adventure/party.ts';
import { SHIP_EVENTS } from './events.ts';

export interface Quirk {
  readonly name?: string;
  readonly face: number;
  readonly agility: number;
  readonly weapon_bonus: number;
  readonly shields: number;
  readonly aux_energy: number;
}

export interface BoarderPlan {
  readonly name: string;
  readonly mercenary: number;
  readonly toughness: number;
}

/** Each is a number, or left to the style. */
export interface Orders {
  readonly aux: number;
  readonly auxMax: number;
  readonly spend: number;
  readonly spendDodge: number;
  readonly spendBoarding: number;
  readonly healAt: number;
}

export interface ShipPlan {
  readonly name: string;
  readonly style: Style;
  readonly isCreature: boolean;
  /** More than 1 only for creatures. */
  readonly count: number;
  readonly damagePoints: number;
  /** Already taken. */
  readonly damage: number;
  readonly shields: number;
  readonly auxEnergy: number;
  readonly agility: number;
  readonly pilot: number;
  readonly dodgesWithPilot: boolean;
  readonly tech: number;
  /** The profile behind each shot of a round. */
  readonly gunners: readonly number[];
  readonly weaponBonus: number;
  readonly damageModifier: number;
  /** Empty unless it means to board, and can. */
  readonly boarders: readonly BoarderPlan[];
  readonly pirateDice: number;
  readonly quirks: readonly Quirk[];
  readonly orders: Orders;
  readonly effects: readonly WrittenEffect[];
}

export class Boarder implements Person {
  /** In an adventure, someone else may stand in. */
  name: string;
  mercenary: number;
  fullToughness: number;
  toughness = 0;
  /** In an adventure, the position in the party. */
  member = 0;

  constructor(readonly plan: BoarderPlan) {
    this.name = plan.name;
    this.mercenary = plan.mercenary;
    this.fullToughness = plan.toughness;
  }

  get down(): boolean {
    return this.toughness === 0;
  }

  get dead(): boolean {
    return false;
  }

  get absent(): boolean {
    return false;
  }

  enter({ name, plan, toughness }: Pirate, profile: number): void {
    this.name = name;
    this.mercenary = plan.mercenary;
    this.fullToughness = plan.toughness;
    this.toughness = toughness[profile];
  }
}

/** One side of a space battle: a ship with its crew, or creatures that are shot one after another. */
export class Ship {
  readonly name: string;
  readonly on: Hooks<Events<Ship, keyof typeof SHIP_EVENTS.events>>;
  readonly gunners: number[];
  readonly boarders: Boarder[];
  readonly spent = { auxEnergy: 0, pirateDice: 0 };

  /** Damage points left; of creatures, those of the one under fire. */
  hull = 0;
  otherHulls = 0;
  hullAtStart = 0;
  /** Creatures alive, or 1 for a ship in one piece. */
  left = 0;
  shields = 0;
  shieldRating = 0;
  /** From auxiliary power, until the enemy's turn ends. */
  extraShields = 0;
  auxEnergy = 0;
  pirateDice = 0;
  agility = 0;
  pilot = 0;
  tech = 0;
  shots = 0;
  weaponBonus = 0;
  damageModifier: number;
  hasQuirk = false;
  /** What a quirk has taken for the length of the battle. */
  shieldsWithheld = 0;
  auxWithheld = 0;

  aux: number;
  auxMax: number;
  spend: number;
  spendDodge: number;
  spendBoarding: number;
  healAt: number;

  constructor(
    readonly plan: ShipPlan,
    readonly position: number,
    table: Table,
  ) {
    const { orders } = plan;
    this.name = plan.name;
    this.gunners = [...plan.gunners];
    this.boarders = plan.boarders.map((boarder) => new Boarder(boarder));
    this.damageModifier = plan.damageModifier;
    this.aux = orders.aux;
    this.auxMax = orders.auxMax;
    this.spend = orders.spend;
    this.spendDodge = orders.spendDodge;
    this.spendBoarding = orders.spendBoarding;
    this.healAt = orders.healAt;
    this.on = table.effects.bind<Ship, keyof typeof SHIP_EVENTS.events>(SHIP_EVENTS, this, plan.effects);
  }

  /** l. 48 */
  get dodgeDice(): number {
    return this.plan.dodgesWithPilot ? this.pilot + this.agility : this.agility;
  }

  /** Damage points left, over all creatures. */
  get wholeHull(): number {
    return this.hull + this.otherHulls;
  }

  /** In this battle. */
  get damage(): number {
    return Math.max(0, this.hullAtStart - this.wholeHull);
  }

  start(): void {
    const { plan, gunners, boarders } = this;
    this.hull = plan.damagePoints - plan.damage;
    this.left = plan.count;
    this.otherHulls = (plan.count - 1) * plan.damagePoints;
    this.hullAtStart = this.wholeHull;
    this.shields = this.shieldRating = plan.shields;
    this.extraShields = this.shieldsWithheld = this.auxWithheld = 0;
    this.auxEnergy = plan.auxEnergy;
    this.pirateDice = plan.pirateDice;
    this.agility = plan.agility;
    this.pilot = plan.pilot;
    this.tech = plan.tech;
    this.shots = gunners.length;
    this.weaponBonus = plan.weaponBonus;
    this.hasQuirk = false;
    this.spent.auxEnergy = this.spent.pirateDice = 0;
    for (let i = 0; i < gunners.length; i++) gunners[i] = plan.gunners[i];
    for (let i = 0; i < boarders.length; i++) boarders[i].toughness = boarders[i].plan.toughness;
  }

  /** l. 70 */
  develop(quirk: Quirk): void {
    this.hasQuirk = true;
    this.agility += quirk.agility;
    this.weaponBonus += quirk.weapon_bonus;
    this.shieldRating = Math.max(0, this.shieldRating + quirk.shields);
    this.shieldsWithheld = Math.min(this.shields, 0 - quirk.shields);
    this.auxWithheld = Math.min(this.auxEnergy, 0 - quirk.aux_energy);
    this.shields -= this.shieldsWithheld;
    this.auxEnergy -= this.auxWithheld;
  }

  pay(pirateDice: number): void {
    this.pirateDice -= pirateDice;
    this.spent.pirateDice += pirateDice;
  }

  /** Shields first, then damage points (l. 52). Gives what the shields absorbed. */
  take(damage: number): number {
    if (this.shields + this.extraShields === 0) {
      this.hull = Math.max(0, this.hull - damage);
      return 0;
    }
    const extra = Math.min(damage, this.extraShields);
    const shielded = Math.min(damage - extra, this.shields);
    this.extraShields -= extra;
    this.shields -= shielded;
    this.hull = Math.max(0, this.hull - (damage - extra - shielded));
    return extra + shielded;
  }

  /** The next creature comes under fire; excess damage is lost. */
  loseOne(): void {
    if (--this.left === 0) return;
    this.hull = this.plan.damagePoints;
    this.otherHulls -= this.hull;
    this.shots--;
  }
}
