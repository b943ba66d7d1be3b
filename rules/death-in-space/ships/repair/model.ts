import { AGAIN, type Dice, DONE, type Model, type Sheet, type Step, type Table } from '../../../../sim/index.ts';
import { SUCCESS, whenDone } from '../../../shared/measures.ts';
import { HOURS } from '../measures.ts';
import { Bench } from './bench.ts';
import { Dismantling, Recovery } from './jobs.ts';
import { Labor } from './labor.ts';
import { RepairLog } from './log.ts';
import { Mending } from './mending.ts';
import type { RepairPlan } from './plan.ts';

/** One of the things that `setup.job` names. Its own number fields are state. */
export interface Job {
  /** Whether its goal is reached, however long that took. */
  readonly isDone: boolean;
  start?(): void;
  /** The ship has had a roll for frame recovery since it was last damaged. */
  noteEarlierRecovery?(): void;
  step(dice: Dice): Step;
  /** Writes the metrics that only this job has. */
  report(out: Sheet, success: boolean): void;
}

const JOBS = { repair: Mending, dismantle: Dismantling, recover: Recovery };
const DONE_HOURS = whenDone(HOURS);
/** A crew that can never pass the check gives up after this many parts. */
const MOST_PARTS = 2000;

export class Repair implements Model {
  readonly maxRounds = MOST_PARTS;
  readonly state: object[];
  readonly counters = [];
  protected readonly bench: Bench;
  protected readonly job: Job;
  private readonly labor: Labor;
  protected readonly log: RepairLog | undefined;
  private readonly reportsTime: boolean;
  private readonly deadline: number;

  constructor(
    protected readonly plan: RepairPlan,
    table: Table,
  ) {
    const { job, hours_available } = plan.setup;
    this.bench = new Bench(plan, table);
    this.log = table.log && new RepairLog(table.log, this.bench, plan.object.isVehicle);
    this.job = new JOBS[job](plan, this.bench, this.log);
    this.labor = new Labor(plan, this.bench, this.log);
    this.reportsTime = job !== 'recover';
    this.deadline = hours_available === undefined ? Infinity : Math.round(60 * hours_available);
    this.state = [this.bench, this.bench.purse, this.job];
  }

  protected get succeeded(): boolean {
    return this.job.isDone && this.bench.minutes <= this.deadline;
  }

  start(): void {
    this.bench.start();
    this.job.start?.();
  }

  step(dice: Dice): Step {
    return this.job.step(dice);
  }

  aftermath(dice: Dice): Step {
    if (this.labor.advance(dice)) return AGAIN;
    this.log?.ends(this.job.isDone, this.succeeded);
    return DONE;
  }

  track(): void {}

  report(out: Sheet): void {
    const { succeeded } = this;
    out.about();
    out.chance(SUCCESS, succeeded);
    if (this.reportsTime) {
      out.count(HOURS, this.bench.minutes);
      out.count(DONE_HOURS, succeeded ? this.bench.minutes : 0);
    }
    this.job.report(out, succeeded);
  }
}
