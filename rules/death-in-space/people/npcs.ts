import { defineCatalogue } from '../../shared/catalogue.ts';
import { choice, effects, entry, flag, type Input, roll, whole } from '../../shared/keys.ts';
import { ability } from '../check-rules.ts';
import { EVENTS } from './combat/events.ts';
import { ABILITIES, SPECIALS } from './combat/plan.ts';

/** What a stat block says, and a member may say beside it. */
export const STAT_KEYS = {
  bdy: ability('Body: melee attacks and death checks', true),
  dex: ability('Dexterity: adds to DR, unless `dr` is given', true),
  svy: ability('Savvy: resists stupor and stolen memories'),
  tec: ability('Tech: ranged attacks', true),
  hp: whole('Maximum hit points', { min: 1, page: 'p. 19', primary: true }).default(4),
  dr: whole('Defense rating before armor; 12 + DEX unless given', { page: 'p. 53' }).optional(),
  ml: whole('Morale; without it, one never flees', { page: 'p. 53' }).optional(),
  weapon: entry('The weapon in hand', 'weapons', { primary: true }).default('unarmed'),
  armor: entry('The armor or suit worn', 'armors', { primary: true }).optional(),
  damage: roll('The damage of a natural attack, which takes the place of bare hands', { page: 'p. 94' }).optional(),
  attack_with: choice('The ability added to a natural attack', ABILITIES, { page: 'p. 94' }).default('bdy'),
  attacks: whole('Attacks in a turn', { min: 1, max: 20, page: 'p. 94' }).default(1),
  special: choice("A creature's special", SPECIALS, { page: 'pp. 94-96' }).default('none'),
  breathes: flag('Needs a suit in a vacuum', { page: 'p. 47' }).default(true),
};

const keys = {
  ...STAT_KEYS,
  wage: whole("A contractor's holos a week", { page: 'p. 126' }).optional(),
  effects: effects(EVENTS),
};

type Entries = Record<string, Input<typeof keys>>;

// Pages 94 to 96.
const creatures: Entries = {
  'apsis-ape': { bdy: 4, dex: -1, ml: 8, hp: 24, dr: 14, damage: '1d8', attacks: 2, special: 'ambush' },
  'aurora-massworm': { bdy: 3, dex: 3, ml: 7, hp: 24, dr: 13, damage: '1d6', attack_with: 'dex', special: 'dissolve' },
  'hairpin-pig-folk': { bdy: 2, dex: -2, ml: 6, hp: 8, dr: 13, damage: '1d8' },
  'nadi-snake': { bdy: -2, dex: 3, ml: 5, hp: 1, dr: 16, damage: '1d2', attack_with: 'dex' },
  'neon-harpy': { bdy: 1, dex: 3, ml: 7, hp: 8, dr: 15, damage: '1d6', attacks: 2, special: 'steal-memory' },
  'oort-flies': { bdy: -1, dex: 3, ml: 6, hp: 10, dr: 12, damage: '1d3', attack_with: 'dex', special: 'swarm' },
  'roche-spider': { bdy: 4, dex: 6, ml: 8, hp: 18, dr: 14, damage: '1d6', attacks: 2, special: 'hypnotize' },
  'syzygy-antfolk': { bdy: 1, dex: 1, ml: 7, hp: 5, dr: 12, damage: '1d4' },
  'gravity-biodrone': {
    bdy: -1,
    dex: 3,
    ml: 8,
    hp: 8,
    dr: 18,
    damage: '1d4',
    attack_with: 'dex',
    attacks: 3,
    special: 'hive',
  },
  'hive-decayer': { bdy: 6, dex: 2, ml: 7, hp: 22, dr: 14, damage: '1d4', special: 'swallow' },
  'port-fanatic': { bdy: 2, dex: -2, svy: -3, ml: 9, hp: 6, dr: 12, damage: '1d6' },
  'transmutation-cube': { dex: 4, tec: 4, ml: 10, hp: 20, dr: 15, damage: '1d4', attack_with: 'tec' },
  'vector-parasite': { bdy: 8, dex: -2, ml: 8, hp: 26, dr: 10, damage: '1d6' },
};

// Page 121, and the mercenary of page 53.
const crews: Entries = {
  'the-gang': { bdy: -1, dex: 1, svy: -1, tec: 1, ml: 7, hp: 6, dr: 13, weapon: 'pistol' },
  'the-loner': { bdy: 1, tec: 1, ml: 7, hp: 5, dr: 12, weapon: 'shotgun' },
  'the-workers': { bdy: 2, tec: 2, ml: 8, hp: 8, dr: 12, weapon: 'pistol' },
  'the-pilot-duo': { svy: 3, tec: 1, ml: 8, hp: 2, dr: 12, weapon: 'pistol' },
  'corporate-mercenary': { bdy: 2, svy: -1, tec: 2, ml: 9, hp: 6, dr: 14, weapon: 'raid-rifle' },
};

// Page 126.
const contractors: Entries = {
  'ring-thug': { bdy: 1, ml: 6, hp: 3, dr: 11, wage: 50 },
  'ai-bodyguard': { tec: 3, hp: 10, dr: 11, wage: 250 },
  'bounty-hunter': { tec: 2, hp: 6, dr: 15, wage: 200 },
  roughneck: { bdy: 2, ml: 8, hp: 1, dr: 11, wage: 100 },
  explorer: { svy: 3, ml: 4, hp: 2, dr: 11, wage: 100 },
};

// Welcome to the Ring, pages 79 to 91. Suro Ragosa and her thugs share a stat block.
const uwaThug = { bdy: 2, dex: 1, ml: 10, hp: 5, dr: 13, weapon: 'shotgun' };
const adventure: Entries = {
  'suro-ragosa': uwaThug,
  'uwa-thug': uwaThug,
  'salvaging-crew': { bdy: 2, svy: 1, tec: 1, ml: 7, hp: 8, dr: 12, weapon: 'pistol' },
  'hina-tsurutsuru': { svy: 4, tec: 1, ml: 9, hp: 7, dr: 12, weapon: 'pistol' },
  'roy-mirra': { bdy: 4, tec: 2, ml: 9, hp: 14, dr: 12, weapon: 'raid-rifle' },
  'passel-member': { bdy: 2, dex: -1, ml: 7, hp: 5, dr: 11, weapon: 'pistol' },
  'monotone-tynall': { svy: 2, tec: 4, ml: 8, hp: 10, dr: 12, weapon: 'compact-rifle' },
  'parliament-member': { bdy: -2, svy: 1, tec: 2, ml: 5, hp: 5, dr: 12, weapon: 'pistol' },
};

const airless = Object.entries(creatures).map(([id, stats]) => [id, { ...stats, breathes: false }]);

export const NPCS = defineCatalogue({
  key: 'npcs',
  noun: 'npc',
  about: 'Creatures, crews, contractors and the people of the introductory adventure.',
  keys,
  entries: { ...Object.fromEntries(airless), ...crews, ...contractors, ...adventure },
  groups: {
    creatures: Object.keys(creatures),
    crews: Object.keys(crews),
    contractors: Object.keys(contractors),
    adventure: Object.keys(adventure),
  },
  prices: ['wage'],
});
