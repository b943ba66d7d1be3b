import type { Bill, Passage, Table } from '../../../sim/index.ts';
import { ownEffects } from '../../shared/own-effects.ts';
import type { CrewMember } from '../ships/skirmish/crew-member.ts';
import { CREW_EVENTS } from '../ships/skirmish/events.ts';
import { Skirmish } from '../ships/skirmish/model.ts';
import type { SkirmishPlan } from '../ships/skirmish/plan.ts';
import { DAMAGED, FLED, IN_THE_FIGHT } from '../ships/skirmish/terms.ts';
import type { Ability, Companion, Crew } from './party.ts';

export interface SkirmishRole {
  readonly mustWin: boolean;
}

const NOBODY = -1;

/** A confrontation in the party's ship, with stand-ins for those who are down. */
export class SkirmishScene extends Skirmish {
  /** By place in the ship's crew: the position of the member who fills it. */
  private readonly seated: number[];

  constructor(plan: SkirmishPlan, table: Table) {
    const [ours, theirs] = plan.sides;
    const seated = ours.crew.map(() => NOBODY);
    const crew = ours.crew.map((hand, place) => ({
      ...hand,
      effects: ownEffects(table, CREW_EVENTS, {
        get member() {
          return seated[place];
        },
      }),
    }));
    super({ ...plan, sides: [{ ...ours, crew }, theirs] }, table);
    this.seated = seated;
    this.state.push(this.seated);
  }

  enter({ ship: carried, members }: Crew): void {
    const ship = this.ships[0];
    ship.frame = ship.startFrame = carried.frame;
    ship.condition = ship.startCondition = carried.condition;
    ship.fuel = ship.startFuel = carried.fuel;
    ship.maxCondition = carried.maxCondition;
    for (let i = 0; i < ship.modules.length; i++) if (carried.damaged[i]) ship.stop(ship.modules[i], DAMAGED);

    let anyDown = false;
    for (let i = 0; i < members.length; i++) {
      this.seated[i] = members[i].down ? NOBODY : i;
      anyDown ||= members[i].down;
    }
    if (anyDown) this.findStandIns(members);
    for (let i = 0; i < members.length; i++) {
      ship.crew[i].away = this.seated[i] === NOBODY;
      if (!ship.crew[i].away) seat(members[this.seated[i]], ship.crew[i]);
    }
    if (anyDown) ship.tactics.takeStock();
  }

  leave({ ship: carried, members }: Crew, { mustWin }: SkirmishRole): Passage {
    const ship = this.ships[0];
    carried.recovered &&= ship.frame >= carried.frame;
    carried.frame = ship.frame;
    carried.maxCondition = ship.maxCondition;
    carried.condition = ship.finalCondition;
    carried.fuel = ship.fuel;
    for (let i = 0; i < ship.modules.length; i++) carried.damaged[i] = ship.modules[i].outage === DAMAGED;
    for (let i = 0; i < members.length; i++) {
      if (this.seated[i] === NOBODY) continue;
      const member = members[this.seated[i]];
      member.voidPoints = ship.crew[i].voidPoints;
      member.corrupt(ship.crew[i].corruptions);
      // One who drifts off into space is lost for good (p. 119).
      if (ship.crew[i].overboard) member.die();
    }

    const { fate, enemy } = ship;
    if (fate !== IN_THE_FIGHT && fate !== FLED) return 'stopped';
    return !mustWin || (fate === IN_THE_FIGHT && enemy.out) ? 'through' : 'failed';
  }

  charge(bill: Bill): void {
    bill.minutes += this.table.clock.round * this.plan.rules.round_minutes;
  }

  /** The helm is filled first, if need be from another station; the other stations take whoever is idle. */
  private findStandIns(members: readonly Companion[]): void {
    const { crew } = this.ships[0];
    for (let i = 0; i < crew.length; i++) {
      if (!crew[i].isPilot) continue;
      this.fill(i, 'svy', members, false);
      this.fill(i, 'svy', members, true);
    }
    for (let i = 0; i < crew.length; i++) {
      const { module } = crew[i];
      if (module) this.fill(i, module.bySavvy ? 'svy' : 'tec', members, false);
    }
  }

  private fill(place: number, ability: Ability, members: readonly Companion[], fromStations: boolean): void {
    const { seated } = this;
    const { crew } = this.ships[0];
    if (seated[place] !== NOBODY) return;
    let best = NOBODY;
    for (let i = 0; i < seated.length; i++) {
      const isFree = seated[i] === i && !crew[i].isPilot && (fromStations || crew[i].module === undefined);
      if (isFree && (best === NOBODY || members[i].plan[ability] > members[best].plan[ability])) best = i;
    }
    if (best === NOBODY) return;
    seated[place] = best;
    seated[best] = NOBODY;
    this.table.log?.say(`${members[best].name} stands in for ${members[place].name}.`);
  }
}

function seat({ name, plan, voidPoints }: Companion, place: CrewMember): void {
  place.name = name;
  place.pc = plan.pc;
  place.svy = plan.svy;
  place.tec = plan.tec;
  place.dex = plan.dex;
  place.bdy = plan.bdy;
  place.voidPoints = voidPoints;
}
