import type { Play } from '../../../shared/game.ts';
import type { Output } from '../../../shared/keys.ts';
import type { RULES, SETUP, TACTICS } from './kind.ts';

export const TESTS = ['ability', 'reaction', 'infection', 'suffocation'] as const;
/** In the order of their worth, from -1. */
export const EDGES = ['disadvantage', 'none', 'advantage'] as const;
export const REACTIONS = ['hostile', 'unfriendly', 'uncertain', 'talkative', 'helpful'] as const;
export const INFECTIONS = ['anarchy-program', 'vector-parasite', 'syzygy-antfolk'] as const;
export const DRUGS = ['none', 'subtiliteminn', 'cyochrome-pe', 'other'] as const;
export const REROLLING = ['never', 'first-failure', 'last-chance'] as const;

export interface CheckPlan {
  readonly rules: Output<typeof RULES>;
  readonly setup: Output<typeof SETUP> & Play<typeof TACTICS>;
}
