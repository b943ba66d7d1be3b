import type { Log } from '../../../sim/index.ts';
import { PROFILES } from '../character.ts';
import type { Ship } from '../skirmish/ship.ts';
import type { Crew } from './party.ts';

const [MERCENARY, TECH, PILOT] = (['mercenary', 'tech', 'pilot'] as const).map((name) => PROFILES.indexOf(name));

/** Who does what in a space battle, by position in the party. */
export interface Posts {
  readonly pilot: number;
  readonly tech: number;
  readonly gunners: readonly number[];
  readonly boarders: readonly number[];
}

/** Sets the ship as the party has it. A post whose holder cannot act with its profile stays empty. */
export function embark(ship: Ship, crew: Crew, posts: Posts, healing: number, log: Log | undefined): void {
  ship.hull = ship.hullAtStart = ship.plan.damagePoints - crew.ship.damage;
  ship.shields = crew.ship.shields;
  ship.auxEnergy = crew.ship.auxEnergy;
  if (toughnessAtPost(crew, posts.pilot, PILOT, healing, log) === 0) ship.pilot = 0;
  if (toughnessAtPost(crew, posts.tech, TECH, healing, log) === 0) ship.tech = 0;
  ship.shots = 0;
  for (let i = 0; i < ship.gunners.length; i++) {
    if (toughnessAtPost(crew, posts.gunners[i], MERCENARY, healing, log) === 0) continue;
    ship.gunners[ship.shots++] = ship.plan.gunners[i];
  }
  for (let i = 0; i < ship.boarders.length; i++) {
    ship.boarders[i].toughness = crew.members[posts.boarders[i]].toughness[MERCENARY];
  }
  ship.pirateDice = crew.pirateDice;
}

export function disembark(ship: Ship, crew: Crew, posts: Posts): void {
  const { plan } = ship;
  crew.ship.damage = Math.max(0, plan.damagePoints - ship.hull);
  // A quirk lasts one battle.
  crew.ship.shields = Math.max(0, Math.min(plan.shields, ship.shields + ship.shieldsWithheld));
  crew.ship.auxEnergy = Math.max(0, Math.min(plan.auxEnergy, ship.auxEnergy + ship.auxWithheld));
  for (let i = 0; i < ship.boarders.length; i++) {
    crew.members[posts.boarders[i]].toughness[MERCENARY] = ship.boarders[i].toughness;
  }
  settlePirateDice(crew, ship.pirateDice);
  crew.endScene();
}

function toughnessAtPost(crew: Crew, member: number, profile: number, healing: number, log: Log | undefined): number {
  crew.members[member].rally(profile, healing, log);
  return crew.members[member].toughness[profile];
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
