import type { Hooks, Table, WrittenEffect } from '../../../sim/index.ts';
import type { Person } from '../../shared/measures.ts';
import type { Target } from '../../shared/targeting.ts';
import type { Rolls } from '../rolls/rolls.ts';
import { COMBAT_EVENTS } from './events.ts';
import type { Nerve, Orders } from './tactics.ts';
import { type WoundRules, Wounds } from './wounds.ts';

export interface FighterPlan {
  readonly name: string;
  readonly violence: number;
  readonly medicine: number;
  readonly weapon?: { name: string; level: number; training: number; failureRate: number; mental: boolean };
  readonly effects: readonly WrittenEffect[];
}

export class Fighter implements Person, Target {
  standing = false;
  /** Dead or insane before this scene of an adventure. */
  absent = false;
  violence = 0;
  medicine = 0;
  /** Holds a weapon that is not broken. */
  isArmed = false;
  weaponLevel = 0;
  weaponTraining = 0;
  failureRate = 0;
  /** Levels of training that double 1s can still earn; counted only in an adventure. */
  roomToLearn = 0;
  trainingGain = 0;
  /** All that is added to Medicine, as it stood when the care began. */
  careBonus = 0;
  /** Tactics, each `BY_STYLE` where the scenario leaves it open. */
  target = 0;
  yieldAt = 0;
  yieldOnCritical = 0;
  readonly name: string;
  readonly wounds: Wounds;
  readonly on: Hooks<typeof COMBAT_EVENTS>;

  constructor(
    readonly plan: FighterPlan,
    /** The GM's, on Violence. */
    private readonly penalty: number,
    private readonly nerve: Nerve,
    private readonly rolls: Rolls,
    rules: WoundRules,
    table: Table,
  ) {
    this.name = plan.name;
    this.wounds = new Wounds(rules);
    this.on = table.effects.bind<Fighter, keyof typeof COMBAT_EVENTS.events>(COMBAT_EVENTS, this, plan.effects);
  }

  start(orders: Orders): void {
    const { violence, medicine, weapon } = this.plan;
    this.standing = true;
    this.absent = false;
    this.violence = violence;
    this.medicine = medicine;
    this.isArmed = weapon !== undefined;
    this.weaponLevel = weapon?.level ?? 0;
    this.weaponTraining = weapon?.training ?? 0;
    this.failureRate = weapon?.failureRate ?? 0;
    this.roomToLearn = this.trainingGain = this.careBonus = 0;
    this.target = orders.target;
    this.yieldAt = orders.yieldAt;
    this.yieldOnCritical = orders.yieldOnCritical;
    this.wounds.clear();
  }

  /** A broken weapon gives neither its level nor training in it. */
  get violenceBonus(): number {
    const skill = this.isArmed
      ? this.rolls.trained(this.violence, this.weaponTraining) + this.weaponLevel
      : this.violence;
    return skill - this.penalty - this.wounds.penalty;
  }

  get woundsMinds(): boolean {
    return this.isArmed && this.plan.weapon?.mental === true;
  }

  get down(): boolean {
    return !this.standing;
  }

  get dead(): boolean {
    return this.wounds.kill;
  }

  /** Neither dead nor insane (l. 35). */
  get canGiveCare(): boolean {
    return !this.wounds.kill && !this.wounds.madden;
  }

  get stamina(): number {
    return Math.max(1, this.nerve.limitOf(this) - this.wounds.unhealed);
  }

  get threat(): number {
    return this.nerve.chanceToWound(this);
  }
}
