import {
  type Dice,
  DONE,
  type Measure,
  type Model,
  NEXT_ROUND,
  type Sheet,
  type Step,
  type Table,
  type WrittenEffect,
} from '../../../../sim/index.ts';
import { SUCCESS, whenDone } from '../../../shared/measures.ts';
import type { Style } from '../../../shared/tactics.ts';
import { Odds } from '../odds.ts';
import { Tester, type TesterPlan } from '../tester.ts';
import type { Job, RepairRules, RepairSetup } from './keys.ts';
import { Planning } from './tactics.ts';

/** What one test takes, pass or fail, and what that does to its Difficulty. */
export interface Terms {
  readonly hours: number;
  readonly cost: number;
  readonly modifier: number;
}

export interface Work {
  /** With `spend` there is no roll, and `difficulty` is the points that it takes. */
  readonly method: 'test' | 'toll' | 'spend';
  readonly difficulty: number;
  readonly terms: readonly Terms[];
  /** How many successes finish it. */
  readonly points: number;
  /** Bigcreds paid before the first test. */
  readonly deposit: number;
  /** How many of the ship's Upkeep payments are in that. */
  readonly payments: number;
  /** Bigcreds paid on each success. */
  readonly fee: number;
  /** What each success adds to the ship. */
  readonly upkeep: number;
  readonly output: number;
}

export interface RepairPlan {
  readonly job: Job;
  readonly rules: RepairRules;
  readonly work: Work;
  readonly upgrade?: RepairSetup['upgrade'];
  readonly wrench: TesterPlan;
  readonly hurt: boolean;
  /** The base value. */
  readonly condition: number;
  readonly specs: number;
  readonly surplus: number;
  readonly budget: number;
  readonly maxTests?: number;
  readonly style: Style;
  readonly savesMoney: boolean;
  readonly givesUp: boolean;
  readonly effects: readonly WrittenEffect[];
}

export const NO_LIMIT = 2 ** 30 - 1;
const TESTS_A_POINT = 10;
const MOST_TESTS = 1000;

const TESTS: Measure = { name: 'tests', label: 'Tests made', unit: 'tests' };
const HOURS: Measure = { name: 'hours', label: 'Time taken', unit: 'hours' };
const COST: Measure = { name: 'cost', label: 'Cost', unit: 'bigcreds' };
const DONE_HOURS = whenDone(HOURS);
const DONE_COST = whenDone(COST);
const LEFT: Measure = { name: 'left', label: 'Work left', unit: 'points' };
const UPKEEP: Measure = { name: 'upkeep', label: 'Change in Upkeep', unit: 'bigcreds' };
const OUTPUT: Measure = { name: 'output', label: 'Output gained', unit: 'points' };

/** Long-term repairs and refits (pp. 113-119). A round is one test. */
export class Repair implements Model {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters = [];
  protected readonly wrench: Tester;
  /** `wear` is how many specs are degraded. */
  protected readonly now = {
    points: 0,
    left: 0,
    condition: 0,
    wear: 0,
    surplus: 0,
    hurt: false,
    rating: 0,
    budget: 0,
    deposit: 0,
    tests: 0,
    hours: 0,
    cost: 0,
  };
  private readonly planning: Planning;

  constructor(
    protected readonly plan: RepairPlan,
    protected readonly table: Table,
  ) {
    const odds = new Odds(plan.rules.test_die);
    this.maxRounds = plan.maxTests ?? MOST_TESTS;
    this.wrench = new Tester(plan.wrench, plan.effects, odds.die, table);
    this.planning = new Planning(plan, odds, this.wrench, table.moreFollow);
    this.state = [this.now, this.wrench];
  }

  start(): void {
    const { now, plan } = this;
    now.points = now.left = plan.work.points;
    now.condition = plan.condition;
    now.wear = plan.specs;
    now.surplus = plan.surplus;
    now.hurt = plan.hurt;
    now.rating = plan.wrench.pool;
    now.budget = plan.budget;
    now.deposit = plan.work.deposit;
    now.tests = now.hours = now.cost = 0;
    this.wrench.start();
  }

  opening(): Step {
    const { now } = this;
    const { deposit } = now;
    if (now.left === 0) return this.stop('There is nothing to do.');
    if (deposit > now.budget) return this.stop('There is not enough money.');
    now.cost = deposit;
    return NEXT_ROUND;
  }

  step(dice: Dice): Step {
    const { now, plan, wrench } = this;
    const { rules, work } = plan;
    const funds = now.budget - now.cost;
    if (work.method === 'spend') return this.buy(work.terms[0], funds);

    const damage = now.surplus * rules.surplus_penalty + now.wear * rules.condition_per_spec;
    const base = work.difficulty + damage + now.condition + (now.hurt ? rules.hurt_penalty : 0);
    const stated = wrench.face(base);
    const approach = this.planning.next(stated, now.left, plan.job === 'spec' ? now.wear : 0, funds);
    if (!approach) return this.stop('No test that can be paid for is worth making.');
    const { terms, spend } = approach;
    const difficulty = stated + terms.modifier;
    this.take(terms);
    let spent = work.method === 'toll' ? 0 : wrench.pay(spend);
    const roll = wrench.roll(0, difficulty, dice);
    if (work.method === 'toll') spent = wrench.payToll(roll, difficulty, spend);
    return this.next(wrench.judge(roll + spent, difficulty, spent) >= 0);
  }

  track(out: Sheet): void {
    out.about();
    out.count(LEFT, this.now.left);
  }

  report(out: Sheet): void {
    const { points, left, tests, hours, cost } = this.now;
    const { upkeep, output } = this.plan.work;
    out.about();
    out.chance(SUCCESS, left === 0);
    out.count(TESTS, tests);
    out.count(HOURS, hours);
    out.count(COST, cost);
    out.count(DONE_HOURS, left === 0 ? hours : 0);
    out.count(DONE_COST, left === 0 ? cost : 0);
    out.count(LEFT, left);
    if (upkeep !== 0) out.count(UPKEEP, (upkeep * (points - left)) | 0);
    if (output !== 0) out.count(OUTPUT, output * (points - left));
  }

  /** p. 115: more Cargo takes points, time and money, but no roll. */
  private buy(terms: Terms, funds: number): Step {
    const { difficulty: points } = this.plan.work;
    if (this.wrench.pool < points || terms.cost > funds) return this.stop('There are not enough points or bigcreds.');
    this.wrench.pay(points);
    this.take(terms);
    return this.next(true);
  }

  private take(terms: Terms): void {
    const { now } = this;
    const hours = now.tests === 0 || this.plan.rules.repair_time === 'per-test' ? terms.hours : 0;
    now.tests++;
    now.hours += hours;
    now.cost += terms.cost;
    this.table.log?.say(`The work takes ${hours} hours and ${terms.cost} bigcreds.`);
  }

  private next(succeeded: boolean): Step {
    const { now, plan } = this;
    if (succeeded) {
      const done = plan.job === 'spec' ? Math.min(now.left, plan.rules.repair_mends) : 1;
      now.left -= done;
      now.cost += plan.work.fee;
      if (plan.job === 'spec') now.wear = Math.max(0, now.wear - done);
      if (plan.upgrade === 'condition') now.condition -= plan.rules.upgrade_step;
      if (now.left === 0) return this.stop('The job is done.');
    }
    if (plan.rules.refresh_between_repairs) this.wrench.pool = now.rating;
    return now.tests < (plan.maxTests ?? now.points * TESTS_A_POINT) ? NEXT_ROUND : DONE;
  }

  private stop(why: string): Step {
    this.table.log?.say(why);
    return DONE;
  }
}
