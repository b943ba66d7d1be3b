import { type Dice, type Log, type Pool, poolOf } from '../../../sim/index.ts';
import { WEAPONS } from './console.ts';
import { VolleyLog } from './log.ts';
import type { Ship } from './ship.ts';

/** As a defence's edge: the hull stands alone, and no dice are rolled. */
export const HULL_ALONE = -1;

/** One ship's attacks on another (l. 33, 39). */
export class Volley {
  private readonly extraDamage: Pool | undefined;
  private readonly log: VolleyLog | undefined;

  constructor(
    private readonly ship: Ship,
    private readonly enemy: Ship,
    log: Log | undefined,
  ) {
    const { extraDamage } = ship.plan;
    this.extraDamage = extraDamage === undefined ? undefined : poolOf(extraDamage);
    this.log = log && new VolleyLog(log, ship, enemy);
  }

  /** Gives the damage done. */
  fire(dice: Dice, from: number, attackEdge: number, defenceEdge: number): number {
    const excess = this.attack(dice, from, attackEdge) - this.defend(dice, from, defenceEdge);
    if (excess > 0) return this.hit(dice, from, excess);
    this.log?.miss();
    return 0;
  }

  private attack(dice: Dice, from: number, edge: number): number {
    const { ship, enemy } = this;
    const station = ship.consoles[from];
    const count = ship.on['before-attack']?.(enemy, station.dice, from) ?? station.dice;
    this.log?.note(station, edge, count);
    const roll = station.roll(dice, edge, count);
    this.log?.attack(from, roll);
    return ship.on['after-attack']?.(enemy, roll, from) ?? roll;
  }

  private defend(dice: Dice, from: number, edge: number): number {
    const { ship, enemy } = this;
    let roll = 0;
    if (edge === HULL_ALONE) this.log?.hullAlone();
    else {
      const count = enemy.on['before-defence']?.(ship, enemy.pilot.dice, from) ?? enemy.pilot.dice;
      this.log?.note(enemy.pilot, edge, count);
      roll = enemy.pilot.roll(dice, edge, count);
      this.log?.defence(roll);
    }
    const total = roll + enemy.hullDefence;
    return enemy.on['after-defence']?.(ship, total, from) ?? total;
  }

  private hit(dice: Dice, from: number, excess: number): number {
    const { ship, enemy, extraDamage } = this;
    const damage = extraDamage && from === WEAPONS ? Math.max(0, excess + dice.roll(extraDamage)) : excess;
    const taken = enemy.suffer(ship.on.hit?.(enemy, damage, from) ?? damage, ship, from);
    this.log?.hit(taken);
    return taken;
  }
}
