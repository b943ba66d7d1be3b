import { choice, flag, roll, whole } from '../../shared/keys.ts';
import { HP_RULES, VOLLEY_RULES } from '../ships/rules.ts';

export const SKIRMISH_RULES = {
  ...VOLLEY_RULES,
  ...HP_RULES,
  ones: choice('How long the mark of a 1 lasts', ['fight', 'next-roll', 'none'], {
    page: 'l. 34, 39',
    why: 'In the example a mark outlives a roll without a 1, and nothing removes one',
    primary: true,
  }).default('fight'),
  ones_count: choice('Whether every 1 leaves a mark, or at most one a roll', ['each', 'once'], {
    page: 'l. 39',
    why: 'No roll in the example keeps two 1s',
  }).default('each'),
  marks_per_one: whole('Marks left by each 1 that counts', { min: 1, max: 60, page: 'l. 34' }).default(1),
  mark_limit: whole('The most marks that a console can have; the book sets no limit').optional(),
  initiative: choice('Whether both sides act in order, or only the winner acts', ['order', 'exclusive'], {
    page: 'l. 24',
    why: 'The line can be read either way',
  }).default('order'),
  initiative_roll: roll('The roll for initiative, each round', { page: 'l. 24' }).default('1d6'),
  initiative_on: whole('The first side leads on this or less', { page: 'l. 24' }).default(3),
  ram_self: choice('What a rammer takes: the lower hull value, or the gap between the two', ['smaller', 'difference'], {
    page: 'l. 43',
    why: 'The table names both, and no roll',
  }).default('smaller'),
  ram_limit: whole('How often a ship may ram in a fight; the book sets no limit', { primary: true }).optional(),
  jump_limit: whole('How often a ship may jump in a fight; the book sets no limit').optional(),
  repeat_manoeuvres: flag('A ship may fly the same manoeuvre two rounds running', { page: 'l. 41' }).default(true),
  jump_fire: flag('A ship may attack in the round in which it jumps', {
    page: 'l. 44',
    why: 'The table does not say',
  }).default(false),
  deaden_defence: choice('How a deadened ship defends, in that round and the next', ['full', 'hull'], {
    page: 'l. 47',
    why: 'Without pilot dice the manoeuvre would only do harm',
  }).default('full'),
  additional_weapons: choice('What a weapon fitting adds: a stat die, or damage on a hit', ['die', 'damage'], {
    page: 'l. 60',
    why: 'The table offers a choice',
  }).default('die'),
  fitting_points: whole('The Weapons points that each fitting adds, under `additional_weapons: die`', {
    max: 10,
    page: 'l. 60',
  }).default(1),
  fitting_damage: roll('The damage that each fitting adds, under `additional_weapons: damage`', {
    page: 'l. 60',
  }).default('1d6'),
};
