import { type Pool, poolOf } from '../../../../sim/index.ts';
import { BY_STYLE, type Style } from '../../../shared/tactics.ts';
import { holdsEnoughVoid } from '../../checks.ts';
import {
  BOARD,
  BOARDING,
  BREACH,
  DETECTION,
  DISTANCES,
  EMP,
  FIRING,
  FULL_FRAME,
  GRAPPLE,
  GUN,
  HACK,
  HARPOON,
  IDENTIFICATION,
  MINES,
  STEALTH,
  THROW,
} from '../terms.ts';
import type { CrewMember } from './crew-member.ts';
import type { Module } from './module.ts';
import type { Rules, ShipPlan } from './plan.ts';
import type { Ship } from './ship.ts';
import {
  ALWAYS,
  BONUS_ROLLS,
  FIRST_ROLL,
  FLEE,
  LISTED,
  PILOT_LAST,
  PILOT_ORDERS,
  PILOTS_ROLL,
  RISKS,
} from './terms.ts';

interface Temper {
  /** Flees only at this much frame or less, */
  readonly waryFrame: number;
  /** and only if it needs this many times as long to win as the enemy does. */
  readonly hopeless: number;
  /** Tries no risky maneuver that could leave it with less fuel. */
  readonly fuelKept: number;
}

const TEMPERS: Record<Style, Temper> = {
  plain: { waryFrame: 0, hopeless: 0, fuelKept: 0 },
  cautious: { waryFrame: 60, hopeless: 1, fuelKept: 3 },
  balanced: { waryFrame: 30, hopeless: 3, fuelKept: 1 },
  reckless: { waryFrame: 0, hopeless: 0, fuelKept: 0 },
};

const PLAIN = {
  range: 'firing',
  risky: 'never',
  flee_at: 0,
  spend_void_at: 0,
  pilot_acts: 'listed',
  ai_bonus: 'first',
} as const;

function position(choices: readonly string[], choice: string | undefined): number {
  return choice === undefined ? BY_STYLE : choices.indexOf(choice);
}

/**
 * What one use of a module is worth, in tenths of a point of frame damage, with boarding worth a whole frame. It counts
 * no abilities, so that either crew can tell it by looking.
 */
function worthOf(module: Module, hasBoarders: boolean, die: Pool, enemyDr: number, rules: Rules): number {
  const target = rules.check_target;
  const chance = die.chanceOfAtLeast(module.ignoresDr ? target : enemyDr);
  const byBoarder = hasBoarders ? (die.chanceOfAtLeast(target) * FULL_FRAME) / 2 : 0;
  const damage = Math.max(0, Math.min(FULL_FRAME, module.damage.mean));
  const worth = {
    [GUN]: chance * damage,
    [MINES]: Math.min(FULL_FRAME, damage * rules.mines_per_round),
    [BOARD]: chance * FULL_FRAME,
    [GRAPPLE]: chance * (damage / 2 + byBoarder),
    [EMP]: chance * (FULL_FRAME / 5 + byBoarder),
    [HARPOON]: chance * byBoarder,
    [BREACH]: chance * byBoarder,
    [THROW]: chance * byBoarder,
  }[module.use];
  const isUseful =
    worth !== undefined && module.range >= 0 && (worth > 0 || module.use === GUN || module.use === BOARD);
  return isUseful ? Math.max(1, Math.round(10 * worth)) : 0;
}

/** One ship's decisions. A field that holds `BY_STYLE` is decided anew each time. */
export class Tactics {
  range = BY_STYLE;
  risky = BY_STYLE;
  fleeAt = BY_STYLE;
  spendVoidAt = BY_STYLE;
  pilotActs = BY_STYLE;
  aiBonus = BY_STYLE;

  /** The worth of what it can use from a distance, of what needs boarding distance, and of its mines. */
  farPower = 0;
  closePower = 0;
  minePower = 0;
  /** The farthest distance at which all of `farPower` works. */
  reach = FIRING;
  /** Whether its pilot's last move was toward the enemy. */
  closing = true;
  knowsOfMines = false;
  /** Whether the powers are no longer those that it started with. */
  private changed = true;

  private readonly worth: readonly number[];
  private readonly boardersWorth: number;
  private readonly waryFrame: number;
  private readonly hopeless: number;
  /** The least fuel on which it tries a risky maneuver. */
  private readonly riskFuel: number;
  private readonly voidCost: number;
  private readonly voidKept: number;
  private readonly cautious: boolean;
  private readonly reckless: boolean;
  private readonly seesMines: boolean;

  constructor(
    private readonly ship: Ship,
    enemy: ShipPlan,
    rules: Rules,
    moreFollow: boolean,
  ) {
    const { style } = ship.plan.tactics;
    const written = style === 'plain' ? { ...PLAIN, ...ship.plan.tactics } : ship.plan.tactics;
    this.range = position(DISTANCES, written.range);
    this.risky = position(RISKS, written.risky);
    this.fleeAt = written.flee_at ?? BY_STYLE;
    this.spendVoidAt = written.spend_void_at ?? BY_STYLE;
    this.pilotActs = position(PILOT_ORDERS, written.pilot_acts);
    this.aiBonus = position(BONUS_ROLLS, written.ai_bonus);

    const temper = TEMPERS[style];
    this.cautious = style === 'cautious';
    this.reckless = style === 'reckless';
    const holdsBack = moreFollow && !this.reckless;
    const isFree = !ship.needsFuel || rules.maneuver_fuel === 0;
    this.waryFrame = temper.waryFrame;
    this.hopeless = temper.hopeless;
    this.riskFuel = isFree || this.reckless ? 0 : temper.fuelKept + +holdsBack + rules.maneuver_fuel;
    this.voidCost = rules.void_cost;
    this.voidKept = holdsBack ? rules.void_cost : 0;
    this.seesMines = ship.counters('mines');

    const die = poolOf(rules.check_die);
    const hasBoarders = ship.crew.some(({ isBoarder }) => isBoarder);
    const jumpsFreely = hasBoarders && (enemy.isStation || !rules.jump_needs_hold);
    this.worth = ship.modules.map((module) => worthOf(module, hasBoarders, die, enemy.dr, rules));
    this.boardersWorth = jumpsFreely ? Math.ceil(5 * FULL_FRAME * die.chanceOfAtLeast(rules.check_target)) : 0;
  }

  start(): void {
    if (this.changed) this.takeStock();
    this.changed = false;
    this.closing = true;
    this.knowsOfMines = this.seesMines;
  }

  /** Call when a module has stopped working or lost its operator. */
  takeStock(): void {
    const { modules } = this.ship;
    this.changed = true;
    this.farPower = this.minePower = 0;
    this.closePower = this.boardersWorth;
    this.reach = DETECTION;
    for (let i = 0; i < modules.length; i++) {
      const module = modules[i];
      if (this.worth[i] === 0 || !this.isReady(module)) continue;
      if (module.use === MINES) this.minePower += this.worth[i];
      else if (module.range === BOARDING || module.use === BREACH) this.closePower += this.worth[i];
      else {
        this.farPower += this.worth[i];
        this.reach = Math.min(this.reach, module.range);
      }
    }
  }

  flees(): boolean {
    const { ship } = this;
    if (this.fleeAt !== BY_STYLE) return ship.frame <= this.fleeAt;
    const { enemy } = ship;
    const ours = this.farPower + this.closePower + this.minePower;
    const theirs = enemy.tactics.farPower + this.closeThreat();
    if (ours === 0) return theirs > 0 && !this.isWeldingIn();
    const isLosing = ship.frame <= this.waryFrame && enemy.frame * theirs > this.hopeless * ship.frame * ours;
    return isLosing && !this.isWeldingIn();
  }

  /** The distance to steer toward. */
  course(): number {
    if (this.range !== BY_STYLE) return this.range;
    const { ship } = this;
    const close = this.closePower + this.minePower;
    const threat = this.closeThreat();
    if (ship.grappled) return BOARDING;
    if (close > 0 && (close >= threat || this.farPower === 0 || this.reckless)) return BOARDING;
    if (this.farPower === 0) return ship.space.distance;
    // Waiting a step outside firing distance leaves a boarder only the risky double move.
    const keepsOff = threat > 0 && !this.reckless && (ship.enemy.tactics.closing || ship.space.distance <= FIRING);
    return keepsOff && !ship.enemy.isStation ? Math.max(this.reach, IDENTIFICATION) : this.reach;
  }

  risks(): boolean {
    if (this.risky !== BY_STYLE) return this.risky === ALWAYS;
    const { fuel, enemy } = this.ship;
    // A boarder that only steps is shot to pieces by a gunboat that steps away, so it has no fuel worth keeping.
    const isOutranged = this.farPower === 0 && enemy.tactics.farPower > 0 && !enemy.isStation;
    return fuel >= this.riskFuel || (isOutranged && !this.cautious);
  }

  /** The crew fire before the pilot takes them out of range, and after the pilot has brought them into it. */
  handsBeforePilot(): number {
    const { ship, pilotActs } = this;
    if (pilotActs === LISTED) return ship.beforePilot;
    const isLast =
      pilotActs === BY_STYLE ? this.flees() || this.course() > ship.space.distance : pilotActs === PILOT_LAST;
    return isLast ? ship.hands.length : 0;
  }

  bonusRoll(): number {
    if (this.aiBonus !== BY_STYLE) return this.aiBonus;
    return this.flees() ? PILOTS_ROLL : FIRST_ROLL;
  }

  spendsVoid(member: CrewMember, action: number): boolean {
    const { voidCost, voidKept } = this;
    if (this.spendVoidAt !== BY_STYLE) return holdsEnoughVoid(member, this.spendVoidAt, voidCost);
    if (action === FLEE) return member.voidPoints >= voidCost;
    // A last point carries no risk of corruption, and one kept back may yet save a life.
    return this.cautious ? member.voidPoints === voidCost && voidKept === 0 : member.voidPoints >= voidCost + voidKept;
  }

  /** The module that an enemy hacker would most want to lock this crew out of. */
  mostNeeded(): Module | undefined {
    const { modules } = this.ship;
    let best = -1;
    for (let i = 0; i < modules.length; i++) {
      const { use, drBonus, entry } = modules[i];
      const matters = this.worth[i] > 0 || use === HACK || drBonus !== undefined || entry.roll_bonus > 0;
      if (matters && this.isReady(modules[i]) && (best < 0 || this.worth[i] > this.worth[best])) best = i;
    }
    return best < 0 ? undefined : modules[best];
  }

  /** Whether a boarder is on the enemy's hull, and would be left behind. */
  private isWeldingIn(): boolean {
    const { crew } = this.ship;
    for (let i = 0; i < crew.length; i++) if (crew[i].welding > 0) return true;
    return false;
  }

  private closeThreat(): number {
    const theirs = this.ship.enemy.tactics;
    return theirs.closePower + (this.knowsOfMines ? theirs.minePower : 0);
  }

  private hasBoarder(): boolean {
    for (const { isBoarder, away } of this.ship.crew) if (isBoarder && !away) return true;
    return false;
  }

  private isReady(module: Module): boolean {
    const { crew } = this.ship;
    if (!module.works || module.use === STEALTH) return false;
    if (module.use === THROW && !this.hasBoarder()) return false;
    if (module.action < 0) return true;
    for (let i = 0; i < crew.length; i++) if (crew[i].module === module) return !crew[i].away;
    return false;
  }
}
