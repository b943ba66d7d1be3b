import type { Dice, Measure, Model, Passage, Sheet, Step, Table } from '../../../sim/index.ts';
import { DONE } from '../../../sim/index.ts';
import { SUCCESS } from '../../shared/measures.ts';
import type { Crew } from '../adventure/party.ts';
import type { PoolRules } from '../pools.ts';
import { Roller, type RollerPlan, type TaskRole, TOUGHNESS_LOST } from './roller.ts';

const HITS: Measure = { name: 'hits', label: 'Hits rolled', unit: 'hits' };

export interface CheckPlan {
  readonly rules: PoolRules;
  readonly roller: RollerPlan;
  readonly needed: number;
}

/** One roll against a number of hits; a failure costs the shortfall in toughness (l. 7, 23). */
export class Check implements Model<Crew, TaskRole> {
  readonly maxRounds = 1;
  readonly state: object[];
  readonly counters: object[];
  private readonly roller: Roller;
  private readonly outcome = { passed: false };
  private readonly rolled = { hits: 0 };

  constructor(
    private readonly plan: CheckPlan,
    table: Table,
  ) {
    this.roller = new Roller(plan.roller, plan.rules, table);
    this.state = [this.roller, this.outcome];
    this.counters = [this.roller.losses, this.rolled];
  }

  start(): void {
    this.roller.start();
    this.outcome.passed = false;
    this.rolled.hits = 0;
  }

  step(dice: Dice): Step {
    const { roller } = this;
    const { needed } = this.plan;
    if (!roller.prepare()) return DONE;
    const hits = roller.check(dice, needed, undefined);
    this.rolled.hits += hits;
    this.outcome.passed = hits >= needed;
    if (hits < needed) roller.suffer(needed - hits);
    return DONE;
  }

  track(out: Sheet): void {
    out.about();
    out.count(TOUGHNESS_LOST, this.roller.losses.toughness);
  }

  report(out: Sheet): void {
    out.about();
    out.chance(SUCCESS, this.outcome.passed);
    out.count(HITS, this.rolled.hits);
    this.roller.report(out);
  }

  enter(crew: Crew, role: TaskRole): void {
    this.roller.stepUp(crew, role);
  }

  leave(crew: Crew, { profile }: TaskRole): Passage {
    this.roller.leave(crew.members[this.roller.member], profile);
    crew.endScene();
    return this.outcome.passed ? 'through' : 'failed';
  }
}
