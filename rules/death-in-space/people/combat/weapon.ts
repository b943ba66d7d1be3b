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

export interface Blow {
  readonly damage: Pool;
  readonly dice: number;
  /** The highest possible damage. Fixed damage never reaches it. */
  readonly top: number;
}

/** A weapon's `blows`. Throws a `Mistake` if the extra dice make too large a roll. */
export function blowsOf(notation: string, rules: CombatRules): Blow[] {
  const count = Number(/(\d*)d/.exec(notation)?.[1] || 1);
  const { critical_dice, risky_dice } = rules;
  return [0, critical_dice, risky_dice, critical_dice + risky_dice].map((extras) => {
    const added = rules.extra_die === 'all' ? extras * count : extras;
    const damage = poolOf(added === 0 ? notation : `${notation}+${oneDieOf(notation).replace(/^1/, String(added))}`);
    return { damage, dice: count + added, top: damage.max > damage.min ? damage.max : damage.max + 1 };
  });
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
  /** A plain hit, a critical one, a risky one, and one that is both. */
  readonly blows: readonly Blow[];
  /** The first of those. */
  readonly blow: Blow;
  /** What a risky hit adds, on average. */
  readonly riskyGain: number;
  readonly splits: boolean;
  /** Of each die, for dividing them. */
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
    this.blows = blowsOf(plan.damage, rules);
    this.blow = this.blows[0];
    this.riskyGain = this.blows[2].damage.mean - this.damage.mean;
    this.faces = plainDice(plan.damage)?.faces ?? 0;
  }
}
