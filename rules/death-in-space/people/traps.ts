import { defineCatalogue } from '../../shared/catalogue.ts';
import { flag, roll, whole } from '../../shared/keys.ts';

const page = 'pp. 98-99';

export const TRIGGERS = defineCatalogue({
  key: 'triggers',
  noun: 'trigger',
  about: 'What sets a trap off.',
  keys: {
    chance_in_6: whole('The chance in 6 that it goes off', { max: 6, page: 'p. 98' }).default(6),
    damage: roll('What the trigger itself does to the first member', { page: 'p. 98' }).optional(),
  },
  entries: {
    laser: {},
    'pressure-plate': { chance_in_6: 5 },
    'motion-detector': {},
    microphone: {},
    magnetic: {},
    'heat-detector': {},
    sniffer: {},
    'metal-detector': {},
    'echo-wire': { damage: '1d4' },
    counter: {},
  },
});

const harmful = {
  'echo-wire': { damage: '1d4' },
  centiglass: { damage: '1d8' },
  'pipe-bomb': { damage: '3d6' },
  'jump-mine': { damage: '1d12', blast: true },
  flechettes: { damage: '2d6' },
  'photoreceptor-flash': { blinds: '1d6*60', blast: true },
  'tesla-spike': { damage: '3d3', targets: '1d3' },
  laser: { damage: '1d12' },
  'molten-metal': { damage: '1d10' },
  cooker: { damage: '1d8' },
  'electroshock-projectiles': { damage: '1d6', stuns: '2d20' },
};

export const OBSTACLES = defineCatalogue({
  key: 'obstacles',
  noun: 'obstacle',
  about: 'What a trap does. Those without numbers are for the referee to tell, or for you to give numbers.',
  keys: {
    damage: roll('The damage to a victim', { page, primary: true }).optional(),
    blast: flag('It strikes every member, not just the first', { page }).default(false),
    targets: roll('How many it strikes in turn, each with one damage die fewer', { page }).optional(),
    stuns: roll('Seconds for which a victim cannot act', { page }).optional(),
    blinds: roll('Seconds for which a victim attacks at a disadvantage', { page }).optional(),
  },
  entries: {
    ...harmful,
    'mind-scanner': {},
    wormhole: {},
    'electromagnetic-pulse': {},
    'hotwired-air-lock': {},
    'tracking-chip': {},
    'ultrasonic-burst': {},
    'titanic-foam': {},
    crusher: {},
    'flammable-gas': {},
    'skin-transformer': {},
  },
  groups: { all: Object.keys(harmful) },
});
