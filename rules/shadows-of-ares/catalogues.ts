import { defineCatalogue } from '../shared/catalogue.ts';
import { choice, effects, entry, flag, list, whole } from '../shared/keys.ts';
import { CHECK_EVENTS } from './check/events.ts';
import { COMBAT_EVENTS } from './combat/events.ts';
import { COMPONENTS } from './equipment/components.ts';
import { REPAIR_EVENTS } from './repair/events.ts';

export const components = (about: string) =>
  list(about, choice('A type and a level', COMPONENTS), { min: 1, max: 30, page: 'l. 39-41' });

const build = (parts: string): { components: string[] } => ({ components: parts.split(' ') });

export const EQUIPMENT = defineCatalogue({
  key: 'equipment',
  noun: 'piece of equipment',
  about: 'Equipment, by the components of its standard build',
  keys: { components: components('The standard build'), effects: effects(CHECK_EVENTS, REPAIR_EVENTS) },
  entries: {
    'vac-suit': build('textile-3 shielded-1 storage-2'),
    'strobe-goggles': build('output-3 computing-2 textile-1'),
    'cassette-player': build('input-2 output-1 fuel-1'),
    flashlight: build('output-1 fuel-1'),
    'data-copier': build('fuel-1 input-2 output-2'),
    rebreather: build('transfer-3 storage-1'),
    'arcade-cabinet': build('data-2 computing-2 input-1 output-2'),
    'tin-of-peaches': build('organic-2 storage-1'),
    'microwave-nutrition-enhancer': build('fuel-1 heating-1 motorized-1 reflective-1 transfer-2'),
    'micronuclear-battery': build('fuel-1 conductive-1'),
    'solar-recharger': build('reflective-3 cooling-3 conductive-3 storage-2'),
    handgun: build('transfer-1 articulated-2 storage-1'),
    'neural-beamer': build('input-2 transmitting-2'),
    sword: build('sharp-2 structural-1'),
    'propellant-drive': build('propellant-3 transfer-1 cooling-1'),
    'fuel-storage': build('storage-2 fuel-2 cooling-1'),
    'navigation-system': build('input-2 output-1 computing-1 motorized-2'),
    'pressurized-cabin': build('structural-3 storage-2 heating-2'),
    'radio-transceiver': build('transmitting-1 receiving-1 output-1 input-1'),
    'landing-gear': build('articulated-1 propellant-2 structural-2'),
  },
  groups: { ship: ['fuel-storage', 'propellant-drive', 'navigation-system', 'pressurized-cabin'] },
});

export const WEAPONS = defineCatalogue({
  key: 'weapons',
  noun: 'weapon',
  about: 'Equipment that adds to Violence',
  keys: {
    equipment: entry('The equipment that it is, which gives its level', 'equipment', { page: 'l. 41' }).optional(),
    level: whole('Its level, in place of that', { max: 20, page: 'l. 41', primary: true }).optional(),
    mental: flag('It wounds the mind', { page: 'l. 41' }).default(false),
    effects: effects(COMBAT_EVENTS),
  },
  entries: {
    none: {},
    handgun: { equipment: 'handgun' },
    sword: { equipment: 'sword' },
    'neural-beamer': { equipment: 'neural-beamer', mental: true },
  },
});

export const VEHICLE_KEYS = {
  propulsion: whole("The level of the vehicle's drive", { max: 20, page: 'l. 37' }).default(1),
  navigation: whole('The level of its navigation system', { max: 20, page: 'l. 37' }).default(1),
  pieces: whole('Its pieces of equipment, those two included', { min: 2, max: 100, page: 'l. 37' }).default(4),
};

export const VEHICLES = defineCatalogue({
  key: 'vehicles',
  noun: 'vehicle',
  about: 'Ships and other vehicles',
  keys: VEHICLE_KEYS,
  entries: { sandsurfer: { propulsion: 3, navigation: 3, pieces: 6 } },
});
