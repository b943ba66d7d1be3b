import { Repair } from './repair/model.ts';
import { Skirmish } from './skirmish/model.ts';
import { Voyage } from './voyage/model.ts';

export const models = { skirmish: Skirmish, repair: Repair, voyage: Voyage };
