import type { Models } from '../../sim/index.ts';
import { Crew } from './adventure/party.ts';
import { Rest } from './adventure/rest.ts';
import { Combat } from './combat/model.ts';
import { Skirmish } from './skirmish/model.ts';
import { Check } from './tasks/check.ts';
import { Repair } from './tasks/repair.ts';

export const models: Models = {
  kinds: { skirmish: Skirmish, combat: Combat, check: Check, repair: Repair, rest: Rest },
  party: Crew,
};
