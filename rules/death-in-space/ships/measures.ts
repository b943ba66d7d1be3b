import type { Measure } from '../../../sim/index.ts';

export const IS_BROKEN: Measure = { name: 'broken', label: 'Is broken' };
export const FUEL_USED: Measure = { name: 'fuel', label: 'Fuel used', unit: 'units of fuel' };
export const CONDITION_LOST: Measure = { name: 'condition_lost', label: 'Condition lost', unit: 'points' };
export const COST: Measure = { name: 'cost', label: 'Cost', unit: 'holos' };
/** Written in minutes. */
export const HOURS: Measure = { name: 'hours', label: 'Time taken', unit: 'hours', divisor: 60 };
export const FRAME: Measure = { name: 'frame', label: 'Frame integrity', unit: 'frame points' };
export const CONDITION: Measure = { name: 'condition', label: "The ship's condition", unit: 'points' };
export const FUEL_LEFT: Measure = { name: 'fuel', label: 'Fuel left', unit: 'units of fuel' };
