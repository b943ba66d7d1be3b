import type { Bill, Dice, Passage, Table } from '../../../sim/index.ts';
import { Voyage } from '../ships/voyage/model.ts';
import type { VoyagePlan } from '../ships/voyage/plan.ts';
import { type Crew, crewAt } from './party.ts';

/** A voyage in the party's ship. Its role is the position of the pilot. */
export class VoyageScene extends Voyage {
  constructor(
    plan: VoyagePlan,
    private readonly table: Table,
  ) {
    super(plan, table);
  }

  enter(crew: Crew, pilot: number): void {
    const { craft } = this;
    craft.condition = craft.startCondition = crew.ship.condition;
    craft.fuel = crew.ship.fuel;
    craft.svy = crew.members[crew.ableOne(pilot, 'svy')].plan.svy;
    craft.purse.holos = crew.purse.holos;
    // Earlier scenes may have drawn on the tank, so the first trip needs fuel like any other.
    if (this.plan.setup.refuel && craft.condition > 0) this.refuel();
  }

  leave({ ship, purse }: Crew): Passage {
    ship.condition = this.craft.condition;
    ship.fuel = this.craft.fuel;
    ship.lost = this.craft.lost;
    purse.holos = this.craft.purse.holos;
    return this.arrived ? 'through' : 'stopped';
  }

  charge(bill: Bill): void {
    bill.minutes += 60 * this.craft.logbook.hours;
    bill.money += this.craft.logbook.cost;
  }

  /** One player character at random (p. 48). */
  protected override corruptSleeper(dice: Dice): void {
    const { members } = crewAt(this.table);
    let sleepers = 0;
    for (let i = 0; i < members.length; i++) if (members[i].plan.pc && !members[i].dead) sleepers++;
    if (sleepers === 0) return;
    let pod = dice.die(sleepers);
    super.corruptSleeper(dice);
    for (let i = 0; i < members.length; i++) {
      if (!members[i].plan.pc || members[i].dead || --pod !== 0) continue;
      members[i].corrupt(1);
      this.table.log?.say(`It is ${members[i].name}'s pod.`);
    }
  }
}
