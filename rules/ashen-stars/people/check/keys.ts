import { choice, entry, flag, group, list, maxRounds, type Output, whole } from '../../../shared/keys.ts';
import { INJURY_RULES } from '../../injury-rules.ts';
import { BASE_DIFFICULTY, TOLL_DIFFICULTY } from '../test-rules.ts';

export const CHECK_RULES = {
  test_die: INJURY_RULES.test_die,
  hurt_penalty: INJURY_RULES.hurt_penalty,
  ...BASE_DIFFICULTY,
  ...TOLL_DIFFICULTY,
  rating_steps: list("Each of these that an opponent's rating reaches adds 1 to the Difficulty", whole('A rating'), {
    page: 'p. 70',
  }).default([8, 13, 17]),
  retry_raise: whole('How much more a retry must spend than the attempt before', { page: 'p. 68' }).default(1),
  piggyback_cost: whole('What each follower pays to piggyback', { page: 'p. 68' }).default(1),
  piggyback_penalty: whole('What a follower who cannot pay adds to the Difficulty', { page: 'p. 69' }).default(2),
  cooperation_cost: whole("The part of an assistant's spend that adds nothing", { page: 'p. 70' }).default(1),
  lucky_shot_cap: whole('The most that a lucky shot may spend', { page: 'p. 69' }).default(4),
  levy: choice('What a levy on a shuttle raises: the Difficulty, or the cost of each test', ['difficulty', 'pool'], {
    page: 'p. 124',
    why: 'The book never defines a levy.',
  }).default('difficulty'),
  levy_size: whole("The levy for a shuttle's shape", { page: 'p. 124' }).default(1),
  blunt_shuttle: choice('Whether a blunt shuttle is better at fleeing, or plays as a sharp one', ['prose', 'literal'], {
    page: 'p. 124',
    why: 'The description makes it good at running away, but its rule repeats that of the sharp shuttle.',
  }).default('prose'),
  fast_travel_margin: whole('The margin on Helm Control that gives the fastest trip', { page: 'p. 190' }).default(4),
  plain_travel_percent: whole(
    'How far a lesser success leaves the trip from the fastest toward the slowest, in percent',
    { max: 100, page: 'p. 190', why: 'The book gives no time for a plain success.' },
  ).default(50),
};

const TYPES = [
  'simple',
  'toll',
  'piggyback',
  'cooperation',
  'lucky-shot',
  'travel',
  'contest',
  'shuttle-chase',
  'showdown',
  'zero-sum',
] as const;
export type CheckType = (typeof TYPES)[number];

const ABILITY = {
  pool: whole('Points in the ability; for a lucky shot, in the highest pool', { page: 'p. 67', primary: true }).default(
    8,
  ),
  spend: whole('Points to spend on each test, or the most to pay for a toll; left out, it follows the style', {
    page: 'p. 67',
    primary: true,
  }).optional(),
  boost: whole('Added to every result', { page: 'p. 79' }).default(0),
};

const CONTESTANT = {
  difficulty: whole('The Difficulty; 4 unless given, or 6 for a toll test', {
    page: 'p. 67',
    primary: true,
  }).optional(),
  ...ABILITY,
  shuttle: choice("In a shuttle chase, the shuttle's shape", ['balanced', 'sharp', 'blunt'], {
    page: 'p. 123',
  }).default('balanced'),
};

export const CHECK_SETUP = {
  type: choice('The sort of test', TYPES, { page: 'p. 67', primary: true }).default('simple'),
  ...CONTESTANT,
  rating: whole("In place of a Difficulty, a supporting character's rating", { page: 'p. 70' }).optional(),
  hurt: flag('Whether the player is hurt', { page: 'p. 73' }).default(false),
  retries: whole('How many more attempts the GM allows, each at a higher spend', { max: 100, page: 'p. 68' }).default(
    0,
  ),
  others: list('The others who piggyback, cooperate or share a zero-sum contest', group('A comrade', ABILITY), {
    page: 'p. 68',
  }).default([]),
  opponent: group('The other party to a contest, chase or showdown', CONTESTANT, { page: 'p. 71' }).prefault({}),
  first: choice('Who tests first in a contest; the lower pool unless given', ['player', 'opponent'], {
    page: 'p. 71',
  }).optional(),
  role: choice("The player's part in a shuttle chase", ['fleeing', 'pursuing'], { page: 'p. 124' }).default('fleeing'),
  stakes: choice('Whether the lowest result of a zero-sum contest suffers or the highest gains', ['bad', 'good'], {
    page: 'p. 71',
  }).default('bad'),
  route: entry('The sort of hop to travel', 'routes', { page: 'p. 190' }).default('adjacent-clusters'),
  hops: whole('How many such hops the trip has', { min: 1, max: 100, page: 'p. 190' }).default(1),
  max_rounds: maxRounds('pairs of tests'),
};

export type CheckRules = Output<typeof CHECK_RULES>;
export type CheckSetup = Output<typeof CHECK_SETUP>;
