import type { WrittenEffect } from '../../../../sim/index.ts';
import type { Play } from '../../../shared/game.ts';
import type { Output } from '../../../shared/keys.ts';
import type { ModuleEntry } from '../hub.ts';
import type { RULES, TACTICS } from './keys.ts';

export type Rules = Output<typeof RULES>;

export interface CrewPlan {
  readonly name: string;
  readonly job: 'pilot' | 'boarder' | 'module' | 'none';
  /** The position of the module that they work, or -1. */
  readonly module: number;
  readonly svy: number;
  readonly tec: number;
  readonly dex: number;
  readonly bdy: number;
  readonly pc: boolean;
  readonly void_points: number;
  readonly ai: boolean;
  readonly effects: readonly WrittenEffect[];
}

export interface ShipPlan extends Play<typeof TACTICS> {
  readonly name: string;
  readonly isStation: boolean;
  readonly dr: number;
  readonly frame: number;
  readonly condition: number;
  readonly maxCondition: number;
  readonly fuel: number;
  readonly needsFuel: boolean;
  readonly modules: readonly ModuleEntry[];
  readonly crew: readonly CrewPlan[];
}

export interface SkirmishPlan {
  readonly rules: Rules;
  readonly distance: number;
  /** The position of the side that opens, or -1 to roll for it. */
  readonly first: number;
  readonly maxRounds: number;
  readonly sides: readonly ShipPlan[];
}
