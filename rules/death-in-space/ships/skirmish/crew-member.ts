import type { Hooks, Table, WrittenEffect } from '../../../../sim/index.ts';
import type { VoidHolder } from '../../checks.ts';
import { CREW_EVENTS, type CrewEvents } from './events.ts';
import type { Module } from './module.ts';
import type { CrewPlan } from './plan.ts';
import type { Ship } from './ship.ts';

export class CrewMember implements VoidHolder {
  voidPoints = 0;
  corruptions = 0;
  /** Has made a risky maneuver or used a module, and so rolls for wear afterwards. */
  strainedShip = false;
  /** Overboard or, in an adventure, down before the fight. */
  away = false;
  overboard = false;
  /** For a boarder on the enemy's hull, the minutes until they are through. */
  welding = 0;
  svy = 0;
  tec = 0;
  dex = 0;
  bdy = 0;
  /** In an adventure, someone else may stand in. */
  name: string;
  pc: boolean;

  /** Their own stream of dice, after those of the two ships. */
  readonly dice: number;
  readonly isPilot: boolean;
  readonly isBoarder: boolean;
  readonly module: Module | undefined;
  /** The named AI, if it is that which works the station. */
  readonly mind: Module | undefined;
  readonly on: Hooks<CrewEvents>;

  constructor(
    private readonly plan: CrewPlan,
    readonly ship: Ship,
    at: number,
    shipsEffects: readonly WrittenEffect[],
    table: Table,
  ) {
    this.name = plan.name;
    this.pc = plan.pc;
    this.svy = plan.svy;
    this.tec = plan.tec;
    this.dex = plan.dex;
    this.bdy = plan.bdy;
    this.dice = 2 + 2 * at + ship.seat;
    this.isPilot = plan.job === 'pilot';
    this.isBoarder = plan.job === 'boarder';
    this.module = ship.modules[plan.module];
    this.mind = plan.ai ? ship.modules.find(({ refusal }) => refusal) : undefined;
    // The effects of a module that is worked belong to whoever works it, and the others' to the whole crew.
    const held = ship.modules.filter((module) => module === this.module || module.action < 0);
    const effects = [...shipsEffects, ...held.flatMap(({ entry }) => entry.effects), ...plan.effects];
    this.on = table.effects.bind(CREW_EVENTS, this, effects);
  }

  start(): void {
    this.voidPoints = this.plan.void_points;
    this.corruptions = this.welding = 0;
    this.strainedShip = this.away = this.overboard = false;
  }
}
