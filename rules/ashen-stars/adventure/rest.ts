import {
  type Bill,
  DONE,
  inWords,
  type Measure,
  type Model,
  type Sheet,
  type Step,
  type Table,
} from '../../../sim/index.ts';
import type { Laser } from './laser.ts';
import type { Crew } from './party.ts';
import { POOL, POOLS } from './pools.ts';
import type { PartyRules, RESTS } from './rest-kind.ts';

export interface RestPlan {
  readonly rules: PartyRules;
  readonly rest: (typeof RESTS)[number];
  readonly hours: number;
  readonly firstAid: boolean;
  /** Positions in `POOLS`. */
  readonly favoured: readonly number[];
}

const HEALED: Measure = { name: 'healed', label: 'Health regained', unit: 'Health' };
const REFRESHED: Measure = { name: 'refreshed', label: 'Pool points regained', unit: 'points' };
const FAVOURED = 1 << 20;

/** Recovery (pp. 73, 78-79). Nothing is rolled, so it all happens on entering. */
export class Rest implements Model<Crew> {
  readonly maxRounds = 1;
  readonly state = [];
  readonly counters: readonly object[];
  private readonly totals = { healed: 0, refreshed: 0 };
  private readonly priorities: number[];

  constructor(
    private readonly plan: RestPlan,
    private readonly table: Table,
  ) {
    const { favoured } = plan;
    this.counters = [this.totals];
    this.priorities = POOLS.map((_, pool) => (favoured.includes(pool) ? FAVOURED * (100 - favoured.indexOf(pool)) : 0));
  }

  start(): void {
    this.totals.healed = this.totals.refreshed = 0;
  }

  enter(crew: Crew): void {
    const { rules, rest, hours, firstAid } = this.plan;
    const { members } = crew;
    crew.wake();
    for (let i = 0; i < members.length; i++) {
      const medic = members[i];
      if (firstAid && medic.isFit && medic.pools[POOL.medic] > 0) this.giveFirstAid(medic, members);
    }
    if (rest === 'medic') return;
    // A medic whose pool refreshes can then stabilize whoever has lasted that long.
    const untilRefreshed = Math.min(hours, rules.time_out_hours);
    crew.bleed(untilRefreshed);
    this.takeTimeOut(crew);
    crew.stabilize();
    crew.bleed(hours - untilRefreshed);
    for (let i = 0; i < members.length; i++) if (!members[i].dead && rest !== 'time-out') this.recover(members[i]);
    if (rest === 'downtime') crew.beginEpisode();
    crew.wake();
  }

  opening(): Step {
    return DONE;
  }

  step(): Step {
    return DONE;
  }

  charge(bill: Bill): void {
    bill.minutes += 60 * this.plan.hours;
  }

  track(): void {}

  report(out: Sheet): void {
    out.about();
    out.count(HEALED, this.totals.healed);
    out.count(REFRESHED, this.totals.refreshed);
  }

  /** Point by point: poisoning first, then whoever is lowest. Medics heal comrades better than themselves. */
  private giveFirstAid(medic: Laser, members: readonly Laser[]): void {
    const { sickness_cost, medic_heals, medic_heals_self } = this.plan.rules;
    const { log } = this.table;
    const before = log && members.map(({ health, sick }) => ({ health, sick }));
    const had = medic.pools[POOL.medic];
    let points = had;
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      if (!member.sick || member.dead || points < sickness_cost) continue;
      member.sick = false;
      points -= sickness_cost;
    }
    for (; points > 0; points--) {
      const patient = lowestOf(members);
      if (!patient) break;
      const rate = patient === medic ? medic_heals_self : medic_heals;
      this.totals.healed += patient.heal(Math.min(patient.ceiling, patient.health + rate));
    }
    medic.keep(POOL.medic, points);
    if (!before) return;
    if (points < had) log.say(`${medic.name} spends ${had - points} Medic on first aid.`);
    for (const [i, member] of members.entries()) {
      if (before[i].sick && !member.sick) log.say(`${member.name} is cured of radiation poisoning.`);
      if (member.health > before[i].health) member.tellRecovery(log);
    }
  }

  private takeTimeOut({ members, story }: Crew): void {
    const { rules, rest } = this.plan;
    if (story.intervalsToWait > 0 && rest !== 'downtime') {
      this.table.log?.say('It is too soon for another time-out.');
      return;
    }
    story.intervalsToWait = rules.time_out_intervals;
    const pools = rest === 'downtime' ? POOLS.length : rules.time_out_pools;
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      for (let taken = 0; taken < pools && member.spent > 0 && !member.dead; taken++) this.refreshOne(member);
    }
  }

  private refreshOne(member: Laser): void {
    const { pools, plan } = member;
    let chosen = 0;
    let most = 0;
    for (let pool = 0; pool < pools.length; pool++) {
      const missing = plan.ratings[pool] - pools[pool];
      if (missing === 0 || missing + this.priorities[pool] <= most) continue;
      chosen = pool;
      most = missing + this.priorities[pool];
    }
    this.totals.refreshed += plan.ratings[chosen] - pools[chosen];
    member.keep(chosen, plan.ratings[chosen]);
    this.table.log?.say(`${member.name} refreshes ${inWords(POOLS[chosen])}.`);
  }

  private recover(member: Laser): void {
    const { rest, hours } = this.plan;
    const isDowntime = rest === 'downtime';
    this.totals.healed += member.heal(isDowntime ? member.plan.health : member.healthAfter(hours), this.table.log);
    if (isDowntime) member.restore();
  }
}

/** First aid does nothing for the Health of the seriously wounded. */
function lowestOf(members: readonly Laser[]): Laser | undefined {
  let lowest: Laser | undefined;
  for (let i = 0; i < members.length; i++) {
    const member = members[i];
    if (member.isFit && member.health < member.ceiling && (!lowest || member.health < lowest.health)) lowest = member;
  }
  return lowest;
}
