import { defineCatalogue } from '../../shared/catalogue.ts';
import { choice, effects, flag, roll, whole } from '../../shared/keys.ts';
import { CREW_EVENTS, SHIP_EVENTS } from './skirmish/events.ts';
import { FULL_FRAME } from './terms.ts';

const page = 'p. 112';

const FRAMES = {
  'nano-pod': { condition: 3, dr: 5, fuel: 3 },
  interceptor: { condition: 5, dr: 11, fuel: 5 },
  'scout-ship': { condition: 5, dr: 11, fuel: 5 },
  'honeyguide-driller': { condition: 5, dr: 11, fuel: 6 },
  'frontier-lander': { condition: 5, dr: 11, fuel: 6 },
  hauler: { condition: 5, dr: 13, fuel: 5 },
  'liberation-raider': { condition: 5, dr: 13, fuel: 5 },
  'exobase-dropship': { condition: 5, dr: 15, fuel: 4 },
  'sector-shuttle': { condition: 3, dr: 9, fuel: 6 },
  'solar-barque': { condition: 6, dr: 10, fuel: 3 },
  'light-freighter': { condition: 8, dr: 14, fuel: 7 },
  'alsvidr-barge': { condition: 8, dr: 16, fuel: 5 },
  'redshift-explorer': { condition: 8, dr: 12, fuel: 15 },
  'bulk-freighter': { condition: 10, dr: 16, fuel: 8 },
  'colony-ship': { condition: 10, dr: 18, fuel: 10 },
  'monolith-runner': { condition: 10, dr: 18, fuel: 10 },
  'gravity-ship': { condition: 10, dr: 16, fuel: 10 },
  'bio-tanker': { condition: 12, dr: 17, fuel: 20 },
  'mining-carrier': { condition: 12, dr: 18, fuel: 20 },
  'black-hole-crawler': { condition: 12, dr: 19, fuel: 0 },
};

export const SHIPS = defineCatalogue({
  key: 'ships',
  noun: 'ship',
  about: 'Frames of spacecraft and stations.',
  keys: {
    condition: whole('Maximum condition', { min: 1, max: 100, page, primary: true }),
    dr: whole('Defense rating', { page, primary: true }),
    fuel: whole('Fuel depot; 0 for a frame that needs no fuel', { page, primary: true }),
    frame: whole('Frame integrity when met, in percent', { min: 1, max: FULL_FRAME, page: 'p. 58' }).default(
      FULL_FRAME,
    ),
    station: flag('It lies in a fixed orbit, and can neither move nor flee', { page: 'p. 26' }).default(false),
    gun: roll('Frame damage of a gun built into the frame, worked from the station `gun`', {
      page: 'p. 101',
    }).optional(),
    effects: effects(SHIP_EVENTS, CREW_EVENTS),
  },
  entries: {
    'starting-spacecraft': { condition: 5, dr: 11, fuel: 6 },
    'starting-station': { condition: 5, dr: 11, fuel: 4, station: true },
    ...FRAMES,
    // p. 101 gives no condition or fuel, so those are the smallest frame's.
    'drill-drone': { condition: 3, dr: 8, fuel: 3, frame: 30, gun: '1d3*10' },
  },
  groups: { all: Object.keys(FRAMES), starting: ['starting-spacecraft', 'starting-station'] },
});

const SPACECRAFT_ENGINES = {
  'radiation-pressure-sail': { output: 1, most_output: 5, speed: 'sail' },
  'chemical-engine': { output: 3, most_output: 7, speed: 'slow' },
  'diamagnetic-fusion-reactor': { output: 6, most_output: 10, speed: 'fast' },
  'gravity-reactor': { output: 9, most_output: 13, speed: 'fast' },
  // The book gives these two no travel time within a system.
  'quantum-entanglement-reactor': { output: 7, most_output: 30, speed: 'fast' },
  'experimental-geodesic-reactor': { output: 7, most_output: 40, speed: 'fast' },
} as const;

const STATION_ENGINES = {
  'photovoltaic-solar-panels': { output: 1, most_output: 10, speed: 'fixed', needs_fuel: false },
  'geothermal-energy-turbine': { output: 5, most_output: 20, speed: 'fixed', needs_fuel: false },
  'industrial-generator': { output: 3, most_output: 7, speed: 'fixed' },
  'adiabatic-dynamo': { output: 6, most_output: 10, speed: 'fixed' },
  'faraday-gravity-power-station': { output: 10, most_output: 15, speed: 'fixed' },
  // Its output is "enough": this runs every module in the book at once.
  'nuclear-fusion-reactor': { output: 100, most_output: 100, speed: 'fixed', needs_fuel: false },
} as const;

export const ENGINES = defineCatalogue({
  key: 'engines',
  noun: 'engine',
  about: 'Power systems.',
  keys: {
    output: whole('Output power of the standard version', { page: 'p. 113', primary: true }),
    most_output: whole('The most that it can be modified to give', { page: 'p. 113' }),
    speed: choice(
      'A sail is slow and crosses between systems without fuel; `fixed` makes the hub a station',
      ['fixed', 'sail', 'slow', 'fast'],
      { page: 'p. 113', primary: true },
    ),
    needs_fuel: flag('It stops on an empty tank', { page: 'p. 26' }).default(true),
  },
  entries: { ...SPACECRAFT_ENGINES, ...STATION_ENGINES },
  groups: { all: Object.keys(SPACECRAFT_ENGINES), stations: Object.keys(STATION_ENGINES) },
});
