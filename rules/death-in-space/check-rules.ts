import { choice, flag, type Output, roll, whole } from '../shared/keys.ts';

// The keys behind checks.ts. A kind spreads into its own `rules` the groups that it reads.

export const CHECK_RULES = {
  check_die: roll('The roll of every check and attack; on other dice, a natural 20 is their highest roll', {
    page: 'p. 37',
  }).default('1d20'),
  check_target: whole('What an unopposed check must reach; attacks go against DR instead', {
    page: 'p. 37',
    primary: true,
  }).default(12),
};

export const ADVANTAGE_RULES = {
  advantage_rolls: whole('How many times the die is rolled with advantage or disadvantage', {
    min: 1,
    max: 5,
    page: 'p. 37',
  }).default(2),
};

/** For kinds in which a roll can have several reasons for advantage or disadvantage. */
export const STACKING_RULES = {
  advantage_stacking: choice(
    'Whether any advantage and any disadvantage cancel, or the majority wins',
    ['cancel', 'count'],
    { page: 'p. 37', why: 'The book does not say how they combine.' },
  ).default('cancel'),
};

export const OPPOSED_RULES = {
  opposed_gives_void: flag('Losing an opposed roll gives a void point', {
    page: 'p. 38',
    why: 'A lost opposed roll reads as a failed check, but the book does not say so.',
  }).default(true),
};

export const VOID_RULES = {
  void_cap: whole('The most void points that a character can gain', { max: 20, page: 'p. 38' }).default(4),
  void_gain: whole('Void points gained by failing a check or an attack', { max: 20, page: 'p. 38' }).default(1),
  void_cost: whole('Void points spent for advantage on a roll', { min: 1, max: 20, page: 'p. 38' }).default(1),
  corruption_die: roll('Rolled on failing with a void point spent: at or under the points held, it corrupts', {
    page: 'p. 39',
  }).default('1d6'),
  corruption_count: choice('When void points are counted for corruption', ['after-spend', 'before-spend'], {
    page: 'p. 39',
    why: 'The rule counts after spending, so that a last point is free of risk; the cheat sheet does not say.',
  }).default('after-spend'),
};

export const WEAR_RULES = {
  wear_die: roll('Rolled for an object used under stress', { page: 'p. 42' }).default('1d6'),
  wear_at: whole('A wear roll of this or less costs condition', { page: 'p. 42' }).default(1),
  wear_condition: whole('The condition that it costs', { min: 1, page: 'p. 42' }).default(1),
};

export const VOID_TACTICS = {
  spend_void_at: whole('Spend a void point for advantage whenever holding at least this many; 0 is never', {
    max: 20,
    page: 'p. 38',
  }).optional(),
};

/** A character's key. */
export const VOID_POINTS = whole('Void points held at the start', { max: 20, page: 'p. 38' }).default(0);

export function ability(about: string, primary = false) {
  return whole(about, { min: -20, max: 20, page: 'p. 12', primary }).default(0);
}

export type CheckRules = Output<typeof CHECK_RULES> & Partial<Output<typeof ADVANTAGE_RULES & typeof STACKING_RULES>>;
export type VoidRules = Output<typeof VOID_RULES>;
export type WearRules = Output<typeof WEAR_RULES>;
