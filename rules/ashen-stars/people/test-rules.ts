import { whole } from '../../shared/keys.ts';

/** The Difficulties that several kinds start from. */
export const BASE_DIFFICULTY = {
  base_difficulty: whole('The Difficulty of a test for which none is given', { page: 'p. 67' }).default(4),
};

export const TOLL_DIFFICULTY = {
  toll_difficulty: whole('The Difficulty of a toll test for which none is given', { page: 'p. 70' }).default(6),
};
