import type { Play } from '../../../shared/game.ts';
import type { Output } from '../../../shared/keys.ts';
import type { RULES, SETUP, TACTICS } from './kind.ts';

export const SHOP_USES = ['never', 'when-cheaper', 'always'] as const;
export const [NEVER, WHEN_CHEAPER, ALWAYS] = SHOP_USES.keys();

export interface RepairPlan {
  readonly rules: Output<typeof RULES>;
  readonly setup: Output<typeof SETUP> & Play<typeof TACTICS>;
  /** What is worked on. */
  readonly object: {
    readonly name: string;
    readonly isVehicle: boolean;
    readonly maxCondition: number;
    readonly condition: number;
  };
}
