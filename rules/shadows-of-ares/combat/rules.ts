import { choice, flag, type Output, roll, whole } from '../../shared/keys.ts';
import { PENALTY_RULES, ROLL_RULES } from '../rolls/rules.ts';

export const CARE_RULES = {
  ...ROLL_RULES,
  ...PENALTY_RULES,
  wound_penalty: choice(
    'Which wounds hinder a roll: the worst, all added up, or the worst to the body or a limb',
    ['worst', 'stack', 'limb'],
    { page: 'l. 35', why: 'Which parts a roll uses is left open', primary: true },
  ).default('worst'),
  worsening_hours: whole('A regular wound turns critical after this many hours', { max: 100, page: 'l. 35' }).default(
    6,
  ),
  mishap_hours: whole('Failed Medicine brings that this many hours nearer', { page: 'l. 33' }).default(1),
  critical_minutes: whole('A wound dealt as critical becomes permanent after this many minutes', {
    page: 'l. 35',
  }).default(10),
  progressed_permanent: flag('A wound that turns critical can become permanent too', {
    page: 'l. 35',
    why: 'The line names only wounds dealt as critical',
  }).default(false),
};

export const COMBAT_RULES = {
  ...CARE_RULES,
  first_roll: roll('The roll for which side acts first, under `first: random`', {
    why: 'The book has no initiative',
  }).default('1d2'),
  first_on: whole('The first side acts first on this or less').default(1),
  opponents_roll: flag('The second side rolls Violence too', {
    page: 'l. 31',
    why: 'Only players are told to roll, but then none could be wounded critically',
  }).default(true),
  place_roll: roll("The roll for a wound's place", { page: 'l. 35' }).default('2d6'),
  limb_on: whole('From this roll up a wound is to the body or a limb, rather than the senses', {
    page: 'l. 35',
  }).default(3),
  vital_on: whole('From this roll up a wound kills, or drives insane, if it becomes permanent', {
    page: 'l. 35',
  }).default(10),
};

export type CareRules = Output<typeof CARE_RULES>;
export type CombatRules = Output<typeof COMBAT_RULES>;
