import { choice, flag, type Output, roll, text, whole } from '../../shared/keys.ts';

// The rules that several kinds read.

export const ROLL_RULES = {
  roll: roll('The dice of every roll', { page: 'l. 23' }).default('2d6'),
  wild_on: whole('A wild success takes this total or more', { page: 'l. 25' }).default(15),
  full_on: whole('A full success takes this total or more', { page: 'l. 25', primary: true }).default(10),
  partial_on: whole('A partial success takes this total or more', { page: 'l. 25', primary: true }).default(8),
  double_one_on: whole('The dice count as a double 1 on this or less; on their lowest result unless given', {
    page: 'l. 23',
  }).optional(),
  double_one_fails: flag('A double 1 always fails', {
    page: 'l. 23',
    why: 'The line may or may not make it automatic',
  }).default(false),
  training: choice('Whether training in the roll and in the equipment both count', ['stack', 'highest'], {
    page: 'l. 23',
    why: 'The line speaks of any relevant levels',
  }).default('stack'),
  break_roll: roll('The roll against the failure rate, each time equipment is used', { page: 'l. 23' }).default('1d20'),
  break_on: choice('Which rolls break equipment, beside its failure rate', ['below', 'at-or-below'], {
    page: 'l. 23',
    why: 'As written, failure rate 1 never breaks',
  }).default('below'),
};

export const PENALTY_RULES = {
  regular_penalty: whole('What a regular wound takes off a roll', { page: 'l. 35' }).default(2),
  critical_penalty: whole('What a critical wound takes off a roll', { page: 'l. 35' }).default(5),
};

export const LEARNING_RULES = {
  training_gain: whole('Levels of training earned by failing on a double 1', {
    min: 1,
    max: 20,
    page: 'l. 23',
  }).default(1),
  training_cap: whole('Failing on a double 1 raises training no higher than this', { page: 'l. 21-23' }).default(3),
};

export type RollRules = Output<typeof ROLL_RULES>;
export type LearningRules = Output<typeof LEARNING_RULES>;

export const ROLLER_NAME = text('What the replay calls the one who rolls').default('The Martian');
export const training = (about: string, primary = false) =>
  whole(about, { max: 20, page: 'l. 21', primary }).default(0);
export const penalty = (about: string) => whole(about, { max: 20, page: 'l. 15' }).default(0);
