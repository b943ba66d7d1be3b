import { type Events, settable } from '../../../../sim/index.ts';
import { SHIP_VALUES, tactic } from '../events.ts';
import { MODES, SPECS } from '../terms.ts';
import { GOALS } from './goals.ts';
import type { Warship } from './warship.ts';

export const DEGRADING = [...SPECS, 'next-take'] as const;
export const NEXT_TAKE = SPECS.length;

const captain = (ship: Warship) => ship.captain;
const mode = { about: 'The attack mode', type: MODES };
const attacking = { about: 'Whether this ship made the attack', type: 'flag' } as const;
const margin = { about: "The winner's result less the loser's" };
const award = { name: 'award', about: "The winner's skirmish points", min: 0 };

export type SkirmishEvents = Events<
  Warship,
  'turn-start' | 'before-showdown' | 'showdown-roll' | 'showdown-won' | 'showdown-lost' | 'rocked' | 'medic-scramble'
>;

export const SKIRMISH_EVENTS: SkirmishEvents = {
  values: {
    ...SHIP_VALUES,
    points: settable<Warship>('points', 'Skirmish points so far', { min: 0 }),
    target: settable<Warship>('target', 'Skirmish points needed for its goal', { min: 1 }),
    goal: { about: 'Its goal', type: GOALS, get: (ship) => ship.goal },
    'tactics.mode': tactic(captain, 'mode', 'The mode of its attacks from now on', MODES),
    'tactics.transfer': {
      about: "Whether the stratco covers an officer's shortfall",
      type: 'flag',
      get: (ship) => ship.captain.transfers,
      set: (ship, value) => {
        ship.captain.transfers = value !== 0;
      },
    },
    'tactics.reroll_at': tactic(captain, 'rerollAt', 'The highest losing die to reroll'),
    'tactics.degrade': tactic(captain, 'degrade', 'The spec to degrade', DEGRADING),
    'tactics.heal_at': tactic(captain, 'healAt', 'The Health at which to treat someone'),
    'tactics.medic_spend': tactic(captain, 'medicSpend', 'The most Medic points on one patient'),
    'tactics.mend': tactic(captain, 'mend', 'The spec to mend first', SPECS),
    'tactics.flee_at': tactic(captain, 'fleeAt', "The enemy's total at which to run"),
  },
  events: {
    'turn-start': { about: 'The ship is about to choose its attack' },
    'before-showdown': {
      about: 'The mode is known, and the ship has yet to spend',
      inHand: { name: 'bonus', about: 'Added to its result, without counting as a spend' },
      details: { mode, attacking, egged: { about: 'Whether the attack is egged', type: 'flag' } },
    },
    'showdown-roll': {
      about: 'The ship has rolled in a showdown',
      inHand: { name: 'roll', about: 'The roll, before spends' },
      details: { mode, attacking },
    },
    'showdown-won': { about: 'The ship wins a showdown', inHand: award, details: { mode, attacking, margin } },
    'showdown-lost': { about: 'The ship loses a showdown', inHand: award, details: { mode, attacking, margin } },
    rocked: {
      about: 'The ship is rocked',
      inHand: { name: 'difficulty', about: "The Difficulty of the crew's casualty tests" },
    },
    'medic-scramble': {
      about: 'The medic treats someone',
      inHand: { name: 'healing', about: 'The Health restored', min: 0 },
    },
  },
};
