import { choice, flag, type Output, roll, whole } from '../../shared/keys.ts';
import { STRAIN_TACTIC, WOUND_RULES } from '../injury-rules.ts';
import { CONDITION_RULES } from './damage-rules.ts';
import { OVERRIDING } from './terms.ts';

/** The rules that skirmishes and hazards share. */
export const CREW_RULES = {
  ...WOUND_RULES,
  ...CONDITION_RULES,
  output_spend_cap: whole('The most that Output may add to one roll; the book sets no limit', {
    page: 'p. 89',
    primary: true,
  }).optional(),
  output_cost: whole('Output paid for each +1 on a roll', { min: 1, page: 'p. 89', primary: true }).default(1),
  casualty_difficulty: whole('The least Difficulty of the Athletics test on a rocked ship', { page: 'p. 91' }).default(
    4,
  ),
  casualty_damage: roll('Damage for failing that test, being slashed or barely reaching the shuttle', {
    page: 'p. 91',
  }).default('1d6'),
  rock_degrades: whole('Points by which a spec worsens when a ship is rocked', { max: 100, page: 'p. 91' }).default(1),
  wrench_mends: whole('Points of a spec that a Wrench Scramble or a repair in a hazard restores', {
    min: 1,
    max: 100,
    page: 'p. 91',
  }).default(1),
  downed_tests: choice('Whether the downed roll casualty and evacuation tests, without spending', ['roll', 'fail'], {
    page: 'p. 91',
    why: 'The book has everyone test, and does not say how the unconscious do',
  }).default('roll'),
  condition_in_scrambles: flag('Whether Condition adds to Wrench Scrambles and to repairs in a hazard', {
    page: 'p. 98',
    why: "One passage counts Condition only at a fight's end, and another applies it to every repair",
  }).default(false),
  dauntless_die: roll('The roll for Dauntless, which refreshes an empty pool on its lowest result').default('1d6'),
  probability_override_cost: whole('Probability Override points for one reroll', { min: 1 }).default(4),
  biofuel_health: whole('Health that a Biofueler gives for 1 Output', { min: 1 }).default(1),
  biofuel_athletics: whole('Athletics that a Biofueler gives for 1 Output', { min: 1 }).default(2),
};

export type CrewRules = Output<typeof CREW_RULES>;

/** The decisions that skirmishes and hazards share. Under `plain`, each is 0 or off. */
export const CREW_TACTICS = {
  spend: whole("Points from the officer's pool on each showdown, or on each Helm Control test in a hazard", {
    primary: true,
  }).optional(),
  output_spend: whole('What Output adds to the same roll', { primary: true }).optional(),
  athletics_spend: whole('Athletics points on each casualty or evacuation test').optional(),
  ...STRAIN_TACTIC,
  wrench_spend: whole('Systems Repair points on each attempt to mend a spec').optional(),
  wrench_output: whole('What Output adds to each attempt to mend a spec').optional(),
  stand_ins: flag('Whether someone with the ability takes a post whose holder is down or out of points', {
    page: 'p. 87',
  }).optional(),
  probability_override: choice(
    'Which failures to reroll with Probability Override; vital ones are showdowns, Helm Control and evacuation',
    OVERRIDING,
  ).optional(),
  biofuel: whole('Output that each Biofueler makes as a turn opens, from Athletics and then from Health').optional(),
};

export type CrewTactics = Output<typeof CREW_TACTICS>;
