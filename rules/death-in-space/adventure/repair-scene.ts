import type { Bill, Passage } from '../../../sim/index.ts';
import { Repair } from '../ships/repair/model.ts';
import type { Crew } from './party.ts';

export interface RepairRole {
  /** The position of the member whose weapon is repaired, or -1. */
  readonly owner: number;
}

/** Work on the party's ship or weapons with its parts and holos, or on a wreck for more parts. */
export class RepairScene extends Repair {
  enter(crew: Crew, { owner }: RepairRole): void {
    const { bench, job } = this;
    const { ship, members } = crew;
    if (this.plan.setup.job === 'dismantle') return;
    if (owner >= 0) {
      bench.condition = members[owner].weaponCondition;
      bench.partsHeld = crew.components;
    } else {
      bench.condition = ship.condition;
      bench.maxCondition = ship.maxCondition;
      bench.frame = ship.frame;
      bench.partsHeld = crew.vehicleParts;
    }
    bench.purse.holos = crew.purse.holos;

    let gearhead = -1;
    for (let i = members.length - 1; i >= 0; i--) if (members[i].plan.gearhead && !members[i].down) gearhead = i;
    const worker = members[crew.ableOne(gearhead, 'tec')].plan;
    bench.gearhead = worker.gearhead;
    bench.tec = worker.tec;
    if (ship.recovered) job.noteEarlierRecovery?.();
  }

  leave(crew: Crew, { owner }: RepairRole): Passage {
    const { bench } = this;
    const { setup, object } = this.plan;
    if (setup.job === 'dismantle') {
      if (object.isVehicle) crew.vehicleParts += bench.parts;
      else crew.components += bench.parts;
    } else if (owner >= 0) {
      crew.members[owner].weaponCondition = bench.condition;
      crew.components = bench.partsHeld;
    } else {
      this.handBack(crew);
      crew.vehicleParts = bench.partsHeld;
    }
    crew.purse.pay(bench.cost);
    return this.succeeded ? 'through' : 'failed';
  }

  charge(bill: Bill): void {
    bill.minutes += this.bench.minutes;
    bill.money += this.bench.cost;
  }

  /** A damaged module works again once a point is repaired (p. 59), or if there is none to repair. */
  private handBack({ ship, plan }: Crew): void {
    const { condition, frame } = this.bench;
    if (this.plan.setup.job === 'recover') ship.recovered ||= frame > ship.frame;
    else if (condition > ship.condition || condition === ship.maxCondition) ship.mendModules();
    ship.condition = condition;
    ship.frame = condition > 0 && frame === 0 ? plan.revivedFrame : frame;
    if (ship.frame > frame) this.log?.revives(ship.frame);
  }
}
