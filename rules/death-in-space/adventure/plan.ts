import type { WrittenEffect } from '../../../sim/index.ts';
import type { Written } from '../../shared/game.ts';

export interface CompanionPlan {
  readonly name: string;
  readonly pc: boolean;
  readonly bdy: number;
  readonly dex: number;
  readonly svy: number;
  readonly tec: number;
  readonly maxHp: number;
  readonly hp: number;
  readonly voidPoints: number;
  readonly heightenedPain: boolean;
  readonly rerolls: number;
  readonly gearhead: boolean;
  readonly injections: number;
  readonly load?: number;
  readonly weapon: {
    readonly id: string;
    readonly uses: number;
    readonly condition: number;
    readonly clipPrice?: number;
  };
  readonly weaponCondition: number;
  readonly shots: number;
  /** Without it, there is no limit. */
  readonly clips?: number;
  /** As a skirmish names it. */
  readonly station?: string;
  readonly effects: readonly WrittenEffect[];
}

export interface PartyShipPlan {
  /** Its keys as written, for a skirmish's side or a voyage's setup. */
  readonly hub: Written;
  readonly hull: Written;
  readonly id: string;
  readonly modules: readonly string[];
  readonly maxCondition: number;
  readonly condition: number;
  readonly frame: number;
  readonly tank: number;
  readonly fuel: number;
}

export interface PartyPlan {
  readonly members: readonly CompanionPlan[];
  /** The members as written, for a combat's side. */
  readonly fighters: readonly Written[];
  readonly ship?: PartyShipPlan;
  readonly revivedFrame: number;
  readonly vehicleParts: number;
  readonly components: number;
  readonly holos?: number;
  readonly effects: readonly WrittenEffect[];
}
