import { choice, entry, flag, list, type Output, whole } from '../../../shared/keys.ts';

/** Accessories that change nothing in a fight. */
export const IDLE_GEAR = ['gun-nanny', 'revealer', 'stockholmer'] as const;

export const GEAR = [
  'deflector',
  'insureshield',
  'arc-zapper',
  'aversionizer',
  'beaconator',
  'crick-cracker',
  'distractor-beam',
  'serenitizer-archer',
  'serenitizer-sensei',
  ...IDLE_GEAR,
  'autonomic-avenger',
  'berserker',
  'frequency-transducer',
  'handgun',
  'motobooster',
  'ocular-input-analyzer',
  'popclaws',
  'keratinized-epidermis',
  'refractive-skin',
  'regenerate',
  'slickskin',
] as const;
export type Gear = (typeof GEAR)[number];

export const gearList = (about: string) =>
  list(about, choice('A device, accessory or enhancement', GEAR), { page: 'pp. 127-144' }).default([]);

const pattern = (ability: string) =>
  list(`The Attack Pattern: ${ability} to spend on each attack in turn`, whole('A spend'), { page: 'p. 196' }).default(
    [],
  );
const modifier = (about: string, page: string) => whole(about, { min: -100, page });

/** What any fighter has, in a stat block or beside one. */
export const STATS = {
  athletics: whole('Athletics', { page: 'p. 72', primary: true }).default(8),
  health: whole('Health', { min: 1, page: 'p. 73', primary: true }).default(8),
  scuffling: whole('Scuffling', { page: 'p. 51', primary: true }).default(0),
  shooting: whole('Shooting', { page: 'p. 52', primary: true }).default(0),
  medic: whole('Medic', { page: 'p. 47' }).default(0),
  infiltration: whole('Infiltration, for laying an ambush', { page: 'p. 77' }).default(0),
  sense_trouble: whole('Sense Trouble, for spotting an ambush', { page: 'p. 77' }).default(0),
  resist_battle_frenzy: whole("A tavak's Resist Battle Frenzy", { page: 'p. 51' }).default(0),
  boost: whole('Added to every attack roll', { page: 'p. 79' }).default(0),
  species: choice('Tavak have claws, armour and a frenzy; kch-thk dread mynatids', ['other', 'tavak', 'kch-thk'], {
    page: 'pp. 22-24',
  }).default('other'),
  hit_threshold: whole('Hit Threshold; it follows from Athletics and species unless given', {
    page: 'p. 72',
  }).optional(),
  armor: whole('Taken off each instance of damage', { page: 'p. 196' }).default(0),
  gun_armor: whole('In place of `armor`, against Shooting', { page: 'p. 196' }).optional(),
  disruption_armor: whole('In place of `armor`, against lethal disruption fire', { page: 'p. 196' }).optional(),
  weapon: entry('What they Scuffle with', 'weapons', { page: 'p. 72', primary: true }).default('fist'),
  scuffling_damage: modifier(
    'In place of all that weapon, species and gear add to Scuffling damage',
    'p. 72',
  ).optional(),
  gun: entry('What they shoot with', 'guns', { page: 'p. 143' }).default('disruption-pistol'),
  poppers: whole('Poppers, each of which stops one NLD hit', { page: 'p. 134' }).default(0),
  grenades: whole('Disruption grenades', { page: 'p. 143' }).default(0),
  gear: gearList('Protective gear, disruption accessories and enhancements'),
  scuffling_pattern: pattern('Scuffling'),
  shooting_pattern: pattern('Shooting'),
};

/** What sets opponents apart from player characters. */
export const SPECIALS = {
  minor: flag('Whether they drop at 0 Health with no roll; true for an `npc`', { page: 'p. 195' }).default(true),
  creature: flag('Whether, if minor, they die as they drop, unless disruption did it', { page: 'p. 195' }).default(
    false,
  ),
  starred: flag('Whether the book stars their Health; see `starred_health`', { page: 'p. 213' }).default(false),
  alertness: modifier('Added to the Difficulty of ambushing them', 'p. 196').default(0),
  stealth: modifier('Added to the Difficulty of spotting their ambush', 'p. 197').default(0),
  nld: choice(
    'What NLD does: nulls, nothing, or refills Health. Any disruption kills a dermoid, and a machine on a wide margin',
    ['nulls', 'immune', 'refreshes', 'dermoid', 'machine'],
    { page: 'pp. 196-204' },
  ).default('nulls'),
  disruption_cap: whole('The most damage that a disruption hit does to them', { page: 'p. 202' }).optional(),
  undying: flag('Whether they fall into a coma where others die', { page: 'p. 202' }).default(false),
  venom: whole('Health that someone they have stung loses at the end of every round', { page: 'p. 203' }).default(0),
  sickens: flag('Whether someone they have bitten suffers as if hurt', { page: 'p. 253' }).default(false),
  terrifies: flag('Whether kch-thk must pay Athletics or suffer as if hurt', { page: 'p. 203' }).default(false),
  executes: flag('Whether they kill the fallen once they have won', { page: 'p. 204' }).default(false),
  becomes: entry('What they turn into when slain', 'npcs', { page: 'p. 200' }).optional(),
};

export type Stats = Output<typeof STATS & typeof SPECIALS>;
