import { CheckModel } from './check/model.ts';

export const models = { check: CheckModel };
