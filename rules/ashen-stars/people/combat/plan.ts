import type { WrittenEffect } from '../../../../sim/index.ts';
import type { Style } from '../../../shared/tactics.ts';
import type { Exposure } from './exposures.ts';
import type { CombatTactics } from './keys.ts';
import type { CombatRules } from './rules.ts';
import type { Gear, Stats } from './stats.ts';

/** A fighter's numbers, with weapons, species and gear worked in. */
export interface Profile {
  /** What the replay calls this form. */
  readonly form: string;
  readonly stats: Stats;
  readonly has: Readonly<Record<Gear, boolean>>;
  readonly threshold: number;
  /** Against Scuffling, with any deflector working. */
  readonly closeThreshold: number;
  readonly armor: number;
  readonly gunArmor: number;
  readonly disruptionArmor: number;
  readonly disruptionCap: number;
  readonly blowDamage: number;
  readonly shotDamage: number;
  readonly fritz: boolean;
  readonly nullingBlows: boolean;
  /** 0 without a gun. */
  readonly range: number;
  readonly disruptor: boolean;
  readonly canNull: boolean;
  readonly canKill: boolean;
  readonly lethalCost: number;
  /** NLD hits work on them in the usual way. */
  readonly nullable: boolean;
  /** Falls to one NLD hit. */
  readonly frail: boolean;
  readonly minor: boolean;
  /** The Health at which they are likely to drop. */
  readonly dropsAt: number;
  readonly tavak: boolean;
  /** Has gear or a special that acts when an attack lands, for or against them. */
  readonly tricky: boolean;
  /** Of the stat block, the weapon and the gun. */
  readonly effects: readonly WrittenEffect[];
}

export interface FighterPlan {
  readonly name: string;
  /** The first, and each that it turns into when slain. */
  readonly forms: readonly Profile[];
  readonly exposure?: Exposure;
  readonly effects: readonly WrittenEffect[];
}

export interface TeamPlan {
  readonly name: string;
  readonly members: readonly FighterPlan[];
  /** Added to Hit Thresholds against Shooting. */
  readonly cover: number;
  /** The Difficulty of dodging a grenade that hits a comrade, or -1 where they stand too far apart. */
  readonly blast: number;
  readonly avoidDifficulty?: number;
  readonly tactics: CombatTactics & { readonly style: Style };
}

/** Sides are named by position, and -1 is neither. */
export interface CombatPlan {
  readonly rules: CombatRules;
  readonly sides: readonly TeamPlan[];
  readonly surprise: number;
  readonly ambush: number;
  readonly aggressor: number;
  readonly pointBlank: boolean;
  readonly range: number;
  readonly maxRounds: number;
}

/** The ways to attack. */
export const WAYS = ['scuffle', 'nld', 'lethal'] as const;
export const SCUFFLE = 0;
export const NLD = 1;
export const LETHAL = 2;
