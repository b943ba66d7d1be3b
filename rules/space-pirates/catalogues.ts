import { inWords } from '../../sim/index.ts';
import { defineCatalogue } from '../shared/catalogue.ts';
import type { Desk } from '../shared/game.ts';
import { entry, type Output, whole } from '../shared/keys.ts';
import { modifier, statsOf, toughness } from './keys.ts';

const WEAPON_KEYS = {
  weapon_bonus: modifier('Dice added to each shot', { page: 'l. 43' }),
  damage_modifier: whole('Damage for each hit above the dodge', { page: 'l. 45' }),
};

export const WEAPONS = defineCatalogue({
  key: 'weapons',
  noun: 'weapon',
  about: 'Ship weapons.',
  keys: {
    weapon_bonus: WEAPON_KEYS.weapon_bonus.default(0),
    damage_modifier: WEAPON_KEYS.damage_modifier.default(1),
  },
  entries: {
    'dual-laser-cannon': { weapon_bonus: 2, damage_modifier: 2 },
    'negatron-cannon': { weapon_bonus: 3, damage_modifier: 3 },
    'ship-defence-laser': { weapon_bonus: 2, damage_modifier: 2 },
    'plasma-cannon': { weapon_bonus: 3, damage_modifier: 2 },
  },
});

/** What a ship is, whoever flies it. */
export const VESSEL_KEYS = {
  damage_points: whole('The damage that destroys it', { min: 1, primary: true }),
  agility: modifier('Dice added to a dodge', { page: 'l. 48' }).default(0),
  shields: whole('Shield points, which are lost before damage points', { page: 'l. 52' }).default(0),
  aux_energy: whole('Units of auxiliary energy', { page: 'l. 53' }).default(0),
  weapons: whole('Weapons mounted; each needs a gunner', { max: 100, page: 'l. 42' }).default(1),
  weapon: entry('Sets the weapon bonus and the damage modifier', WEAPONS.key).optional(),
  weapon_bonus: WEAPON_KEYS.weapon_bonus.optional(),
  damage_modifier: WEAPON_KEYS.damage_modifier.optional(),
};

export const CREW_KEYS = {
  pilot: whole("The pilot's profile, for initiative and dodging").default(0),
  tech: whole("The tech's profile, for diverting auxiliary energy").default(0),
  mercenary: whole("The gunners' and boarders' profile").default(0),
  gunners: whole('Gunners; each fires once a round', { max: 100, page: 'l. 42' }).default(1),
  boarders: whole('Those who try to cross when the goal is to board', { max: 100, page: 'l. 51' }).default(0),
  toughness: toughness("Each boarder's toughness"),
};

export const reliability = modifier('Dice added to a repair', { page: 'l. 54' });
export const fight = whole("A creature's one profile, which stands in for a crew", { page: 'l. 203' });

export const BOOK_CREW = { pilot: 6, tech: 6, mercenary: 6, gunners: 2, toughness: 2 };

export const SHIPS = defineCatalogue({
  key: 'ships',
  noun: 'ship',
  about: 'Ships with their crews, and creatures that fight ships.',
  keys: { ...VESSEL_KEYS, reliability: reliability.default(0), ...CREW_KEYS, fight: fight.optional() },
  entries: {
    // l. 85-101
    'old-cargo-vessel': {
      ...BOOK_CREW,
      damage_points: 25,
      agility: 1,
      reliability: 1,
      shields: 4,
      aux_energy: 10,
      weapons: 2,
      weapon: 'dual-laser-cannon',
      boarders: 2,
    },
    // l. 135-152
    'hyper-ship': {
      ...BOOK_CREW,
      damage_points: 22,
      agility: 2,
      reliability: 3,
      shields: 4,
      aux_energy: 8,
      weapons: 2,
      weapon: 'negatron-cannon',
      boarders: 1,
    },
    // l. 202-210
    'meteor-kraken': { damage_points: 20, agility: 6, fight: 7, damage_modifier: 3 },
  },
  groups: { all: ['old-cargo-vessel', 'hyper-ship'] },
});

export const CHARACTER_KEYS = {
  mercenary: whole('Dice for fighting and feats of the body', { page: 'l. 12', primary: true }).default(0),
  tech: whole('Dice for machines, locks and science', { page: 'l. 16' }).default(0),
  pilot: whole('Dice for flying', { page: 'l. 15' }).default(0),
  trader: whole('Dice for haggling and scheming', { page: 'l. 11' }).default(0),
  toughness: toughness('The toughness of each profile'),
  pirate_dice: whole('Pirate dice in hand', { page: 'l. 17', primary: true }).default(0),
  weapon_bonus: modifier('Dice added in a mercenary conflict', { page: 'l. 20' }).default(0),
};

const CAPTAIN = { mercenary: 4, tech: 2, pilot: 2, trader: 6 };
const TECH = { mercenary: 2, tech: 6, pilot: 4, trader: 1, toughness: 2 };

export const NPCS = defineCatalogue({
  key: 'npcs',
  noun: 'npc',
  about: 'The people of the Treasure Hunt adventure (l. 102-131, 154-194 and 216-225).',
  keys: CHARACTER_KEYS,
  entries: {
    zamtor: CAPTAIN,
    'zamtor-pilot': { mercenary: 2, tech: 2, pilot: 6, trader: 4, toughness: 2 },
    'zamtor-tech': TECH,
    'zamtor-mercenary': { mercenary: 6, tech: 4, pilot: 2, trader: 1, toughness: 2 },
    'tanaka-mao': CAPTAIN,
    'tanaka-pilot': { mercenary: 2, tech: 4, pilot: 6, trader: 2, toughness: 2 },
    'tanaka-tech': TECH,
    'tanaka-mercenary': { mercenary: 6, tech: 1, pilot: 4, trader: 2, toughness: 2 },
    'xia-xu': { mercenary: 4, tech: 6, pilot: 1, trader: 2 },
    native: { mercenary: 5, tech: 3, pilot: 1, trader: 4, weapon_bonus: 1 },
    thug: { mercenary: 4 },
  },
});

export function characterOf(written: { npc?: string }, desk: Desk): Output<typeof CHARACTER_KEYS> {
  return statsOf(CHARACTER_KEYS, written, written.npc ? desk.entry(NPCS, written.npc) : {});
}

/** What to call a member who has no name. */
export function npcName(npc = 'pirate'): string {
  return inWords(npc).replace(/(?<=^| )./g, (first) => first.toUpperCase());
}
