import type { Dice } from '../../../../sim/index.ts';
import type { CheckDie } from '../../checks.ts';
import type { Fighter } from './fighter.ts';
import { isImmune } from './ground.ts';
import type { Parts } from './parts.ts';
import { type CombatPlan, EVEN, NEVER, NO_SPECIAL } from './plan.ts';
import { Spread } from './spread.ts';
import type { Weapon } from './weapon.ts';

/** How an attack came out: over and done with, a risky one that missed, or undone by a feedback loop. */
export const [SETTLED, BACKFIRED, UNDONE] = [0, 1, 2];

/** One attack, from the roll to the wound (p. 53). */
export class Attacks {
  private readonly die: CheckDie;
  private readonly sureHit: number;
  private readonly criticalFrom: number;
  private readonly criticalDice: number;
  private readonly riskyDice: number;
  private readonly topDamageWear: number;
  private readonly recoilTurns: number;
  private readonly spread = new Spread();

  constructor(
    { rules, setup }: CombatPlan,
    private readonly parts: Parts,
  ) {
    this.die = parts.fortune.die;
    this.sureHit = rules.natural_20_hits ? this.die.top : this.die.top + 1;
    this.criticalFrom = rules.critical_from ?? this.die.top;
    this.criticalDice = rules.critical_dice;
    this.riskyDice = rules.risky_dice;
    this.topDamageWear = rules.top_damage_wear;
    this.recoilTurns = setup.zero_g ? rules.recoil_turns : 0;
  }

  /** Takes a use of the weapon. In zero gravity, firing sends one tumbling (p. 47). */
  use(attacker: Fighter, weapon: Weapon): void {
    if (weapon === attacker.bare) return;
    attacker.usedWeapon = true;
    if (weapon.uses > 0) {
      if (attacker.shots === 0) attacker.takeClip();
      attacker.shots--;
    }
    if (this.recoilTurns > 0 && weapon.recoils && !attacker.plan.anchored) attacker.lostTurns = this.recoilTurns;
  }

  make(attacker: Fighter, weapon: Weapon, target: Fighter, mayRisk: boolean, dice: Dice): number {
    const { tactics, fortune, log } = this.parts;
    const more = attacker.on['before-attack']?.(target, 0, weapon.type) ?? 0;
    const spent = more <= 0 && tactics.spendsVoid(attacker);
    if (spent) fortune.theVoid.spend(attacker);
    const edge = this.die.edge(
      Math.max(0, more) + +spent,
      this.hindrance(attacker, weapon, target) - Math.min(0, more),
    );
    const risky = mayRisk && tactics.isRisky(attacker, weapon, target, edge);

    const natural = this.die.roll(dice, edge);
    const rolled = natural + attacker.attackBonus(weapon);
    const total = attacker.on['after-attack']?.(target, rolled, natural, weapon.type, +risky) ?? rolled;
    const defense = target.defenseAgainst(weapon);
    const dr = target.on.attacked?.(attacker, defense, total, weapon.type) ?? defense;
    const hit = total >= dr || natural >= this.sureHit;
    const critical = hit && natural >= this.criticalFrom;
    log?.attack(attacker, weapon, target, { edge, risky, total, dr, hit, critical });
    if (hit) return this.hit(attacker, weapon, target, total, critical, risky, dice);

    fortune.failAttack(attacker, spent, dice);
    attacker.on.miss?.(target, 0, natural, weapon.type, +risky);
    if (attacker.special !== NO_SPECIAL) this.parts.specials.afterAttack(attacker, target, false, dice);
    return risky ? BACKFIRED : SETTLED;
  }

  private hindrance(attacker: Fighter, weapon: Weapon, target: Fighter): number {
    const { body, ground } = this.parts;
    const isBlind = attacker.plight.blindTurns > 0;
    return +isBlind + +body.isOverloaded(attacker.plan.load, attacker.bdy) + ground.shelter(target, weapon);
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
    const { gifts, wounds, specials, log } = this.parts;
    const { spread } = this;
    if (isImmune(target, weapon)) {
      log?.unhurt(target);
      return SETTLED;
    }
    const extras = (critical ? this.criticalDice : 0) + (risky ? this.riskyDice : 0);
    const divides = weapon.splits && attacker.habits.split !== NEVER && spread.reaches(weapon, target, total);
    const rolled = divides
      ? spread.roll(weapon, extras, attacker.habits.split === EVEN, dice)
      : this.rollDamage(weapon, extras, dice);
    const isTop = rolled === weapon.damage.max + extras * weapon.extra.max && weapon.damage.max > weapon.damage.min;
    const share = divides ? spread.firstShare : rolled;
    const damage = attacker.on.hit?.(target, share, +critical, weapon.type, +risky) ?? share;
    if (divides) log?.divided(attacker, rolled);
    if (target.plan.mutations.length > 0 && gifts.loopsBack(target, damage)) return UNDONE;

    if (isTop) this.batter(target);
    wounds.inflict(target, damage, attacker, dice);
    if (divides) spread.woundOthers(attacker, wounds, dice);
    if (attacker.special !== NO_SPECIAL) specials.afterAttack(attacker, target, true, dice);
    return SETTLED;
  }

  private rollDamage(weapon: Weapon, extras: number, dice: Dice): number {
    let damage = dice.roll(weapon.damage);
    for (let i = 0; i < extras; i++) damage += dice.roll(weapon.extra);
    return damage;
  }

  /** The highest possible damage wears an item of the attacker's choice, and only the weapon matters in a fight. */
  private batter(target: Fighter): void {
    const lost = Math.min(target.condition, this.topDamageWear);
    target.condition -= lost;
    target.team.tally.conditionLost += lost;
    if (lost > 0) this.parts.log?.wear(target, true);
  }
}
