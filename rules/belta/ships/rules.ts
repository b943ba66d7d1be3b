import { choice, type Output, roll, whole } from '../../shared/keys.ts';

// The rules that several kinds read, and the numbers that a ship's stats give under them.

export const VOLLEY_RULES = {
  console_die: roll('The die that each stat point and each person at a console rolls', { page: 'l. 30' }).default(
    '1d6',
  ),
  point_dice: whole('Dice for each stat point of a console', { max: 10, page: 'l. 15, 30' }).default(1),
  crew_dice: whole('Dice for each person at a console', { max: 10, page: 'l. 30-31' }).default(1),
  advantage_rolls: whole('How many times a die with advantage or disadvantage is rolled', {
    min: 1,
    max: 5,
    page: 'l. 38-39',
  }).default(2),
  mark_on: whole('A kept die showing this or less counts as a 1, and leaves a mark', { page: 'l. 34' }).default(1),
  hull_base: whole('The hull value of the first Hull point', { page: 'l. 15' }).default(6),
  hull_step: whole('What each further Hull point adds to the hull value', { page: 'l. 15' }).default(3),
  hull_defence: choice('What the hull adds to a defence: its value (6, 9...) or its points', ['value', 'points'], {
    page: 'l. 39',
    why: 'The text says both hull points and hull stat dice',
    primary: true,
  }).default('value'),
  tactic_dice: choice("Which dice a manoeuvre's advantage or disadvantage touches", ['crew', 'all'], {
    page: 'l. 35-36',
    why: 'The text resolves it by player, and is silent on stat dice',
  }).default('crew'),
};

export const HP_RULES = {
  hp_multiplier: whole('Hit protection is this many times the hull', { min: 1, max: 100, page: 'l. 16' }).default(3),
  hit_protection: choice('What is multiplied to give hit protection: hull value or points', ['value', 'points'], {
    page: 'l. 16',
    why: 'Hull stat dice may mean either',
  }).default('value'),
};

export const TANK_RULES = {
  tank_multiplier: whole('The tank holds this much fuel for each Pilot point and captain', {
    max: 1000,
    page: 'l. 17',
  }).default(6),
};

type HullRules = Output<typeof VOLLEY_RULES>;

export function hullValue(hull: number, rules: HullRules): number {
  return rules.hull_base + (hull - 1) * rules.hull_step;
}

export function hullDefence(hull: number, rules: HullRules): number {
  return rules.hull_defence === 'value' ? hullValue(hull, rules) : hull;
}

export function hitProtection(hull: number, rules: HullRules & Output<typeof HP_RULES>): number {
  return Math.max(1, rules.hp_multiplier * (rules.hit_protection === 'value' ? hullValue(hull, rules) : hull));
}

export function tank(pilot: number, captains: number, rules: Output<typeof TANK_RULES>): number {
  return (pilot + captains) * rules.tank_multiplier;
}
