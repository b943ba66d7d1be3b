import { type Events, settable } from '../../../sim/index.ts';
import { BONUS_IN_HAND, BREAK_IN_HAND, TOTAL_IN_HAND } from '../rolls/rolls.ts';
import type { Job } from './job.ts';
import { SALVAGE } from './tactics.ts';

const events = {
  'before-deconstruction': { about: 'A donor is about to be stripped', alone: true, ...BONUS_IN_HAND },
  'after-deconstruction': { about: 'Deconstruction has been rolled', alone: true, ...TOTAL_IN_HAND },
  'after-loss-roll': {
    about: 'The die for the wanted component has been rolled, on a partial success',
    alone: true,
    inHand: { name: 'roll', about: 'The roll' },
  },
  'before-construction': { about: 'The item is about to be built', alone: true, ...BONUS_IN_HAND },
  'after-construction': { about: 'Construction has been rolled', alone: true, ...TOTAL_IN_HAND },
  built: {
    about: 'The item is built',
    alone: true,
    inHand: { name: 'failure_rate', about: 'Its failure rate', min: 0 },
  },
  'after-use': { about: "The item's d20 has been rolled", alone: true, ...BREAK_IN_HAND },
};

export const REPAIR_EVENTS: Events<Job, keyof typeof events> = {
  values: {
    donors_left: settable<Job>('donorsLeft', 'Donors not yet stripped', { min: 0, max: 100 }),
    scrap_left: settable<Job>('scrapLeft', 'Scrap not yet stripped', { min: 0, max: 100 }),
    failure_rate: settable<Job>('failureRate', "The item's failure rate, once it is built", { min: 0 }),
    'tactics.salvage': settable<Job>('salvage', 'What is stripped first', { type: SALVAGE }),
  },
  events,
};
