import { defineCatalogue } from '../../../shared/catalogue.ts';
import { choice, effects, whole } from '../../../shared/keys.ts';
import { OFFICER_EVENTS } from '../events.ts';
import { DEVICES, type Device } from './devices.ts';
import { SKIRMISH_EVENTS } from './events.ts';

/** Cost and Upkeep, pp. 116-118. */
const PRICES: Record<Device, readonly [number, number]> = {
  asphyxiator: [5, 1],
  burner: [5, 1],
  datadrac: [6, 0],
  'fairy-duster': [5, 1],
  hailmary: [5, 0],
  'hyperbaric-emitter': [7, 2],
  'inertial-sequencers': [5, 1],
  'kinetic-exciter': [5, 1],
  'kinetic-trougher': [5, 5],
  peacefist: [7, 1],
  'proton-dampener': [5, 1],
  'proton-pathwayer': [5, 5],
  'recursive-flagger': [5, 1],
  'scorpion-rider': [10, 3],
  sparkler: [7, 1],
  'synchron-charger': [5, 2],
  'tractor-beam': [5, 0],
  'translight-spiker': [5, 1],
  whomper: [5, 1],
  zoomer: [6, 1],
};

export const BOLT_ONS = defineCatalogue({
  key: 'bolt_ons',
  noun: 'bolt-on',
  about: 'Devices added to a ship. One of your own does its work through effects.',
  keys: {
    cost: whole('The price, in bigcreds', { page: 'p. 115' }).default(5),
    upkeep: whole('Upkeep, in bigcreds', { page: 'p. 115' }).default(1),
    works_as: choice("The book's device whose rule it follows", DEVICES).optional(),
    effects: effects(SKIRMISH_EVENTS, OFFICER_EVENTS),
  },
  entries: Object.fromEntries(DEVICES.map((id) => [id, { cost: PRICES[id][0], upkeep: PRICES[id][1], works_as: id }])),
  prices: ['cost', 'upkeep'],
});
