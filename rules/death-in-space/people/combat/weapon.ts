import { oneDieOf, type Pool, poolOf } from '../../../../sim/index.ts';
import { ATTACK_TYPES } from '../attack-types.ts';
import { ABILITIES, type CombatRules, type WeaponPlan } from './plan.ts';

/** The dice of a roll such as `3d6`, which can be dealt out one by one. */
export function plainDice(notation: string): { count: number; faces: number } | undefined {
  const match = /^(\d*)d(\d+)$/.exec(notation);
  return match ? { count: Number(match[1] || 1), faces: Number(match[2]) } : undefined;
}

/** Whether it hurts a swarm (p. 94). */
export function burns({ type }: WeaponPlan): boolean {
  return type === 'fire' || type === 'explosive';
}

/** A weapon, bare hands or a natural attack, under the rules in force. */
export class Weapon {
  readonly id: string;
  readonly type: number;
  readonly ability: number;
  readonly melee: boolean;
  /** Slow enough for vibration damper skin to stop (p. 41). */
  readonly slow: boolean;
  readonly recoils: boolean;
  readonly burns: boolean;
  readonly uses: number;
  readonly singleUse: boolean;
  readonly condition: number;
  readonly damage: Pool;
  /** What a critical or risky hit adds, for each extra die. */
  readonly extra: Pool;
  /** The highest possible damage, which fixed damage does not have, and the highest of `extra`. */
  readonly top: number;
  readonly extraTop: number;
  readonly splits: boolean;
  /** For dividing: how many dice the damage and `extra` have, and their faces. */
  readonly dice: number;
  readonly extraDice: number;
  readonly faces: number;

  constructor(plan: WeaponPlan, rules: CombatRules) {
    this.id = plan.id;
    this.type = ATTACK_TYPES.indexOf(plan.type);
    this.ability = ABILITIES.indexOf(plan.ability);
    this.melee = plan.type === 'melee';
    this.slow = this.melee || plan.type === 'thrown';
    this.recoils = !this.slow && plan.type !== 'explosive';
    this.burns = burns(plan);
    this.uses = plan.uses;
    this.singleUse = plan.singleUse;
    this.condition = plan.condition;
    this.damage = poolOf(plan.damage);
    this.splits = plan.splits;
    this.dice = Number(/(\d*)d/.exec(plan.damage)?.[1] || 1);
    this.extraDice = rules.extra_die === 'all' ? this.dice : 1;
    this.extra = poolOf(oneDieOf(plan.damage).replace(/^1/, String(this.extraDice)));
    this.top = this.damage.max > this.damage.min ? this.damage.max : this.damage.max + 1;
    this.extraTop = this.extra.max;
    this.faces = plainDice(plan.damage)?.faces ?? 0;
  }
}
