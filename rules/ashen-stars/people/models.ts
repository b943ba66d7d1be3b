import { Check } from './check/model.ts';
import { Combat } from './combat/model.ts';
import { Repair } from './repair/model.ts';

export const models = { combat: Combat, check: Check, repair: Repair };
