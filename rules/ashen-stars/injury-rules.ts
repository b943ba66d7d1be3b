import { LIMITS } from '../../sim/index.ts';
import { type Output, roll, whole } from '../shared/keys.ts';

const PAGE = { page: 'p. 73' };
const HEALTH = { ...PAGE, min: -LIMITS.stat };

const EVERY_ROLL =
  "The roll of every test and showdown; where a rule speaks of a 6, it means this roll's highest result";

/** The die that every kind rolls. */
export const TEST_DIE = { test_die: roll(EVERY_ROLL, { page: 'p. 67', primary: true }).default('1d6') };

/** What losing Health does to a person. It includes `test_die`, for Consciousness rolls. */
export const WOUND_RULES = {
  ...TEST_DIE,
  hurt_at: whole('At this Health or less a person is hurt, and below it must roll to stay up', HEALTH).default(0),
  hurt_penalty: whole("What being hurt adds to the Difficulty of one's own tests and attacks", PAGE).default(1),
  strain_cost: whole('Health given up for each +1 on a Consciousness roll', { ...PAGE, min: 1 }).default(1),
  down_at: whole('At this Health or less a person is seriously wounded and out of the fight', HEALTH).default(-6),
  dead_at: whole('At this Health or less a person is dead', HEALTH).default(-12),
};

export type WoundRules = Output<typeof WOUND_RULES>;

/** Wounds and first aid. */
export const INJURY_RULES = {
  ...WOUND_RULES,
  medic_heals: whole('Health that one Medic point restores to someone else', PAGE).default(2),
  medic_heals_self: whole('Health that one Medic point restores to the medic', PAGE).default(1),
};

export type InjuryRules = Output<typeof INJURY_RULES>;

/** The decision that goes with a Consciousness roll. */
export const STRAIN_TACTIC = {
  strain: whole('The most Health to give up for a bonus on a Consciousness roll', PAGE).optional(),
};
