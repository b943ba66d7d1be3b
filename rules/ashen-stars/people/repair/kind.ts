import { defineTask } from '../../../shared/game.ts';
import { refuseKeys } from '../../../shared/members.ts';
import { BY_STYLE } from '../../../shared/tactics.ts';
import { SHIPS } from '../../ships/catalogue.ts';
import { SPECS } from '../../ships/terms.ts';
import { TEST_EVENTS } from '../tester.ts';
import { Estimate } from './jobs.ts';
import { type Job, REPAIR_RULES, REPAIR_SETUP, REPAIR_TACTICS } from './keys.ts';
import { NO_LIMIT, type RepairPlan } from './model.ts';

const TEST = ['spend', 'boost', 'hurt'];
const ON_SHIP = [...TEST, 'ship', 'condition'];
/** The keys that each job reads, beside `pool`. */
export const KEYS_READ: Record<Job, readonly string[]> = {
  spec: [...ON_SHIP, 'max_tests', 'specs', 'points', 'days', 'bigcreds', 'budget'],
  disabled: [...ON_SHIP, 'max_tests', 'specs', 'surplus', 'hours'],
  upgrade: [...ON_SHIP, 'max_tests', 'upgrade', 'points', 'weeks', 'bigcreds', 'budget'],
  cargo: ['points', 'budget'],
  install: [...ON_SHIP, 'max_tests', 'specs', 'bolt_on', 'price', 'budget'],
  salvage: [...ON_SHIP, 'specs'],
  uninstall: [...ON_SHIP, 'max_tests', 'specs', 'bolt_on'],
  downgrade: [...ON_SHIP, 'max_tests', 'specs'],
  'missed-upkeep': [...ON_SHIP, 'max_tests', 'specs', 'missed', 'budget'],
  shuttle: [...TEST, 'max_tests', 'pursuer_pool'],
};

export const repair = defineTask({
  about: 'Work on a ship between fights: repairs, upgrades and bolt-ons.',
  rules: REPAIR_RULES,
  setup: REPAIR_SETUP,
  tactics: REPAIR_TACTICS,
  events: [TEST_EVENTS],
  starter: { setup: { job: 'spec', ship: 'hammer', points: 3 } },

  resolve({ rules, setup }, desk): RepairPlan {
    const { job, points, tactics } = setup;
    const reads = KEYS_READ[job];
    const stray = [...new Set(Object.values(KEYS_READ).flat())].filter((key) => !reads.includes(key));
    refuseKeys(stray, ['setup'], `to the job ${job}`, desk);
    const offers = tactics.save === 'money' ? ['bigcreds'] : ['days', 'hours', 'weeks'];
    if (tactics.save && !offers.some((key) => reads.includes(key))) {
      desk.problem(['setup', 'tactics', 'save'], `the job ${job} has no way to save ${tactics.save}`);
    }
    const specs = setup.specs ?? (job === 'spec' ? Math.min(points, SPECS.length) : 0);
    if (job === 'spec' && specs > points) desk.problem(['setup', 'specs'], 'specs cannot be more than points');

    const ship = desk.entry(SHIPS, setup.ship);
    const work = new Estimate(rules, setup, tactics.save, ship, desk).of(job);
    const isPlain = tactics.style === 'plain';
    const spend = setup.spend ?? (isPlain && work.method === 'test' ? 0 : BY_STYLE);
    return {
      job,
      rules,
      work,
      upgrade: job === 'upgrade' ? setup.upgrade : undefined,
      wrench: { name: 'The wrench', pool: setup.pool, spend, boost: setup.boost },
      hurt: setup.hurt,
      condition: job === 'shuttle' ? 0 : (setup.condition ?? ship.condition),
      specs,
      surplus: setup.surplus,
      budget: setup.budget ?? NO_LIMIT,
      // A failed salvage ruins the part.
      maxTests: job === 'salvage' ? 1 : setup.max_tests,
      style: tactics.style,
      savesMoney: tactics.save === 'money',
      givesUp: tactics.give_up ?? !isPlain,
      effects: setup.effects,
    };
  },
});
