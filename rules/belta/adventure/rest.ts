import type { Step, Table } from '../../../sim/index.ts';
import { type Bill, DONE, type Measure, type Model, type Passage, type Sheet } from '../../../sim/index.ts';
import { type Crew, MINUTES_A_DAY } from './party.ts';

export interface RestPlan {
  /** The most that is taken on; without it, the tank is filled. */
  readonly fuel?: number;
  readonly repair: number;
  readonly days: number;
}

const TAKEN_ON: Measure = { name: 'refuelled', label: 'Fuel taken on', unit: 'fuel' };
const REPAIRED: Measure = { name: 'repaired', label: 'Hit protection restored', unit: 'HP' };

/** A stop in port. */
export class Refuelling implements Model<Crew> {
  readonly maxRounds = 1;
  private readonly gained = { fuel: 0, hp: 0 };
  readonly state = [this.gained];
  readonly counters = [];

  constructor(
    private readonly plan: RestPlan,
    private readonly table: Table,
  ) {}

  start(): void {
    this.gained.fuel = this.gained.hp = 0;
  }

  enter({ fuel, hp, plan: { tank, fullHp } }: Crew): void {
    this.gained.fuel = Math.max(0, Math.min(tank - fuel, this.plan.fuel ?? tank));
    this.gained.hp = Math.max(0, Math.min(fullHp - hp, this.plan.repair));
  }

  step(): Step {
    const { fuel, hp } = this.gained;
    this.table.log?.say(`The ship takes on ${fuel} fuel${hp > 0 ? ` and regains ${hp} HP` : ''}.`);
    return DONE;
  }

  leave(crew: Crew): Passage {
    crew.fuel += this.gained.fuel;
    crew.hp += this.gained.hp;
    return 'through';
  }

  charge(bill: Bill): void {
    bill.minutes += this.plan.days * MINUTES_A_DAY;
  }

  track(): void {}

  report(out: Sheet): void {
    out.about();
    out.count(TAKEN_ON, this.gained.fuel);
    out.count(REPAIRED, this.gained.hp);
  }
}
