import { type Bill, DONE, type Passage, type Step, type Table } from '../../../sim/index.ts';
import { Check } from '../people/check/model.ts';
import type { Fighter } from '../people/combat/fighter.ts';
import { Combat } from '../people/combat/model.ts';
import { Repair, type RepairPlan } from '../people/repair/model.ts';
import type { Tester } from '../people/tester.ts';
import { SPECS } from '../ships/terms.ts';
import type { Crew, Laser } from './party.ts';
import { POOL } from './pools.ts';

/** Positions in the party: who tests, and who else takes part. */
export interface TestRole {
  readonly pool: number;
  readonly lead: number;
  readonly others: readonly number[];
  /** For a repair: whether the work is on the damage that the ship has taken. */
  readonly mendsShip: boolean;
}

export class CombatScene extends Combat {
  /** `who` gives each fighter's position in the party. The seriously wounded stay behind. */
  enter(crew: Crew, who: readonly number[]): void {
    crew.wake();
    const fighters = this.teams[0].members;
    for (let i = 0; i < fighters.length; i++) {
      const laser = crew.members[who[i]];
      if (laser.isFit) this.arm(fighters[i], laser);
      else fighters[i].stayBehind();
    }
    this.rank();
  }

  leave(crew: Crew, who: readonly number[]): Passage {
    const fighters = this.teams[0].members;
    for (let i = 0; i < fighters.length; i++) if (!fighters[i].absent) this.disarm(fighters[i], crew.members[who[i]]);
    crew.endInterval();
    const { winner, isOver, fleeing } = this.now;
    return winner === 0 ? 'through' : !isOver || fleeing === 0 ? 'failed' : 'stopped';
  }

  private arm(fighter: Fighter, laser: Laser): void {
    const { pools } = laser;
    fighter.health = fighter.fullHealth = laser.health;
    fighter.athletics = pools[POOL.athletics];
    fighter.scuffling = pools[POOL.scuffling];
    fighter.shooting = pools[POOL.shooting];
    fighter.medic = pools[POOL.medic];
    fighter.infiltration = pools[POOL.infiltration];
    fighter.senseTrouble = pools[POOL.sense_trouble];
    fighter.composure = pools[POOL.resist_battle_frenzy];
    fighter.poppers = this.worn(laser);
    fighter.grenades = laser.grenades;
    fighter.marks.sick = laser.sick;
  }

  private disarm(fighter: Fighter, laser: Laser): void {
    laser.suffer(fighter);
    laser.keep(POOL.athletics, fighter.athletics);
    laser.keep(POOL.scuffling, fighter.scuffling);
    laser.keep(POOL.shooting, fighter.shooting);
    laser.keep(POOL.medic, fighter.medic);
    laser.keep(POOL.infiltration, fighter.infiltration);
    laser.keep(POOL.sense_trouble, fighter.senseTrouble);
    laser.keep(POOL.resist_battle_frenzy, fighter.composure);
    laser.poppers += fighter.poppers - this.worn(laser);
    laser.grenades = fighter.grenades;
    laser.sick = fighter.marks.sick;
  }

  private worn(laser: Laser): number {
    return Math.min(laser.poppers, this.plan.rules.poppers_worn);
  }
}

/** If the one named is in no state to test, the best of the rest does. Scenes are played only while someone is. */
function leaderOf(crew: Crew, { lead, pool }: TestRole): Laser {
  const named = crew.members[lead];
  return named.isFit ? named : (crew.best(pool) ?? named);
}

function lend(tester: Tester, laser: Laser, pool: number): void {
  tester.member = laser.position;
  tester.pool = laser.pools[pool];
  tester.boost += laser.plan.boosts[pool];
}

export class CheckScene extends Check {
  enter(crew: Crew, role: TestRole): void {
    crew.wake();
    const leader = leaderOf(crew, role);
    lend(this.player, leader, role.pool);
    if (this.plan.type === 'lucky-shot') this.player.pool = crew.story.hasLuckyShot ? Math.max(...leader.pools) : 0;
    this.now.hurt = leader.isHurt;
    for (let i = 0; i < this.others.length; i++) {
      const laser = crew.members[role.others[i]];
      lend(this.others[i], laser, role.pool);
      this.others[i].isPresent = laser.isFit && laser !== leader;
    }
  }

  leave(crew: Crew, role: TestRole): Passage {
    const leader = leaderOf(crew, role);
    if (this.plan.type !== 'lucky-shot') leader.keep(role.pool, this.player.pool);
    else if (crew.story.hasLuckyShot) {
      leader.keep(leader.pools.indexOf(Math.max(...leader.pools)), this.player.pool);
      crew.story.hasLuckyShot = false;
    }
    for (let i = 0; i < this.others.length; i++) {
      if (this.others[i].isPresent) crew.members[role.others[i]].keep(role.pool, this.others[i].pool);
    }
    crew.endInterval();
    return this.now.success ? 'through' : 'failed';
  }

  charge(bill: Bill): void {
    bill.minutes += 60 * this.totals.hours;
  }
}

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

  enter(crew: Crew, role: TestRole): void {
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
    if (!role.mendsShip) return;
    now.wear = crew.specsDegraded();
    if (job === 'spec') now.points = now.left = crew.pointsDegraded();
    if (job === 'disabled') now.points = now.left = crew.isDisabled ? 1 : 0;
    if (job === 'disabled') now.surplus = crew.ship.surplus;
    if (this.dock.isBarred) now.points = now.left = Math.max(1, now.left);
  }

  override opening(): Step {
    if (!this.dock.isBarred) return super.opening();
    this.table.log?.say('The ship is in no state for this work.');
    return DONE;
  }

  leave(crew: Crew, role: TestRole): Passage {
    const { now, plan } = this;
    const { ship } = crew;
    const done = now.points - now.left;
    leaderOf(crew, role).keep(role.pool, this.wrench.pool);
    if (crew.plan.bigcreds !== undefined) crew.story.bigcreds -= now.cost;
    if (role.mendsShip && plan.job === 'spec') for (let i = 0; i < done; i++) mendOne(crew.degraded);
    if (role.mendsShip && plan.job === 'disabled' && done > 0) {
      ship.weaponsOut = ship.enginesOut = false;
      ship.surplus = 0;
    }
    if (plan.upgrade === 'output') ship.extraOutput += done * plan.work.output;
    else if (plan.upgrade === 'condition') ship.condition = Math.max(plan.rules.best_condition, ship.condition - done);
    else if (plan.upgrade) crew.upgraded[SPECS.indexOf(plan.upgrade)] += done;
    crew.endInterval();
    crew.bleed(now.hours);
    for (const member of crew.members) member.heal(member.healthAfter(now.hours), this.table.log);
    crew.wake();
    return now.left === 0 ? 'through' : 'failed';
  }

  charge(bill: Bill): void {
    bill.minutes += 60 * this.now.hours;
    bill.money += this.now.cost;
  }
}

/** The least damaged spec first, since each one made whole lowers Condition. */
function mendOne(degraded: number[]): void {
  degraded[degraded.indexOf(Math.min(...degraded.filter((points) => points > 0)))]--;
}
