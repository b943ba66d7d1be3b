import { type Bill, DONE, type Passage, type Step, type Table } from '../../../sim/index.ts';
import { Repair, type RepairPlan } from '../people/repair/model.ts';
import { worsening } from '../ships/terms.ts';
import { leaderOf, lend, type TestRole } from './groundside.ts';
import type { Crew } from './party.ts';

export interface RepairRole extends TestRole {
  /** Whether the work is on the damage that the ship has taken. */
  readonly mendsShip: boolean;
  /** The position among the party's of the bolt-on installed or uninstalled, or -1. */
  readonly boltOn: number;
  /** The position of the spec upgraded or downgraded, or -1. */
  readonly spec: number;
}

/** Repairs and refits of the party's ship (pp. 113-119). */
export class RepairScene extends Repair {
  private readonly dock = { isBarred: false };

  constructor(plan: RepairPlan, table: Table) {
    super(plan, table);
    this.state.push(this.dock);
  }

  override start(): void {
    super.start();
    this.dock.isBarred = false;
  }

  enter(crew: Crew, role: RepairRole): void {
    const { now, plan } = this;
    const { job } = plan;
    crew.wake();
    const wrench = leaderOf(crew, role);
    lend(this.wrench, wrench, role.pool);
    now.rating = wrench.plan.ratings[role.pool];
    now.hurt = wrench.isHurt;
    if (crew.plan.bigcreds !== undefined) now.budget = Math.min(now.budget, crew.story.bigcreds);
    if (job === 'salvage' || job === 'shuttle') return;
    // p. 115: damage must be mended before any upgrade.
    this.dock.isBarred = crew.ship.destroyed || (job === 'upgrade' && crew.pointsDegraded() > 0);
    now.condition += crew.ship.condition - crew.plan.condition;
    now.deposit += plan.work.payments * crew.extra.upkeep;
    if (role.mendsShip) now.wear = crew.wear();
    if (role.mendsShip && job === 'disabled') now.surplus = crew.ship.surplus;
    now.points = now.left = Math.max(+this.dock.isBarred, this.workLeft(crew, role));
  }

  override opening(): Step {
    if (!this.dock.isBarred) return super.opening();
    this.table.log?.say('The ship is in no state for this work.');
    return DONE;
  }

  leave(crew: Crew, role: RepairRole): Passage {
    const { now } = this;
    leaderOf(crew, role).keep(role.pool, this.wrench.pool);
    if (crew.plan.bigcreds !== undefined) crew.story.bigcreds -= now.cost;
    if (now.left < now.points) this.handOver(crew, role, now.points - now.left);
    crew.endInterval();
    crew.passTime(now.hours);
    return now.left === 0 ? 'through' : 'failed';
  }

  charge(bill: Bill): void {
    bill.minutes += 60 * this.now.hours;
    bill.money += this.now.cost;
  }

  /** The successes that the job takes on the ship as earlier scenes have left it. */
  private workLeft(crew: Crew, { mendsShip, boltOn, spec }: RepairRole): number {
    const { job, upgrade, work, rules } = this.plan;
    if (mendsShip && job === 'spec') return crew.pointsDegraded();
    if (mendsShip && job === 'disabled') return +crew.isDisabled;
    if (boltOn >= 0) return +(crew.fitted[boltOn] !== (job === 'install'));
    if (job === 'cargo') return Math.min(work.points, rules.cargo_limit - crew.extra.cargo);
    if (job !== 'upgrade' || upgrade === 'output') return work.points;
    const room =
      spec < 0
        ? crew.ship.condition - rules.best_condition
        : rules.upgrade_limit + worsening(spec) * crew.plan.specs[spec] - crew.upgraded[spec];
    return Math.min(work.points, Math.floor(room / rules.upgrade_step));
  }

  /** Leaves the ship changed by this many successes. */
  private handOver(crew: Crew, { mendsShip, boltOn, spec }: RepairRole, done: number): void {
    const { job, upgrade, work, rules } = this.plan;
    const { ship, extra } = crew;
    const points = done * rules.upgrade_step;
    extra.upkeep += (done * work.upkeep) | 0;
    if (boltOn >= 0) crew.fitted[boltOn] = job === 'install';
    else if (spec >= 0) crew.upgraded[spec] += job === 'downgrade' ? 0 - points : points;
    else if (upgrade === 'output') extra.output += done * work.output;
    else if (upgrade === 'condition') ship.condition -= points;
    else if (job === 'cargo') extra.cargo += done;
    else if (mendsShip && job === 'spec') {
      for (let i = 0; i < done; i++) mendOne(crew.degraded);
      ship.relief = crew.specsDegraded() - this.now.wear;
    } else if (mendsShip && job === 'disabled') {
      ship.weaponsOut = ship.enginesOut = false;
      ship.surplus = 0;
    }
  }
}

/** The least damaged spec first, so that the most are made whole. */
function mendOne(degraded: number[]): void {
  let least = 0;
  for (let spec = 1; spec < degraded.length; spec++) {
    if (degraded[spec] > 0 && (degraded[least] === 0 || degraded[spec] < degraded[least])) least = spec;
  }
  degraded[least]--;
}
