import {
  AGAIN,
  type Dice,
  DONE,
  type Hooks,
  type Measure,
  type Model,
  NEXT_ROUND,
  type Passage,
  type Pool,
  poolOf,
  type Sheet,
  type Step,
  scored,
  sum,
  type Table,
  times,
  type WrittenEffect,
} from '../../../sim/index.ts';
import { SUCCESS } from '../../shared/measures.ts';
import { ownEffects } from '../../shared/own-effects.ts';
import { NO_GEAR, type Party, type Role } from '../adventure/party.ts';
import { FAIL, FULL, PARTIAL, Rolls, WILD } from '../rolls/rolls.ts';
import { REPAIR_EVENTS } from './events.ts';
import { BUILDING, FAILED, FINISHED, Job, SALVAGING, USING } from './job.ts';
import { RepairLog } from './log.ts';
import type { RepairRules } from './rules.ts';
import { DONORS_ONLY, SCRAP_FIRST } from './tactics.ts';

export type Task = 'deconstruct' | 'construct' | 'rebuild' | 'wear';

interface Build {
  readonly level: number;
  readonly failureRate: number;
}

export interface RepairPlan {
  readonly rules: RepairRules;
  readonly name: string;
  readonly task: Task;
  readonly item: Build;
  /** The item as it comes out with a component from scrap. */
  readonly fromScrap: Build;
  readonly construction: number;
  readonly deconstruction: number;
  readonly toolTraining: number;
  /** The tool's level, less the GM's penalty. */
  readonly modifier: number;
  readonly donors: number;
  readonly scrap: number;
  readonly parts: number;
  /** Even the donors' component must be converted. */
  readonly converts: boolean;
  readonly salvage: number;
  readonly maxUses: number;
  readonly effects: readonly WrittenEffect[];
}

const FIRST_STAGES = { deconstruct: SALVAGING, rebuild: SALVAGING, construct: BUILDING, wear: USING };

const DONORS_USED: Measure = { name: 'donors_used', label: 'Donors and scrap stripped', unit: 'items' };
const SALVAGED: Measure = { name: 'salvaged', label: 'Components that survive', unit: 'components' };
const LASTS: Measure = { name: 'lasts', label: 'There is an item, and it lasts' };
const USES: Measure = { name: 'uses', label: 'Uses, counting the one that breaks it', unit: 'uses' };
const LEVEL: Measure = { name: 'level', label: "The item's level, or 0 without one", unit: 'levels' };
const WORKING: Measure = { name: 'working', label: 'The item works' };

/** Deconstruction and Construction (l. 27-29) are the opening, and each use of the item is a round. */
export class Repair implements Model<Party, Role> {
  readonly maxRounds: number;
  readonly state: object[];
  private readonly totals = { donors: 0, salvaged: 0, uses: 0 };
  readonly counters = [this.totals];
  private readonly job: Job;
  private readonly on: Hooks<typeof REPAIR_EVENTS>;
  private readonly rolls: Rolls;
  private readonly lossRoll: Pool;
  /** How many of a donor's other components survive a partial success. */
  private readonly othersKept: Pool;
  private readonly firstStage: number;
  private readonly log: RepairLog | undefined;

  constructor(
    private readonly plan: RepairPlan,
    table: Table,
  ) {
    const { rules } = plan;
    this.maxRounds = plan.maxUses;
    this.job = new Job(plan.name);
    this.state = [this.job];
    const own = ownEffects(table, REPAIR_EVENTS, this.job);
    this.on = table.effects.bind(REPAIR_EVENTS, this.job, [...plan.effects, ...own]);
    this.rolls = new Rolls(rules);
    this.lossRoll = poolOf(rules.loss_roll);
    const kept = scored(this.lossRoll, (roll) => Number(roll > rules.lost_on));
    this.othersKept = sum(times(plan.parts - 1, kept));
    this.firstStage = FIRST_STAGES[plan.task];
    this.log = table.log && new RepairLog(table.log, this.rolls);
  }

  start(): void {
    const { job, plan, totals } = this;
    job.stage = this.firstStage;
    job.donorsLeft = plan.donors;
    job.scrapLeft = plan.scrap;
    job.salvage = plan.salvage;
    job.construction = plan.construction;
    job.deconstruction = plan.deconstruction;
    job.level = plan.item.level;
    job.failureRate = plan.item.failureRate;
    job.isConverted = job.isBroken = false;
    job.member = job.woundPenalty = totals.donors = totals.salvaged = totals.uses = 0;
  }

  opening(dice: Dice): Step {
    const { job } = this;
    if (job.stage === SALVAGING) this.deconstruct(dice);
    else if (job.stage === BUILDING) this.construct(dice);
    if (job.stage < USING) return AGAIN;
    return job.stage === USING ? NEXT_ROUND : DONE;
  }

  step(dice: Dice): Step {
    const { job } = this;
    this.totals.uses++;
    job.isBroken = this.rolls.breaks(dice, job.failureRate, this.on['after-use']);
    this.log?.wear('The item', job.failureRate, job.isBroken);
    return job.isBroken ? DONE : NEXT_ROUND;
  }

  track(out: Sheet): void {
    out.about();
    out.chance(WORKING, this.isWorking());
  }

  report(out: Sheet): void {
    const { job, totals } = this;
    out.about();
    out.chance(SUCCESS, this.hasSucceeded());
    out.count(DONORS_USED, totals.donors);
    out.count(SALVAGED, totals.salvaged);
    out.chance(LASTS, this.isWorking());
    out.count(USES, totals.uses);
    out.count(LEVEL, job.stage === USING ? job.level : 0);
  }

  enter(party: Party, role: Role): void {
    const { job } = this;
    const { gear } = role;
    job.member = party.rollerOf(role);
    const member = party.members[job.member];
    const held = gear === NO_GEAR ? undefined : party.gear[gear];
    const onlyUses = this.firstStage === USING;
    job.name = member.name;
    job.construction = member.plan.skills.construction;
    job.deconstruction = member.plan.skills.deconstruction;
    job.woundPenalty = member.wounds.penalty;
    if (held && !held.isBroken && !onlyUses) {
      job.stage = FINISHED;
      this.log?.needless();
    } else if (member.down || (onlyUses && held?.isBroken)) {
      job.stage = FAILED;
      this.log?.unable(member.name, member.down);
    } else if (held && onlyUses) {
      job.level = held.level;
      job.failureRate = held.failureRate;
    }
  }

  leave(party: Party, { gear }: Role): Passage {
    const { job } = this;
    if (gear !== NO_GEAR && job.stage === USING) {
      const held = party.gear[gear];
      held.isBroken = job.isBroken;
      held.level = job.level;
      held.failureRate = job.failureRate;
    }
    return this.hasSucceeded() ? 'through' : 'failed';
  }

  private isWorking(): boolean {
    return this.job.stage === USING && !this.job.isBroken;
  }

  private hasSucceeded(): boolean {
    return this.firstStage === USING ? this.isWorking() : this.job.stage !== FAILED;
  }

  private bonus(skill: number): number {
    return this.rolls.trained(skill, this.plan.toolTraining) + this.plan.modifier - this.job.woundPenalty;
  }

  private deconstruct(dice: Dice): void {
    const { job, plan, on } = this;
    const mayScrap = job.scrapLeft > 0 && job.salvage !== DONORS_ONLY;
    const isScrap = mayScrap && (job.donorsLeft === 0 || job.salvage === SCRAP_FIRST);
    if (isScrap) job.scrapLeft--;
    else if (job.donorsLeft > 0) job.donorsLeft--;
    else {
      job.stage = FAILED;
      this.log?.nothingLeft();
      return;
    }
    this.totals.donors++;
    const bonus = this.bonus(job.deconstruction) - (isScrap || plan.converts ? plan.rules.convert_penalty : 0);
    const tier = this.rolls.make(dice, bonus, on['before-deconstruction'], on['after-deconstruction']);
    this.log?.strip(job, isScrap || plan.converts);
    if (!this.salvage(dice, tier)) return;
    job.isConverted = isScrap;
    job.stage = plan.task === 'rebuild' ? BUILDING : FINISHED;
  }

  /** Says whether the wanted component survives. */
  private salvage(dice: Dice, tier: number): boolean {
    const { parts, rules } = this.plan;
    let hasWanted = true;
    let survivors = parts;
    if (tier === FULL) {
      survivors = Math.max(0, parts - rules.full_loses);
      hasWanted = survivors > 0;
    } else if (tier === PARTIAL) {
      const roll = dice.roll(this.lossRoll);
      hasWanted = (this.on['after-loss-roll']?.(undefined, roll) ?? roll) > rules.lost_on;
      survivors = +hasWanted + dice.roll(this.othersKept);
    } else if (tier === FAIL) {
      survivors = Math.min(rules.failure_keeps, parts - 1);
      hasWanted = survivors > 0 && rules.gm_keeps === 'random' && dice.die(parts) > parts - survivors;
    }
    this.totals.salvaged += survivors;
    this.log?.salvage(survivors, parts, hasWanted);
    return hasWanted;
  }

  private construct(dice: Dice): void {
    const { job, plan, on } = this;
    const tier = this.rolls.make(
      dice,
      this.bonus(job.construction),
      on['before-construction'],
      on['after-construction'],
    );
    this.log?.build(job);
    if (tier === FAIL) {
      job.stage = FAILED;
      this.log?.useless();
      return;
    }
    const build = job.isConverted ? plan.fromScrap : plan.item;
    const added = tier === PARTIAL ? plan.rules.partial_failure_rate : 0;
    const failureRate = tier === WILD ? plan.rules.base_failure_rate : build.failureRate + added;
    job.stage = USING;
    job.level = build.level;
    job.failureRate = on.built?.(undefined, failureRate) ?? failureRate;
    this.log?.built(job);
  }
}
