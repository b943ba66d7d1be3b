import {
  type Dice,
  DONE,
  type Events,
  type Hooks,
  type Log,
  type Measure,
  type Model,
  NEXT_ROUND,
  type Passage,
  type Sheet,
  type Step,
  settable,
  type Table,
} from '../../../sim/index.ts';
import type { Output } from '../../shared/keys.ts';
import { SUCCESS } from '../../shared/measures.ts';
import { ownEffects } from '../../shared/own-effects.ts';
import { BY_STYLE } from '../../shared/tactics.ts';
import type { Crew } from '../adventure/party.ts';
import { counted } from '../words.ts';
import { RepairForecast } from './forecast.ts';
import type { REPAIR_RULES } from './kinds.ts';
import { RepairTable } from './repair-table.ts';
import { Roller, type RollerPlan, type TaskRole, TOUGHNESS_LOST } from './roller.ts';

const DAMAGE_LEFT: Measure = { name: 'damage_left', label: 'Damage left', unit: 'damage points' };
const ATTEMPTS: Measure = { name: 'attempts', label: 'Attempts', unit: 'attempts' };

export interface RepairPlan {
  readonly rules: Output<typeof REPAIR_RULES>;
  readonly roller: RollerPlan;
  readonly damage: number;
  readonly maxAttempts: number;
  readonly stopAt: number;
}

export interface Job {
  readonly name: string;
  damage: number;
  attempts: number;
  stopAt: number;
}

export const REPAIR_EVENTS = {
  values: {
    damage: settable<Job>('damage', 'Damage still to repair', { min: 0 }),
    attempts: { about: 'Attempts made', get: (job) => job.attempts },
    'tactics.stop_at': settable<Job>('stopAt', 'The toughness at which to give up', { min: 0 }),
  },
  events: {
    repaired: {
      about: 'An attempt mends the ship, which is `self`',
      alone: true,
      inHand: { name: 'points', about: 'The damage points repaired', min: 0 },
      details: { passed: { about: 'Whether the check succeeded', type: 'flag' } },
    },
  },
} satisfies Events<Job>;

/** Tech checks on a damaged ship: a success repairs everything, and a failure half (l. 54-69). */
export class Repair implements Model<Crew, TaskRole> {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters: object[];
  private readonly tech: Roller;
  private readonly job: Job;
  private readonly on: Hooks<typeof REPAIR_EVENTS>;
  private readonly log: Log | undefined;
  private readonly repairs: RepairTable;
  private readonly forecast: RepairForecast;

  constructor(
    private readonly plan: RepairPlan,
    table: Table,
  ) {
    this.maxRounds = plan.maxAttempts;
    this.tech = new Roller(plan.roller, plan.rules, table);
    this.job = { name: 'the ship', damage: 0, attempts: 0, stopAt: plan.stopAt };
    const own = ownEffects(table, REPAIR_EVENTS, this.tech);
    this.on = table.effects.bind<Job, 'repaired'>(REPAIR_EVENTS, this.job, [...plan.roller.effects, ...own]);
    this.log = table.log;
    this.repairs = new RepairTable(plan.rules);
    this.forecast = new RepairForecast(plan, this.job, this.repairs, this.tech.pools);
    this.state = [this.tech, this.job];
    this.counters = [this.tech.losses];
  }

  start(): void {
    this.tech.start();
    this.job.damage = this.plan.damage;
    this.job.attempts = 0;
  }

  opening(): Step {
    if (this.job.damage > 0) return NEXT_ROUND;
    this.log?.say('There is nothing to repair.');
    return DONE;
  }

  step(dice: Dice): Step {
    const { tech, job, repairs } = this;
    if (!tech.prepare() || (job.attempts > 0 && !this.triesAgain())) return DONE;
    const needed = repairs.hitsNeeded(job.damage);
    const hits = tech.check(dice, needed, ++job.attempts < this.maxRounds ? this.forecast : undefined);
    const passed = hits >= needed;
    let points = passed ? job.damage : repairs.repairedByFailure(job.damage);
    points = Math.min(this.on.repaired?.(undefined, points, +passed) ?? points, job.damage);
    job.damage -= points;
    this.log?.say(`${tech.name} repairs ${counted(points, 'damage point')}, which leaves ${job.damage || 'none'}.`);
    if (!passed && this.plan.rules.repair_toughness) tech.suffer(needed - hits);
    return job.damage === 0 ? DONE : NEXT_ROUND;
  }

  track(out: Sheet): void {
    out.about();
    out.count(DAMAGE_LEFT, this.job.damage);
    out.count(TOUGHNESS_LOST, this.tech.losses.toughness);
  }

  report(out: Sheet): void {
    out.about();
    out.chance(SUCCESS, this.job.damage === 0);
    out.count(DAMAGE_LEFT, this.job.damage);
    out.count(ATTEMPTS, this.job.attempts);
    this.tech.report(out);
  }

  enter(crew: Crew, role: TaskRole): void {
    this.job.damage = crew.ship.damage;
    if (crew.ship.damage > 0) this.tech.stepUp(crew, role);
  }

  leave(crew: Crew, { profile }: TaskRole): Passage {
    if (crew.ship.damage === 0) return 'through';
    this.tech.leave(crew.members[this.tech.member], profile);
    crew.ship.damage = this.job.damage;
    crew.endScene();
    return this.job.damage === 0 ? 'through' : 'failed';
  }

  private triesAgain(): boolean {
    const { tech, job, repairs } = this;
    const goesOn =
      job.stopAt === BY_STYLE
        ? tech.tactics.triesAgain(
            tech,
            repairs.hitsNeeded(job.damage),
            repairs.repairedByFailure(job.damage),
            repairs.cost,
          )
        : tech.toughness > job.stopAt;
    if (!goesOn) this.log?.say(`${tech.name} leaves it at that.`);
    return goesOn;
  }
}
