import { choice, flag, list, roll, whole } from '../../../shared/keys.ts';
import { ADVANTAGE_RULES, CHECK_RULES, STACKING_RULES, VOID_RULES, WEAR_RULES } from '../../check-rules.ts';
import { BODY_RULES } from '../body-rules.ts';
import { BONUSES } from './plan.ts';

const page = 'p. 53';

const ORDER_RULES = {
  turn_order: choice('Whether each actor passes the turn on, or the sides act in a fixed order', ['pass', 'sides'], {
    page: 'p. 52',
  }).default('pass'),
  first_die: roll('The roll for which side starts, under `first: random`', {
    page: 'p. 52',
    why: 'The book leaves it to chance, and names no roll.',
  }).default('1d6'),
  first_on: whole('The first side starts on this or more', { page: 'p. 52' }).default(4),
  move: whole('Meters that one can move in a turn', { page: 'p. 52' }).default(15),
  recoil_turns: whole('Turns spent regaining control after firing in zero gravity', { page: 'p. 47' }).default(1),
};

const ATTACK_RULES = {
  base_dr: whole('Defense rating before DEX and armor, where none is printed', { page }).default(12),
  natural_20_hits: flag('A natural 20, or the highest roll of other dice, always hits', {
    page,
    why: 'A 20 adds a die, but nothing says that it always hits.',
  }).default(true),
  critical_from: whole('The least natural roll that makes a hit critical; the highest unless given', {
    page,
  }).optional(),
  critical_dice: whole('Damage dice that a critical hit adds', { max: 10, page }).default(1),
  risky_dice: whole('Damage dice that a risky hit adds', { max: 10, page, primary: true }).default(1),
  extra_die: choice("Whether an extra die is one die or all of the weapon's again", ['one', 'all'], {
    page,
    why: 'The book does not say whether an extra die makes 2d4 into 3d4 or 4d4.',
  }).default('one'),
  npc_risky: flag('Non-player characters can make risky attacks', {
    page,
    why: 'Risky attacks are worded for player characters.',
  }).default(false),
  top_damage_wear: whole("Condition that the highest possible damage costs the target's weapon", { page }).default(1),
  cover_against: choice('Which attacks cover hinders', ['ranged', 'all'], {
    page,
    why: 'The paragraph is about gunfire, the sentence about any attack.',
  }).default('ranged'),
  small_arms: choice('What a flak jacket stops as small arms', ['pistols', 'pistols-and-rifles'], {
    page: 'p. 123',
    why: 'The book does not define small arms.',
  }).default('pistols'),
  unarmed_die: whole('Faces of the damage die for bare hands', {
    min: 1,
    max: 100,
    why: 'The book is silent; this is one step under the weakest weapon.',
  }).default(2),
};

const WOUND_RULES = {
  death_modifier: whole('Added to the BDY check at 0 hit points', { min: -20, max: 20, page: 'p. 54' }).default(0),
  morale: choice(
    'Whether each member rolls morale, one roll serves the side, or nobody flees',
    ['each', 'group', 'none'],
    {
      page,
      why: 'The book does not say who rolls.',
      primary: true,
    },
  ).default('each'),
  morale_die: roll('The morale roll; over ML, one flees', { page }).default('2d6'),
  morale_at: whole("The percentage of a side down, or of a lone member's hit points lost, that tests morale", {
    max: 100,
    page,
  }).default(50),
  corruption_table_die: roll('The roll on the corruption table', { page: 'p. 39' }).default('1d20'),
  pain_corruption: whole('The corruption that heightens pain', { page: 'p. 39' }).default(11),
  pain_damage: whole('What heightened pain adds to each wound', { page: 'p. 39' }).default(1),
  oxygen_per_wound: whole('Steps of oxygen that a wound costs a suit', { page: 'p. 47' }).default(1),
  trigger_die: roll('A trigger that can fail goes off when this is at most its `chance_in_6`', {
    page: 'p. 98',
  }).default('1d6'),
  trap_save: choice('The check that avoids a trap', ['none', 'dex'], {
    page: 'pp. 98-99',
    why: 'No obstacle that does damage offers a check.',
  }).default('none'),
};

const MUTATION_RULES = {
  mutation_cost: whole('Void points that activate a mutation', { min: 1, max: 20, page: 'p. 38' }).default(1),
  membrane_seconds: whole('How long a crystal membrane lasts', { page: 'p. 38' }).default(600),
  damper_seconds: whole('How long vibration damper skin lasts', { page: 'p. 41' }).default(60),
  metabolism_heals: roll('Hit points that boosted metabolism gets from a meal', { page: 'p. 41' }).default('1d4'),
};

const CREATURE_RULES = {
  ambush_die: roll('The roll for who acts first when one side has an ambusher', { page: 'p. 94' }).default('1d6'),
  ambush_in_6: whole("On how many of its results the ambusher's side acts first", { page: 'p. 94' }).default(4),
  dissolve_damage: roll("An aurora massworm's second wound", { page: 'p. 94' }).default('1d6'),
  stupor_on: choice("Whether a roche spider's every attack, or only a hit, can hypnotize", ['attack', 'hit'], {
    page: 'p. 95',
    why: 'The text speaks of the attacked target.',
  }).default('attack'),
  stupor_turns: whole('Turns lost to a stupor or a stolen memory', { page: 'pp. 94-95' }).default(1),
  swallow_rounds: roll('Rounds that a swallowed victim lives', { page: 'p. 96' }).default('1d6'),
};

const CREATION_RULES = {
  ability_roll: roll("Each of a rolled character's abilities", { page: 'p. 12' }).default('1d4-1d4'),
  hp_roll: roll("A rolled character's hit points, at least 1", { page: 'p. 19' }).default('1d8'),
  starting_bonus: flag('A rolled character with poor abilities gets a starting bonus', {
    page: 'p. 22',
  }).default(true),
  starting_bonus_below: whole('It takes abilities that sum to less than this', {
    min: -100,
    max: 100,
    page: 'p. 22',
  }).default(0),
  starting_bonus_die: roll('The roll on the starting bonus table', { page: 'p. 22' }).default('1d6'),
  starting_bonuses: list(
    'What each result of that roll gives, from 1; any other gives nothing',
    choice('A bonus', BONUSES),
    { page: 'p. 22' },
  ).default([...BONUSES]),
  bonus_hp: whole('The hit points of the starting bonus `hit-points`', { page: 'p. 22' }).default(3),
  guard_animal_hp: roll("A guard animal's hit points", { page: 'p. 22' }).default('1d4'),
  guard_animal_dr: whole("A guard animal's defense rating", { page: 'p. 22' }).default(13),
  guard_animal_bite: roll("A guard animal's damage", { page: 'p. 22' }).default('1d6'),
  companion_hp: roll("An old crew member's hit points", { page: 'p. 22' }).default('1d6'),
  companion_dr: whole("An old crew member's defense rating", { page: 'p. 22' }).default(12),
};

export const RULES = {
  ...CHECK_RULES,
  ...ADVANTAGE_RULES,
  ...STACKING_RULES,
  ...VOID_RULES,
  ...WEAR_RULES,
  ...BODY_RULES,
  ...ORDER_RULES,
  ...ATTACK_RULES,
  ...WOUND_RULES,
  ...MUTATION_RULES,
  ...CREATURE_RULES,
  ...CREATION_RULES,
};
