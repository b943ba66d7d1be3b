import { defineCatalogue, type EntryOf } from '../../shared/catalogue.ts';
import { effects, flag, whole } from '../../shared/keys.ts';
import { OFFICER_EVENTS } from './events.ts';
import { SKIRMISH_EVENTS } from './skirmish/events.ts';

const SPEC = { min: -100, max: 100, page: 'p. 89' };
const dishing = (mode: string) => whole(`${mode} Dishing It: added to the award when it wins`, SPEC).default(0);
const taking = (mode: string) => whole(`${mode} Taking It: added to the enemy's award when it loses`, SPEC).default(0);

/** The specs that a scenario may write beside a ship to override its class. */
export const SHIP_STATS = {
  fire_dish: dishing('Fire'),
  fire_take: taking('Fire'),
  maneuver_dish: dishing('Maneuver'),
  maneuver_take: taking('Maneuver'),
  override_dish: dishing('Override'),
  override_take: taking('Override'),
  trickbag_dish: dishing('Trickbag'),
  trickbag_take: taking('Trickbag'),
  output: whole('Output: a pool that any officer may spend from', { page: 'p. 89' }).default(8),
  condition: whole('Condition: added to the Difficulty of repairs', { min: -100, max: 100, page: 'p. 103' }).default(0),
};

const LARGE = { page: 'p. 121' };

const SHIP_KEYS = {
  ...SHIP_STATS,
  cargo: whole('Cargo: how well it earns on the side', { min: -100, max: 100, page: 'p. 103' }).default(0),
  upkeep: whole('Upkeep, in bigcreds', { page: 'p. 103' }).default(7),
  scratch_built: flag('Whether it is a custom ship, to be priced in build points', { page: 'p. 111' }).default(true),
  tractor_beam: flag('Whether a tractor beam comes as standard', { page: 'p. 107' }).default(false),
  reconfigurable: flag('Whether its specs can be traded before a fight', { page: 'p. 110' }).default(false),
  escape_modifier: whole("Added to an enemy's goal on the escape path", LARGE).default(0),
  engage_modifier: whole("Added to an enemy's goal on the engage path", LARGE).default(0),
  escape_difficulty: whole('The toll test to avoid fighting this large vessel; 0 for a small ship', LARGE).default(0),
  effects: effects(SKIRMISH_EVENTS, OFFICER_EVENTS),
};

type Pair = readonly [dish: number, take: number];

function specs(fire: Pair, maneuver: Pair, override: Pair, trickbag: Pair, output: number) {
  return {
    fire_dish: fire[0],
    fire_take: fire[1],
    maneuver_dish: maneuver[0],
    maneuver_take: maneuver[1],
    override_dish: override[0],
    override_take: override[1],
    trickbag_dish: trickbag[0],
    trickbag_take: trickbag[1],
    output,
    upkeep: 6,
    scratch_built: false,
  };
}

function large(escape_modifier: number, engage_modifier: number, escape_difficulty: number) {
  return { escape_modifier, engage_modifier, escape_difficulty, upkeep: 0 };
}

// pp. 104-111
const CLASSES = {
  runner: specs([0, 0], [0, 0], [0, 0], [0, 0], 14),
  hammer: { ...specs([3, 1], [-1, 0], [0, 0], [0, 1], 8), cargo: -2, condition: 1 },
  rampart: { ...specs([-1, -3], [-1, 1], [-1, -1], [0, 1], 8), condition: 1 },
  speeder: { ...specs([-1, 1], [2, -2], [-1, 1], [0, 0], 8), condition: 1 },
  hauler: { ...specs([0, 0], [-1, 0], [0, -1], [0, -1], 7), cargo: 3, tractor_beam: true },
  porcupine: specs([0, 0], [-1, 0], [0, -1], [-1, -3], 8),
  mandible: { ...specs([1, 0], [-2, 1], [0, -1], [3, 0], 8), cargo: 2 },
  sherlock: specs([-1, 1], [1, 0], [3, 0], [-1, 1], 8),
  alexandria: specs([0, -1], [-1, 1], [0, -3], [0, 0], 8),
  voodoo: { ...specs([0, 0], [0, 0], [0, 0], [0, 0], 5), reconfigurable: true },
  junker: { ...specs([0, 1], [0, 1], [0, -1], [0, -1], 16), condition: 1 },
  miser: { ...specs([-1, 0], [0, 0], [0, 0], [-1, 1], 6), upkeep: 3 },
};

// pp. 121-123
const LARGE_VESSELS = {
  freighter: { ...specs([-1, -4], [0, 0], [0, 0], [-1, 1], 8), ...large(10, 10, 3) },
  'passenger-liner': { ...specs([2, -4], [-2, 2], [2, -4], [3, -3], 20), ...large(10, 30, 3) },
  'naval-cruiser': { ...specs([3, -3], [3, -3], [3, -3], [3, -3], 30), ...large(15, 35, 6) },
  'naval-dreadnought': { ...specs([5, -5], [2, -2], [5, -5], [5, -5], 50), ...large(20, 45, 4) },
  'big-scary-alien-vessel': { ...specs([5, -4], [6, -6], [7, -10], [7, -3], 30), ...large(10, 45, 4) },
};

export const SHIPS = defineCatalogue({
  key: 'ships',
  noun: 'ship',
  about: 'The twelve ship classes and five large vessels. An entry of your own starts as a scratch-built hull.',
  keys: SHIP_KEYS,
  entries: { ...CLASSES, ...LARGE_VESSELS },
  groups: { all: Object.keys(CLASSES), large: Object.keys(LARGE_VESSELS) },
  prices: ['upkeep'],
});

export type ShipEntry = EntryOf<typeof SHIPS>;
