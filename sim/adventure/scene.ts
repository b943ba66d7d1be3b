import type { Dice } from '../dice/dice.ts';
import { die, type Pool, scored } from '../dice/pool.ts';
import { layoutOf } from '../layout.ts';
import { type Bill, DONE, type Models, NEXT_ROUND, type Party } from '../model.ts';
import { headRound } from '../replay.ts';
import { listMetrics, type Measure, type Metric, Scorecard, type Sheet } from '../sheet.ts';
import { Table, type TableOptions } from '../table.ts';

export interface ScenePlan {
  readonly name: string;
  readonly kind: string;
  readonly plan: unknown;
  /** What the kind needs to know of the party's part in it, such as who rolls. */
  readonly role?: unknown;
  /** Failing it neither ends the adventure nor counts against it. */
  readonly optional: boolean;
  /** The chance that it happens, 0 to 100. */
  readonly percent: number;
  readonly if?: string;
}

const REACHED: Measure = { name: 'reached', label: 'Gets as far as this scene' };
const PLAYED: Measure = { name: 'played', label: 'Plays this scene' };
const THROUGH: Measure = { name: 'through', label: 'Comes through this scene' };
const FATAL: Measure = { name: 'fatal', label: 'Someone dies in this scene' };
const FIRST_DEATH: Measure = { name: 'first_death', label: 'The first death falls here' };

/** One scene of an adventure: a kind's own model at a table of its own, and how it went. */
export class Scene {
  readonly table: Table;
  readonly name: string;
  readonly happens: Pool | undefined;
  readonly progress = { reached: false, played: false, through: false, fatal: false, firstDeath: false };
  /** By a later scene's `if`. */
  isRead = false;
  /** The party's supplies on reaching the scene. */
  readonly arrival: Scorecard;
  /** Where among the scene's metrics the supplies on arrival begin, and where its model's own. */
  readonly places: { readonly arrival: number; readonly play: number };
  private readonly supplies: Metric[];
  private readonly metrics: Metric[];

  constructor(
    readonly plan: ScenePlan,
    readonly position: number,
    models: Models,
    private readonly party: Party,
    dice: Dice,
    options: TableOptions,
  ) {
    this.name = plan.name;
    const Played = models.scenes?.[plan.kind] ?? models.kinds[plan.kind];
    this.table = new Table((table) => new Played(plan.plan as never, table), dice, options);
    this.happens = plan.percent < 100 ? scored(die(100), (face) => +(face <= plan.percent)) : undefined;
    this.supplies = listMetrics((out) => party.supplies(out));
    this.arrival = new Scorecard(new Float64Array(this.supplies.length));
    this.metrics = layoutOf(this.table.model).metrics;
    const arrival = listMetrics((out) => this.reportProgress(out)).length;
    this.places = { arrival, play: arrival + this.supplies.length };
  }

  start(): void {
    const { progress } = this;
    if (progress.played) this.table.start();
    progress.reached = progress.played = progress.through = progress.fatal = progress.firstDeath = false;
  }

  noteArrival(): void {
    this.arrival.at = 0;
    this.party.supplies(this.arrival);
  }

  enter(): void {
    this.progress.played = true;
    this.table.model.enter?.(this.party, this.plan.role);
  }

  /** Plays one step, and says whether more follow. */
  advance(): boolean {
    const step = this.table.advance();
    if (this.table.log && step === NEXT_ROUND) headRound(this.table, this.metrics);
    return step !== DONE;
  }

  charge(bill: Bill): void {
    if (this.progress.played) this.table.model.charge?.(bill);
  }

  /** What never happened counts as 0. */
  report(out: Sheet): void {
    const { progress, table } = this;
    this.reportProgress(out);
    out.copy(this.supplies, progress.reached ? this.arrival.values : undefined, 'arrival');
    if (progress.played) table.model.report(out, table.clock.round);
    else out.copy(this.metrics);
  }

  reportProgress(out: Sheet): void {
    const { progress } = this;
    out.about();
    out.chance(REACHED, progress.reached);
    out.chance(PLAYED, progress.played);
    out.chance(THROUGH, progress.through);
    if (!this.party.immortal) {
      out.chance(FATAL, progress.fatal);
      out.chance(FIRST_DEATH, progress.firstDeath);
    }
  }
}
