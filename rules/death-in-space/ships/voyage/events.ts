import { type Events, settable } from '../../../../sim/index.ts';
import type { Craft } from './craft.ts';

const events = {
  'trip-start': { about: 'A trip is about to begin', alone: true },
  'weeks-rolled': {
    about: "A trip's length has been rolled",
    alone: true,
    inHand: { name: 'weeks', about: 'The weeks, before any fuel is burnt', min: 0 },
  },
  'before-maneuver': {
    about: 'A risky maneuver on a trip is about to be rolled',
    alone: true,
    inHand: { name: 'bonus', about: 'What is added to the die' },
  },
  'after-maneuver': {
    about: 'A risky maneuver on a trip has been rolled',
    alone: true,
    inHand: { name: 'roll', about: 'The roll with its bonus' },
  },
  complication: {
    about: 'A complication has been rolled',
    alone: true,
    inHand: { name: 'roll', about: 'The row of the table' },
  },
  'worn-down': {
    about: 'The ship is about to lose condition on a trip',
    alone: true,
    inHand: { name: 'loss', about: 'The points lost', min: 0 },
  },
};

export type VoyageEvents = Events<Craft, keyof typeof events>;

export const EVENTS: VoyageEvents = {
  events,
  values: {
    condition: settable<Craft>('condition', "The ship's condition", { min: 0, max: 100 }),
    fuel: settable<Craft>('fuel', 'Fuel left', { min: 0 }),
    svy: settable<Craft>('svy', "The pilot's SVY"),
    trips: { about: 'Trips finished', get: (self) => self.trips },
    'tactics.burn': settable<Craft>('burn', 'The most fuel to burn on a trip', { min: -1 }),
    'tactics.reserve': settable<Craft>('reserve', 'Fuel that is never burnt', { min: -1 }),
  },
};
