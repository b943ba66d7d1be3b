import { type Events, settable } from '../../../sim/index.ts';
import { BONUS_IN_HAND, BREAK_IN_HAND, TOTAL_IN_HAND } from '../rolls/rolls.ts';
import type { User } from './model.ts';

const events = {
  'before-check': { about: 'The roll is about to be made', alone: true, ...BONUS_IN_HAND },
  'after-check': { about: 'The roll has been made', alone: true, ...TOTAL_IN_HAND },
  'after-break-roll': { about: "The equipment's d20 has been rolled", alone: true, ...BREAK_IN_HAND },
};

export const CHECK_EVENTS: Events<User, keyof typeof events> = {
  values: {
    training: { about: 'Training in the equipment', get: (user) => user.training },
    level: { about: "The equipment's level", get: (user) => user.level },
    wound_penalty: { about: 'What wounds take off the roll', get: (user) => user.woundPenalty },
    failure_rate: settable<User>('failureRate', "The equipment's failure rate", { min: 0 }),
  },
  events,
};
