import { type Events, settable } from '../../../sim/index.ts';
import { ENCOUNTERS } from './encounters.ts';
import type { Traveller } from './model.ts';

const FUEL = { name: 'fuel', about: 'The fuel that it costs', min: 0 };
const MET = { encounter: { about: 'What the ship has met', type: ENCOUNTERS } };

const events = {
  'start-of-unit': { about: 'A unit is about to be flown', alone: true, inHand: FUEL },
  'days-pass': {
    about: 'A unit or a systems failure takes its time',
    alone: true,
    inHand: { name: 'days', about: 'The days that it takes', min: 0 },
  },
  'after-encounter-roll': {
    about: 'The roll for an encounter has been made',
    alone: true,
    inHand: { name: 'roll', about: 'The roll' },
  },
  encounter: {
    about: 'The encounter table has been rolled on',
    alone: true,
    inHand: { name: 'encounter', ...MET.encounter },
  },
  'after-detail-roll': {
    about: "An encounter's own roll has been made: fuel, raptors, a nebula or a transmission",
    alone: true,
    inHand: { name: 'roll', about: 'The roll' },
    details: MET,
  },
  'out-of-fuel': { about: 'The tank cannot pay; adding to `self.fuel` may save the ship', alone: true },
};

export const VOYAGE_EVENTS: Events<Traveller, keyof typeof events> = {
  values: {
    fuel: settable<Traveller>('fuel', 'Fuel in the tank', { min: 0 }),
    units_left: settable<Traveller>('unitsLeft', 'Units still to fly', { min: 0 }),
  },
  events,
};
