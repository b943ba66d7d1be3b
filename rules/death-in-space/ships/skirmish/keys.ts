import {
  choice,
  effects,
  flag,
  group,
  list,
  maxRounds,
  memberName,
  roll,
  side,
  text,
  whole,
} from '../../../shared/keys.ts';
import {
  ADVANTAGE_RULES,
  ability,
  CHECK_RULES,
  OPPOSED_RULES,
  VOID_POINTS,
  VOID_RULES,
  VOID_TACTICS,
  WEAR_RULES,
} from '../../check-rules.ts';
import { HUB_KEYS, MANEUVER_RULES } from '../hub.ts';
import { DISTANCES, FULL_FRAME } from '../terms.ts';
import { CREW_EVENTS } from './events.ts';
import { BONUS_ROLLS, DISASTERS, PILOT_ORDERS, RISKS } from './terms.ts';

const MOVEMENT_RULES = {
  move_steps: whole('Distance steps that a pilot can move without a roll', { max: 3, page: 'p. 57' }).default(1),
  maneuver_steps: whole('Distance steps that a risky maneuver moves', { max: 3, page: 'p. 57' }).default(2),
  ...MANEUVER_RULES,
  failed_maneuver: choice('Whether a failed double move still makes the free move', ['stays', 'one-step'], {
    page: 'p. 57',
    why: 'The book gives only the cost in fuel.',
  }).default('stays'),
  flee_fuel: whole('Fuel lost on failing to flee', { page: 'p. 57' }).default(1),
  flee_result: choice(
    'Whether a won roll to flee ends the fight, or gains one distance until past detection',
    ['escape', 'one-step'],
    {
      page: 'p. 57',
      why: 'Those who match the roll keep their distance, which can be read either way.',
    },
  ).default('escape'),
  modules_need_fuel: flag('An empty tank stops every module, and so puts the ship out of the fight', {
    page: 'p. 26',
    why: 'Page 26 stops all modules on an empty tank; page 48 stops only movement.',
  }).default(true),
};

const ATTACK_RULES = {
  ship_criticals: flag('A gun that hits with a natural 20 rolls its damage twice', {
    page: 'p. 53',
    why: 'Criticals appear only under personal combat.',
    primary: true,
  }).default(false),
  top_damage_condition: whole("Condition lost to a gun's highest damage roll; fixed damage has none", {
    page: 'p. 58',
  }).default(1),
  module_to_hit: choice('What harpoons and the like must reach: the DR, or `check_target`', ['dr', 'check'], {
    page: 'p. 118',
    why: 'They name a check to hit but no target.',
  }).default('dr'),
  mines_per_round: whole('How many mines of one module go off in a round', { min: 1, max: 4, page: 'p. 118' }).default(
    1,
  ),
  round_minutes: whole('Minutes in a round, for welding and for the time that an adventure takes', {
    min: 1,
    page: 'p. 56',
  }).default(10),
  hook_minutes: roll('Minutes to weld off the hooks of one harpoon hit', {
    page: 'p. 118',
    why: 'The book gives a time for each hook but no number of hooks; this is one.',
  }).default('1d20'),
  weld_minutes: roll('Minutes for a boarder to weld through a hull', {
    page: 'p. 57',
    why: "The book gives no time; this is a harpoon hook's.",
  }).default('1d20'),
  jump_needs_hold: flag('Boarders can jump only to a ship that is held, disabled, holed or in a fixed orbit', {
    page: 'p. 57',
    why: 'The book asks for the right timing, and its example harpoons the ship first.',
  }).default(true),
};

const page = 'p. 59';

const DISASTER_RULES = {
  disaster_threshold: whole('Damage that leaves this much frame or less brings a disaster', {
    max: FULL_FRAME,
    page: 'p. 58',
    primary: true,
  }).default(50),
  disaster_trigger: choice('How often a ship under the threshold rolls for disaster', ['once', 'every-hit'], {
    page: 'p. 58',
    why: 'Hits can jump past the threshold, and nothing says that the roll repeats.',
  }).default('once'),
  disaster_die: roll('The roll on `disasters`; a result past either end counts round the table', { page }).default(
    '1d12',
  ),
  disasters: list('What each result of `disaster_die` brings, from 1', choice('A disaster', DISASTERS), {
    min: 1,
    page,
  }).default([...DISASTERS]),
  disaster_condition: whole('Condition lost to each disaster that costs any', { page }).default(1),
  oxygen_damage: roll('Frame damage from the oxygen explosion, disaster 1', { page }).default('10'),
  shutdown_turns: whole('Turns lost to the shutdown, disaster 2', { max: 100, page }).default(1),
  tank_damage: roll('Frame damage to a ship beside an exploding tank, disaster 3', { page }).default('1d4*10'),
  breach_damage: roll('Frame damage to a ship beside a hull breach, disaster 5', { page }).default('10'),
  runaway_fuel: whole('Fuel lost to the runaway engine, disaster 8', { page }).default(1),
};

export const RULES = {
  ...CHECK_RULES,
  ...ADVANTAGE_RULES,
  ...OPPOSED_RULES,
  ...VOID_RULES,
  ...WEAR_RULES,
  ...MOVEMENT_RULES,
  ...ATTACK_RULES,
  ...DISASTER_RULES,
};

export const SETUP = {
  distance: choice('How far apart the ships start', DISTANCES, { page: 'p. 57', primary: true }).default('firing'),
  first: side("The side that opens every round, or `opposed` for the pilots' SVY rolls", ['opposed'], {
    page: 'p. 56',
  }).default('opposed'),
  max_rounds: maxRounds(),
};

export const STATION = text('`pilot`, `boarder`, or the id of the module that they work', {
  page: 'p. 57',
  primary: true,
});

const CREW_MEMBER = group('A crew member', {
  name: memberName(),
  station: STATION.optional(),
  svy: ability('Savvy, for piloting, harpoons and the asteroid drill', true),
  tec: ability('Tech, for guns and most modules', true),
  dex: ability("Dexterity, for a boarder's jump"),
  bdy: ability('Body, for a thrown boarder to hold on'),
  pc: flag('A player character, who gains void points', { page: 'p. 38' }).default(true),
  void_points: VOID_POINTS,
  ai: flag("The ship's named AI works this station, and sometimes refuses", { page: 'p. 116' }).default(false),
  effects: effects(CREW_EVENTS),
});

/** What a fighting ship has beyond its hub. */
export const HULL_KEYS = {
  dr: whole("Defense rating; the frame's unless given", { page: 'p. 27' }).optional(),
  frame: whole('Frame integrity at the start, in percent', { max: FULL_FRAME, page: 'p. 58' }).optional(),
};

export const SIDE = {
  ...HUB_KEYS,
  ...HULL_KEYS,
  crew: list('Who is aboard, in the order in which they act; every station is manned unless given', CREW_MEMBER, {
    min: 1,
  }).optional(),
  pc: flag(
    "Whether those who man a ship without `crew` are player characters; true except for a `hub` or an adventure's enemy",
    {
      page: 'p. 38',
    },
  ).optional(),
};

export const TACTICS = {
  range: choice('The distance that the pilot steers toward', DISTANCES, { page: 'p. 57', primary: true }).optional(),
  risky: choice('Whether to try risky maneuvers: double moves, and attaching with grapplers', RISKS, {
    page: 'p. 57',
  }).optional(),
  flee_at: whole('Flee at this much frame or less; 0 is never', {
    max: FULL_FRAME,
    page: 'p. 57',
    primary: true,
  }).optional(),
  ...VOID_TACTICS,
  pilot_acts: choice("When in the crew's turn the pilot acts", PILOT_ORDERS, { page: 'p. 56' }).optional(),
  ai_bonus: choice("Which roll of the turn gets the military AI's bonus", BONUS_ROLLS, { page: 'p. 117' }).optional(),
};
