import { LIMITS } from '../../../../sim/index.ts';
import { choice, decimal, entry, flag, list, type Output, whole } from '../../../shared/keys.ts';
import { INJURY_RULES } from '../../injury-rules.ts';
import { SHIP_STATS } from '../../ships/catalogue.ts';
import { CONDITION_RULES, SURPLUS_RULES } from '../../ships/damage-rules.ts';
import { SPECS } from '../../ships/terms.ts';
import { BASE_DIFFICULTY, TOLL_DIFFICULTY } from '../test-rules.ts';

const steps = (about: string, page: string) => list(about, decimal('A row of the table'), { min: 1, page });
const modifiers = (of: string, page: string) =>
  list(`The Difficulty modifier for each of \`${of}\``, whole('A modifier', { min: -LIMITS.stat }), { min: 1, page });

export const REPAIR_RULES = {
  test_die: INJURY_RULES.test_die,
  hurt_penalty: INJURY_RULES.hurt_penalty,
  ...BASE_DIFFICULTY,
  ...TOLL_DIFFICULTY,
  ...CONDITION_RULES,
  ...SURPLUS_RULES,
  refresh_between_repairs: flag('Whether the pool refills before each test', {
    page: 'p. 78',
    why: 'Pools refresh only by a time-out, and those are rationed.',
  }).default(false),
  repair_time: choice('Whether the time is spent on each test or once for the job', ['per-test', 'per-job'], {
    page: 'p. 114',
    why: 'The table speaks of total time, but a failed test spends it.',
  }).default('per-test'),
  repair_mends: whole('Points of degradation that a successful test restores', {
    min: 1,
    max: 100,
    page: 'p. 114',
  }).default(1),
  spec_days: steps('The times that restoring a spec may take, in days', 'p. 114').default([
    0.5, 1, 3, 7, 14, 21, 28, 42, 56,
  ]),
  spec_day_modifiers: modifiers('spec_days', 'p. 114').default([7, 5, 3, 1, 0, -1, -2, -3, -4]),
  spec_bigcreds: steps('The prices of parts for restoring a spec', 'p. 114').default([1, 2, 3, 4, 5, 6, 8, 10]),
  spec_bigcred_modifiers: modifiers('spec_bigcreds', 'p. 114').default([5, 4, 3, 2, 0, -1, -2, -3]),
  disabled_hours: steps('The times that restoring a disabled system may take', 'p. 115').default([1, 2, 3, 4, 5, 6]),
  disabled_hour_modifiers: modifiers('disabled_hours', 'p. 115').default([10, 7, 5, 2, 1, 0]),
  upgrade_weeks: steps('The times that an upgrade may take', 'p. 115').default([3, 4, 5, 6, 8, 10, 12]),
  upgrade_week_modifiers: modifiers('upgrade_weeks', 'p. 115').default([6, 4, 2, 0, -1, -2, -3]),
  upgrade_bigcreds: steps('The extra sums that may go into an upgrade', 'p. 115').default([0, 3, 6, 9]),
  upgrade_bigcred_modifiers: modifiers('upgrade_bigcreds', 'p. 115').default([0, -1, -2, -3]),
  upgrade_difficulty: whole('The base Difficulty of an upgrade', {
    page: 'p. 115',
    why: 'The book gives modifiers but no base.',
  }).default(4),
  upgrade_cost: whole('Bigcreds paid for an upgrade that succeeds', { page: 'p. 115' }).default(15),
  upgrade_upkeep: whole('The Upkeep that a spec or Output upgrade adds, and a downgrade saves', {
    page: 'p. 115',
  }).default(1),
  upgrade_step: whole('How far an upgrade moves a spec or Condition, and a downgrade a spec', {
    min: 1,
    max: 100,
    page: 'p. 115',
  }).default(1),
  upgrade_limit: whole('No spec is upgraded past this, either way', { page: 'p. 115' }).default(5),
  output_upgrade: whole('The Output that an upgrade adds', { page: 'p. 115' }).default(3),
  best_condition: whole('No upgrade takes Condition below this', { min: -100, page: 'p. 103' }).default(-1),
  cargo_limit: whole('The most that upgrades add to Cargo', { page: 'p. 115' }).default(3),
  cargo_points: whole('Systems Design points that a Cargo upgrade takes', { page: 'p. 115' }).default(4),
  cargo_cost: whole('Bigcreds that a Cargo upgrade costs', { page: 'p. 115' }).default(10),
  cargo_weeks: whole('Weeks that a Cargo upgrade takes', { page: 'p. 115' }).default(6),
  refit_weeks: whole('Weeks to install, salvage or remove a bolt-on, or to downgrade', { page: 'p. 115' }).default(2),
  downgrade_difficulty: whole('The toll test to downgrade a spec', { page: 'p. 119' }).default(7),
  missed_upkeep_penalty: whole('Added to the Difficulty for each Upkeep payment missed', { page: 'p. 119' }).default(1),
  shuttle_repair_hours: whole('Hours that a test to repair a shuttle takes', { page: 'p. 124' }).default(24),
};

const JOBS = [
  'spec',
  'disabled',
  'upgrade',
  'cargo',
  'install',
  'salvage',
  'uninstall',
  'downgrade',
  'missed-upkeep',
  'shuttle',
] as const;
export type Job = (typeof JOBS)[number];

const UPGRADES = [...SPECS, 'output', 'condition'] as const;

export const REPAIR_SETUP = {
  job: choice('The work to do', JOBS, { page: 'p. 113', primary: true }).default('spec'),
  ship: entry('The ship worked on; for salvage, the wreck', 'ships', { primary: true }).default('runner'),
  condition: SHIP_STATS.condition.unwrap().optional(),
  pool: whole('Points in Systems Repair, or Systems Design for an upgrade or a bolt-on', { primary: true }).default(8),
  spend: whole('Points to spend on each test, or the most to pay for a toll; left out, it follows the style', {
    page: 'p. 67',
  }).optional(),
  boost: whole('Added to every result', { page: 'p. 79' }).default(0),
  hurt: flag('Whether the wrench is hurt', { page: 'p. 73' }).default(false),
  points: whole('Points of degradation to restore, or steps to upgrade', {
    min: 1,
    max: 100,
    page: 'p. 114',
    primary: true,
  }).default(1),
  specs: whole('How many specs are degraded, each adding to Condition; for `spec`, as many as `points` unless given', {
    max: SPECS.length,
    page: 'p. 100',
  }).optional(),
  surplus: whole("The enemy's points beyond its goal when it disabled the system", { page: 'p. 93' }).default(0),
  upgrade: choice('What to upgrade', UPGRADES, { page: 'p. 115' }).default('fire-dish'),
  bolt_on: entry('The bolt-on to install or uninstall, for its price and Upkeep', 'bolt_ons').optional(),
  price: whole('Bigcreds paid for the bolt-on to install; its own price unless given, or 5 without `bolt_on`', {
    page: 'p. 115',
  }).optional(),
  missed: whole('How many Upkeep payments were missed', { min: 1, max: 100, page: 'p. 119' }).default(1),
  pursuer_pool: whole('The pool left to the pilot who forced the shuttle down', { page: 'p. 124' }).default(0),
  days: decimal('Days given to each test on a spec; 14 unless given', { page: 'p. 114', primary: true }).optional(),
  hours: whole('Hours given to each test on a disabled system; 6 unless given', { page: 'p. 115' }).optional(),
  weeks: whole('Weeks given to each test of an upgrade; 6 unless given', { page: 'p. 115' }).optional(),
  bigcreds: whole('Bigcreds put into each test; 5 for a spec and 0 for an upgrade unless given', {
    page: 'p. 114',
    primary: true,
  }).optional(),
  budget: whole('Work stops when the next test could take the cost past this').optional(),
  max_tests: whole('Work stops after this many tests; 10 for each point unless given', {
    min: 1,
    max: LIMITS.rounds,
  }).optional(),
};

export const REPAIR_TACTICS = {
  save: choice('Pick the time, or the parts, that can be expected to cost least for each success', ['time', 'money'], {
    page: 'p. 114',
  }).optional(),
  give_up: flag('Whether to stop when no test can succeed').optional(),
};

export type RepairRules = Output<typeof REPAIR_RULES>;
export type RepairSetup = Output<typeof REPAIR_SETUP>;
