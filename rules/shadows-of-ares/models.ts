import type { Models } from '../../sim/index.ts';
import { Party } from './adventure/party.ts';
import { Rest } from './adventure/rest.ts';
import { Check } from './check/model.ts';
import { Combat } from './combat/model.ts';
import { Repair } from './repair/model.ts';

export const models: Models = { kinds: { combat: Combat, check: Check, repair: Repair, rest: Rest }, party: Party };
