import { Hazard } from './hazard/model.ts';
import { Skirmish } from './skirmish/model.ts';

export const models = { skirmish: Skirmish, hazard: Hazard };
