import { BY_STYLE } from '../../../shared/tactics.ts';
import type { Craft } from './craft.ts';
import type { VoyagePlan } from './plan.ts';

/** Enough to fail once at a maneuver and once at fleeing, in a later scene. */
const KEPT_FOR_LATER = 2;

/** How much fuel to burn for speed. */
export class Navigator {
  private readonly maneuverFuel: number;
  private readonly kept: number;
  private readonly burnsSpare: boolean;

  constructor(
    private readonly plan: VoyagePlan,
    moreFollow: boolean,
  ) {
    const { tactics, maneuvers } = plan.setup;
    const isReckless = tactics.style === 'reckless';
    // A reckless pilot counts on every maneuver succeeding, and the others on every one failing.
    this.maneuverFuel = isReckless ? 0 : maneuvers * plan.rules.maneuver_fuel;
    this.kept = 1 + (moreFollow && !isReckless ? KEPT_FOR_LATER : 0);
    this.burnsSpare = tactics.style !== 'cautious';
  }

  /** The most to burn on this trip, once its departure is paid for. */
  fuelToBurn(craft: Craft): number {
    const { setup, departureFuel } = this.plan;
    const laterTrips = setup.refuel && craft.purse.holos < 0 ? 0 : setup.trips - craft.trips - 1;
    const needed = this.kept + this.maneuverFuel + laterTrips * (departureFuel + this.maneuverFuel);
    const spare = craft.fuel - (craft.reserve === BY_STYLE ? needed : craft.reserve);
    if (craft.burn !== BY_STYLE) return Math.min(craft.burn, spare);
    return this.burnsSpare ? spare : 0;
  }
}
