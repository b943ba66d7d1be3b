import { choice, flag, list, type Output, roll, whole } from '../../shared/keys.ts';
import { TANK_RULES } from '../ships/rules.ts';
import { ENCOUNTERS } from './encounters.ts';

const fuel = (about: string, page: string) => whole(about, { max: 100, page });

export const VOYAGE_RULES = {
  ...TANK_RULES,
  unit_days: whole('Days that a unit takes with nothing to speed it', { page: 'l. 80' }).default(144),
  speed_up: whole('A better engine, a LuxNav and a navigator each divide the days by this, rounding up', {
    min: 1,
    page: 'l. 79',
  }).default(2),
  awake_burn: fuel('Fuel a unit for each person awake', 'l. 83').default(2),
  asleep_burn: fuel('Fuel a unit for each person asleep', 'l. 84').default(1),
  engine_burn: fuel('Fuel a unit for the engine, under `engine_fuel: flat`', 'l. 83-84').default(1),
  upgrade_burn: fuel('Fuel for each upgrade that draws energy', 'l. 85').default(1),
  impulse_burn: fuel('Fuel for an impulse trip', 'l. 82').default(1),
  engine_fuel: choice('Whether the engine burns a flat amount, or as much as a person', ['flat', 'as-person'], {
    page: 'l. 83-84',
    why: 'The formulas have no brackets',
  }).default('flat'),
  upgrade_fuel: choice('How often a powered upgrade costs fuel', ['per-unit', 'per-trip'], {
    page: 'l. 85',
    why: 'The line gives no period',
  }).default('per-unit'),
  lost: choice('What being lost does: end the voyage, or waste the unit', ['ends', 'repeat-unit'], {
    page: 'l. 93',
    why: 'Being lost has no rule',
    primary: true,
  }).default('ends'),
  luxnav_prevents_lost: flag('A Lux tide does nothing to a ship with a LuxNav', {
    page: 'l. 86',
    why: 'The text implies it, and the table does not',
  }).default(true),
  encounter_roll: roll('The roll for an encounter, after each unit', { page: 'l. 90' }).default('1d6'),
  encounter_on: whole('There is an encounter on this or more', { page: 'l. 90', primary: true }).default(6),
  awake_table_roll: roll('The roll on the encounter table with someone awake', {
    page: 'l. 91',
  }).default('1d6'),
  asleep_table_roll: roll('The roll on that table with everyone asleep, or with a LuxNav', { page: 'l. 91' }).default(
    '1d12',
  ),
  encounter_table: list(
    'What each result of those rolls brings, from 1; any other is blank',
    choice('An encounter', ENCOUNTERS),
    { page: 'l. 92-108' },
  ).default(ENCOUNTERS.slice(1)),
  gravity_well_fuel: roll('Fuel that a gravity well costs', { page: 'l. 92' }).default('1d4'),
  black_hole_fuel: roll('Fuel that a black hole costs', { page: 'l. 92' }).default('1d12'),
  raptors: roll('How many Lux-raptors come at once', { page: 'l. 93' }).default('1d6'),
  school_worth: whole("What a Piscean school is worth, in C's", { page: 'l. 96' }).default(3),
  failure_days: whole('Days that a systems failure costs', { page: 'l. 98' }).default(12),
  transmission_roll: roll('The roll for the value of transmissions', { page: 'l. 102' }).default('1d6'),
  transmission_on: whole('Transmissions are valuable on this or less', { page: 'l. 102' }).default(1),
  nebula_roll: roll('The roll for systems in a nebula', { page: 'l. 108' }).default('1d6'),
  nebula_on: whole('Systems fail in a nebula on this or more', { page: 'l. 108' }).default(5),
};

export type VoyageRules = Output<typeof VOYAGE_RULES>;
