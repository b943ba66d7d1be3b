import { whole } from '../../shared/keys.ts';

// What a fight leaves behind, which repairs read too.

export const CONDITION_RULES = {
  condition_per_spec: whole('What each spec left degraded adds to Condition', { max: 100, page: 'p. 98' }).default(1),
};

export const SURPLUS_RULES = {
  surplus_penalty: whole(
    "What each skirmish point beyond the enemy's goal adds to the test after being disabled or datascraped",
    { max: 100, page: 'p. 93' },
  ).default(1),
};
