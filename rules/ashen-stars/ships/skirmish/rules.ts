import { inWords } from '../../../../sim/index.ts';
import { choice, flag, type Output, roll, whole } from '../../../shared/keys.ts';
import { INJURY_RULES } from '../../injury-rules.ts';
import { BUILD_RULES } from '../build-points.ts';
import { CREW_RULES } from '../crew-rules.ts';
import { SURPLUS_RULES } from '../damage-rules.ts';
import { GOAL_POINTS, GOALS, type Goal } from './goals.ts';

const number = (about: string, value: number, page: string) => whole(about, { page }).default(value);

/** The rule that holds a goal's cost: `cripple_for_boarding_points`. */
function pointsRule(goal: Goal): string {
  return `${goal.replaceAll('-', '_')}_points`;
}

const GOAL_RULES = Object.fromEntries(
  GOALS.map((goal) => [
    pointsRule(goal),
    whole(`Skirmish points needed to ${inWords(goal)}`, { min: 1, page: 'pp. 84-86' }).default(GOAL_POINTS[goal]),
  ]),
);

const OPENING_RULES = {
  ambush_difficulty: number('The Helm Control test to lay an ambush', 6, 'p. 86'),
  initiative_cost: number('Helm Control paid to go first, on top of the gap in Maneuver', 1, 'p. 87'),
  initiative_gap_cost: number('Helm Control paid for each point of that gap', 1, 'p. 87'),
  reconfigure_difficulty: number('The Systems Design test to reconfigure, before the specs upgraded', 3, 'p. 110'),
  reconfigure_step: number('Added to that test for each spec upgraded', 1, 'p. 110'),
  reconfigure_points: whole('Points by which reconfiguring changes each spec', { max: 100, page: 'p. 110' }).default(1),
  reconfigure_limit: number('The most specs that reconfiguring upgrades', 3, 'p. 110'),
  rampart_trickbag_take: whole("The Rampart's Trickbag Taking It", {
    min: -100,
    max: 100,
    page: 'p. 106',
    why: 'The class entry gives 1 and the rules chapter (p. 89) gives 0',
  }).default(1),
  large_escape_modifier: flag("Whether a large vessel's goal modifier applies to a plain escape", {
    page: 'p. 121',
    why: 'One paragraph adds the modifier and the next says that escape takes 6 points',
  }).default(true),
  goal_change_keeps: choice('The skirmish points kept on changing goal to escape', ['all', 'half', 'none'], {
    page: 'p. 92',
    why: 'The text at hand lacks the sidebar on changing goals, and names no price elsewhere',
  }).default('all'),
};

const SHOWDOWN_RULES = {
  egg_bonus: whole('Added to the result of the defender of an egged attack', { page: 'p. 88', primary: true }).default(
    3,
  ),
  egging: choice(
    'When a mode is egged: used more than the least-used mode, or already marked since all four last were',
    ['rows', 'cycle'],
    { page: 'p. 88', why: 'The chart and the sentence after it part ways after a first egg' },
  ).default('rows'),
  hurt_showdown_penalty: whole("Taken off a hurt officer's showdown result", {
    page: 'p. 73',
    why: 'Being hurt raises Difficulties, and a showdown has none',
  }).default(0),
  npc_naval_tactics: flag("Whether the second side's stratco may transfer points and buy rerolls", {
    why: 'Naval Tactics speaks of player characters, but the GM uses both tricks in Appendix II',
  }).default(true),
  reroll_cost: whole('Naval Tactics paid for a reroll').default(4),
  reroll_limit: whole('Rerolls that a side may buy in one showdown or Wrench Scramble', {
    max: 100,
    why: 'The book sets no limit, and its example shows one',
  }).default(1),
};

const AWARD_RULES = {
  award_base: number('Skirmish points for winning a showdown', 1, 'p. 89'),
  award_floor: number('The least award, after every modifier', 1, 'p. 89'),
  attacker_award: number('Added when the winner attacked', 1, 'p. 89'),
  clear_margin: number('The margin of a clear win', 2, 'p. 89'),
  clear_award: number('Added for a clear win', 1, 'p. 89'),
  wide_margin: number('The margin of a wide win', 4, 'p. 89'),
  wide_award: number('Added for a wide win, in place of that', 2, 'p. 89'),
  egg_award: number('Added when the loser egged it', 1, 'p. 89'),
  surprise_award: number('Added when the winner made the first attack with surprise', 1, 'p. 89'),
  closing_range: number('How near its target a ship with an engage goal must be to be closing', 3, 'p. 89'),
  closing_award: number('Added while a ship is closing', 1, 'p. 89'),
  closing_bonus: choice('Whose closing earns the winner that bonus', ['either', 'winner'], {
    page: 'p. 89',
    why: "The rule says any combatant, and the example shows only the winner's case",
  }).default('either'),
  rock_threshold: whole('The least award that rocks the loser', { page: 'p. 91', primary: true }).default(3),
};

const WRENCH_STEPS = { page: 'p. 91', why: 'The rule steps up at 8 and 13, and Appendix II at 7 and 12' };

const MOP_UP_RULES = {
  wrench_difficulty: number('The base Difficulty of a Wrench Scramble', 4, 'p. 91'),
  wrench_hard_at: whole("The enemy's total from which a Wrench Scramble is hard", WRENCH_STEPS).default(8),
  wrench_hard_penalty: number('Added to a hard Wrench Scramble', 2, 'p. 91'),
  wrench_harder_at: whole("The enemy's total from which it is harder still", WRENCH_STEPS).default(13),
  wrench_harder_penalty: number('Added then, in place of that', 4, 'p. 91'),
  wrench_fresh_penalty: number('Added when the enemy has not attacked since degrading the spec', 8, 'p. 92'),
  scramble_total: choice("Whether the enemy's total is read before or after this attack's award", ['after', 'before'], {
    page: 'p. 92',
    why: 'Step six adds the award last, and Appendix II adds it first',
  }).default('after'),
  medic_revives: flag('Whether the medic may treat the downed, who get up once they are no longer hurt', {
    why: 'The book is silent',
  }).default(false),
  crew_out_loses: flag('Whether a ship loses once all its crew are down', {
    why: 'The book ends a skirmish only by a goal',
  }).default(false),
};

const RESULT_RULES = {
  offline_intervals: number('Intervals that a disabled enemy is offline, before surplus points', 1, 'p. 93'),
  surplus_intervals: whole('Further intervals for each surplus point', { max: 100, page: 'p. 93' }).default(1),
  ...SURPLUS_RULES,
  datascrape_difficulty: number('The Public Relations test after being datascraped, before surplus points', 4, 'p. 93'),
  rake_degrades: whole('Specs degraded by a rake', { max: 100, page: 'p. 93' }).default(2),
  slash_degrades: whole('Specs degraded by a slash', { max: 100, page: 'p. 94' }).default(4),
  slash_hurts_players: flag('Whether a slash also deals damage to the first side', {
    page: 'p. 94',
    why: 'The book gives the damage only when the players slash',
  }).default(false),
  finish_engines_difficulty: number('The Battle Console test to destroy a ship without engines', 8, 'p. 95'),
  finish_weapons_difficulty: number('The same for a ship without weapons', 6, 'p. 95'),
  finish_crippled_difficulty: number('The same for a ship without either', 4, 'p. 95'),
  explosion_margin: number('An enemy destroyed with more surplus points than this explodes at once', 3, 'p. 95'),
  instant_destruction: flag('Whether either ship explodes at once when the surplus reaches that margin', {
    page: 'p. 97',
    why: 'An optional rule, which reads 24 or more where the main rule reads over 24',
  }).default(false),
  slow_explosion_difficulty: number('The least Difficulty of slowing an explosion with a tractor beam', 4, 'p. 97'),
  evacuation_difficulty: number('The Athletics test to reach the shuttle', 4, 'p. 96'),
  evacuation_trapped_by: number('Failing that test by this much is death; by less, damage', 3, 'p. 97'),
  evacuation_early_margin: number('The margin by which everyone must pass to arrive early', 2, 'p. 97'),
  shuttle_difficulty: number('The Shuttle Craft test to clear the bay', 6, 'p. 97'),
  shuttle_early_difficulty: number('The same when everyone arrived early', 4, 'p. 97'),
};

const UNEVEN_RULES = {
  outnumbered_escape_step: number('Added to an escape-path target for each enemy ship, when outnumbered', 3, 'p. 98'),
  outnumbered_engage_step: number('Added to an engage-path target for each enemy ship, when outnumbered', 6, 'p. 98'),
  outnumbered_penalty: number('What each active enemy ship shifts results and awards by', 1, 'p. 98'),
  outnumbered_counts_lead: flag('Whether the lead ship counts among the active enemy ships', {
    page: 'p. 98',
    why: 'Read literally, it is an active vessel',
  }).default(true),
  ally_step: number("Taken off the first side's engage target, and added to the enemy's, for each ally", 3, 'p. 100'),
  ally_bonus: number('What each active ally shifts results and awards by', 1, 'p. 100'),
  allies_base: whole('The 1 in "1 + allies", which counts toward results and against the enemy\'s awards', {
    max: 100,
    page: 'p. 100',
  }).default(1),
  rock_allies: whole('Allies knocked out when the first side is rocked', { max: 100, page: 'p. 100' }).default(1),
  allies_bonus_lingers: flag('Whether the 1 in "1 + allies" stays once every ally is gone', {
    page: 'p. 100',
    why: 'Read literally, 1 + no allies is still 1',
  }).default(true),
};

const BOLT_ON_RULES = {
  bolt_on_drain: number('Output drained by a whomper, sequencers, flagger or fairy duster', 3, 'pp. 116-118'),
  first_win_award: number('Added to the first award by a datadrac or peacefist', 2, 'pp. 116-117'),
  asphyxiator_waste: number('Medic points wasted in each scramble under an asphyxiator', 1, 'p. 116'),
  burner_penalty: number('Added to Wrench Scrambles under a burner', 3, 'p. 116'),
  sparkler_penalty: number('Added to casualty tests by a sparkler', 3, 'p. 117'),
  field_showdowns: roll('Showdowns that a kinetic exciter or proton dampener lasts', { page: 'p. 117' }).default(
    '1d6+1',
  ),
  field_strength: number('What such a field improves specs by', 1, 'p. 117'),
  synchron_cost: number('Output paid for a synchron charger', 5, 'p. 117'),
  scorpion_output: number('Output paid for a scorpion rider', 7, 'p. 117'),
  scorpion_naval_tactics: number('Naval Tactics paid for a scorpion rider', 5, 'p. 117'),
  hyperbaric_cost: number('Output paid for a hyperbaric emitter in one scramble', 1, 'p. 116'),
  hyperbaric_bonus: number('Health that it adds for each Medic point', 1, 'p. 116'),
};

export const SKIRMISH_RULES = {
  ...CREW_RULES,
  ...INJURY_RULES,
  ...SHOWDOWN_RULES,
  ...AWARD_RULES,
  ...(GOAL_RULES as object),
  ...OPENING_RULES,
  ...MOP_UP_RULES,
  ...RESULT_RULES,
  ...UNEVEN_RULES,
  ...BOLT_ON_RULES,
  ...BUILD_RULES,
};

export type SkirmishRules = Output<typeof SKIRMISH_RULES>;

export function goalPoints(rules: SkirmishRules, goal: Goal): number {
  return (rules as Record<string, unknown>)[pointsRule(goal)] as number;
}
