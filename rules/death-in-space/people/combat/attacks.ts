import type { Dice, WrittenEffect } from '../../../../sim/index.ts';
import type { CheckDie } from '../../checks.ts';
import { type Fighter, isImmune } from './fighter.ts';
import type { Fortune } from './fortune.ts';
import type { Parts } from './parts.ts';
import { type CombatPlan, NEVER } from './plan.ts';
import { RoundedRoll } from './rounded-roll.ts';
import { Spread } from './spread.ts';
import type { Weapon } from './weapon.ts';
import type { Wounds } from './wounds.ts';

/** How an attack came out: over and done with, a risky one that missed, or undone by a feedback loop. */
export const SETTLED = 0;
export const BACKFIRED = 1;
const UNDONE = 2;

const readsAttackRoll = ({ when }: WrittenEffect): boolean => ['after-attack', 'attacked', 'miss'].includes(when);

/** One attack, from the roll to the wound (p. 53). */
export class Attacks {
  private readonly die: CheckDie;
  private readonly sureHit: number;
  private readonly criticalFrom: number;
  private readonly topDamageWear: number;
  private readonly recoilTurns: number;
  private readonly intricate: boolean;
  private readonly fortune: Fortune;
  private readonly wounds: Wounds;
  private readonly spread: Spread;
  private readonly rounded: RoundedRoll | undefined;

  constructor(
    { rules, setup, sides }: CombatPlan,
    fighters: readonly Fighter[],
    private readonly parts: Parts,
  ) {
    this.intricate = parts.intricate;
    this.fortune = parts.fortune;
    this.wounds = parts.wounds;
    this.spread = new Spread(fighters, parts.log);
    this.die = parts.fortune.die;
    this.sureHit = rules.natural_20_hits ? this.die.top : this.die.top + 1;
    this.criticalFrom = rules.critical_from ?? this.die.top;
    this.topDamageWear = rules.top_damage_wear;
    this.recoilTurns = setup.zero_g ? rules.recoil_turns : 0;
    const isDuel = sides.every(({ members }) => members.length === 1);
    const rollIsRead = parts.log !== undefined || sides.some(({ members }) => members[0].effects.some(readsAttackRoll));
    this.rounded = isDuel && !rollIsRead ? new RoundedRoll(this.die, this.criticalFrom) : undefined;
  }

  /** Whether two attacks make a small enough step, which spares the solver the state between them. */
  get fallFewWays(): boolean {
    return this.rounded !== undefined;
  }

  /** Takes a use of the weapon. */
  use(attacker: Fighter, weapon: Weapon): void {
    if (weapon === attacker.bare) return;
    attacker.usedWeapon = true;
    if (weapon.uses > 0) {
      if (attacker.shots === 0) attacker.takeClip();
      attacker.shots--;
    }
    if (this.recoilTurns > 0) this.recoil(attacker, weapon);
  }

  make(attacker: Fighter, weapon: Weapon, target: Fighter, isCounter: boolean, dice: Dice): number {
    const { intricate, die, rounded } = this;
    const { habits } = attacker;
    const more = intricate ? (attacker.on['before-attack']?.(target, 0, weapon.type) ?? 0) : 0;
    const spent = more <= 0 && attacker.voidPoints >= habits.voidFrom;
    if (spent) this.fortune.theVoid.spend(attacker);
    const edge = die.edge(spent ? 1 : 0, intricate ? this.hindrances(attacker, weapon, target) : 0, more);
    const risky = habits.risks !== NEVER && !isCounter && this.parts.tactics.isRisky(attacker, weapon, target, edge);

    const bonus = attacker.attackBonus(weapon);
    let dr = target.defenseAgainst(weapon);
    const natural = rounded === undefined ? die.roll(dice, edge) : rounded.roll(dice, edge, dr - bonus);
    let total = natural + bonus;
    if (intricate) {
      total = attacker.on['after-attack']?.(target, total, natural, weapon.type, risky ? 1 : 0) ?? total;
      dr = target.on.attacked?.(attacker, dr, total, weapon.type) ?? dr;
    }
    const hit = total >= dr || natural >= this.sureHit;
    const critical = natural >= this.criticalFrom;
    if (intricate) this.parts.log?.attack(attacker, weapon, target, { edge, risky, total, dr, hit, critical });
    if (hit) return this.hit(attacker, weapon, target, total, critical, risky, dice);

    this.fortune.failAttack(attacker, spent, dice);
    if (intricate) this.afterMiss(attacker, weapon, target, natural, risky, dice);
    return risky ? BACKFIRED : SETTLED;
  }

  /** In zero gravity, firing sends one tumbling (p. 47). */
  private recoil(attacker: Fighter, weapon: Weapon): void {
    if (weapon.recoils && !attacker.plan.anchored) attacker.lostTurns = this.recoilTurns;
  }

  private afterMiss(
    attacker: Fighter,
    weapon: Weapon,
    target: Fighter,
    natural: number,
    risky: boolean,
    dice: Dice,
  ): void {
    attacker.on.miss?.(target, 0, natural, weapon.type, risky ? 1 : 0);
    this.parts.specials.afterAttack(attacker, target, false, dice);
  }

  /** The reasons for disadvantage. */
  private hindrances(attacker: Fighter, weapon: Weapon, target: Fighter): number {
    const { body, ground } = this.parts;
    let reasons = ground.coverHinders(target, weapon) ? 1 : 0;
    if (target.plight.membraneTurns > 0) reasons++;
    if (attacker.plight.blindTurns > 0) reasons++;
    if (body.isOverloaded(attacker.load, attacker.bdy)) reasons++;
    return reasons;
  }

  private hit(
    attacker: Fighter,
    weapon: Weapon,
    target: Fighter,
    total: number,
    critical: boolean,
    risky: boolean,
    dice: Dice,
  ): number {
    const { parts, spread, intricate, wounds } = this;
    if (intricate && isImmune(target, weapon)) {
      parts.log?.unhurt(target);
      return SETTLED;
    }
    const blow = critical || risky ? weapon.blows[(critical ? 1 : 0) + (risky ? 2 : 0)] : weapon.blow;
    const divides = attacker.habits.split !== NEVER && weapon.splits && spread.reaches(weapon, blow, target, total);
    const rolled = divides ? spread.roll(attacker, weapon, blow, dice) : dice.roll(blow.damage);
    let damage = divides ? spread.firstShare : rolled;
    if (intricate) {
      damage = attacker.on.hit?.(target, damage, critical ? 1 : 0, weapon.type, risky ? 1 : 0) ?? damage;
      if (target.isMutant && parts.gifts.loopsBack(target, wounds.felt(target, damage))) return UNDONE;
    }

    if (rolled === blow.top) this.batter(target);
    wounds.inflict(target, damage, attacker, dice);
    if (divides) spread.woundOthers(attacker, wounds, dice);
    if (intricate) parts.specials.afterAttack(attacker, target, true, dice);
    return SETTLED;
  }

  /** The highest possible damage wears an item of the attacker's choice, and only the weapon matters in a fight. */
  private batter(target: Fighter): void {
    if (target.condition === 0 || this.topDamageWear === 0) return;
    target.wear(this.topDamageWear);
    this.parts.log?.wear(target, true);
  }
}
