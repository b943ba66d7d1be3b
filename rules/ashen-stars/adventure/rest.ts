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
import type { Crew, Laser } from './party.ts';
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
    crew.wake();
    if (firstAid) this.giveFirstAid(crew);
    if (rest === 'medic') return;
    // A medic whose pool refreshes can then stabilize whoever has lasted that long.
    const untilRefreshed = Math.min(hours, rules.time_out_hours);
    crew.bleed(untilRefreshed);
    this.takeTimeOut(crew);
    crew.stabilize();
    crew.bleed(hours - untilRefreshed);
    for (const member of crew.members) if (!member.dead && rest !== 'time-out') this.recover(member);
    if (rest === 'downtime') {
      crew.story.hasLuckyShot = true;
      crew.story.intervalsToWait = 0;
    }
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
  private giveFirstAid(crew: Crew): void {
    const { sickness_cost, medic_heals, medic_heals_self } = this.plan.rules;
    for (const medic of crew.members) {
      const had = medic.isFit ? medic.pools[POOL.medic] : 0;
      let points = had;
      for (const member of crew.members) {
        if (had === 0 || !member.sick || member.dead || points < sickness_cost) continue;
        member.sick = false;
        points -= sickness_cost;
      }
      for (; points > 0; points--) {
        const patient = lowestOf(crew.members);
        if (!patient) break;
        this.heal(
          patient,
          Math.min(patient.ceiling, patient.health + (patient === medic ? medic_heals_self : medic_heals)),
        );
      }
      if (points === had) continue;
      medic.keep(POOL.medic, points);
      this.table.log?.say(`${medic.name} spends ${had - points} Medic on first aid.`);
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
    for (const member of members) {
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
    const { rules, rest, hours } = this.plan;
    if (rest === 'downtime') {
      this.heal(member, member.plan.health);
      member.restore();
      return;
    }
    if (member.bleeding || (!member.isFit && hours < rules.convalescence_hours)) return;
    const discharged = member.isFit ? member.health : rules.convalescence_health;
    this.heal(member, Math.min(member.plan.health, discharged + rules.daily_health * Math.floor(hours / 24)));
  }

  private heal(member: Laser, to: number): void {
    if (to <= member.health) return;
    this.totals.healed += to - member.health;
    member.health = to;
    this.table.log?.say(`${member.name} recovers to ${to} Health.`);
  }
}

/** First aid does nothing for the Health of the seriously wounded. */
function lowestOf(members: readonly Laser[]): Laser | undefined {
  let lowest: Laser | undefined;
  for (const member of members) {
    if (member.isFit && member.health < member.ceiling && (!lowest || member.health < lowest.health)) lowest = member;
  }
  return lowest;
}
