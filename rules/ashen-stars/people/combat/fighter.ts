import { type Pool, poolOf, type Table } from '../../../../sim/index.ts';
import type { Person } from '../../../shared/measures.ts';
import { BY_STYLE } from '../../../shared/tactics.ts';
import { TARGETING, type Target } from '../../../shared/targeting.ts';
import { ONCE } from '../../injury.ts';
import { ABILITIES, COMBAT_EVENTS, type CombatHooks, SETTINGS } from './events.ts';
import type { Exposure } from './exposures.ts';
import type { FighterPlan, Profile, TeamPlan } from './plan.ts';
import type { CombatRules } from './rules.ts';

/** The abilities tested outside attacks. */
export type SidePool = 'athletics' | 'infiltration' | 'senseTrouble' | 'composure';

export interface Peril extends Exposure {
  readonly damageRoll: Pool;
  /** What the test to avoid it is for, in a replay. */
  readonly avoiding: string;
}

function perilOf(exposure: Exposure): Peril {
  return { ...exposure, damageRoll: poolOf(exposure.damage), avoiding: `avoid the ${exposure.id}` };
}

/** Roughly the Health that one hit takes, for weighing NLD hits against wounds. */
const A_HIT = 4;

/** What weapons and enhancements have done to a fighter. Most fights leave all of it untouched. */
class Marks {
  fritzed = false;
  beaconed = false;
  distracted = false;
  /** By a Serenitizer Archer, and by a Sensei. */
  disarmed = false;
  softened = false;
  handgunShown = false;
  frenzied = false;
  /** Suffering as if hurt, from poison and from terror. */
  sick = false;
  shaken = false;
  /** Each a stage of `ONCE`. */
  keratin: number = ONCE.ready;
  regenerate: number = ONCE.ready;
  /** Has been hurt (1), seriously wounded (2) or killed (3) with a Berserker. */
  berserk = 0;
  /** NLD hits after the first, where it takes more than two. */
  nulledAgain = 0;
  /** Rounds under an exposure, or -1 once it is over. */
  exposed = 0;
  /** Metres closed. */
  advanced = 0;
  /** Attacks and misses, for an Attack Pattern. */
  attacks = 0;
  misses = 0;

  clear(): void {
    this.fritzed = this.beaconed = this.distracted = this.disarmed = this.softened = false;
    this.keratin = this.regenerate = ONCE.ready;
    this.handgunShown = this.frenzied = this.sick = this.shaken = false;
    this.berserk = this.nulledAgain = this.exposed = this.advanced = this.attacks = this.misses = 0;
  }
}

export class Fighter implements Person, Target {
  readonly name: string;
  readonly on: CombatHooks;
  readonly marks = new Marks();
  readonly peril: Peril | undefined;
  /** Only effects change these two. */
  readonly edge: { boost: number; threshold: number; armor: number; damage: number };
  readonly orders: { attack: number; setting: number; target: number; spend: number; strain: number };
  private readonly forms: readonly Profile[];

  form = 0;
  health = 0;
  /** Neither first aid nor Regenerate goes past the Health with which the fight began. */
  fullHealth = 0;
  /** False also for someone who is unharmed but will not fight. */
  standing = true;
  down = false;
  dead = false;
  absent = false;
  nulled = false;
  isSetToKill = false;
  scuffling = 0;
  shooting = 0;
  athletics = 0;
  medic = 0;
  infiltration = 0;
  senseTrouble = 0;
  /** Resist Battle Frenzy. */
  composure = 0;
  poppers = 0;
  grenades = 0;
  lostActions = 0;
  venom = 0;

  constructor(
    readonly plan: FighterPlan,
    readonly team: Team,
    private readonly rules: CombatRules,
    table: Table,
  ) {
    const { attack, setting, target, spend, strain } = team.plan.tactics;
    const indexOf = (names: readonly string[], name?: string): number => (name ? names.indexOf(name) : BY_STYLE);
    this.name = plan.name;
    this.forms = plan.forms;
    this.peril = plan.exposure && perilOf(plan.exposure);
    this.edge = { boost: plan.forms[0].stats.boost, threshold: 0, armor: 0, damage: 0 };
    this.orders = {
      attack: indexOf(ABILITIES, attack),
      setting: indexOf(SETTINGS, setting),
      target: indexOf(TARGETING, target),
      spend: typeof spend === 'number' ? spend : BY_STYLE,
      strain: strain ?? BY_STYLE,
    };
    this.on = table.effects.bind(COMBAT_EVENTS, this, plan.effects);
    this.become(0);
  }

  get profile(): Profile {
    return this.forms[this.form];
  }

  get canTransform(): boolean {
    return this.form + 1 < this.forms.length;
  }

  /** The Health to be lost before they are likely to drop. */
  get toughness(): number {
    return Math.max(1, this.health - this.profile.dropsAt);
  }

  /** The NLD hits that it takes to drop them, once past their poppers (p. 76). */
  get nullsLeft(): number {
    const { nld_hits } = this.rules;
    if (this.profile.frail) return 1;
    if (!this.nulled) return nld_hits;
    return nld_hits > 2 ? nld_hits - 1 - this.marks.nulledAgain : 1;
  }

  get hitsToNull(): number {
    return this.poppers + this.nullsLeft;
  }

  get stamina(): number {
    const { armor, nullable } = this.profile;
    const byNulling = nullable && this.team.foes.canNull ? A_HIT * this.hitsToNull : 0;
    if (byNulling === A_HIT) return A_HIT;
    const byWounds = Math.max(A_HIT, this.toughness + 2 * armor);
    return byNulling > 0 ? Math.min(byWounds, byNulling) : byWounds;
  }

  get threat(): number {
    const { blowDamage, shotDamage, range, stats } = this.profile;
    const close = (A_HIT + blowDamage + stats.venom) * (3 + Math.min(3, this.scuffling));
    return Math.max(1, close, range > 0 ? (A_HIT + shotDamage) * (3 + Math.min(3, this.shooting)) : 0);
  }

  /** Takes one of its forms, fresh. */
  become(form: number): void {
    const { stats } = this.forms[form];
    this.form = form;
    this.health = this.fullHealth = stats.health;
    this.standing = true;
    this.down = this.dead = this.absent = this.nulled = this.isSetToKill = false;
    this.scuffling = stats.scuffling;
    this.shooting = stats.shooting;
    this.athletics = stats.athletics;
    this.medic = stats.medic;
    this.infiltration = stats.infiltration;
    this.senseTrouble = stats.sense_trouble;
    this.composure = stats.resist_battle_frenzy;
    this.poppers = Math.min(stats.poppers, this.rules.poppers_worn);
    this.grenades = stats.grenades;
    this.lostActions = this.venom = 0;
    this.marks.clear();
  }

  stayBehind(): void {
    this.withdraw();
    this.absent = this.down = true;
  }

  withdraw(): void {
    if (this.standing) this.team.standing--;
    this.standing = false;
  }
}

export class Team {
  readonly name: string;
  readonly members: Fighter[];
  readonly totals = { damage: 0 };
  readonly canNull: boolean;
  readonly hasTavak: boolean;
  foes: Team = this;

  standing = 0;
  surprised = false;
  hasFled = false;
  /** The foe on whom a style has everyone concentrate. */
  focus = 0;
  /** Members seriously wounded so far, counted only for a tavak's sake. */
  wounded = 0;

  constructor(
    readonly plan: TeamPlan,
    rules: CombatRules,
    table: Table,
  ) {
    this.name = plan.name;
    this.members = plan.members.map((member) => new Fighter(member, this, rules, table));
    this.canNull = plan.tactics.setting !== 'lethal' && this.members.some(({ profile }) => profile.canNull);
    this.hasTavak = this.members.some(({ profile }) => profile.tavak);
  }

  start(isSurprised: boolean): void {
    const { members } = this;
    for (let i = 0; i < members.length; i++) members[i].become(0);
    this.standing = members.length;
    this.surprised = isSurprised;
    this.hasFled = false;
    this.focus = -1;
    this.wounded = this.totals.damage = 0;
  }

  /** The first member standing after this one in the list, going round. */
  nearestTo(member: Fighter): Fighter | undefined {
    const { members } = this;
    const at = members.indexOf(member);
    for (let i = 1; i < members.length; i++) {
      const other = members[(at + i) % members.length];
      if (other.standing) return other;
    }
    return undefined;
  }

  /** The standing member with the most (1) or least (-1) in a pool. Someone must be standing. */
  extreme(pool: SidePool, sign: 1 | -1): Fighter {
    let best = this.members[0];
    for (const member of this.members) {
      if (member.standing && (!best.standing || sign * (member[pool] - best[pool]) > 0)) best = member;
    }
    return best;
  }
}
