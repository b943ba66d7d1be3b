import type { Play } from '../../../shared/game.ts';
import type { Output } from '../../../shared/keys.ts';
import type { RULES, SETUP, TACTICS } from './kind.ts';

export const JOURNEYS = ['within-system', 'between-systems', 'between-galaxies'] as const;

/** The d10 of space encounters, pp. 100-103. */
export const ENCOUNTERS = [
  'derelict',
  'remnants-of-war',
  'drifting-in-space',
  'need-a-ride',
  'combat',
  'merchants',
  'out-of-fuel',
  'need-of-repairs',
  'signal',
  'oddities',
] as const;

/** In the order of the book's tables, p. 49. */
export const CRYOPOD_MALFUNCTIONS = ['corruption', 'aging', 'nightmares', 'awake', 'hair', 'mutation'] as const;
export const BRIDGING_MALFUNCTIONS = [
  'collision',
  'dead-space',
  'past',
  'void',
  'power-surge',
  'between-dimensions',
] as const;

export interface VoyagePlan {
  readonly rules: Output<typeof RULES>;
  readonly setup: Output<typeof SETUP> & Play<typeof TACTICS>;
  readonly name: string;
  readonly condition: number;
  readonly fuel: number;
  /** 0 for a ship that runs without fuel. */
  readonly tank: number;
  /** What each trip costs before it starts: the launch and any long distance. */
  readonly departureFuel: number;
  /** Rolls for the way out and the way back. */
  readonly weeks: readonly string[];
  /** What the weeks are divided by. */
  readonly speed: number;
}
