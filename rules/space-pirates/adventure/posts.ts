import type { Log } from '../../../sim/index.ts';
import { PROFILES } from '../character.ts';
import type { Ship } from '../skirmish/ship.ts';
import type { Crew, Pirate } from './party.ts';

const [MERCENARY, TECH, PILOT] = (['mercenary', 'tech', 'pilot'] as const).map((name) => PROFILES.indexOf(name));
/** By profile, for replays. */
const DUTIES = ['at a gun', 'at the power controls', 'at the helm'];

/** Members are positions in the party. */
export interface Post {
  readonly holder: number;
  /** Who may take it if its holder cannot act, the best first. Nobody, if the scene names the holder. */
  readonly standIns: readonly number[];
}

/** Who does what in a space battle. */
export interface Posts {
  readonly pilot: Post;
  readonly tech: Post;
  readonly gunners: readonly Post[];
  /** Empty if the scene names none: then whoever is at the guns boards. */
  readonly boarders: readonly number[];
}

/** Sets the ship as the party has it. A post that nobody can take stays empty (l. 7). */
export function embark(ship: Ship, crew: Crew, posts: Posts, healing: number, log: Log | undefined): void {
  const { members } = crew;
  const { gunners, boarders } = posts;
  ship.hull = ship.hullAtStart = ship.plan.damagePoints - crew.ship.damage;
  ship.shields = crew.ship.shields;
  ship.auxEnergy = crew.ship.auxEnergy;

  keep(crew, posts.pilot, PILOT);
  keep(crew, posts.tech, TECH);
  for (let i = 0; i < gunners.length; i++) keep(crew, gunners[i], MERCENARY);

  const pilot = members[fill(crew, posts.pilot, PILOT, log)];
  ship.pilot = serves(pilot, PILOT, healing, log) ? pilot.plan.pilot : 0;
  const tech = members[fill(crew, posts.tech, TECH, log)];
  ship.tech = serves(tech, TECH, healing, log) ? tech.plan.tech : 0;
  ship.shots = 0;
  // A ship without weapons still has one gunner's post, for boarding.
  const gunnersBoard = boarders.length === 0 && ship.boarders.length > 0;
  for (let i = 0; i < (gunnersBoard ? gunners.length : ship.gunners.length); i++) {
    const at = fill(crew, gunners[i], MERCENARY, log);
    if (i < ship.gunners.length && serves(members[at], MERCENARY, healing, log)) {
      ship.gunners[ship.shots++] = members[at].plan.mercenary;
    }
    if (gunnersBoard) ship.boarders[i].member = at;
  }
  for (let i = 0; i < ship.boarders.length; i++) {
    const boarder = ship.boarders[i];
    if (!gunnersBoard) boarder.member = boarders[i];
    boarder.enter(members[boarder.member], MERCENARY);
    if (boarder.down) log?.say(`${boarder.name} has no toughness left to board with.`);
  }

  for (let i = 0; i < members.length; i++) members[i].isPosted = false;
  ship.pirateDice = crew.pirateDice;
}

export function disembark(ship: Ship, crew: Crew): void {
  const { plan } = ship;
  crew.ship.damage = Math.max(0, plan.damagePoints - ship.hull);
  // A quirk lasts one battle.
  crew.ship.shields = Math.max(0, Math.min(plan.shields, ship.shields + ship.shieldsWithheld));
  crew.ship.auxEnergy = Math.max(0, Math.min(plan.auxEnergy, ship.auxEnergy + ship.auxWithheld));
  for (let i = 0; i < ship.boarders.length; i++) {
    crew.members[ship.boarders[i].member].toughness[MERCENARY] = ship.boarders[i].toughness;
  }
  settlePirateDice(crew, ship.pirateDice);
  crew.endScene();
}

/** One who can act stays put, so that filling one post never empties another. */
function keep({ members }: Crew, { holder }: Post, profile: number): void {
  if (members[holder].canAct(profile)) members[holder].isPosted = true;
}

/** Gives the holder or, if the holder cannot act, the best stand-in who is free and can. */
function fill({ members }: Crew, { holder, standIns }: Post, profile: number, log: Log | undefined): number {
  if (members[holder].canAct(profile)) return holder;
  for (let i = 0; i < standIns.length; i++) {
    const pirate = members[standIns[i]];
    if (pirate.isPosted || !pirate.canAct(profile)) continue;
    pirate.isPosted = true;
    log?.say(`${members[holder].name} has no toughness left, so ${pirate.name} stands in ${DUTIES[profile]}.`);
    return standIns[i];
  }
  return holder;
}

function serves(pirate: Pirate, profile: number, healing: number, log: Log | undefined): boolean {
  pirate.rally(profile, healing, log);
  if (pirate.toughness[profile] > 0) return true;
  log?.say(`${pirate.name} has no toughness left, so the post ${DUTIES[profile]} stays empty.`);
  return false;
}

/** The ship's pool was everyone's: whoever has most pays, and any gain goes to the first member. */
function settlePirateDice(crew: Crew, left: number): void {
  const { members } = crew;
  let owed = crew.pirateDice - left;
  if (owed < 0) members[0].pirateDice -= owed;
  for (; owed > 0; owed--) {
    let richest = members[0];
    for (let i = 1; i < members.length; i++) if (members[i].pirateDice > richest.pirateDice) richest = members[i];
    richest.pirateDice--;
  }
}
