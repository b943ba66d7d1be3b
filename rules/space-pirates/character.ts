import { type Log, type Measure, settable, type WrittenEffect } from '../../sim/index.ts';
import type { Person } from '../shared/measures.ts';
import { BY_STYLE, type Style } from '../shared/tactics.ts';
import type { Pirate } from './adventure/party.ts';
import { tellHealing } from './words.ts';

export const PROFILES = ['mercenary', 'tech', 'pilot', 'trader'] as const;
export type Profile = (typeof PROFILES)[number];

export const PIRATE_DICE: Measure = { name: 'pirate_dice', label: 'Pirate dice spent', unit: 'pirate dice' };

/** As `heal_at`: not even at 0. */
export const NEVER = -2;

/** A decision as written, else `plain`'s fixed one, else left to the style. */
export function decided(written: number | undefined, style: Style, plain: number): number {
  return written ?? (style === 'plain' ? plain : BY_STYLE);
}

export interface CharacterPlan {
  readonly name: string;
  /** The profile with its bonuses. */
  readonly dice: number;
  readonly fullToughness: number;
  readonly toughness: number;
  readonly pirateDice: number;
  readonly spend: number;
  readonly healAt: number;
  readonly effects: readonly WrittenEffect[];
}

/** What a character, or a whole side, has used up. */
export class Losses {
  toughness = 0;
  pirateDice = 0;
}

/** Someone acting with one profile, in a check or a conflict. */
export class Character implements Person {
  /** In an adventure, someone else may stand in. */
  name: string;
  fullToughness: number;
  dice: number;
  spend: number;
  healAt: number;
  toughness = 0;
  pirateDice = 0;
  /** Toughness when losses were last counted, so that what an effect takes counts too. */
  private counted = 0;

  constructor(
    readonly plan: CharacterPlan,
    readonly losses: Losses,
    protected readonly log: Log | undefined,
  ) {
    this.name = plan.name;
    this.fullToughness = plan.fullToughness;
    this.dice = plan.dice;
    this.spend = plan.spend;
    this.healAt = plan.healAt;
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

  get canHeal(): boolean {
    return this.pirateDice > 0 && this.toughness < this.fullToughness;
  }

  start(): void {
    this.toughness = this.counted = this.plan.toughness;
    this.pirateDice = this.plan.pirateDice;
    this.losses.toughness = this.losses.pirateDice = 0;
  }

  enter(pirate: Pirate, profile: number, healing: number): void {
    pirate.rally(profile, healing, this.log);
    this.toughness = this.counted = pirate.toughness[profile];
    this.pirateDice = pirate.pirateDice;
  }

  leave(pirate: Pirate, profile: number): void {
    pirate.toughness[profile] = Math.min(this.toughness, this.fullToughness);
    pirate.pirateDice = this.pirateDice;
  }

  pay(pirateDice: number): void {
    this.pirateDice -= pirateDice;
    this.losses.pirateDice += pirateDice;
  }

  /** l. 38 */
  heal(healing: number): void {
    this.countLosses();
    this.pay(1);
    this.toughness = this.counted = Math.min(this.fullToughness, this.toughness + healing);
    tellHealing(this.log, this.name, this.toughness);
  }

  /** l. 39 */
  lose(toughness: number): void {
    const lost = Math.min(toughness, this.toughness);
    this.toughness -= lost;
    this.countLosses();
    this.log?.say(`${this.name} loses ${lost} toughness and has ${this.toughness || 'none'} left.`);
  }

  countLosses(): void {
    if (this.toughness < this.counted) this.losses.toughness += this.counted - this.toughness;
    this.counted = this.toughness;
  }
}

/** What effects see of any character. */
export const CHARACTER_VALUES = {
  toughness: settable<Character>('toughness', 'Toughness left in the profile', { min: 0 }),
  pirate_dice: settable<Character>('pirateDice', 'Pirate dice in hand', { min: 0 }),
  dice: settable<Character>('dice', 'The profile with its bonuses'),
  'tactics.spend': settable<Character>('spend', 'Pirate dice to add to a roll', { min: 0 }),
  'tactics.heal_at': settable<Character>('healAt', 'The toughness at which to heal', { min: 0 }),
};

export const DICE_IN_HAND = { name: 'dice', about: 'The dice to roll, before the limit' };
export const HITS_IN_HAND = { name: 'hits', about: 'The hits rolled', min: 0 };
export const LOSS_IN_HAND = { name: 'loss', about: 'The toughness to lose', min: 0 };
