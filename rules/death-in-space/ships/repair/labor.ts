import { asIs, type Dice, type Pool, poolOf, scored, sum } from '../../../../sim/index.ts';
import type { Bench } from './bench.ts';
import type { RepairLog } from './log.ts';
import type { RepairPlan } from './plan.ts';

const MOST_PARTS_A_ROLL = 64;
/** Keeps the tables for dice with many faces quick to build. */
const MOST_WAYS = 30_000;

const totals = new WeakMap<Pool, Pool[]>();

/** The hours that the parts take (p. 45). They are rolled together once the parts are known, which keeps a job solvable. */
export class Labor {
  /** By the number of parts, less one; built as they are needed. */
  private readonly hours: Pool[];
  private readonly partsARoll: number;

  constructor(
    private readonly plan: RepairPlan,
    private readonly bench: Bench,
    private readonly log: RepairLog | undefined,
  ) {
    const one = poolOf(plan.object.isVehicle ? plan.rules.vehicle_hours : plan.rules.item_hours);
    this.hours = totals.get(one) ?? [scored(one, (hours) => Math.max(0, hours))];
    totals.set(one, this.hours);
    const ways = one.outcomes.length * (one.max - one.min + 1);
    this.partsARoll = Math.max(1, Math.min(MOST_PARTS_A_ROLL, Math.floor(MOST_WAYS / ways)));
  }

  /** Rolls for some of the work, and gives whether any is left. */
  advance(dice: Dice): boolean {
    const { bench, partsARoll } = this;
    const { rules } = this.plan;
    if (bench.shopsWork > 0) {
      bench.shopsWork -= this.work(Math.min(bench.shopsWork, partsARoll), rules.shop_speed, true, dice);
    } else if (bench.crewsWork > 0) {
      const speed = bench.gearhead ? rules.gearhead_speed : 1;
      bench.crewsWork -= this.work(Math.min(bench.crewsWork, partsARoll), speed, false, dice);
    }
    return bench.shopsWork + bench.crewsWork > 0;
  }

  private work(parts: number, speed: number, byShop: boolean, dice: Dice): number {
    const { bench } = this;
    const rolled = dice.roll(this.hoursFor(parts));
    const minutes = Math.round((60 * (bench.on['hours-rolled']?.(undefined, rolled, parts) ?? rolled)) / speed);
    bench.minutes += minutes;
    this.log?.works(parts, minutes, byShop);
    return parts;
  }

  private readonly hoursFor = asIs((parts: number): Pool => {
    const { hours } = this;
    while (hours.length < parts) hours.push(sum([hours[hours.length - 1], hours[0]]));
    return hours[parts - 1];
  });
}
