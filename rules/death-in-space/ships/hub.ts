import { inWords } from '../../../sim/index.ts';
import type { EntryOf } from '../../shared/catalogue.ts';
import type { Desk, Path } from '../../shared/game.ts';
import { entry, list, type Output, whole } from '../../shared/keys.ts';
import { ENGINES, SHIPS } from './frames.ts';
import { HUBS } from './hubs.ts';
import { MODULES } from './modules.ts';

export type ModuleEntry = EntryOf<typeof MODULES>;

/** A frame, a power system and modules (p. 112), as every kind with a whole ship takes them. */
export const HUB_KEYS = {
  ship: entry('Its frame; a starting hub unless given', 'ships', { page: 'p. 112', primary: true }).optional(),
  hub: entry('A non-player hub, which supplies engine, output and modules', 'hubs', { page: 'p. 120' }).optional(),
  engine: entry('Its power system; a chemical engine, or an industrial generator on a station', 'engines', {
    page: 'p. 113',
  }).optional(),
  output: whole("Output power; the engine's lowest unless given", { page: 'p. 113' }).optional(),
  modules: list('Its modules', entry('A module', 'modules'), { page: 'pp. 114-119', primary: true }).optional(),
  condition: whole('Condition at the start; full unless given', { max: 100, page: 'p. 42' }).optional(),
  fuel: whole('Fuel at the start; full unless given', { page: 'p. 48' }).optional(),
};

export const MANEUVER_RULES = {
  maneuver_fuel: whole('Fuel lost on a failed risky maneuver', { page: 'p. 48' }).default(1),
};

export const FUEL_RULES = {
  fuel_price: whole('Holos for a unit of fuel', { page: 'inside cover' }).default(50),
};

export const HOLOS = whole('Holos to spend; no limit unless given', { max: 1_000_000 }).optional();

export interface Hub {
  readonly frame: EntryOf<typeof SHIPS>;
  readonly engine: EntryOf<typeof ENGINES>;
  readonly modules: readonly ModuleEntry[];
  /** Output that the modules leave unused. */
  readonly sparePower: number;
  /** How many a non-player hub has aboard. */
  readonly aboard: number | undefined;
  readonly isStation: boolean;
  readonly condition: number;
  /** 0 for a hub that runs without fuel. */
  readonly tank: number;
  readonly fuel: number;
}

/** `path` is that of the keys. */
export function buildHub(keys: Output<typeof HUB_KEYS>, path: Path, desk: Desk): Hub {
  const hub = keys.hub === undefined ? undefined : desk.entry(HUBS, keys.hub);
  const engineId = keys.engine ?? hub?.engine;
  const hasFixedEngine = engineId !== undefined && desk.entry(ENGINES, engineId).speed === 'fixed';
  const frame = desk.entry(SHIPS, keys.ship ?? (hasFixedEngine ? 'starting-station' : 'starting-spacecraft'));
  if (hub && keys.ship === undefined) desk.assume(`The ${inWords(hub.id)} has the frame of a ${inWords(frame.id)}.`);
  const engine = desk.entry(ENGINES, engineId ?? (frame.station ? 'industrial-generator' : 'chemical-engine'));
  const modules = (keys.modules ?? hub?.modules ?? []).map((id) => desk.entry(MODULES, id));

  const output = keys.output ?? (hub && keys.engine === undefined ? hub.output : engine.output);
  const drawn = modules.reduce((sum, { power }) => sum + power, 0);
  if (drawn > output) {
    desk.problem(
      [...path, 'modules'],
      `the modules draw ${drawn} power, but the output is ${output}; raise \`output\``,
    );
  }
  if (output > engine.most_output) {
    desk.warn(`An output of ${output} is more than the ${engine.most_output} that a ${inWords(engine.id)} can give.`);
  }

  const tank = engine.needs_fuel ? modules.reduce((size, { tank_factor }) => size * tank_factor, frame.fuel) : 0;
  return {
    frame,
    engine,
    modules,
    sparePower: output - drawn,
    aboard: hub?.crew,
    isStation: frame.station || engine.speed === 'fixed',
    condition: upTo(frame.condition, keys.condition, [...path, 'condition'], desk),
    tank,
    fuel: upTo(tank, keys.fuel, [...path, 'fuel'], desk),
  };
}

/** A value that is `full` unless written, and may not be more. */
export function upTo(full: number, written: number | undefined, path: Path, desk: Desk): number {
  if (written !== undefined && written > full) desk.problem(path, `${path.at(-1)} can be at most ${full} here`);
  return written ?? full;
}
