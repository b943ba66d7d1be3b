import type { Desk } from '../../../shared/game.ts';
import type { ShipEntry } from '../../ships/catalogue.ts';
import { BOLT_ONS } from '../../ships/skirmish/bolt-on-catalogue.ts';
import type { Job, RepairRules, RepairSetup } from './keys.ts';
import type { Terms, Work } from './model.ts';

const DAY = 24;
const WEEK = 7 * DAY;
/** Stands for a bolt-on that is not named. */
const ANY_BOLT_ON = { cost: 5, upkeep: 0 };

type TableName = { [Key in keyof RepairRules]: RepairRules[Key] extends number[] ? Key : never }[keyof RepairRules];
interface Row {
  readonly amount: number;
  readonly modifier: number;
}

/** Works out what each job asks (pp. 113-119). */
export class Estimate {
  constructor(
    private readonly rules: RepairRules,
    private readonly setup: RepairSetup,
    private readonly save: 'time' | 'money' | undefined,
    private readonly ship: ShipEntry,
    private readonly desk: Desk,
  ) {}

  of(job: Job): Work {
    const { rules, setup, ship } = this;
    const refit = flat(rules.refit_weeks * WEEK);
    const payments = setup.missed + 1;
    const base = rules.base_difficulty;
    const { cost, upkeep } = setup.bolt_on === undefined ? ANY_BOLT_ON : this.desk.entry(BOLT_ONS, setup.bolt_on);
    const jobs: Record<Job, () => Partial<Work> & Pick<Work, 'difficulty' | 'terms'>> = {
      spec: () => ({
        difficulty: base,
        terms: combine(
          this.rows('days', 14, 'spec_days', 'spec_day_modifiers'),
          DAY,
          this.rows('bigcreds', 5, 'spec_bigcreds', 'spec_bigcred_modifiers'),
        ),
      }),
      disabled: () => ({
        difficulty: base,
        terms: combine(this.rows('hours', 6, 'disabled_hours', 'disabled_hour_modifiers'), 1),
      }),
      upgrade: () => this.upgrade(),
      cargo: () => ({
        method: 'spend',
        difficulty: rules.cargo_points,
        terms: flat(rules.cargo_weeks * WEEK, rules.cargo_cost),
        points: this.within(rules.cargo_limit, 'Cargo'),
      }),
      install: () => ({
        method: 'toll',
        difficulty: rules.toll_difficulty,
        terms: refit,
        deposit: setup.price ?? cost,
        upkeep,
      }),
      salvage: () => ({ difficulty: base, terms: refit }),
      uninstall: () => ({ method: 'toll', difficulty: rules.toll_difficulty, terms: refit, upkeep: 0 - upkeep }),
      downgrade: () => ({
        method: 'toll',
        difficulty: rules.downgrade_difficulty,
        terms: refit,
        upkeep: 0 - rules.upgrade_upkeep,
      }),
      'missed-upkeep': () => ({
        difficulty: base + rules.missed_upkeep_penalty * setup.missed,
        terms: flat(0),
        deposit: ship.upkeep * payments,
        payments,
      }),
      shuttle: () => ({ difficulty: Math.max(base, setup.pursuer_pool), terms: flat(rules.shuttle_repair_hours) }),
    };
    return {
      method: 'test',
      points: setup.points,
      deposit: 0,
      payments: 0,
      fee: 0,
      upkeep: 0,
      output: 0,
      ...jobs[job](),
    };
  }

  private upgrade(): Omit<Work, 'method' | 'deposit' | 'payments'> {
    const { rules, setup, ship } = this;
    const { upgrade, condition = ship.condition } = setup;
    const spec = ship[upgrade.replace('-', '_') as 'fire_dish'];
    const room = {
      output: Infinity,
      condition: condition - rules.best_condition,
      dish: rules.upgrade_limit - spec,
      take: rules.upgrade_limit + spec,
    }[upgrade.replace(/.*-/, '') as 'dish'];
    return {
      difficulty: rules.upgrade_difficulty,
      terms: combine(
        this.rows('weeks', 6, 'upgrade_weeks', 'upgrade_week_modifiers'),
        WEEK,
        this.rows('bigcreds', 0, 'upgrade_bigcreds', 'upgrade_bigcred_modifiers'),
      ),
      points: this.within(Math.floor(room / rules.upgrade_step), upgrade),
      fee: rules.upgrade_cost,
      upkeep: upgrade === 'condition' ? 0 : rules.upgrade_upkeep,
      output: upgrade === 'output' ? rules.output_upgrade : 0,
    };
  }

  private within(room: number, what: string): number {
    const steps = Math.max(0, Math.min(this.setup.points, room));
    if (steps < this.setup.points) this.desk.warn(`The limit on ${what} leaves room for only ${steps} more.`);
    return steps;
  }

  /** The rows of a table to choose from: all of them to save on it, else the best that the amount reaches. */
  private rows(key: 'days' | 'hours' | 'weeks' | 'bigcreds', usual: number, steps: TableName, of: TableName): Row[] {
    const { rules, desk } = this;
    if (rules[steps].length !== rules[of].length) desk.problem(['rules', of], `${of} must be as long as ${steps}`);
    const rows = rules[steps].map((amount, i) => ({ amount, modifier: rules[of][i] ?? 0 }));
    rows.sort((a, b) => a.amount - b.amount);
    const written = this.setup[key];
    if (this.save === (key === 'bigcreds' ? 'money' : 'time')) {
      if (written !== undefined) desk.problem(['setup', key], `${key} does not apply with save: ${this.save}`);
      return rows;
    }
    const amount = written ?? Math.max(usual, rows[0].amount);
    const row = rows.filter((each) => each.amount <= amount).at(-1);
    if (!row) desk.problem(['setup', key], `${key} must be at least ${rows[0].amount} for this job`);
    return [{ amount, modifier: row?.modifier ?? 0 }];
  }
}

function flat(hours: number, cost = 0): Terms[] {
  return [{ hours, cost, modifier: 0 }];
}

function combine(times: Row[], hoursEach: number, prices: Row[] = [{ amount: 0, modifier: 0 }]): Terms[] {
  return times.flatMap((time) =>
    prices.map((price) => ({
      hours: Math.round(time.amount * hoursEach),
      cost: Math.round(price.amount),
      modifier: time.modifier + price.modifier,
    })),
  );
}
