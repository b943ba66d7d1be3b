import { Check } from './check/model.ts';
import { Repair } from './repair/model.ts';

export const models = { check: Check, repair: Repair };
