import { LIMITS } from '../../sim/index.ts';
import type { Desk, Path, Written } from '../shared/game.ts';
import { choice, either, list, type Note, type Output, roll, type Shape, whole } from '../shared/keys.ts';

// Keys that several kinds have.

const DIFFICULTIES = ['simple', 'average', 'difficult', 'very-difficult', 'unattainable'] as const;

export function modifier(about: string, note: Note = {}) {
  return whole(about, { min: -LIMITS.stat, ...note });
}

export function toughness(about: string) {
  return whole(about, { min: 1, page: 'l. 7' }).default(4);
}

export const toughnessLeft = whole('Toughness at the start, if less than full', { min: 1 }).optional();

export const healAt = whole('Spend a pirate die on toughness when at or below this', { page: 'l. 38' }).optional();

export const POOL_RULES = {
  die: roll('Each die of a pool', { page: 'l. 8' }).default('1d10'),
  hit_on: whole('The least that a die must show to be a hit', { page: 'l. 20', primary: true }).default(6),
  max_dice: whole('The most dice in one roll', { min: 1, max: 40, page: 'l. 20', primary: true }).default(10),
  toughness_per_hit: whole('Toughness lost for each hit by which a roll falls short', {
    max: 100,
    page: 'l. 7',
  }).default(1),
  pirate_die_bonus: whole('Dice that a pirate die adds to a roll', { page: 'l. 20', primary: true }).default(2),
  pirate_dice_cap: whole('The most pirate dice on one roll; the book has no limit').optional(),
  pirate_die_healing: whole('Toughness that a pirate die restores', { min: 1, page: 'l. 38' }).default(2),
};

export const DIFFICULTY_RULES = {
  difficulty_hits: list(`Hits needed at each difficulty: ${DIFFICULTIES.join(', ')}`, whole('Hits needed'), {
    min: DIFFICULTIES.length,
    max: DIFFICULTIES.length,
    page: 'l. 23-35',
  }).default([1, 2, 3, 5, 7]),
};

export function difficulty(about: string, note: Note = {}) {
  return either(about, choice('A difficulty', DIFFICULTIES), whole('A number of hits'), { page: 'l. 23', ...note });
}

export function hitsFor(wanted: (typeof DIFFICULTIES)[number] | number, table: readonly number[]): number {
  return typeof wanted === 'number' ? wanted : table[DIFFICULTIES.indexOf(wanted)];
}

export function startingToughness(own: { toughness: number; toughness_left?: number }, path: Path, desk: Desk): number {
  const { toughness, toughness_left = toughness } = own;
  if (toughness_left > toughness) {
    desk.problem([...path, 'toughness_left'], `toughness_left is more than the full toughness of ${toughness}`);
  }
  return toughness_left;
}

/** The values of `keys`: as written, else the catalogue entry's, else their defaults. */
export function statsOf<Keys extends Shape>(keys: Keys, written: object, entry: object = {}): Output<Keys> {
  const [own, book] = [written, entry] as Written[];
  const stats = Object.entries(keys).map(([key, schema]) => [
    key,
    own[key] ?? book[key] ?? schema.safeParse(undefined).data,
  ]);
  return Object.fromEntries(stats);
}
