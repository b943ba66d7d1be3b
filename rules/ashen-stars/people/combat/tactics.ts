import type { Dice } from '../../../../sim/index.ts';
import { BY_STYLE, type Style } from '../../../shared/tactics.ts';
import { chooseTarget, DEADLIEST, FIRST, RANDOM } from '../../../shared/targeting.ts';
import type { Fighter, Team } from './fighter.ts';
import { LETHAL, NLD, SCUFFLE, type TeamPlan } from './plan.ts';
import type { Referee } from './referee.ts';

const SCUFFLING = 0;
const HOPELESS = 1e6;
/** No chance counts as less than this. */
const SLIM = 0.01;
/** Killing costs a Laser Reputation, so it must look this many times quicker than NLD. */
const SCRUPLES = { plain: 1, reckless: 1, balanced: 1.1, cautious: 3 };
/** An attack is worth about this much healing. */
const WORTH_AN_ACTION = 6;
/** Medic points kept for stabilizing the wounded when more scenes follow. */
const MEDIC_RESERVE = 4;

/** One side's decisions. A written tactic is followed; the rest follow the style. */
export class Tactics {
  readonly douses: boolean;
  readonly pursues: boolean;
  readonly mayFlee: boolean;
  private readonly written: TeamPlan['tactics'];
  private readonly style: Style;
  private readonly isPlain: boolean;
  private readonly isReckless: boolean;
  private readonly isShrewd: boolean;
  private readonly followsPattern: boolean;
  private readonly countedOn: number;
  private readonly scruples: number;
  private readonly minDamage: number;
  private readonly grenadeAt: number;
  private readonly medicReserve: number;

  constructor(
    tactics: TeamPlan['tactics'],
    /** The foes' Difficulty to dodge a grenade. */
    blast: number,
    private readonly referee: Referee,
    moreFollow: boolean,
  ) {
    const { style } = tactics;
    this.written = tactics;
    this.style = style;
    this.isPlain = style === 'plain';
    this.isReckless = style === 'reckless';
    this.isShrewd = style === 'balanced' || style === 'cautious';
    this.followsPattern = tactics.spend === 'pattern' || !this.isShrewd;
    this.countedOn = referee.odds.rollCountedOn(style, moreFollow);
    this.medicReserve = moreFollow && tactics.first_aid_at === undefined ? MEDIC_RESERVE : 0;
    this.scruples = SCRUPLES[style];
    this.minDamage = referee.rules.min_damage;
    this.douses = tactics.douse ?? this.isShrewd;
    this.pursues = tactics.pursue ?? this.isReckless;
    this.mayFlee = tactics.flee_at === undefined ? this.isShrewd : tactics.flee_at > 0;
    const crowd = blast < 0 ? 0 : (blast > referee.rules.blast_near ? 2 : 3) + +moreFollow;
    this.grenadeAt = tactics.grenade_at ?? (this.isShrewd ? crowd : +this.isReckless);
  }

  /** Someone on the other side must be standing. Shrewd sides all stay on one foe until that foe drops. */
  target({ orders, team }: Fighter, dice: Dice): Fighter {
    const { members, standing } = team.foes;
    if (orders.target !== BY_STYLE) return members[chooseTarget(orders.target, members, standing, dice)];
    if (!this.isShrewd) return members[chooseTarget(this.isPlain ? FIRST : RANDOM, members, standing, dice)];
    if (team.focus < 0 || !members[team.focus].standing) team.focus = chooseTarget(DEADLIEST, members, standing, dice);
    return members[team.focus];
  }

  /** The ability and the setting. */
  way(fighter: Fighter, target: Fighter): number {
    const { profile, orders } = fighter;
    if (profile.range === 0 || orders.attack === SCUFFLING) return SCUFFLE;
    const canKill = profile.canKill && !fighter.marks.disarmed && this.switchCost(fighter) <= fighter.shooting;
    const isFree = canKill && profile.canNull && orders.setting === BY_STYLE;
    const wantsKill = orders.setting === BY_STYLE ? this.isReckless : orders.setting > 0;
    if (!canKill && !profile.canNull) return SCUFFLE;
    let way = canKill && (wantsKill || !profile.canNull) ? LETHAL : NLD;
    const mustShoot = orders.attack !== BY_STYLE || this.isPlain || this.referee.distance(fighter, target) > 0;
    if (!this.isShrewd) return mustShoot || fighter.shooting >= fighter.scuffling ? way : SCUFFLE;

    // Both settings need the same roll, and a way that would be slower even with sure hits is weighed no further.
    const { scruples } = this;
    const needed = this.needed(fighter, target, NLD);
    const toKill = canKill ? fighter.shooting - this.switchCost(fighter) : 0;
    let least = this.effort(this.hitsToDrop(fighter, target, way), needed, way === LETHAL ? toKill : fighter.shooting);
    if (least <= scruples) return way;
    if (isFree && !(target.hitsToNull === 1 && least < HOPELESS)) {
      const shots = this.hitsToDrop(fighter, target, LETHAL);
      const byKilling = shots * scruples < least ? this.effort(shots, needed, toKill) * scruples : least;
      if (byKilling < least) {
        way = LETHAL;
        least = byKilling;
      }
    }
    if (mustShoot && (least < HOPELESS || orders.attack !== BY_STYLE)) return way;
    const blows = this.hitsToDrop(fighter, target, SCUFFLE);
    if (blows * scruples >= least) return way;
    return this.effort(blows, this.needed(fighter, target, SCUFFLE), fighter.scuffling) * scruples < least
      ? SCUFFLE
      : way;
  }

  /** `needed` is the roll that hits unaided. */
  spend(fighter: Fighter, target: Fighter, way: number, needed: number, pool: number): number {
    const { orders, profile, marks } = fighter;
    if (orders.spend !== BY_STYLE) return Math.min(orders.spend, pool);
    const { odds, rules } = this.referee;
    if (!this.followsPattern)
      return odds.spendFor(needed + this.marginWanted(fighter, target, way), this.countedOn, pool);
    const pattern = way === SCUFFLE ? profile.stats.scuffling_pattern : profile.stats.shooting_pattern;
    if (pattern.length === 0) return this.isReckless && !this.written.spend ? (pool + 1) >> 1 : 0;
    const at = Math.min(marks.attacks, pattern.length - 1);
    marks.attacks = at + 1;
    return Math.min(pool, pattern[at] + marks.misses * rules.pattern_raise);
  }

  /** For any test but an attack. */
  testSpend(needed: number, pool: number): number {
    const spend = this.written.test_spend;
    if (spend !== undefined) return Math.min(spend, pool);
    return this.isPlain ? 0 : this.referee.odds.spendFor(needed, this.countedOn, pool);
  }

  /** Staying up wins fights, but the next hit is then likelier to kill. */
  strain({ orders, health }: Fighter): number {
    if (orders.strain !== BY_STYLE) return orders.strain;
    const { hurt_at, strain_cost } = this.referee.rules;
    return this.isPlain || this.style === 'cautious' ? 0 : (hurt_at - health) * strain_cost;
  }

  get buysBackActions(): boolean {
    return !this.isPlain;
  }

  throwsGrenade(thrower: Fighter, target: Fighter): boolean {
    const isUseful = this.written.grenade_at !== undefined || target.profile.nullable;
    return this.grenadeAt > 0 && thrower.team.foes.standing >= this.grenadeAt && isUseful;
  }

  /** Whom a medic treats instead of attacking: first the stung, then the lowest. */
  patient(medic: Fighter): Fighter | undefined {
    const { rules } = this.referee;
    const limit = this.written.first_aid_at;
    if (limit === undefined && !this.isShrewd) return undefined;
    const { members } = medic.team;
    let patient: Fighter | undefined;
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      if (member.venom > 0 && member !== medic && !member.dead && medic.medic >= rules.antivenom_cost) return member;
      if (!member.standing || member.health >= member.fullHealth || (patient && patient.health <= member.health))
        continue;
      const rate = member === medic ? rules.medic_heals_self : rules.medic_heals;
      const gain = Math.min(rate * this.medicPoints(medic), member.fullHealth - member.health);
      const isWorthIt =
        limit === undefined ? gain >= WORTH_AN_ACTION && this.isInDanger(member) : member.health <= limit;
      if (isWorthIt && gain > 0) patient = member;
    }
    return patient;
  }

  medicPoints({ medic }: Fighter): number {
    return Math.max(0, medic - this.medicReserve);
  }

  flees({ members, standing, foes }: Team): boolean {
    if (standing === members.length) return false;
    let down = 0;
    let fit = 0;
    for (let i = 0; i < members.length; i++) {
      if (members[i].down && !members[i].absent) down++;
      if (members[i].standing && !this.referee.injury.isHurt(members[i])) fit++;
    }
    if (this.written.flee_at !== undefined) return down >= this.written.flee_at;
    if (this.style === 'cautious') return down >= standing && foes.standing > standing;
    return down > 0 && fit === 0 && foes.standing >= 3 * standing;
  }

  switchCost({ isSetToKill, profile }: Fighter): number {
    return isSetToKill ? 0 : profile.lethalCost;
  }

  private isInDanger(member: Fighter): boolean {
    return member.health <= this.referee.rules.hurt_at + (this.style === 'cautious' ? 4 : 2);
  }

  /** The roll that does any good unaided. */
  private needed(fighter: Fighter, target: Fighter, way: number): number {
    const { referee } = this;
    return (
      referee.difficulty(fighter, target, way) - referee.bonus(fighter, way) + this.marginWanted(fighter, target, way)
    );
  }

  private marginWanted(fighter: Fighter, { profile }: Fighter, way: number): number {
    if (profile.nullable || way === SCUFFLE) return 0;
    return profile.stats.nld === 'machine' && fighter.profile.disruptor ? this.referee.rules.machine_margin : 0;
  }

  /** About how many attacks it takes to land these hits, with the pool shared among them. */
  private effort(hits: number, needed: number, pool: number): number {
    const chance = this.referee.odds.of(needed - ((pool / hits) | 0));
    return hits / Math.max(chance, SLIM);
  }

  private hitsToDrop(fighter: Fighter, target: Fighter, way: number): number {
    const { profile } = target;
    const isDisruption = way === SCUFFLE ? fighter.profile.nullingBlows : fighter.profile.disruptor;
    if (!isDisruption) return this.hitsToWound(fighter, target, way, HOPELESS);
    if (!profile.nullable && (profile.stats.nld === 'machine' || profile.stats.nld === 'dermoid')) return 1;
    if (way === LETHAL && !(profile.tricky && profile.has['frequency-transducer'])) {
      return this.hitsToWound(fighter, target, way, profile.disruptionCap);
    }
    return profile.nullable ? target.hitsToNull : HOPELESS;
  }

  private hitsToWound(fighter: Fighter, target: Fighter, way: number, cap: number): number {
    const { referee } = this;
    const { mean, max } = referee.damageDie;
    const modifier = referee.damageModifier(fighter, way) - referee.armor(fighter, target, way);
    // Where armour stops the average roll, the high ones still get through.
    const damage = Math.min(cap, Math.max(mean + modifier, (max + modifier) / 4, this.minDamage));
    return damage > 0 ? Math.max(1, target.toughness / damage + 0.4) : HOPELESS;
  }
}
