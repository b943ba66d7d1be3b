import { BY_STYLE } from '../../../shared/tactics.ts';
import type { Ability } from '../officer.ts';
import type { Ship } from '../ship.ts';
import type { HazardPlan } from './kind.ts';

/**
 * What to spend on a hazard. Each try costs a rocking, so points do most on the first: the pilot makes sure of a clean
 * escape, or comes as near as the pools allow. A reckless one only makes sure of getting through.
 */
export class Helm {
  /** The result to make sure of. */
  private readonly aim: number;

  constructor(
    private readonly ship: Ship,
    { difficulty, rules }: HazardPlan,
  ) {
    const { isReckless, isCautious, moreFollow } = ship.orders;
    const thrift = moreFollow && !isCautious ? 1 : 0;
    this.aim = difficulty + (isReckless ? 0 : Math.max(0, rules.hazard_clean_margin - thrift));
  }

  /** Helm Control goes first, unless later scenes will need it more than they will the Output. */
  points(pilot: Ability | undefined): number {
    const { ship } = this;
    const { spend, outputSpend, moreFollow } = ship.orders;
    if (spend !== BY_STYLE) return spend;
    const sure = ship.orders.toBeSure(pilot, this.aim);
    const power = outputSpend !== BY_STYLE ? outputSpend : moreFollow ? sure : 0;
    return Math.max(0, sure - ship.affordable(power));
  }

  power(pilot: Ability | undefined, spent: number): number {
    const { orders } = this.ship;
    return orders.outputSpend === BY_STYLE ? orders.toBeSure(pilot, this.aim - spent) : orders.outputSpend;
  }
}
