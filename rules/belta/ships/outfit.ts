import type { WrittenEffect } from '../../../sim/index.ts';
import type { Desk } from '../../shared/game.ts';
import { choice, entry, flag, group, list, memberCount, type Output, overriding, whole } from '../../shared/keys.ts';
import { SHIPS, STATS, UPGRADES } from '../catalogues.ts';
import type { SKIRMISH_RULES } from '../skirmish/rules.ts';
import { CONSOLES, MOST_DICE } from './console.ts';

export const SHIP_KEYS = {
  ship: entry('A build; without one, every stat is 1', 'ships', { page: 'l. 14', primary: true }).optional(),
  ...overriding(STATS),
  upgrades: list('What fills its slots', entry('An upgrade', 'upgrades'), { max: 20, page: 'l. 50-61' }).default([]),
};

const upgradeDice = (name: string) =>
  whole(`Stat dice of its ${name}, for which the book gives no value`, { max: MOST_DICE, page: 'l. 30' }).default(1);

export const HAND_KEYS = {
  console: choice('Where they sit all fight; `any` leaves it to the tactics', [...CONSOLES, 'any'], {
    page: 'l. 23',
    primary: true,
  }).default('weapons'),
  skilled: flag('A useful skill gives their die advantage', { page: 'l. 23', primary: true }).default(false),
  count: memberCount(),
};

export const WARSHIP_KEYS = {
  ...SHIP_KEYS,
  hp: whole('Hit protection at the start; in full unless given', { min: 1, page: 'l. 16' }).optional(),
  hacking_dice: upgradeDice('hacking console'),
  drone_dice: upgradeDice('drone bay'),
  crew: list('Who is at the consoles', group('One person, or several alike', HAND_KEYS), { primary: true }).optional(),
};

export type Hand = Output<typeof HAND_KEYS>;

export const USUAL_CREW: Hand[] = [
  { console: 'pilot', skilled: true, count: 1 },
  { console: 'weapons', skilled: true, count: 1 },
  { console: 'any', skilled: false, count: 2 },
];
export const USUAL_CREW_IN_WORDS = 'a crew of four: a skilled pilot, a skilled gunner and two more hands';

export const headcount = (crew: readonly Hand[]): number => crew.reduce((total, { count }) => total + count, 0);

/** A ship's stats, with what its upgrades add. */
export interface Outfit extends Output<typeof STATS> {
  readonly fittings: number;
  readonly consoles: readonly string[];
  readonly luxnav: boolean;
  readonly sleepers: number;
  readonly effects: readonly WrittenEffect[];
}

/** Its Weapons, with its fittings where they count as points (l. 60). */
export function weaponsOf({ weapons, fittings }: Outfit, rules: Output<typeof SKIRMISH_RULES>): number {
  return weapons + (rules.additional_weapons === 'die' ? fittings * rules.fitting_points : 0);
}

const BARE_SHIP = { pilot: 1, hull: 1, weapons: 1, slots: 3, berths: 6, effects: [] };

/** `aboard` is how many people need a berth. */
export function outfit(name: string, written: Output<typeof SHIP_KEYS>, aboard: number, desk: Desk): Outfit {
  const build = written.ship === undefined ? BARE_SHIP : desk.entry(SHIPS, written.ship);
  const upgrades = written.upgrades.map((id) => desk.entry(UPGRADES, id));
  const total = (key: 'fittings' | 'sleepers' | 'berths'): number => upgrades.reduce((sum, it) => sum + it[key], 0);
  const berths = build.berths + total('berths');
  if (upgrades.length > build.slots) desk.warn(`${name} has ${upgrades.length} upgrades in ${build.slots} slots.`);
  if (aboard > berths) desk.warn(`${name} has ${aboard} people in ${berths} berths.`);
  return {
    pilot: written.pilot ?? build.pilot,
    hull: written.hull ?? build.hull,
    weapons: written.weapons ?? build.weapons,
    fittings: total('fittings'),
    consoles: upgrades.flatMap((upgrade) => upgrade.console ?? []),
    luxnav: upgrades.some(({ luxnav }) => luxnav),
    sleepers: total('sleepers'),
    effects: [build, ...upgrades].flatMap(({ effects }) => effects),
  };
}
