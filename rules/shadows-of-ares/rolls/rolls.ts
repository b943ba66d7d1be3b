import { type Dice, type Pool, poolOf } from '../../../sim/index.ts';
import type { RollRules } from './rules.ts';

export const TIERS = ['fail', 'partial', 'full', 'wild'] as const;
export const [FAIL, PARTIAL, FULL, WILD] = TIERS.keys();

type Hook<Actor> = ((enemy?: Actor, inHand?: number, natural?: number) => number) | undefined;

export const BONUS_IN_HAND = { inHand: { name: 'bonus', about: 'All that is added to the dice' } };
export const TOTAL_IN_HAND = {
  inHand: { name: 'roll', about: 'The total' },
  details: { natural: { about: 'The dice alone' } },
};
export const BREAK_IN_HAND = { inHand: { name: 'roll', about: 'The roll against the failure rate' } };

/** The one roll of the game, and the d20 that follows it (l. 23). It remembers the last of each for that step alone. */
export class Rolls {
  natural = 0;
  total = 0;
  tier = FAIL;
  breakRoll = 0;
  readonly pool: Pool;
  private readonly breakPool: Pool;
  private readonly doubleOne: number;
  private readonly stacksTraining: boolean;
  private readonly breaksOnEqual: boolean;

  constructor(readonly rules: RollRules) {
    this.pool = poolOf(rules.roll);
    this.breakPool = poolOf(rules.break_roll);
    this.doubleOne = rules.double_one_on ?? this.pool.min;
    this.stacksTraining = rules.training === 'stack';
    this.breaksOnEqual = rules.break_on === 'at-or-below';
  }

  trained(inRoll: number, inEquipment: number): number {
    return this.stacksTraining ? inRoll + inEquipment : Math.max(inRoll, inEquipment);
  }

  /** Gives the tier. */
  make<Actor>(dice: Dice, usualBonus: number, before: Hook<Actor>, after: Hook<Actor>, enemy?: Actor): number {
    const bonus = before?.(enemy, usualBonus) ?? usualBonus;
    this.natural = dice.roll(this.pool);
    this.total = after?.(enemy, this.natural + bonus, this.natural) ?? this.natural + bonus;
    this.tier = this.rules.double_one_fails && this.natural <= this.doubleOne ? FAIL : this.tierOf(this.total);
    return this.tier;
  }

  /** Whether the last roll failed on a double 1, which earns training. */
  get teaches(): boolean {
    return this.tier === FAIL && this.natural <= this.doubleOne;
  }

  breaks<Actor>(dice: Dice, failureRate: number, after: Hook<Actor>): boolean {
    const roll = dice.roll(this.breakPool);
    this.breakRoll = after?.(undefined, roll) ?? roll;
    return this.breakRoll < failureRate + +this.breaksOnEqual;
  }

  tierOf(total: number): number {
    const { rules } = this;
    if (total >= rules.wild_on) return WILD;
    if (total >= rules.full_on) return FULL;
    return total >= rules.partial_on ? PARTIAL : FAIL;
  }
}
