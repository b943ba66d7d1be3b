import { constant, type Dice, type Pool, poolOf, rollAgain, scored } from '../../../../sim/index.ts';
import { BOARDING } from '../terms.ts';
import type { SkirmishLog } from './log.ts';
import type { Rules } from './plan.ts';
import type { Ship } from './ship.ts';
import { DAMAGED, DISASTERS } from './terms.ts';

// The rows of the book's table of disasters, p. 59. Gravity (4) and the water tank (10) only cost condition.
const OXYGEN = 1;
const SHUTDOWN = 2;
const FUEL_TANK = 3;
const HULL_BREACH = 5;
const COMPUTER = 6;
const FIRE = 7;
const RUNAWAY = 8;
const HEATING = 9;
const MODULE = 11;
const THE_VOID = 12;

const disasterTables = new WeakMap<Pool, { order: string; table: Pool }>();

/** The void's arrival has no numbers but the roll that follows it. */
function disasterTable({ disaster_die, disasters }: Rules): Pool {
  const die = poolOf(disaster_die);
  const order = disasters.join();
  const known = disasterTables.get(die);
  if (known?.order === order) return known.table;
  const { length } = disasters;
  const rows = scored(die, (result) => 1 + DISASTERS.indexOf(disasters[(((result - 1) % length) + length) % length]));
  const table = rows.min === THE_VOID ? constant(HEATING) : rollAgain(rows, (row) => row === THE_VOID, 'discarded');
  disasterTables.set(die, { order, table });
  return table;
}

/** Frame damage (p. 58), and the disasters that it brings (p. 59). */
export class Damage {
  private readonly threshold: number;
  private readonly repeats: boolean;
  private readonly table: Pool;
  private readonly oxygen: Pool;
  private readonly tank: Pool;
  private readonly breach: Pool;

  constructor(
    private readonly rules: Rules,
    private readonly log: SkirmishLog | undefined,
  ) {
    this.threshold = rules.disaster_threshold;
    this.repeats = rules.disaster_trigger === 'every-hit';
    this.table = disasterTable(rules);
    this.oxygen = poolOf(rules.oxygen_damage);
    this.tank = poolOf(rules.tank_damage);
    this.breach = poolOf(rules.breach_damage);
  }

  deal(ship: Ship, damage: number, dice: Dice): void {
    const taken = this.takeFrame(ship, damage);
    const mayBeDisaster = ship.frame <= this.threshold && taken > 0 && (!ship.hadDisaster || this.repeats);
    if (mayBeDisaster && !ship.out) this.disaster(ship, dice);
    else if (!ship.broken) return;
    if (ship.broken) ship.on.broken?.(ship.enemy);
    ship.settle();
  }

  private takeFrame(ship: Ship, rolled: number): number {
    const { intricate } = ship;
    const damage = Math.max(0, intricate ? (ship.on['frame-damaged']?.(ship.enemy, rolled) ?? rolled) : rolled);
    ship.frame = Math.max(0, ship.frame - damage);
    if (intricate) this.log?.damaged(ship, damage);
    return damage;
  }

  private disaster(ship: Ship, dice: Dice): void {
    const rolled = dice.roll(this.table);
    const row = ship.on.disaster?.(ship.enemy, rolled) ?? rolled;
    const { rules } = this;
    ship.hadDisaster = true;
    this.log?.disaster(ship, row);
    if (row !== OXYGEN && row !== FUEL_TANK && row !== COMPUTER && row !== HEATING) this.loseCondition(ship, row);

    switch (row) {
      case OXYGEN:
        this.takeFrame(ship, dice.roll(this.oxygen));
        ship.maxCondition = Math.max(0, ship.maxCondition - rules.disaster_condition);
        ship.condition = Math.min(ship.condition, ship.maxCondition);
        break;
      case SHUTDOWN:
        ship.loseTurns(rules.shutdown_turns);
        break;
      case FUEL_TANK:
        ship.fuel = 0;
        this.blast(ship.enemy, this.tank, dice);
        break;
      case HULL_BREACH:
        this.blast(ship.enemy, this.breach, dice);
        break;
      case COMPUTER:
        for (let i = 0; i < ship.computers.length; i++) ship.stop(ship.computers[i], DAMAGED);
        break;
      case RUNAWAY:
        ship.burn(rules.runaway_fuel);
        if (!ship.isStation) ship.flee();
        break;
      case MODULE:
        this.damageModule(ship, dice);
    }
  }

  /** A fire extinguishing system is for fires and hull breaches (p. 114). */
  private loseCondition(ship: Ship, row: number): void {
    const isSmothered = (row === FIRE || row === HULL_BREACH) && ship.counters('fire');
    if (isSmothered) this.log?.smothered(ship);
    else {
      ship.loseCondition(this.rules.disaster_condition);
      this.log?.losesCondition(ship);
    }
  }

  private blast(bystander: Ship, damage: Pool, dice: Dice): void {
    if (bystander.space.distance === BOARDING) this.deal(bystander, dice.roll(damage), dice);
  }

  private damageModule(ship: Ship, dice: Dice): void {
    const { modules } = ship;
    if (modules.length === 0) return;
    const module = modules[modules.length > 1 ? dice.die(modules.length) - 1 : 0];
    ship.stop(module, DAMAGED);
    this.log?.moduleDamaged(ship, module);
  }
}
