import type { Hooks, Table } from '../../../../sim/index.ts';
import { GRAPPLE, MINES, THROW } from '../terms.ts';
import { CrewMember } from './crew-member.ts';
import { SHIP_EVENTS, type ShipEvents } from './events.ts';
import { Module } from './module.ts';
import type { Rules, ShipPlan } from './plan.ts';
import { Tactics } from './tactics.ts';
import { ADRIFT, BOARDED, BROKEN, FLED, IN_THE_FIGHT } from './terms.ts';

/** What lies between the two ships. */
export class Space {
  distance = 0;
  /** Whether either ship is out, as `Ship.settle` last found. */
  over = false;
}

export class Ship {
  frame = 0;
  condition = 0;
  maxCondition = 0;
  fuel = 0;
  dr = 0;
  /** `FLED` or `BOARDED`, once it is. */
  exit = IN_THE_FIGHT;
  lostTurns = 0;
  /** Minutes of welding until a harpoon no longer holds it. */
  hooked = 0;
  grappled = false;
  /** Has holes large enough to climb through. */
  holed = false;
  hadDisaster = false;
  /** Condition lost to wear after the fight. */
  worn = 0;
  startFrame = 0;
  startCondition = 0;
  startFuel = 0;

  enemy: Ship = this;
  readonly name: string;
  readonly isStation: boolean;
  readonly needsFuel: boolean;
  readonly hasThrower: boolean;
  readonly modules: readonly Module[];
  readonly plating: readonly Module[];
  readonly advisers: readonly Module[];
  readonly mines: readonly Module[];
  readonly recharging: readonly Module[];
  readonly computers: readonly Module[];
  readonly grapplers: Module | undefined;
  readonly crew: readonly CrewMember[];
  /** The crew but for the pilot, and how many of them are listed before the pilot. */
  readonly hands: readonly CrewMember[];
  readonly beforePilot: number;
  readonly pilot: CrewMember | undefined;
  /**
   * False for most ships: no effects, no replay, no plating, AI or mines, and nothing to recharge. Rules that every
   * turn goes through test this once, and pass by all that cannot happen.
   */
  readonly intricate: boolean;
  readonly tactics: Tactics;
  readonly on: Hooks<ShipEvents>;
  /** At or under this much fuel it is adrift; -1 if it never is. */
  private readonly adriftAt: number;

  constructor(
    readonly plan: ShipPlan,
    /** Its side's position. */
    readonly seat: number,
    enemy: ShipPlan,
    readonly space: Space,
    rules: Rules,
    table: Table,
  ) {
    const modules = plan.modules.map((entry) => new Module(entry, rules, enemy.isStation));
    this.name = plan.name;
    this.dr = plan.dr;
    this.isStation = plan.isStation;
    this.needsFuel = plan.needsFuel;
    this.adriftAt = plan.needsFuel && rules.modules_need_fuel ? 0 : -1;
    this.modules = modules;
    this.plating = modules.filter(({ drBonus }) => drBonus);
    this.advisers = modules.filter(({ entry }) => entry.roll_bonus > 0);
    this.mines = modules.filter(({ use }) => use === MINES);
    this.recharging = modules.filter(({ recharge }) => recharge > 0);
    this.computers = modules.filter(({ entry }) => entry.computer);
    this.grapplers = modules.find(({ use }) => use === GRAPPLE);
    this.hasThrower = modules.some(({ use }) => use === THROW);
    this.crew = plan.crew.map((member, at) => new CrewMember(member, this, at, plan.effects, table));
    this.pilot = this.crew.find(({ isPilot }) => isPilot);
    this.hands = this.crew.filter(({ isPilot }) => !isPilot);
    this.beforePilot = this.pilot ? this.crew.indexOf(this.pilot) : 0;
    this.tactics = new Tactics(this, enemy, rules, table.savesForLater(seat));
    const effects = [...plan.effects, ...plan.modules.flatMap((module) => module.effects)];
    this.on = table.effects.bind(SHIP_EVENTS, this, effects);
    const hasEffects = [this, ...this.crew].some(({ on }) => Object.values(on).some(Boolean));
    const extras = [this.plating, this.advisers, this.mines, this.recharging].flat();
    this.intricate = hasEffects || extras.length > 0 || table.log !== undefined;
    this.start();
  }

  /** p. 43 */
  get broken(): boolean {
    return this.frame <= 0 || this.condition <= 0;
  }

  get out(): boolean {
    return this.broken || this.exit !== IN_THE_FIGHT || this.fuel <= this.adriftAt;
  }

  /** The first reason that applies for being out. */
  get fate(): number {
    if (this.broken) return BROKEN;
    if (this.exit !== IN_THE_FIGHT) return this.exit;
    return this.out ? ADRIFT : IN_THE_FIGHT;
  }

  /** What is left once wear is counted; a broken ship has none (p. 58). */
  get finalCondition(): number {
    return this.broken ? 0 : Math.max(0, this.condition - this.worn);
  }

  start(): void {
    const { plan, modules, crew } = this;
    this.frame = this.startFrame = plan.frame;
    this.condition = this.startCondition = plan.condition;
    this.fuel = this.startFuel = plan.fuel;
    this.maxCondition = plan.maxCondition;
    this.exit = IN_THE_FIGHT;
    this.lostTurns = this.hooked = this.worn = 0;
    this.grappled = this.holed = this.hadDisaster = false;
    for (let i = 0; i < modules.length; i++) modules[i].start();
    for (let i = 0; i < crew.length; i++) crew[i].start();
    this.tactics.start();
  }

  /** Call after anything that may have put a ship out, or brought it back. */
  settle(): void {
    this.space.over = this.out || this.enemy.out;
  }

  flee(): void {
    this.exit = FLED;
    this.settle();
  }

  beBoarded(): void {
    this.exit = BOARDED;
    this.settle();
  }

  burn(fuel: number): void {
    this.fuel = Math.max(0, this.fuel - fuel);
    this.settle();
  }

  loseCondition(points: number): void {
    this.condition = Math.max(0, this.condition - points);
  }

  loseTurns(turns: number): void {
    this.lostTurns = Math.max(this.lostTurns, turns);
  }

  stop(module: Module, outage: number): void {
    module.outage = outage;
    this.tactics.takeStock();
  }

  /** Whether a working module guards against this, or reveals it. */
  counters(threat: 'fire' | 'hacking' | 'stealth' | 'mines'): boolean {
    const { modules } = this;
    for (let i = 0; i < modules.length; i++) if (modules[i].works && modules[i].entry.counters === threat) return true;
    return false;
  }
}
