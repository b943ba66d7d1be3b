import { Skirmish } from './skirmish/model.ts';

export const models = { skirmish: Skirmish };
