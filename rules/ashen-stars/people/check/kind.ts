import { type Desk, defineTask } from '../../../shared/game.ts';
import { refuseKeys } from '../../../shared/members.ts';
import { BY_STYLE } from '../../../shared/tactics.ts';
import { TEST_EVENTS, type TesterPlan } from '../tester.ts';
import { CHECK_RULES, CHECK_SETUP, type CheckRules, type CheckSetup, type CheckType } from './keys.ts';
import type { CheckPlan } from './model.ts';
import { ROUTES } from './routes.ts';

const DIFFICULTY = ['difficulty', 'rating', 'hurt'];
/** The keys that each sort of test reads, beside `pool`, `spend` and `boost`. */
const KEYS_READ: Record<CheckType, readonly string[]> = {
  simple: [...DIFFICULTY, 'retries'],
  toll: DIFFICULTY,
  piggyback: [...DIFFICULTY, 'others'],
  cooperation: [...DIFFICULTY, 'others'],
  'lucky-shot': DIFFICULTY,
  travel: [...DIFFICULTY, 'route', 'hops'],
  contest: [...DIFFICULTY, 'opponent', 'first', 'max_rounds'],
  'shuttle-chase': [...DIFFICULTY, 'opponent', 'shuttle', 'role', 'max_rounds'],
  showdown: ['opponent'],
  'zero-sum': ['others', 'stakes'],
};

export const check = defineTask({
  about: 'One test of an ability: alone, with help, or against someone.',
  rules: CHECK_RULES,
  setup: CHECK_SETUP,
  tactics: {},
  events: [TEST_EVENTS],
  starter: { setup: { difficulty: 6, pool: 8, spend: 2 } },

  resolve({ rules, setup }, desk): CheckPlan {
    const { type, opponent, tactics } = setup;
    refuseStrayKeys(setup, desk);
    const unwritten = tactics.style === 'plain' && type !== 'toll' ? 0 : BY_STYLE;
    const tester = (name: string, { pool, spend = unwritten, boost }: CheckSetup['others'][number]): TesterPlan => ({
      name,
      pool,
      spend,
      boost,
    });
    const route = desk.entry(ROUTES, setup.route);
    const first = type === 'shuttle-chase' ? (setup.role === 'fleeing' ? 'player' : 'opponent') : setup.first;
    return {
      type,
      rules,
      style: tactics.style,
      effects: setup.effects,
      player: tester('The player', setup),
      others: setup.others.map((other, i) => tester(`Comrade ${i + 1}`, other)),
      opponent: tester('The opponent', opponent),
      difficulties: [difficultyOf(setup, rules), opponent.difficulty ?? rules.base_difficulty],
      levies: type === 'shuttle-chase' ? leviesOn(setup, rules) : [0, 0],
      hurt: setup.hurt,
      retries: setup.retries,
      playerFirst: first === undefined ? setup.pool < opponent.pool : first === 'player',
      highestGains: setup.stakes === 'good',
      trip: [route.fastest_hours * setup.hops, route.slowest_hours * setup.hops],
      maxRounds: setup.max_rounds,
    };
  },
});

function refuseStrayKeys({ type, others }: CheckSetup, desk: Desk): void {
  const refuse = (keys: readonly string[], ...within: (string | number)[]): void =>
    refuseKeys(keys, ['setup', ...within], `to a check of type ${type}`, desk);
  refuse([...new Set(Object.values(KEYS_READ).flat())].filter((key) => !KEYS_READ[type].includes(key)));
  if (type === 'contest') refuse(['shuttle'], 'opponent');
  if (type === 'showdown') refuse(['shuttle', 'difficulty'], 'opponent');
  for (const at of others.keys()) {
    if (type === 'piggyback') refuse(['spend', 'boost'], 'others', at);
    if (type === 'cooperation') refuse(['boost'], 'others', at);
  }
  if (desk.wrote(['setup', 'difficulty'])) refuseKeys(['rating'], ['setup'], 'beside a difficulty', desk);
  if (type === 'zero-sum' && others.length === 0) desk.problem(['setup', 'others'], 'a zero-sum contest needs others');
}

function difficultyOf({ type, difficulty, rating = -1 }: CheckSetup, rules: CheckRules): number {
  const base = type === 'toll' ? rules.toll_difficulty : rules.base_difficulty;
  return difficulty ?? base + rules.rating_steps.filter((step) => rating >= step).length;
}

/** p. 124: a shuttle in the part that suits it imposes a levy, and in the other part takes one. */
function leviesOn({ role, shuttle, opponent }: CheckSetup, rules: CheckRules): [number, number] {
  const levies: [number, number] = [0, 0];
  for (const [seat, shape] of [shuttle, opponent.shuttle].entries()) {
    if (shape === 'balanced') continue;
    const isPursuing = (role === 'pursuing') === (seat === 0);
    const suitsPursuit = shape === 'sharp' || rules.blunt_shuttle === 'literal';
    levies[isPursuing === suitsPursuit ? 1 - seat : seat] += rules.levy_size;
  }
  return levies;
}
