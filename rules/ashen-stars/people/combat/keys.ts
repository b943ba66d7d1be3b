import { LIMITS } from '../../../../sim/index.ts';
import * as keys from '../../../shared/keys.ts';
import { TARGETING } from '../../../shared/targeting.ts';
import { STRAIN_TACTIC } from '../../injury-rules.ts';
import { COMBAT_EVENTS } from './events.ts';
import { SPECIALS, STATS } from './stats.ts';

const { choice, either, entry, flag, group, list, side, whole } = keys;

const exposure = (about: string) => entry(about, 'exposures', { page: 'pp. 80-82' }).optional();

export const MEMBER = {
  name: keys.memberName(),
  npc: entry('The stat block to start from', 'npcs', { primary: true }).optional(),
  count: keys.memberCount(),
  ...keys.overriding({ ...STATS, ...SPECIALS }),
  exposure: exposure("Harm from the surroundings, in place of the side's"),
  effects: keys.effects(COMBAT_EVENTS),
};

export const COMBAT_SETUP = {
  surprise: side('The side that has surprise', [], { page: 'p. 77', primary: true }).optional(),
  ambush: side('The side that tries for surprise; the first side makes the test', [], { page: 'p. 77' }).optional(),
  aggressor: side('The side that strikes first; otherwise higher pools do', [], { page: 'p. 72' }).optional(),
  point_blank: flag('Whether guns fire at point blank', { page: 'p. 72' }).default(false),
  range: whole('Metres between the sides at the start; at 0 anyone can reach anyone', { page: 'p. 77' }).default(0),
  max_rounds: keys.maxRounds(),
};

/** Where a side stands. */
export const GROUND = {
  cover: choice('Cover against Shooting', ['exposed', 'partial', 'full'], { page: 'p. 77', primary: true }).default(
    'partial',
  ),
  spread: choice('How close they keep, for grenades: within 3 metres, 10, or more', ['bunched', 'near', 'scattered'], {
    page: 'p. 143',
  }).default('near'),
  exposure: exposure('Harm from the surroundings to every member'),
  avoid_difficulty: whole('The Athletics test that avoids an exposure; unless given there is none', {
    page: 'p. 80',
  }).optional(),
};

export const COMBAT_SIDE = {
  members: list('Who fights', group('A fighter, or several alike', MEMBER), { min: 1, primary: true }),
  ...GROUND,
};

export const COMBAT_TACTICS = {
  attack: choice('The ability to attack with; someone with no gun Scuffles', ['shooting', 'scuffling'], {
    page: 'p. 72',
  }).optional(),
  setting: choice('The setting of disruptors that have both', ['nld', 'lethal'], { page: 'p. 143' }).optional(),
  spend: either(
    "Points to spend on each attack, or the stat block's Attack Pattern",
    whole('Points'),
    choice('The Attack Pattern', ['pattern']),
    { page: 'p. 196' },
  ).optional(),
  target: choice('Whom to attack', TARGETING).optional(),
  ...STRAIN_TACTIC,
  test_spend: whole('Points to spend on any other test: ambushes, dodges, chases, frenzy', {
    page: 'p. 67',
  }).optional(),
  first_aid_at: whole('A medic gives up an attack to treat venom, or anyone up at this Health or less', {
    min: -LIMITS.stat,
    page: 'p. 73',
  }).optional(),
  grenade_at: whole('Throw a grenade while at least this many foes stand; 0 for never', { page: 'p. 143' }).optional(),
  douse: flag('Whether someone on fire gives up attacks to put it out', { page: 'p. 81' }).optional(),
  flee_at: whole('Flee once this many members are down; 0 for never', { page: 'p. 76' }).optional(),
  pursue: flag('Whether to chase an enemy who flees', { page: 'p. 71' }).optional(),
};

export type Member = keys.Output<typeof MEMBER>;
export type CombatTactics = keys.Output<typeof COMBAT_TACTICS>;
