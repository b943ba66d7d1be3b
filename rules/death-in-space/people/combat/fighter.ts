import type { Hooks, Table } from '../../../../sim/index.ts';
import type { Person } from '../../../shared/measures.ts';
import type { Target } from '../../../shared/targeting.ts';
import type { VoidHolder } from '../../checks.ts';
import { type CombatEvents, EVENTS } from './events.ts';
import { Habits } from './habits.ts';
import {
  BDY,
  COVERS,
  type CombatRules,
  DEX,
  FULL_COVER,
  type MemberPlan,
  SPECIALS,
  SWARM,
  TEC,
  type WrittenTactics,
} from './plan.ts';
import type { Team } from './team.ts';
import { Weapon } from './weapon.ts';

export const NOBODY = -1;
export const NO_LIMIT = -1;

/** What only some fights bring: specials, traps, mutations, movement and lack of air. */
export class Plight {
  /** Meters along the line between the sides. */
  position = 0;
  /** In full cover until the next turn. */
  ducking = false;
  /** Has already been attacked by the hive or swarm whose turn it is. */
  bitten = false;
  blindTurns = 0;
  membraneTurns = 0;
  damperTurns = 0;
  injections = 0;
  /** For a hive decayer: the position on the other side of the one that it is about to swallow. */
  prey = NOBODY;
  /** The position on the other side of the creature that has swallowed this one, and the rounds left to live. */
  swallowedBy = NOBODY;
  digestion = 0;
  oxygen = 0;
  /** Once the air is gone: rounds until passing out, and then until the BDY checks begin. */
  breath = 0;
  airless = false;

  reset(plan: MemberPlan, position: number): void {
    this.position = position;
    this.ducking = this.bitten = this.airless = false;
    this.blindTurns = this.membraneTurns = this.damperTurns = this.digestion = this.breath = 0;
    this.injections = plan.injections;
    this.prey = this.swallowedBy = NOBODY;
    this.oxygen = plan.oxygen;
  }
}

/** Plans differ in which keys they have, and reading them in every trial would be slow. */
function startOf({
  hp,
  absent,
  voidPoints,
  heightenedPain,
  rerolls,
  shots,
  clips = NO_LIMIT,
  condition,
  cover,
}: MemberPlan) {
  return { hp, absent, voidPoints, heightenedPain, rerolls, shots, clips, condition, cover: COVERS.indexOf(cover) };
}

/** A person or creature in a fight. */
export class Fighter implements Target, Person, VoidHolder {
  hp = 0;
  standing = false;
  down = false;
  dead = false;
  absent = false;
  voidPoints = 0;
  heightenedPain = false;
  rerolls = 0;
  shots = 0;
  clips = 0;
  condition = 0;
  usedWeapon = false;
  lostTurns = 0;
  cover = 0;

  // These change only by rolling a character, or by effects.
  maxHp: number;
  bdy: number;
  dex: number;
  svy: number;
  tec: number;
  dr: number;
  /** A starting bonus can bring a rolled character a pistol or a suit. */
  lacksWeapon: boolean;
  hasBonusSuit = false;
  /** Hundredths of a hit point a round, as `Tactics` sizes it up. */
  threat = 0;

  readonly name: string;
  readonly pc: boolean;
  readonly leader: boolean;
  /** The number among all who fight. */
  readonly id: number;
  readonly special: number;
  readonly attacks: number;
  readonly isMutant: boolean;
  readonly ml: number | undefined;
  readonly load: number | undefined;
  readonly weapon: Weapon;
  readonly bare: Weapon;
  readonly plight = new Plight();
  readonly habits: Habits;
  readonly on: Hooks<CombatEvents>;
  private readonly start: ReturnType<typeof startOf>;
  private readonly armor: readonly number[];
  private readonly bonusSuit: readonly number[];

  /** `at` is the position on the side. */
  constructor(
    readonly plan: MemberPlan,
    readonly team: Team,
    readonly at: number,
    tactics: WrittenTactics,
    rules: CombatRules,
    table: Table,
  ) {
    this.maxHp = plan.maxHp;
    this.bdy = plan.bdy;
    this.dex = plan.dex;
    this.svy = plan.svy;
    this.tec = plan.tec;
    this.dr = plan.dr;
    this.lacksWeapon = plan.weapon === undefined;
    this.name = plan.name;
    this.pc = plan.pc;
    this.leader = plan.leader;
    this.special = SPECIALS.indexOf(plan.special);
    this.id = team.firstId + at;
    this.attacks = plan.attacks;
    this.isMutant = plan.mutations.length > 0;
    this.ml = plan.ml;
    this.load = plan.load;
    this.weapon = new Weapon(plan.weapon ?? plan.rolled?.pistol ?? plan.bare, rules);
    this.bare = new Weapon(plan.bare, rules);
    this.habits = new Habits(tactics, {
      mayRisk: plan.pc || rules.npc_risky,
      cost: rules.void_cost,
      forMutation: this.isMutant ? rules.mutation_cost : 0,
      forLater: team.savesForLater ? rules.void_cost : 0,
    });
    this.start = startOf(plan);
    this.armor = plan.armor.against;
    this.bonusSuit = plan.rolled?.suit?.against ?? this.armor;
    this.on = table.effects.bind(EVENTS, this, plan.effects);
  }

  get stamina(): number {
    return this.hp;
  }

  /** With the weapon broken, or no shot and no clip left, one fights bare-handed. */
  get inHand(): Weapon {
    const { weapon } = this;
    if (this.condition === 0 && weapon.condition > 0) return this.bare;
    if (this.clips === 0 && this.shots === 0 && weapon.uses > 0) return this.bare;
    return this.lacksWeapon ? this.bare : weapon;
  }

  get inSuit(): boolean {
    return this.hasBonusSuit || this.plan.armor.eva;
  }

  reset(): void {
    const { start } = this;
    this.hp = start.hp;
    this.absent = start.absent;
    this.standing = !start.absent;
    this.down = this.dead = this.usedWeapon = false;
    this.voidPoints = start.voidPoints;
    this.lostTurns = 0;
    this.heightenedPain = start.heightenedPain;
    this.rerolls = start.rerolls;
    this.shots = start.shots;
    this.clips = start.clips;
    this.condition = start.condition;
    this.cover = start.cover;
  }

  attackBonus({ ability }: Weapon): number {
    if (ability === TEC) return this.tec;
    if (ability === BDY) return this.bdy;
    return ability === DEX ? this.dex : this.svy;
  }

  defenseAgainst({ type }: Weapon): number {
    return this.dr + (this.hasBonusSuit ? this.bonusSuit : this.armor)[type];
  }

  awaitsReload(weapon: Weapon): boolean {
    return weapon.uses > 0 && this.shots === 0 && !weapon.singleUse;
  }

  wear(points: number): void {
    const lost = Math.min(this.condition, points);
    this.condition -= lost;
    this.team.tally.conditionLost += lost;
  }

  /** Once the fight is over, a clip that costs nothing goes in. */
  standDown(): void {
    this.lostTurns = 0;
    if (this.clips === NO_LIMIT) this.takeClip();
  }

  takeClip(): void {
    if (this.clips > 0) this.clips--;
    this.shots = this.weapon.uses;
  }
}

/** Swarms shrug off all but fire and explosions (p. 94), and damper skin stops what is slow (p. 41). */
export function isImmune(target: Fighter, weapon: Weapon): boolean {
  return (target.special === SWARM && !weapon.burns) || (target.plight.damperTurns > 0 && weapon.slow);
}

export function isHidden({ cover, plight }: Fighter): boolean {
  return cover === FULL_COVER || plight.ducking;
}
