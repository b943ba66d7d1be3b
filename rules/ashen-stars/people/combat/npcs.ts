import { defineCatalogue } from '../../../shared/catalogue.ts';
import { effects, type Input, whole } from '../../../shared/keys.ts';
import { COMBAT_EVENTS } from './events.ts';
import { type Gear, gearList, SPECIALS, STATS } from './stats.ts';

const NPC_KEYS = {
  ...STATS,
  ...SPECIALS,
  typical_gear: gearList('Gear that counts only under `npc_gear: all`, and is already in the printed numbers'),
  typical_grenades: whole('Grenades that count only under `npc_gear: all`', { page: 'p. 209' }).default(0),
  effects: effects(COMBAT_EVENTS),
};

type Block = Input<typeof NPC_KEYS>;
type Abilities = readonly [athletics: number, health: number, scuffling: number, shooting?: number];
type Senses = readonly [alertness: number, stealth: number];

/** Abilities, Scuffling damage, Hit Threshold, senses, and the rest. Those without Shooting have no gun. */
function block(abilities: Abilities, damage: number, threshold: number, senses: Senses, rest: Block = {}): Block {
  const [athletics, health, scuffling, shooting] = abilities;
  const [alertness, stealth] = senses;
  const gun: Block = shooting === undefined ? { gun: 'none' } : { shooting };
  const printed = { scuffling_damage: damage, hit_threshold: threshold };
  return { athletics, health, scuffling, ...gun, ...printed, alertness, stealth, ...rest };
}

const creature: typeof block = (abilities, damage, threshold, senses, rest) =>
  block(abilities, damage, threshold, senses, { creature: true, ...rest });

const typically = (...gear: Gear[]): Block => ({ typical_gear: gear });
const SHIELDED = typically('insureshield');
const FRITZ = { weapon: 'fritz-baton' };
const RIFLE = { gun: 'disruption-rifle' };
const SERENITIZERS: Gear[] = ['serenitizer-archer', 'serenitizer-sensei'];
const ZAPPERS: Gear[] = ['arc-zapper', 'crick-cracker', 'distractor-beam'];
const SHREDDER: Block = { armor: 3, nld: 'refreshes', scuffling_pattern: [5, 5, 5, 5, 2, 2, 2, 2, 2] };
const NANOGON: Block = { nld: 'machine', disruption_armor: 0, executes: true };
const NULLING = { weapon: 'electrode', gun: 'nld-beam' };

// pp. 197-207
const CLASS_K = {
  dermoid: { scuffling: 4, shooting: 4, creature: true, nld: 'dermoid', alertness: 2 },
  'jaggar-serf': creature([6, 8, 8, 8], 1, 3, [-1, 1], { gun: 'lethal-pistol' }),
  'jaggar-knight': creature([18, 18, 12, 12], 3, 3, [1, -2], { gun: 'lethal-pistol', armor: 2 }),
  'jaggar-queen': creature([18, 8, 14], 10, 2, [2, 2]),
  'klorn-pack-rager': creature([8, 1, 8], 6, 2, [2, 2], { armor: 3, nld: 'immune', scuffling_pattern: [3, 3, 2] }),
  'klorn-far-tracker': creature([24, 36, 2], -2, 2, [2, 6], {
    armor: 5,
    nld: 'refreshes',
    becomes: 'klorn-all-shredder',
  }),
  'klorn-all-shredder': creature([16, 36, 30], 8, 3, [2, -3], { ...SHREDDER, becomes: 'end-klorn' }),
  'end-klorn': creature([16, 52, 30, 12], 12, 3, [2, -4], {
    ...SHREDDER,
    gun: 'acid-globule',
    shooting_pattern: [3, 2, 2, 3, 2],
  }),
  lipovore: creature([6, 18, 12, 8], 2, 3, [2, 2], { nld: 'immune', disruption_cap: 3, undying: true }),
  mynatid: creature([16, 18, 18], 3, 4, [2, 2], { armor: 2, venom: 8, terrifies: true, scuffling_pattern: [3] }),
  'nanogon-device': creature([4, 4, 4, 4], 1, 2, [2, 2], {
    ...NANOGON,
    ...NULLING,
    armor: 4,
    scuffling_pattern: [2],
    shooting_pattern: [2],
  }),
  'nanogon-humanoid': creature([12, 8, 12, 4], 3, 2, [0, -2], {
    ...NANOGON,
    gun: 'kinetic-firearm',
    armor: 5,
    scuffling_pattern: [3],
    shooting_pattern: [2],
  }),
  'nanogon-vehicle': creature([12, 16, 12, 12], 4, 2, [-2, -3], {
    ...NANOGON,
    ...NULLING,
    armor: 6,
    scuffling_pattern: [3],
    shooting_pattern: [3],
  }),
  phyllax: creature([6, 8, 6, 8], -1, 2, [-1, -1], { gun: 'nld-rifle' }),
  shard: creature([12, 8, 18], 4, 4, [-2, -2], {
    armor: 3,
    gun_armor: 4,
    disruption_armor: 5,
    scuffling_pattern: [4, 4, 3, 3, 4],
  }),
} satisfies Record<string, Block>;

// p. 209
const ANIMALS = {
  'herbivore-cattle': creature([8, 8, 8], 2, 2, [-2, -2]),
  'herbivore-rhino': creature([12, 12, 12], 4, 2, [-3, -3], { armor: 2 }),
  'herbivore-triceratops': creature([12, 24, 16], 6, 2, [-3, -3], { armor: 3 }),
  'herbivore-sauropod': creature([24, 36, 24], 8, 1, [-4, -4], { armor: 1 }),
  'apex-predator-lion': creature([12, 8, 8], 1, 4, [1, 1]),
  'apex-predator-megafauna': creature([16, 8, 8], 4, 3, [1, -3], { armor: 1 }),
  'apex-predator-monster': creature([16, 18, 18], 6, 2, [1, -3], { armor: 2 }),
  'pack-predator-dog': creature([8, 3, 4], -1, 4, [1, 1]),
  'pack-predator-wolf': creature([8, 3, 4], 0, 4, [1, 1]),
};

// pp. 209-214
const PEOPLE = {
  'balla-avenger': block([10, 8, 8, 8], 1, 4, [0, 1], {
    medic: 4,
    poppers: 2,
    ...typically('crick-cracker', 'beaconator', 'distractor-beam', ...SERENITIZERS),
  }),
  bodyguard: block([10, 3, 12, 6], 1, 4, [2, 0], {
    ...FRITZ,
    medic: 4,
    poppers: 1,
    ...typically(
      'insureshield',
      'arc-zapper',
      'crick-cracker',
      ...SERENITIZERS,
      'berserker',
      'ocular-input-analyzer',
      'deflector',
    ),
  }),
  'cybe-militant': block([8, 6, 6, 10], 2, 4, [1, 1], {
    medic: 6,
    poppers: 2,
    ...typically(
      'insureshield',
      ...ZAPPERS,
      'aversionizer',
      'beaconator',
      'autonomic-avenger',
      'berserker',
      'handgun',
      'popclaws',
      'deflector',
      'regenerate',
    ),
  }),
  'durugh-spy': block([4, 6, 6, 12], 1, 3, [2, 2], {
    starred: true,
    poppers: 1,
    ...typically('insureshield', 'aversionizer', 'handgun', 'ocular-input-analyzer', 'deflector', 'slickskin'),
  }),
  gangster: block([6, 3, 8, 4], 1, 3, [-1, -1], FRITZ),
  'groundside-bandit': block([6, 3, 6, 6], 1, 3, [-1, 1], SHIELDED),
  'hired-killer': block([12, 8, 6, 14], 1, 4, [0, 2], {
    ...RIFLE,
    ...typically('insureshield', 'crick-cracker', 'beaconator', 'distractor-beam', 'handgun', 'ocular-input-analyzer'),
  }),
  'kch-thk-warrior': block([12, 8, 10, 10], 1, 4, [0, -1], {
    ...RIFLE,
    species: 'kch-thk',
    poppers: 2,
    ...typically('insureshield', ...ZAPPERS, 'beaconator'),
  }),
  mercenary: block([8, 8, 8, 8], 1, 4, [0, 1], {
    ...FRITZ,
    ...RIFLE,
    poppers: 1,
    typical_grenades: 2,
    ...typically(
      'insureshield',
      ...ZAPPERS,
      'aversionizer',
      'beaconator',
      ...SERENITIZERS,
      'deflector',
      'keratinized-epidermis',
      'refractive-skin',
    ),
  }),
  miner: block([10, 3, 8, 4], 1, 4, [0, 0], { medic: 4 }),
  militant: block([6, 6, 2, 8], 1, 3, [-1, 1], {
    ...FRITZ,
    typical_grenades: 3,
    ...typically('crick-cracker', 'distractor-beam'),
  }),
  'pirate-officer': block([12, 12, 12, 12], 1, 4, [1, 1], {
    ...RIFLE,
    poppers: 1,
    typical_grenades: 4,
    ...typically(...ZAPPERS, ...SERENITIZERS, 'autonomic-avenger', 'berserker', 'deflector', 'regenerate'),
  }),
  'pirate-crew': block([6, 4, 6, 8], 1, 3, [-1, -1], {
    ...FRITZ,
    starred: true,
    ...typically('insureshield', ...ZAPPERS, 'beaconator'),
  }),
  'rival-laser-officer': block([12, 12, 12, 12], 1, 4, [1, 1], {
    ...RIFLE,
    poppers: 2,
    typical_grenades: 4,
    ...typically('insureshield', ...ZAPPERS, ...SERENITIZERS, 'ocular-input-analyzer', 'deflector'),
  }),
  'rival-laser-crew': block([8, 4, 7, 7], 1, 4, [0, 0], {
    starred: true,
    ...typically('insureshield', ...ZAPPERS, 'beaconator'),
  }),
  'security-guard': block([4, 2, 4, 2], 1, 3, [-1, -1], SHIELDED),
  'spaceport-lowlife': block([2, 6, 4], 0, 3, [-2, -2], { starred: true }),
  'tavak-warrior': block([12, 8, 10, 8], 1, 5, [2, -2], {
    ...RIFLE,
    species: 'tavak',
    poppers: 1,
    typical_grenades: 3,
    ...typically('insureshield', 'crick-cracker', 'berserker', 'motobooster', 'deflector', 'regenerate'),
  }),
  thug: block([7, 8, 4, 4], 1, 3, [-1, -1], { starred: true }),
  'vas-mal-deranger': block([4, 8, 4, 12], 1, 3, [2, -1], {
    ...FRITZ,
    medic: 8,
    poppers: 4,
    ...typically('deflector'),
  }),
  vigilante: block([7, 2, 8, 4], 1, 3, [-1, -2]),
};

// pp. 250-253
const THE_WITNESS_OF_MY_WORTH = {
  'adach-shi': block([6, 10, 6, 12], 1, 3, [2, 2], { ...FRITZ, ...SHIELDED, poppers: 3 }),
  sallertu: block([12, 14, 14, 12], 1, 4, [0, -1], { ...FRITZ, ...SHIELDED, poppers: 2 }),
  'horcinius-vitros-vilius': block([6, 3, 6, 6], 1, 3, [1, 0], { ...FRITZ, ...SHIELDED }),
  settler: block([7, 6, 8, 6], 0, 3, [-1, 2]),
  'streets-and-cordo': block([7, 6, 4, 10], 0, 3, [-2, -2], { ...RIFLE, shooting_pattern: [3] }),
  'mutant-canine': creature([8, 3, 6], 0, 4, [1, 2], { armor: 1, sickens: true }),
};

export const NPCS = defineCatalogue({
  key: 'npcs',
  noun: 'opponent',
  about: "The book's stat blocks. A dermoid has the abilities of its host, so write those beside it.",
  keys: NPC_KEYS,
  entries: { ...CLASS_K, ...ANIMALS, ...PEOPLE, ...THE_WITNESS_OF_MY_WORTH },
  groups: {
    'class-k': Object.keys(CLASS_K),
    animals: Object.keys(ANIMALS),
    people: Object.keys(PEOPLE),
    adventure: Object.keys(THE_WITNESS_OF_MY_WORTH),
  },
});
