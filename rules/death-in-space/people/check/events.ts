import { type Events, settable } from '../../../../sim/index.ts';
import type { Character } from './character.ts';
import { REROLLING } from './plan.ts';

const events = {
  'before-check': {
    about: 'A check is about to be rolled',
    alone: true,
    inHand: { name: 'edge', about: 'Further reasons for advantage or, below 0, for disadvantage' },
  },
  'after-check': {
    about: 'A check has been rolled',
    alone: true,
    inHand: { name: 'roll', about: 'The roll with the ability added' },
  },
  'opponent-rolled': {
    about: 'The opponent has rolled',
    alone: true,
    inHand: { name: 'roll', about: "The opponent's total" },
  },
  'check-passed': { about: 'A check succeeds', alone: true },
  'check-failed': { about: 'A check fails for good', alone: true },
  corrupted: { about: 'The void corrupts the character', alone: true },
  reaction: {
    about: 'A reaction has been rolled',
    alone: true,
    inHand: { name: 'roll', about: 'The roll with its modifier' },
  },
};

export type CheckEvents = Events<Character, keyof typeof events>;

export const EVENTS: CheckEvents = {
  events,
  values: {
    ability: settable<Character>('ability', 'The ability added to each check'),
    void_points: settable<Character>('voidPoints', 'Void points held', { min: 0, max: 20 }),
    corruptions: { about: 'Void corruptions so far', get: (self) => self.corruptions },
    successes: settable<Character>('successes', 'Checks passed so far', { min: 0 }),
    failures: { about: 'Checks failed so far', get: (self) => self.failures },
    rerolls: settable<Character>('rerolls', 'Rerolls left', { min: 0, max: 20 }),
    'tactics.spend_void_at': settable<Character>('spendVoidAt', 'Spends a void point when holding this many', {
      min: 0,
    }),
    'tactics.reroll': settable<Character>('rerolling', 'When a reroll is used', { type: REROLLING }),
  },
};
