import { CheckModel } from './check/model.ts';
import { CombatModel } from './combat/model.ts';

export const models = { combat: CombatModel, check: CheckModel };
