import { choice, flag, type Output, roll, whole } from '../../../shared/keys.ts';
import { INJURY_RULES } from '../../injury-rules.ts';
import { BASE_DIFFICULTY } from '../test-rules.ts';

const number = (about: string, page: number, value: number) => whole(about, { page: `p. ${page}` }).default(value);
const signed = (about: string, page: number, value: number) =>
  whole(about, { min: -100, page: `p. ${page}` }).default(value);

const RULINGS = {
  disruptor_damage: whole('The damage modifier of a disruption weapon, in stat blocks too', {
    min: -100,
    page: 'p. 72',
    why: 'The weapon table gives +1, but p. 143 gives a plain die.',
  }).default(1),
  baton_damage: whole('The damage modifier of a baton; stat blocks keep their own', {
    min: -100,
    page: 'p. 72',
    why: 'The weapon table and the example fight give 0, but p. 135 gives -1.',
  }).default(0),
  min_damage: whole('The least damage that a hit does', { page: 'p. 72', why: 'The book is silent.' }).default(0),
  free_blow: flag('Whether a Scuffling hit that drops someone to 0 Health deals damage again', {
    page: 'p. 73',
    why: 'The rule allows the extra blow, but the example fight skips it.',
  }).default(false),
  npc_gear: choice("How much of a stat block's typical tech counts", ['poppers', 'all', 'none'], {
    page: 'p. 209',
    why: 'Listed tech is typical, and partly descriptive.',
  }).default('poppers'),
  starred_health: choice('Whether starred Health is as printed, or falls to one NLD hit', ['printed', 'one-hit'], {
    page: 'p. 213',
    why: 'The footnote is missing.',
  }).default('printed'),
  closing_speed: whole('Metres covered by someone who spends a round closing in', {
    min: 1,
    page: 'p. 77',
    why: 'The book gives ranges but no movement.',
  }).default(20),
};

const FIGHTING = {
  damage_die: roll('The damage roll, before modifiers', { page: 'p. 72', primary: true }).default('1d6'),
  base_hit_threshold: number('The standard Hit Threshold', 72, 3),
  agile_at: number('The Athletics rating that raises Hit Threshold', 72, 8),
  agile_bonus: number('What that adds', 72, 1),
  point_blank_damage: number('Added to the damage of a gun at point blank', 72, 2),
  exposed_modifier: signed('Added to the Hit Threshold of someone with no cover', 77, -1),
  full_cover_modifier: signed('Added to the Hit Threshold of someone in full cover', 77, 1),
  surprise_penalty: number('Added to the Difficulties of the surprised in round 1', 77, 2),
  nld_hits: whole('NLD hits that drop someone who is not frail', { min: 1, max: 20, page: 'p. 76' }).default(2),
  nulled_penalty: number('What a first NLD hit takes off Hit Threshold', 76, 1),
  frail_at: number('A Health rating of this or less falls to one NLD hit', 76, 3),
  lethal_cost: number('The Shooting that it costs to switch a disruptor to lethal', 143, 1),
  minor_down_at: signed('A minor opponent drops at this Health or less', 195, 0),
  pattern_raise: number("What each miss adds to an Attack Pattern's spends", 196, 1),
  action_cost: number('The Athletics that buys back an action lost to a shock', 80, 3),
  least_lost_actions: number('How many of the actions lost to a shock cannot be bought back', 80, 1),
};

const GEAR_RULES = {
  poppers_worn: number('The most poppers that can be worn at once', 135, 3),
  deflector_bonus: number('What a deflector adds to Hit Threshold against Scuffling', 133, 1),
  grenade_range: number('How far a grenade is thrown, in metres', 143, 30),
  blast_bunched: number('The Athletics Difficulty to dodge a grenade within 3 metres', 143, 6),
  blast_near: number('The Athletics Difficulty to dodge a grenade within 10 metres', 143, 4),
  arc_roll: roll('An arc zapper leaps when this is odd', { page: 'p. 144' }).default('1d6'),
  beacon_bonus: number('What a beaconator takes off Hit Threshold against disruption fire', 144, 1),
  distraction_penalty: number("What a distractor beam adds to its victim's Shooting Difficulties", 144, 1),
  avenger_roll: roll('An Autonomic Avenger strikes more than once on the highest result of this', {
    page: 'p. 127',
  }).default('1d6'),
  avenger_blows: whole('How many times it then strikes', { min: 1, max: 10, page: 'p. 127' }).default(2),
  avenger_points: number('The Scuffling that an Autonomic Avenger adds', 127, 6),
  avenger_damage: number("Added to the damage of an Autonomic Avenger's blows", 127, 2),
  berserk_blow: number('A Berserker turns a blow of this much or more into Scuffling', 128, 4),
  berserk_points: number('Scuffling that a Berserker gains when hurt and when wounded', 128, 4),
  berserk_damage: number('Damage that a Berserker gains when hurt and when wounded', 128, 1),
  berserk_dying_factor: whole('How many times as much of each a Berserker gains when dying', {
    max: 100,
    page: 'p. 128',
  }).default(2),
  handgun_bonus: number("Added to a Handgun's first shot", 130, 2),
  motobooster_chase: number('What a Motobooster takes off the Difficulty of a chase', 131, 2),
  motobooster_kick: signed("The damage modifier of a Motobooster's kick", 131, 0),
  ocular_bonus: number('What an Ocular Input Analyzer takes off the Hit Threshold of a shot', 131, 1),
  popclaws_damage: number('What Popclaws add to Scuffling damage', 132, 2),
  keratin_armor: number('What a Keratinized Epidermis takes off Scuffling damage after the first', 138, 2),
  regenerate_health: number('Health that Regenerate restores each round', 140, 2),
};

const SPECIES_RULES = {
  tavak_threshold: number("Added to a tavak's Hit Threshold", 24, 1),
  tavak_claws: signed("The damage modifier of a tavak's claws", 24, 1),
  frenzy_health: number('Health that a frenzied tavak regains after damage that leaves 0 or more', 51, 3),
  frenzy_penalty: number('What a frenzy takes off Hit Threshold', 51, 1),
  frenzy_threshold: number('The highest Hit Threshold in a frenzy', 51, 3),
  frenzy_near_miss: number('In a frenzy, a miss by this much or less hits someone else', 51, 1),
  frenzy_step: number('Added to the Difficulty of resisting frenzy for each comrade seriously wounded before', 51, 1),
  terror_cost: number('The Athletics that a kch-thk pays to face a mynatid', 203, 4),
  antivenom_cost: number('The Medic points that arrest venom', 203, 3),
  machine_margin: number('The margin at which disruption fire destroys a nanogon machine', 204, 3),
};

export const COMBAT_RULES = {
  ...INJURY_RULES,
  ...BASE_DIFFICULTY,
  ...FIGHTING,
  ...RULINGS,
  ...GEAR_RULES,
  ...SPECIES_RULES,
};

export type CombatRules = Output<typeof COMBAT_RULES>;
