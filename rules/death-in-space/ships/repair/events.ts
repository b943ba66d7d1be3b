import { type Events, settable } from '../../../../sim/index.ts';
import { FULL_FRAME } from '../terms.ts';
import type { Bench } from './bench.ts';
import { SHOP_USES } from './plan.ts';

const events = {
  'before-fitting': {
    about: 'Under `repair_check`, the check for a part is about to be rolled',
    alone: true,
    inHand: { name: 'bonus', about: 'What is added to the die' },
  },
  'after-fitting': {
    about: 'Under `repair_check`, the check for a part has been rolled',
    alone: true,
    inHand: { name: 'roll', about: 'The roll with its bonus' },
  },
  'point-repaired': { about: 'A point of condition has been regained', alone: true },
  'hours-rolled': {
    about: 'The time for some parts has been rolled',
    alone: true,
    inHand: { name: 'hours', about: 'Their hours, before a gearhead or a shop cuts them', min: 0 },
    details: { parts: { about: 'How many parts the hours are for' } },
  },
  salvaged: {
    about: 'The yield of dismantling has been rolled',
    alone: true,
    inHand: { name: 'parts', about: 'The parts found', min: 0, max: 10_000 },
  },
  recovered: {
    about: 'Frame recovery has been rolled',
    alone: true,
    inHand: { name: 'gain', about: 'The frame regained', min: 0 },
  },
};

export type RepairEvents = Events<Bench, keyof typeof events>;

export const EVENTS: RepairEvents = {
  events,
  values: {
    condition: settable<Bench>('condition', "The object's condition", { min: 0, max: 100 }),
    frame: settable<Bench>('frame', 'Frame integrity, in percent', { min: 0, max: FULL_FRAME }),
    parts_held: settable<Bench>('partsHeld', 'Spare parts at hand', { min: 0 }),
    tec: settable<Bench>('tec', "The worker's TEC"),
    'tactics.use_shop': settable<Bench>('useShop', 'When to pay the shop, with `by: either`', { type: SHOP_USES }),
  },
};
