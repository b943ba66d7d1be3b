import type { Hooks, Table } from '../../../../sim/index.ts';
import { BY_STYLE } from '../../../shared/tactics.ts';
import { Purse } from '../purse.ts';
import { EVENTS, type VoyageEvents } from './events.ts';
import { ENCOUNTERS, type VoyagePlan } from './plan.ts';

/** Totals that only feed metrics. */
export class Logbook {
  hours = 0;
  fuel = 0;
  cost = 0;
  malfunctions = 0;
  corruptions = 0;
  /** By type. */
  readonly encounters: number[] = ENCOUNTERS.map(() => 0);

  clear(): void {
    this.hours = this.fuel = this.cost = this.malfunctions = this.corruptions = 0;
    for (let i = 0; i < this.encounters.length; i++) this.encounters[i] = 0;
  }
}

/** The travelling ship. */
export class Craft {
  condition = 0;
  startCondition = 0;
  fuel = 0;
  svy = 0;
  /** Finished. */
  trips = 0;
  stranded = false;
  /** Between dimensions, with its bridger. */
  lost = false;
  burn = BY_STYLE;
  reserve = BY_STYLE;

  readonly name: string;
  readonly purse = new Purse();
  readonly logbook = new Logbook();
  readonly on: Hooks<VoyageEvents>;

  constructor(
    private readonly plan: VoyagePlan,
    table: Table,
  ) {
    const { style, burn, reserve } = plan.setup.tactics;
    const unwritten = style === 'plain' ? 0 : BY_STYLE;
    this.name = plan.name;
    this.burn = burn ?? unwritten;
    this.reserve = reserve ?? unwritten;
    this.on = table.effects.bind(EVENTS, this, plan.setup.effects);
    this.start();
  }

  get goesOn(): boolean {
    return this.condition > 0 && !this.stranded && !this.lost;
  }

  start(): void {
    const { plan } = this;
    this.condition = this.startCondition = plan.condition;
    this.fuel = plan.fuel;
    this.svy = plan.setup.svy;
    this.trips = 0;
    this.stranded = this.lost = false;
    this.purse.fill(plan.setup.holos);
    this.logbook.clear();
  }

  /** Nothing moves on an empty tank, even where it would cost no fuel (p. 48). */
  canMoveOn(fuel: number): boolean {
    return this.plan.tank === 0 || this.fuel >= Math.max(1, fuel);
  }

  use(fuel: number): void {
    const used = Math.min(fuel, this.fuel);
    this.fuel -= used;
    this.logbook.fuel += used;
  }

  loseCondition(points: number): void {
    this.condition = Math.max(0, this.condition - (this.on['worn-down']?.(undefined, points) ?? points));
  }
}
