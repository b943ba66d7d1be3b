import { inWords, toId } from '../../../../sim/index.ts';
import { unknownName } from '../../../../sim/names.ts';
import type { Desk, Path } from '../../../shared/game.ts';
import type { Output } from '../../../shared/keys.ts';
import { rollCall } from '../../../shared/members.ts';
import type { Hub, ModuleEntry } from '../hub.ts';
import { MODULES } from '../modules.ts';
import type { SIDE } from './keys.ts';
import type { CrewPlan } from './plan.ts';

type WrittenCrew = NonNullable<Output<typeof SIDE>['crew']>;

/** Uses that need nobody of their own: the pilot attaches grapplers, and mines go off unaided. */
const UNMANNED = ['none', 'mines', 'grapple'];
/** Uses that do no more than open the way for a boarder. */
const FOR_BOARDERS = ['harpoon', 'grapple', 'breach', 'throw'];
const BOARDERS = 2;

/** The hub's modules, and last the gun built into its frame. */
export function modulesOf({ modules, frame }: Hub, desk: Desk): ModuleEntry[] {
  if (frame.gun === undefined) return [...modules];
  return [...modules, { ...desk.entry(MODULES, 'hypervelocity-projectiles'), id: 'gun', damage: frame.gun }];
}

/** The stations worth manning, in the order in which they should act, each with the ability that it needs. */
export function stationsOf(hub: Hub, desk: Desk): { station: string; ability: 'svy' | 'tec' | 'dex' }[] {
  const modules = modulesOf(hub, desk);
  const fightsClose = modules.some(({ use, range }) => use !== 'none' && range === 'boarding');
  let { sparePower } = hub;
  const manned = modules.filter(({ use, manned_power }) => {
    if (UNMANNED.includes(use) || (use === 'stealth' && !fightsClose) || manned_power > sparePower) return false;
    sparePower -= manned_power;
    return true;
  });
  const boarders = modules.some(({ use }) => FOR_BOARDERS.includes(use)) ? BOARDERS : 0;
  return [
    ...(hub.isStation ? [] : [{ station: 'pilot', ability: 'svy' } as const]),
    ...manned.map(({ id, ability }) => ({ station: id, ability })),
    ...new Array(boarders).fill({ station: 'boarder', ability: 'dex' }),
  ];
}

/** Someone fairly able at each station, as far as the hub's crew goes. */
export function usualCrew(side: string, hub: Hub, desk: Desk, pc = hub.aboard === undefined): WrittenCrew {
  const stations = stationsOf(hub, desk).slice(0, hub.aboard);
  const anyone = { svy: 0, tec: 0, dex: 0, bdy: 0, pc, void_points: 0, ai: false, effects: [] };
  if (stations.length === 0) return [anyone];
  const list = stations.map(({ station }) => inWords(station)).join(', ');
  desk.assume(`${side} has ${pc ? 'player' : 'non-player'} characters with +1 at these stations: ${list}.`);
  return stations.map(({ station, ability }) => ({ ...anyone, station, [ability]: 1 }));
}

/** Seats each crew member at a station of their own. `path` is the list's. */
export function seatCrew(crew: WrittenCrew, hub: Hub, path: Path, desk: Desk): CrewPlan[] {
  const modules = modulesOf(hub, desk);
  const seats = ['pilot', ...modules.map(({ id, use }) => (UNMANNED.includes(use) ? '' : id))];
  const free = [...seats];
  let { sparePower } = hub;

  const seat = (station: string, at: Path): Pick<CrewPlan, 'job' | 'module'> => {
    if (station === 'boarder') return { job: 'boarder', module: -1 };
    const place = station === '' ? -1 : free.indexOf(station);
    if (place < 0) {
      if (station !== '' && seats.includes(station)) desk.problem(at, `someone is at the station ${station} already`);
      else if (modules.some(({ id }) => id === station)) desk.problem(at, `nobody needs to work the ${station}`);
      else desk.problem(at, unknownName('station', station, [...seats.filter(Boolean), 'boarder']));
      return { job: 'none', module: -1 };
    }
    free[place] = '';
    if (place === 0) return { job: 'pilot', module: -1 };
    const { manned_power } = modules[place - 1];
    sparePower -= manned_power;
    if (manned_power > 0 && sparePower < 0)
      desk.problem(at, `working the ${station} draws more power; raise \`output\``);
    return { job: 'module', module: place - 1 };
  };

  const nameOf = ({ station = 'crew' }): string => {
    const module = modules.find(({ id }) => id === toId(station));
    return module ? `the ${module.use === 'gun' ? 'gunner' : 'operator'}` : `the ${inWords(station)}`;
  };
  return rollCall(crew, nameOf, path, desk).map(({ at, station, ...member }) => {
    if (member.ai && !modules.some(({ refusal }) => refusal !== undefined)) {
      desk.problem([...path, at, 'ai'], 'ai needs the module named-ai');
    }
    if (member.ai && station === 'boarder') desk.problem([...path, at, 'ai'], 'an AI cannot be a boarder');
    const pc = member.pc && !member.ai;
    if (!pc && member.void_points > 0)
      desk.problem([...path, at, 'void_points'], 'only player characters have void points');
    const place = station === undefined ? undefined : seat(toId(station), [...path, at, 'station']);
    return { ...member, pc, job: 'none', module: -1, ...place };
  });
}

/** Whether the ship can wreck or board an enemy. */
export function canAttack(
  modules: readonly ModuleEntry[],
  crew: readonly CrewPlan[],
  enemyIsStation: boolean,
): boolean {
  const isReady = ({ use, stations_only }: ModuleEntry, at: number): boolean =>
    (enemyIsStation || !stations_only) && (UNMANNED.includes(use) || crew.some(({ module }) => module === at));
  const means = ['gun', 'mines', 'board', 'grapple'];
  return (
    crew.some(({ job }) => job === 'boarder') || modules.some((it, at) => means.includes(it.use) && isReady(it, at))
  );
}
