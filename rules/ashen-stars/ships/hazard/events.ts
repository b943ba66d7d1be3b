import type { Events } from '../../../../sim/index.ts';
import { SHIP_VALUES } from '../events.ts';
import type { Ship } from '../ship.ts';

export const HAZARD_EVENTS = {
  values: SHIP_VALUES,
  events: {
    'turn-start': { about: 'The pilot is about to decide on a Helm Control test', alone: true },
    rocked: {
      about: 'The ship is rocked',
      alone: true,
      inHand: { name: 'difficulty', about: "The Difficulty of the crew's casualty tests" },
    },
  },
} satisfies Events<Ship>;
