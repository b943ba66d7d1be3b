import { type Bill, DONE, NEXT_ROUND, type Passage, type Step, type Table } from '../../../sim/index.ts';
import { Check, type CheckPlan } from '../people/check/model.ts';
import type { Fighter } from '../people/combat/fighter.ts';
import { Combat } from '../people/combat/model.ts';
import type { Tester } from '../people/tester.ts';
import { afterScene, type Laser } from './laser.ts';
import type { Crew } from './party.ts';
import { POOL } from './pools.ts';

/** Positions in the party: who tests, and who else takes part. */
export interface TestRole {
  readonly pool: number;
  readonly lead: number;
  readonly others: readonly number[];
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
    this.teams[0].wounded = crew.story.seriousWounds;
    this.rank();
  }

  leave(crew: Crew, who: readonly number[]): Passage {
    const fighters = this.teams[0].members;
    for (let i = 0; i < fighters.length; i++)
      if (!fighters[i].absent) this.disarm(fighters[i], crew.members[who[i]], crew);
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
    fighter.marks.keratin = laser.keratin;
    fighter.marks.regenerate = laser.regenerate;
  }

  private disarm(fighter: Fighter, laser: Laser, crew: Crew): void {
    crew.suffer(laser, fighter);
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
    laser.keratin = afterScene(fighter.marks.keratin);
    laser.regenerate = afterScene(fighter.marks.regenerate);
  }

  private worn(laser: Laser): number {
    return Math.min(laser.poppers, this.plan.rules.poppers_worn);
  }
}

/** If the one named is in no state to test, the best of the rest does. Scenes are played only while someone is. */
export function leaderOf(crew: Crew, { lead, pool }: TestRole): Laser {
  const named = crew.members[lead];
  return named.isFit ? named : (crew.best(pool) ?? named);
}

export function lend(tester: Tester, laser: Laser, pool: number): void {
  tester.member = laser.position;
  tester.name = laser.name;
  tester.pool = laser.pools[pool];
  tester.boost += laser.plan.boosts[pool];
}

export class CheckScene extends Check {
  private readonly trip = { isStranded: false };

  constructor(plan: CheckPlan, table: Table) {
    super(plan, table);
    this.state.push(this.trip);
  }

  override start(): void {
    super.start();
    this.trip.isStranded = false;
  }

  enter(crew: Crew, role: TestRole): void {
    crew.wake();
    this.trip.isStranded = this.plan.type === 'travel' && crew.ship.enginesOut;
    const leader = leaderOf(crew, role);
    lend(this.player, leader, role.pool);
    if (this.plan.type === 'lucky-shot')
      this.player.pool = crew.story.hasLuckyShot ? leader.pools[leader.fullestPool()] : 0;
    this.now.hurt = leader.isHurt;
    for (let i = 0; i < this.others.length; i++) {
      const laser = crew.members[role.others[i]];
      lend(this.others[i], laser, role.pool);
      this.others[i].isPresent = laser.isFit && laser !== leader;
    }
  }

  opening(): Step {
    if (!this.trip.isStranded) return NEXT_ROUND;
    this.table.log?.say('The ship is going nowhere.');
    return DONE;
  }

  leave(crew: Crew, role: TestRole): Passage {
    if (this.trip.isStranded) return 'stopped';
    const leader = leaderOf(crew, role);
    if (this.plan.type !== 'lucky-shot') leader.keep(role.pool, this.player.pool);
    else if (crew.story.hasLuckyShot) {
      leader.keep(leader.fullestPool(), this.player.pool);
      crew.story.hasLuckyShot = false;
    }
    for (let i = 0; i < this.others.length; i++) {
      if (this.others[i].isPresent) crew.members[role.others[i]].keep(role.pool, this.others[i].pool);
    }
    crew.endInterval();
    if (this.plan.type === 'travel') crew.passTime(this.now.hours);
    return this.now.success ? 'through' : 'failed';
  }

  charge(bill: Bill): void {
    bill.minutes += 60 * this.now.hours;
  }
}
