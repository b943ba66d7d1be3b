import { defineCatalogue } from '../../shared/catalogue.ts';
import { choice, effects, flag, type Input, roll, whole } from '../../shared/keys.ts';
import { CREW_EVENTS, SHIP_EVENTS } from './skirmish/events.ts';
import { DISTANCES, USES } from './terms.ts';

const keys = {
  power: whole('Output power that it draws', { page: 'pp. 114-119', primary: true }).default(1),
  manned_power: whole('Further power that it draws when someone works it', { page: 'p. 117' }).default(0),
  use: choice('What it does in a confrontation', USES, { page: 'pp. 117-119', primary: true }).default('none'),
  ability: choice('The ability that works it', ['tec', 'svy']).default('tec'),
  to_hit: flag('Its roll is one to hit, which `module_to_hit` governs, and no plain check; guns always are').default(
    false,
  ),
  range: choice('The farthest distance at which it works', DISTANCES).default('boarding'),
  damage: roll('Frame damage of a gun, a mine or an escape from a grapple', { primary: true }).default('0'),
  amount: roll('How many mines there are, or how many turns an EMP takes away', { page: 'p. 118' }).default('1'),
  recharge: whole('Turns that it rests after each use', { max: 100, page: 'p. 118' }).default(0),
  stations_only: flag('It works only against a target in a fixed orbit', { page: 'p. 119' }).default(false),
  dr_bonus: roll('Added to the defense rating, rolled for every attack', { page: 'p. 115' }).optional(),
  roll_bonus: whole('Added to one roll a turn', { page: 'p. 117' }).default(0),
  computer: flag('It is lost with the main computer', { page: 'p. 59' }).default(false),
  refusal: roll('It can work a station, and refuses on the lowest result of this', { page: 'p. 116' }).optional(),
  counters: choice('What it guards against or reveals', ['fire', 'hacking', 'stealth', 'mines']).optional(),
  tank_factor: whole('Multiplies the fuel depot', { min: 1, max: 10, page: 'p. 114' }).default(1),
  fuel_divisor: whole('Divides the fuel for long-distance travel', { min: 1, page: 'p. 116' }).default(1),
  effects: effects(SHIP_EVENTS, CREW_EVENTS),
};

type Entries = Record<string, Input<typeof keys>>;

/** Modules that only draw power and can be damaged. */
function drawing(power: number, ids: string): Entries {
  return Object.fromEntries(ids.split(/\s+/).map((id) => [id, { power }]));
}

const GENERAL: Entries = {
  ...drawing(
    1,
    `bar brig cargo-cluster cryopods escape-pods garbage-burner hidden-module interrogation-room meeting-room
     moonshine-distillery passenger-quarters storage workshop`,
  ),
  ...drawing(
    2,
    `cargo-bay cargo-tractor deep-space-communication-dish hydroponic-farm medical-bay merchant-deck panic-room
     repair-bay space-dock vault`,
  ),
  'fire-extinguishing-system': { counters: 'fire' },
  'fuel-tanks': { tank_factor: 2 },
  'hull-plating': { power: 2, dr_bonus: '1d4' },
};

const TECH: Entries = {
  ...drawing(
    1,
    `automaton-caretaker biometric-locks deceptive-communication-systems decoy self-destruct-system
     surveillance-system uav-system hazard-chamber master-system`,
  ),
  'science-lab': { power: 2 },
  'anti-hacking-systems': { counters: 'hacking' },
  'driller-echo': { counters: 'stealth' },
  'galactic-navigation-system': { fuel_divisor: 2 },
  'named-ai': { computer: true, refusal: '1d20' },
  'radio-network': { use: 'hack', range: 'identification', manned_power: 1 },
  scanners: { power: 2, counters: 'mines' },
  'military-ai': { power: 2, computer: true, roll_bonus: 2 },
  'stealth-hull': { power: 3, use: 'stealth', range: 'detection' },
};

const CONFRONTATION: Entries = {
  'kinetic-mines': { use: 'mines', amount: '1d4', damage: '1d4*10' },
  'hull-grapplers': { use: 'grapple', ability: 'svy', damage: '1d4*10' },
  'mobile-drill-arm': { use: 'board' },
  'modified-asteroid-drill': { use: 'board', ability: 'svy' },
  monodispatcher: { use: 'board', to_hit: true },
  'shotgun-harpoon': { use: 'harpoon', ability: 'svy', to_hit: true },
  'emp-harpoon': { power: 2, use: 'emp', to_hit: true, amount: '1d3', recharge: 1 },
  thrower: { use: 'throw', ability: 'svy', to_hit: true, range: 'firing' },
  'hypervelocity-projectiles': { use: 'gun', range: 'firing', damage: '1d4*10' },
  'grapeshot-carronade': { use: 'breach', to_hit: true, range: 'firing' },
  'isotope-bunker-buster': { power: 2, use: 'gun', range: 'firing', damage: '1d10*10', stations_only: true },
  'orbital-shotgun': { power: 3, use: 'gun', range: 'firing', damage: '1d8*10' },
  'deep-space-torpedoes': { use: 'gun', range: 'detection', damage: '1d4*10', stations_only: true },
};

export const MODULES = defineCatalogue({
  key: 'modules',
  noun: 'module',
  about: 'What a hub mounts.',
  keys,
  entries: { ...GENERAL, ...TECH, ...CONFRONTATION },
  groups: { all: Object.keys(CONFRONTATION), general: Object.keys(GENERAL), tech: Object.keys(TECH) },
  prices: ['power'],
});
