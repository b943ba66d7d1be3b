import { type Pool, poolOf } from '../../../../sim/index.ts';
import { Injury, ONCE } from '../../injury.ts';
import { Odds } from '../odds.ts';
import type { Fighter } from './fighter.ts';
import { type CombatPlan, SCUFFLE } from './plan.ts';
import type { CombatRules } from './rules.ts';

/** The stages of a Berserker (p. 128). */
export const BERSERK = { hurt: 1, wounded: 2, dying: 3 } as const;

/** The numbers of an attack, which the rules apply and tactics weigh. */
export class Referee {
  readonly rules: CombatRules;
  readonly injury: Injury;
  readonly odds: Odds;
  readonly damageDie: Pool;
  private readonly range: number;
  private readonly pointBlank: number;

  constructor({ rules, range, pointBlank }: CombatPlan) {
    this.rules = rules;
    this.injury = new Injury(rules);
    this.odds = new Odds(rules.test_die);
    this.damageDie = poolOf(rules.damage_die);
    this.range = range;
    this.pointBlank = pointBlank ? rules.point_blank_damage : 0;
  }

  distance(one: Fighter, other: Fighter): number {
    return this.range === 0 ? 0 : Math.max(0, this.range - one.marks.advanced - other.marks.advanced);
  }

  /** What wounds and surprise add to the Difficulty of anything that a fighter tries (pp. 73, 77). */
  handicap(fighter: Fighter): number {
    const { marks, team } = fighter;
    const isHurt = (this.injury.isHurt(fighter) && marks.berserk < BERSERK.wounded) || marks.sick || marks.shaken;
    return (isHurt ? this.rules.hurt_penalty : 0) + (team.surprised ? this.rules.surprise_penalty : 0);
  }

  /** pp. 72-77 */
  hitThreshold(target: Fighter, isClose: boolean): number {
    const { profile, marks } = target;
    const { rules } = this;
    let threshold = (isClose ? profile.closeThreshold : profile.threshold) + target.edge.threshold;
    if (isClose && marks.fritzed) threshold -= rules.deflector_bonus;
    if (marks.frenzied) threshold = Math.min(threshold - rules.frenzy_penalty, rules.frenzy_threshold);
    return target.nulled && !profile.has['refractive-skin'] ? threshold - rules.nulled_penalty : threshold;
  }

  /** The result that an attack needs. */
  difficulty(attacker: Fighter, target: Fighter, way: number): number {
    const difficulty = this.hitThreshold(target, way === SCUFFLE) + this.handicap(attacker);
    if (way === SCUFFLE) return difficulty;
    const { rules } = this;
    const { profile } = attacker;
    let modifier = target.team.plan.cover;
    if (attacker.marks.distracted) modifier += rules.distraction_penalty;
    if (target.marks.beaconed && profile.disruptor) modifier -= rules.beacon_bonus;
    if (profile.tricky && profile.has['ocular-input-analyzer']) modifier -= rules.ocular_bonus;
    return difficulty + modifier;
  }

  /** Added to an attack's die. */
  bonus({ profile, marks, edge }: Fighter, way: number): number {
    const isDrawing = profile.tricky && way !== SCUFFLE && profile.has.handgun && !marks.handgunShown;
    return isDrawing ? edge.boost + this.rules.handgun_bonus : edge.boost;
  }

  damageModifier({ profile, marks, edge }: Fighter, way: number): number {
    if (way !== SCUFFLE) return profile.shotDamage + this.pointBlank + edge.damage;
    const stages = marks.berserk >= BERSERK.dying ? BERSERK.wounded + this.rules.berserk_dying_factor : marks.berserk;
    return profile.blowDamage + edge.damage + stages * this.rules.berserk_damage;
  }

  armor(attacker: Fighter, { profile, marks, edge }: Fighter, way: number): number {
    if (way === SCUFFLE)
      return profile.armor + edge.armor + (marks.keratin === ONCE.active ? this.rules.keratin_armor : 0);
    return (attacker.profile.disruptor ? profile.disruptionArmor : profile.gunArmor) + edge.armor;
  }
}
