import { type Dice, type Pool, poolOf } from '../../sim/index.ts';
import type { WoundRules } from './injury-rules.ts';

/** Whatever has Health. */
export interface Body {
  health: number;
  /** The dead are down too. */
  down: boolean;
  dead: boolean;
}

/** The stages of an enhancement that works once an episode. It is taken to be switched on when first needed. */
export const ONCE = { ready: 0, active: 1, spent: 2 } as const;

/** Exhaustion, injury and death (p. 73), under the rules in force. */
export class Injury {
  private readonly die: Pool;
  private readonly hurtAt: number;
  private readonly hurtPenalty: number;
  private readonly strainCost: number;
  private readonly downAt: number;
  private readonly deadAt: number;

  constructor(rules: WoundRules) {
    this.die = poolOf(rules.test_die);
    this.hurtAt = rules.hurt_at;
    this.hurtPenalty = rules.hurt_penalty;
    this.strainCost = rules.strain_cost;
    this.downAt = rules.down_at;
    this.deadAt = rules.dead_at;
  }

  isHurt(body: Body): boolean {
    return body.health <= this.hurtAt;
  }

  /** What this person's wounds add to the Difficulty of their own tests. */
  penalty(body: Body): number {
    return body.health <= this.hurtAt ? this.hurtPenalty : 0;
  }

  /** Takes off Health, and says whether a Consciousness roll is now due. */
  wound(body: Body, damage: number): boolean {
    if (damage <= 0) return false;
    body.health -= damage;
    this.settle(body);
    return !body.down && body.health < this.hurtAt;
  }

  /** Puts down or kills someone whose Health is low enough, however it got there. */
  settle(body: Body): void {
    if (body.health <= this.deadAt) body.dead = true;
    if (body.health <= this.downAt || body.dead) body.down = true;
  }

  /** The Difficulty of a Consciousness roll. Being hurt does not raise it. */
  consciousnessDifficulty(body: Body): number {
    return this.hurtAt - body.health;
  }

  /** The most Health worth straining by: no more than makes the roll certain, and never enough to put the person down. */
  usefulStrain(body: Body): number {
    const toBeSure = this.consciousnessDifficulty(body) - this.die.min;
    return Math.max(0, Math.min(toBeSure * this.strainCost, body.health - Math.max(this.downAt, this.deadAt) - 1));
  }

  /** A Consciousness roll, straining by at most `strain`. Says whether the person stays up. */
  staysConscious(body: Body, strain: number, dice: Dice): boolean {
    return this.staysConsciousOn(body, strain, dice.roll(this.die));
  }

  /** The same with the die already rolled, for kinds whose effects can change it. */
  staysConsciousOn(body: Body, strain: number, roll: number): boolean {
    const difficulty = this.consciousnessDifficulty(body);
    const bonus = (Math.min(strain, this.usefulStrain(body)) / this.strainCost) | 0;
    body.health -= bonus * this.strainCost;
    if (roll + bonus < difficulty) body.down = true;
    return !body.down;
  }
}
