import type { Models } from '../../sim/index.ts';
import { Crew } from './adventure/party.ts';
import { Refuelling } from './adventure/rest.ts';
import { Check } from './check/model.ts';
import { Skirmish } from './skirmish/model.ts';
import { Voyage } from './voyage/model.ts';

export const models: Models = {
  kinds: { skirmish: Skirmish, check: Check, voyage: Voyage, rest: Refuelling },
  party: Crew,
};
