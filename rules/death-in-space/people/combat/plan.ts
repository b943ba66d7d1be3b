import type { WrittenEffect } from '../../../../sim/index.ts';
import type { EntryOf } from '../../../shared/catalogue.ts';
import type { Play } from '../../../shared/game.ts';
import type { Output } from '../../../shared/keys.ts';
import type { AttackType } from '../attack-types.ts';
import type { OBSTACLES, TRIGGERS } from '../traps.ts';
import type { SETUP, TACTICS } from './kind.ts';
import type { RULES } from './rules.ts';

export const ABILITIES = ['bdy', 'dex', 'svy', 'tec'] as const;
export const [BDY, DEX, SVY, TEC] = ABILITIES.keys();

export const SPECIALS = [
  'none',
  'ambush',
  'dissolve',
  'steal-memory',
  'swarm',
  'hypnotize',
  'hive',
  'swallow',
] as const;
export const [NO_SPECIAL, AMBUSH, DISSOLVE, STEAL_MEMORY, SWARM, HYPNOTIZE, HIVE, SWALLOW] = SPECIALS.keys();

export const COVERS = ['none', 'partial', 'full'] as const;
export const [NO_COVER, PARTIAL_COVER, FULL_COVER] = COVERS.keys();

export const MUTATIONS = ['crystal-membrane', 'boosted-metabolism', 'vibration-damper-skin', 'feedback-loop'] as const;

/** In the order of the book's table, p. 22. */
export const BONUSES = ['mutation', 'hit-points', 'eva-suit', 'pistol', 'guard-animal', 'companion'] as const;

/** What a check in a fight is made against. */
export const PERILS = ['death', 'special', 'trap', 'suffocation'] as const;
export const [DEATH, SPECIAL, TRAP, SUFFOCATION] = PERILS.keys();

export const PASSING = ['allies', 'foes', 'last-word'] as const;
export const [ALLIES, FOES, LAST_WORD] = PASSING.keys();

export const WHEN = ['never', 'always'] as const;
export const [NEVER, ALWAYS] = WHEN.keys();

export const SPLITTING = ['never', 'spill', 'even'] as const;
export const [, SPILL, EVEN] = SPLITTING.keys();

export type CombatRules = Output<typeof RULES>;
export type WrittenTactics = Play<typeof TACTICS>['tactics'];

export interface WeaponPlan {
  readonly id: string;
  readonly damage: string;
  readonly type: AttackType;
  readonly ability: (typeof ABILITIES)[number];
  readonly uses: number;
  readonly singleUse: boolean;
  readonly condition: number;
  readonly splits: boolean;
}

export interface ArmorPlan {
  /** The DR bonus by attack type. */
  readonly against: readonly number[];
  readonly eva: boolean;
}

export interface MemberPlan {
  readonly name: string;
  readonly pc: boolean;
  readonly leader: boolean;
  readonly bdy: number;
  readonly dex: number;
  readonly svy: number;
  readonly tec: number;
  readonly maxHp: number;
  readonly hp: number;
  readonly dr: number;
  readonly ml?: number;
  readonly attacks: number;
  readonly special: (typeof SPECIALS)[number];
  /** Absent for those who fight with `bare` alone. */
  readonly weapon?: WeaponPlan;
  /** Bare hands, or a creature's natural attack. */
  readonly bare: WeaponPlan;
  readonly shots: number;
  readonly clips?: number;
  readonly condition: number;
  readonly armor: ArmorPlan;
  readonly cover: (typeof COVERS)[number];
  /** Carries a shield for the next member. */
  readonly shield: boolean;
  readonly voidPoints: number;
  readonly heightenedPain: boolean;
  readonly mutations: readonly (typeof MUTATIONS)[number][];
  readonly injections: number;
  readonly rerolls: number;
  readonly load?: number;
  readonly breathes: boolean;
  readonly oxygen: number;
  readonly anchored: boolean;
  readonly absent: boolean;
  /** For a rolled character: the starting bonuses that would be of use (p. 22). */
  readonly rolled?: { readonly pistol?: WeaponPlan; readonly suit?: ArmorPlan };
  /** There only if a starting bonus brings it. */
  readonly follower?: boolean;
  readonly effects: readonly WrittenEffect[];
}

export interface SidePlan {
  readonly name: string;
  readonly members: readonly MemberPlan[];
  readonly tactics: WrittenTactics;
}

export interface TrapPlan {
  readonly trigger?: EntryOf<typeof TRIGGERS>;
  readonly obstacle?: EntryOf<typeof OBSTACLES>;
}

export interface CombatPlan extends TrapPlan {
  readonly rules: CombatRules;
  readonly setup: Output<typeof SETUP>;
  /** The side that opens, or -1 for a roll. */
  readonly first: number;
  readonly sides: readonly SidePlan[];
  /** False for a plain exchange of blows, in which no `Plight` ever changes and the model passes those rules by. */
  readonly eventful: boolean;
}
