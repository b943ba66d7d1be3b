import { type Bill, DONE, type Log, type Model, type Passage, type Step, type Table } from '../../../sim/index.ts';
import type { Output } from '../../shared/keys.ts';
import { counted } from '../words.ts';
import type { REST_RULES } from './kind.ts';
import type { Crew } from './party.ts';

export const HOURS_A_DAY = 24;

export interface RestPlan {
  readonly rules: Output<typeof REST_RULES>;
  /** 0 for a break. */
  readonly hours: number;
}

/** Recovery between scenes, which has no dice (l. 38, 52, 53). Any rest begins with the one break after a scene. */
export class Rest implements Model<Crew> {
  readonly maxRounds = 1;
  readonly state = [];
  readonly counters = [];
  private readonly log: Log | undefined;

  constructor(
    private readonly plan: RestPlan,
    table: Table,
  ) {
    this.log = table.log;
  }

  start(): void {}
  track(): void {}
  report(): void {}

  step(): Step {
    return DONE;
  }

  leave({ members, ship, rested, plan }: Crew): Passage {
    const { rules, hours } = this.plan;
    const days = ((rested.hours + hours) / HOURS_A_DAY) | 0;
    const toughness = (rested.hadBreak ? 0 : rules.break_toughness) + days * rules.daily_toughness;
    rested.hadBreak = true;
    rested.hours = (rested.hours + hours) % HOURS_A_DAY;
    for (let i = 0; i < members.length; i++) {
      for (let profile = 0; profile < members[i].toughness.length; profile++) members[i].recover(profile, toughness);
    }
    this.log?.say(
      `The party rests${hours > 0 ? ` for ${counted(hours, 'hour')}` : ''}: up to ${toughness} toughness comes back.`,
    );
    if (plan.ship && hours > 0) {
      ship.shields = Math.min(plan.ship.shields, ship.shields + hours * rules.hourly_shields);
      ship.auxEnergy = Math.min(plan.ship.aux_energy, ship.auxEnergy + hours * rules.hourly_aux_energy);
      this.log?.say(`The ship has ${counted(ship.shields, 'shield point')} and ${ship.auxEnergy} auxiliary energy.`);
    }
    return 'through';
  }

  charge(bill: Bill): void {
    bill.minutes += this.plan.hours * 60;
  }
}
