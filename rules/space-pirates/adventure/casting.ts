import type { WrittenEffect } from '../../../sim/index.ts';
import { type Desk, defineCasting, type Path } from '../../shared/game.ts';
import { choice, list, type Output, text } from '../../shared/keys.ts';
import { findMember, refuseKeys } from '../../shared/members.ts';
import { warnOfEffectsLeftOut } from '../../shared/own-effects.ts';
import type { CHARACTER_KEYS } from '../catalogues.ts';
import { PROFILES, type Profile } from '../character.ts';
import type { Quirk } from '../skirmish/ship.ts';
import { GOAL } from '../skirmish/sides.ts';
import type { Vessel } from '../skirmish/vessel.ts';
import { CHECK_EVENTS, type TaskRole } from '../tasks/roller.ts';
import type { Post, Posts } from './posts.ts';

// The party's part in each kind of scene.

type Member = Output<typeof CHARACTER_KEYS> & { name: string; effects: WrittenEffect[] };

/** A party as resolved. */
export interface Company {
  readonly members: readonly Member[];
  readonly ship?: Vessel & { damage: number; quirks: readonly Quirk[] };
  readonly reliability: number;
  readonly effects: readonly WrittenEffect[];
}

const OWN_PROFILE = "here: it is the member's own; for extra dice, give `bonus`";

function member(about: string) {
  return text(about, { primary: true }).optional();
}

function members(about: string) {
  return list(about, text("A member's name"), { min: 1 }).optional();
}

/** The members' positions, the best at `profile` first. */
function ranked({ members }: Company, profile: Profile): number[] {
  return [...members.keys()].sort((a, b) => members[b][profile] - members[a][profile]);
}

function named(party: Company, name: string | undefined, path: Path, desk: Desk): number | undefined {
  return name === undefined ? undefined : findMember(party.members, name, path, desk);
}

function allNamed(party: Company, names: string[] | undefined, key: string, desk: Desk): number[] | undefined {
  const found = names?.map((name, at) => findMember(party.members, name, [key, at], desk));
  if (found && new Set(found).size < found.length) desk.problem([key], `${key} names a member twice`);
  return found;
}

function shipOf({ ship }: Company, desk: Desk): NonNullable<Company['ship']> | { damage_points: 1; damage: 0 } {
  if (!ship) desk.problem(['kind'], 'this scene needs a ship; give the party one');
  return ship ?? { damage_points: 1, damage: 0 };
}

/** Who rolls a check or a repair, and the setup that this gives. */
function castRoller(party: Company, who: string | undefined, profile: Profile, desk: Desk) {
  refuseKeys(
    ['name', 'toughness', 'toughness_left', 'pirate_dice', 'damage'],
    ['setup'],
    'here: it carries over',
    desk,
  );
  const chosen = named(party, who, ['who'], desk);
  const candidates = chosen === undefined ? ranked(party, profile) : [chosen];
  warnOfEffectsLeftOut(
    candidates.map((at) => party.members[at]),
    CHECK_EVENTS,
    'check or repair',
    desk,
  );
  const [at] = candidates;
  const { name, toughness, pirate_dice } = party.members[at];
  const role: TaskRole = {
    candidates: candidates.map((member) => ({ member, dice: party.members[member][profile] })),
    profile: PROFILES.indexOf(profile),
  };
  return {
    role,
    dice: party.members[at][profile],
    setup: { name, toughness, pirate_dice, effects: party.effects },
  };
}

export const checkScene = defineCasting({
  keys: {
    profile: choice('The profile that is rolled', PROFILES, { primary: true }),
    who: member('Who rolls; the best at it who can act, unless given'),
  },
  cast(party: Company, { who, profile }, desk) {
    refuseKeys(['dice'], ['setup'], OWN_PROFILE, desk);
    const { role, dice, setup } = castRoller(party, who, profile, desk);
    return { role, setup: { ...setup, dice } };
  },
});

export const repairScene = defineCasting({
  keys: { who: member('Who repairs; the best tech who can act, unless given') },
  cast(party: Company, { who }, desk) {
    refuseKeys(['ship', 'reliability'], ['setup'], "here: it is the party's", desk);
    refuseKeys(['tech'], ['setup'], OWN_PROFILE, desk);
    const { role, dice, setup } = castRoller(party, who, 'tech', desk);
    const { damage } = shipOf(party, desk);
    return { role, setup: { ...setup, tech: dice, damage, reliability: party.reliability } };
  },
});

export const combatScene = defineCasting({
  keys: { who: members('Who takes part, in the order in which they step up; everyone unless given') },
  cast(party: Company, { who }, desk) {
    const role = allNamed(party, who, 'who', desk) ?? [...party.members.keys()];
    return { role, side: { members: role.map((at) => party.members[at]), effects: party.effects } };
  },
});

export const skirmishScene = defineCasting({
  keys: {
    goal: GOAL,
    pilot: member('Who flies; the best pilot who can act, unless given'),
    tech: member('Who diverts power; the best tech among the others who can act, unless given'),
    gunners: members('Who fires; unless given, the best mercenaries among the rest who can act, one for each weapon'),
    boarders: members('Who tries to cross; the gunners unless given'),
  },
  cast(party: Company, scene, desk) {
    const ship = shipOf(party, desk);
    if (scene.goal !== 'board') refuseKeys(['boarders'], [], 'unless the goal is to board', desk);
    const posts = postsOf(party, scene, desk);
    const { members } = party;
    const gunners = posts.gunners.map(({ holder }) => holder);
    const boarders = scene.boarders ? posts.boarders : gunners;
    const crew = [...new Set([...gunners, ...boarders])].map((at) => {
      const { name, mercenary, toughness } = members[at];
      const post = gunners.includes(at) ? (boarders.includes(at) ? 'both' : 'gunner') : 'boarder';
      return { at, written: { name, mercenary, toughness, post } };
    });
    const side = {
      ...ship,
      goal: scene.goal,
      pilot: members[posts.pilot.holder].pilot,
      tech: members[posts.tech.holder].tech,
      crew: crew.map(({ written }) => written),
      pirate_dice: members.reduce((total, { pirate_dice }) => total + pirate_dice, 0),
      effects: [...party.effects, ...members.flatMap(({ effects }) => effects)],
    };
    const inOrder = crew.map(({ at }) => at).filter((at) => posts.boarders.includes(at));
    return { side, role: { ...posts, boarders: inOrder } satisfies Posts };
  },
});

/** Each takes one post (l. 40), and a second only where nobody else is left for it. */
function postsOf(
  party: Company,
  scene: { pilot?: string; tech?: string; gunners?: string[]; boarders?: string[] },
  desk: Desk,
): Posts {
  const chosen = {
    pilot: named(party, scene.pilot, ['pilot'], desk),
    tech: named(party, scene.tech, ['tech'], desk),
    gunners: allNamed(party, scene.gunners, 'gunners', desk),
  };
  const spokenFor = [chosen.pilot, chosen.tech, ...(chosen.gunners ?? [])];
  const busy = new Set(spokenFor);
  const appoint = (profile: Profile, count = 1): number[] => {
    const free = ranked(party, profile).filter((at) => !busy.has(at));
    const taken = free.length > 0 ? free.slice(0, count) : ranked(party, profile).slice(0, 1);
    for (const at of taken) busy.add(at);
    return taken;
  };
  const weapons = party.ship?.weapons ?? 1;
  if (chosen.gunners && chosen.gunners.length > weapons) {
    desk.problem(['gunners'], `each gunner needs a weapon, and the ship has ${weapons}`);
  }
  const pilot = chosen.pilot ?? appoint('pilot')[0];
  const tech = chosen.tech ?? appoint('tech')[0];
  const gunners = chosen.gunners ?? appoint('mercenary', Math.max(1, weapons));
  if (Object.values(chosen).includes(undefined)) {
    const names = (posted: number[]): string => posted.map((at) => party.members[at].name).join(' and ');
    desk.assume(`${names([pilot])} flies and ${names([tech])} diverts power, with ${names(gunners)} at the guns.`);
  }
  // A gunner without dice still has the weapon's (l. 43); any other post would be as good as empty.
  const standIns = (profile: Profile): number[] =>
    ranked(party, profile).filter(
      (at) => !spokenFor.includes(at) && (profile === 'mercenary' || party.members[at][profile] > 0),
    );
  const post = (holder: number, profile: Profile, isNamed: boolean): Post => ({
    holder,
    standIns: isNamed ? [] : standIns(profile),
  });
  return {
    pilot: post(pilot, 'pilot', scene.pilot !== undefined),
    tech: post(tech, 'tech', scene.tech !== undefined),
    gunners: gunners.map((at) => post(at, 'mercenary', scene.gunners !== undefined)),
    boarders: allNamed(party, scene.boarders, 'boarders', desk) ?? [],
  };
}
