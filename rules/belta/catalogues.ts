import { defineCatalogue } from '../shared/catalogue.ts';
import { choice, effects, flag, whole } from '../shared/keys.ts';
import { MOST_DICE } from './ships/console.ts';
import { SKIRMISH_EVENTS } from './ships/events.ts';
import { VOYAGE_EVENTS } from './voyage/events.ts';

export const STATS = {
  pilot: whole('Pilot points, a die each', { max: MOST_DICE, page: 'l. 13-15', primary: true }).default(1),
  hull: whole('Hull points', { min: 1, max: 100, page: 'l. 13-15', primary: true }).default(1),
  weapons: whole('Weapons points, a die each', { max: MOST_DICE, page: 'l. 13-15', primary: true }).default(1),
};

export const SHIPS = defineCatalogue({
  key: 'ships',
  noun: 'ship',
  about: 'The three ways to assign 1, 1 and 2 to a new ship',
  keys: {
    ...STATS,
    slots: whole('Slots for upgrades', { page: 'l. 13' }).default(3),
    berths: whole('How many people it has quarters for', { page: 'l. 11' }).default(6),
    effects: effects(SKIRMISH_EVENTS, VOYAGE_EVENTS),
  },
  entries: { 'pilot-build': { pilot: 2 }, 'hull-build': { hull: 2 }, 'weapons-build': { weapons: 2 } },
});

export const UPGRADES = defineCatalogue({
  key: 'upgrades',
  noun: 'upgrade',
  about: "What can fill a ship's slots",
  keys: {
    price: whole("Its price in C's", { page: 'l. 50-61', primary: true }).default(1),
    fittings: whole('Weapon fittings that it adds', { max: 10, page: 'l. 60' }).default(0),
    console: choice('The console that it adds', ['hacking', 'drones'], { page: 'l. 55-56' }).optional(),
    luxnav: flag('It navigates LuxSpace, halving the time', { page: 'l. 52' }).default(false),
    sleepers: whole('How many it keeps in DeepSleep', { page: 'l. 53' }).default(0),
    berths: whole('Berths that it adds', { page: 'l. 61' }).default(0),
    effects: effects(SKIRMISH_EVENTS, VOYAGE_EVENTS),
  },
  entries: {
    'landing-gear': { price: 1 },
    'luxnav-ai': { price: 4, luxnav: true },
    'deepsleep-quarters': { price: 2, sleepers: 6 },
    'secret-cargo': { price: 1 },
    'drone-bay': { price: 2, console: 'drones' },
    'hacking-console': { price: 1, console: 'hacking' },
    spacesuits: { price: 1 },
    'med-bay': { price: 3 },
    'dedicated-work-bay': { price: 2 },
    'additional-weapons': { price: 2, fittings: 1 },
    'additional-quarters': { price: 3, berths: 4 },
  },
  groups: {
    combat: ['additional-weapons', 'hacking-console', 'drone-bay'],
    travel: ['luxnav-ai', 'deepsleep-quarters'],
  },
  prices: ['price'],
});
