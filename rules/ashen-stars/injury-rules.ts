import { LIMITS } from '../../sim/index.ts';
import { type Output, roll, whole } from '../shared/keys.ts';

const HEALTH = { min: -LIMITS.stat, page: 'p. 73' };

/** The die that every kind rolls. */
export const TEST_DIE = {
  test_die: roll(
    "The roll of every test and showdown; where a rule speaks of a 6, it means this roll's highest result",
    {
      page: 'p. 67',
      primary: true,
    },
  ).default('1d6'),
};

/** What losing Health does to a person, in every kind. It includes `test_die`, for Consciousness rolls. */
export const INJURY_RULES = {
  ...TEST_DIE,
  hurt_at: whole('A person at this Health or less is hurt, and below it must roll to stay conscious', HEALTH).default(
    0,
  ),
  hurt_penalty: whole("What being hurt adds to the Difficulty of a person's own tests and attacks", {
    page: 'p. 73',
  }).default(1),
  down_at: whole('A person at this Health or less is seriously wounded and out of the fight', HEALTH).default(-6),
  dead_at: whole('A person at this Health or less is dead', HEALTH).default(-12),
  medic_heals: whole('Health that one Medic point restores to someone else', { page: 'p. 73' }).default(2),
  medic_heals_self: whole('Health that one Medic point restores to the medic', { page: 'p. 73' }).default(1),
};

export type InjuryRules = Output<typeof INJURY_RULES>;

/** The decision that goes with a Consciousness roll. */
export const STRAIN_TACTIC = {
  strain: whole('The most Health to give up for a bonus on a Consciousness roll', { page: 'p. 73' }).optional(),
};
