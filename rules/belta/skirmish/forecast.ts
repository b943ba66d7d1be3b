import { asIs, LIMITS, type Pool, poolOf } from '../../../sim/index.ts';
import { type Console, MOST_DICE, totalOf, WEAPONS } from '../ships/console.ts';
import type { Ship } from '../ships/ship.ts';
import { HULL_ALONE } from '../ships/volley.ts';

/** Forecasts are in whole hundredths of a point, which are quicker to pass around than fractions. */
export const PARTS = 100;

/** One for each net advantage of the defence, after one for no roll at all. All ships have as many, so that a sweep can share one model. */
const COLUMNS = 2 * MOST_DICE + 2;

interface Gun {
  readonly station: Console;
  readonly extraDamage: number;
  /** Mean damage by the attack's net advantage and the defence's, or -1 until first asked for. */
  readonly means: Int32Array;
}

/** The damage that a ship's attacks can be expected to do in a round, with the marks that everyone can see. */
export class Forecast {
  private readonly guns: Gun[];

  constructor(
    ship: Ship,
    attacks: readonly number[],
    private readonly enemy: Ship,
  ) {
    const extraDamage = poolOf(ship.plan.extraDamage ?? '0').mean;
    this.guns = attacks.map((from) => ({
      station: ship.consoles[from],
      extraDamage: from === WEAPONS ? extraDamage : 0,
      means: new Int32Array((2 * MOST_DICE + 1) * COLUMNS).fill(-1),
    }));
  }

  damage(attackEdge: number, defenceEdge: number): number {
    const { pilot } = this.enemy;
    const column = defenceEdge === HULL_ALONE ? 0 : 1 + pilot.dice + pilot.net(defenceEdge);
    let damage = 0;
    for (let i = 0; i < this.guns.length; i++) {
      const gun = this.guns[i];
      const net = gun.station.net(attackEdge);
      const at = (gun.station.dice + net) * COLUMNS + column;
      if (gun.means[at] < 0) gun.means[at] = Math.round(PARTS * this.work(gun, net, column));
      damage += gun.means[at];
    }
    return damage;
  }

  private work({ station, extraDamage }: Gun, net: number, column: number): number {
    const { pilot, plan } = this.enemy;
    const defence = column === 0 ? pilot.pool(0, 0) : pilot.pool(column - 1 - pilot.dice);
    return meanDamage(station.pool(net), defence, plan.hullDefence, extraDamage);
  }
}

const meanDamage = asIs((attack: Pool, defence: Pool, hull: number, extraDamage: number): number => {
  let mean = 0;
  // Both tables ascend, so the defences that an attack beats only grow.
  let beaten = 0;
  let chance = 0;
  let weighted = 0;
  attack.outcomes.forEach((outcome, i) => {
    const beyondHull = totalOf(outcome) - hull;
    for (; beaten < defence.outcomes.length && totalOf(defence.outcomes[beaten]) < beyondHull; beaten++) {
      chance += defence.chances[beaten];
      weighted += defence.chances[beaten] * totalOf(defence.outcomes[beaten]);
    }
    mean += attack.chances[i] * (chance * (beyondHull + extraDamage) - weighted);
  });
  return Math.min(Math.max(0, mean), LIMITS.stat);
});
