import { inWords } from '../../../sim/index.ts';
import type { Desk, Written } from '../../shared/game.ts';
import { effects, flag, group, list, type Output, overriding, whole } from '../../shared/keys.ts';
import { refuseKeys, rollCall } from '../../shared/members.ts';
import type { BodyRules } from '../people/body-rules.ts';
import { EVENTS as CHECK_EVENTS } from '../people/check/events.ts';
import { EVENTS as COMBAT_EVENTS } from '../people/combat/events.ts';
import { defaultName, MEMBER_KEYS, statsOf } from '../people/combat/members.ts';
import { WEAPONS } from '../people/weapons.ts';
import { buildHub, HOLOS, HUB_KEYS, type Hub, upTo } from '../ships/hub.ts';
import { EVENTS as REPAIR_EVENTS } from '../ships/repair/events.ts';
import { modulesOf, seatCrew, stationsOf } from '../ships/skirmish/crew.ts';
import { CREW_EVENTS, SHIP_EVENTS } from '../ships/skirmish/events.ts';
import { HULL_KEYS, STATION } from '../ships/skirmish/keys.ts';
import { EVENTS as VOYAGE_EVENTS } from '../ships/voyage/events.ts';
import type { CompanionPlan, PartyPlan, PartyShipPlan } from './plan.ts';

// A rolled character would differ from scene to scene, and the others are keys of a combat scene.
const { random, absent, cover, oxygen, anchored, ...CARRIED_KEYS } = MEMBER_KEYS;

const MEMBER = group('A member', {
  ...overriding(CARRIED_KEYS),
  count: MEMBER_KEYS.count,
  station: STATION.optional(),
  gearhead: flag('A carbon who repairs faster', { page: 'p. 13' }).default(false),
  effects: effects(COMBAT_EVENTS, CHECK_EVENTS, CREW_EVENTS),
});

export const PARTY_KEYS = {
  members: list('Who goes, in the order in which they act', MEMBER, { min: 1, primary: true }),
  ...HUB_KEYS,
  ...HULL_KEYS,
  vehicle_parts: whole('Spare parts for the ship', { page: 'p. 43' }).default(0),
  components: whole('Spare parts for weapons', { page: 'p. 43' }).default(0),
  holos: HOLOS,
  effects: effects(COMBAT_EVENTS, CHECK_EVENTS, CREW_EVENTS, SHIP_EVENTS, REPAIR_EVENTS, VOYAGE_EVENTS),
};

type WrittenParty = Output<typeof PARTY_KEYS>;
type Member = WrittenParty['members'][number] & { name: string; at: number };

function planCompanion(member: Member, rules: BodyRules, desk: Desk): CompanionPlan {
  const stats = statsOf(member, desk);
  const { id, uses, single_use, condition, cost } = desk.entry(WEAPONS, stats.weapon);
  const weapon = { id, uses: single_use ? 1 : uses, condition, clipPrice: single_use ? cost : undefined };
  if (weapon.uses === 0)
    refuseKeys(['shots', 'clips'], ['members', member.at], 'without a weapon that needs reloading', desk);
  return {
    name: member.name,
    pc: member.pc ?? member.npc === undefined,
    bdy: stats.bdy,
    dex: stats.dex,
    svy: stats.svy,
    tec: stats.tec,
    maxHp: stats.hp,
    hp: Math.max(1, stats.hp - (member.wounds ?? 0)),
    voidPoints: member.void_points ?? 0,
    heightenedPain: member.heightened_pain ?? false,
    rerolls: member.stubborn ? rules.stubborn_rerolls : 0,
    gearhead: member.gearhead,
    injections: member.injections ?? 0,
    load: member.load,
    weapon,
    weaponCondition: upTo(condition, member.weapon_condition, ['members', member.at, 'weapon_condition'], desk),
    shots: member.shots ?? weapon.uses,
    clips: member.clips,
    effects: member.effects,
  };
}

/** Each member's station: the one written or else, for the best of the others, one that is still free. */
function assignStations(written: Member[], members: CompanionPlan[], hub: Hub, desk: Desk): (string | undefined)[] {
  const modules = modulesOf(hub, desk);
  const anyone = { svy: 0, tec: 0, dex: 0, bdy: 0, pc: true, void_points: 0, ai: false, effects: [] };
  const problem: Desk['problem'] = ([list, at, ...key], message) =>
    desk.problem([list, written[+at].at, ...key], message);
  const seated = seatCrew(
    written.map(({ station }) => ({ ...anyone, station })),
    hub,
    ['members'],
    { ...desk, problem },
  );
  const stations = seated.map(({ job, module }) => (job === 'none' ? undefined : (modules[module]?.id ?? job)));

  const taken = [...stations];
  const filled: string[] = [];
  for (const { station, ability } of stationsOf(hub, desk)) {
    const idle = members.filter((_, at) => stations[at] === undefined);
    if (taken.includes(station)) taken[taken.indexOf(station)] = undefined;
    else if (idle.length > 0) {
      const best = idle.reduce((a, b) => (b[ability] > a[ability] ? b : a));
      stations[members.indexOf(best)] = station;
      filled.push(`${best.name} (${inWords(station)})`);
    }
  }
  if (filled.length > 0) desk.assume(`Aboard, the free stations go to ${filled.join(', ')}.`);
  return stations;
}

function planShip(party: WrittenParty, hub: Hub, desk: Desk): PartyShipPlan {
  const pick = (keys: object) => Object.fromEntries(Object.entries(party).filter(([key]) => key in keys));
  const frame = party.frame ?? hub.frame.frame;
  return {
    hub: pick(HUB_KEYS),
    hull: pick(HULL_KEYS),
    id: hub.frame.id,
    modules: modulesOf(hub, desk).map(({ id }) => id),
    maxCondition: hub.frame.condition,
    condition: frame === 0 ? 0 : hub.condition,
    frame,
    tank: hub.tank,
    fuel: hub.fuel,
  };
}

export function planParty(party: WrittenParty, desk: Desk, rules: Written): PartyPlan {
  const written = rollCall<WrittenParty['members'][number]>(party.members, defaultName, ['members'], desk);
  const members = written.map((member) => planCompanion(member, rules as BodyRules, desk));
  const hasShip = Object.keys({ ...HUB_KEYS, ...HULL_KEYS }).some((key) => desk.wrote([key]));
  const hub = hasShip ? buildHub(party, [], desk) : undefined;
  const stations = hub ? assignStations(written, members, hub, desk) : [];
  if (!hub) {
    const reason = 'to a party without a ship';
    refuseKeys(['vehicle_parts'], [], reason, desk);
    for (const at of party.members.keys()) refuseKeys(['station'], ['members', at], reason, desk);
  }
  return {
    members: members.map((member, at) => ({ ...member, station: stations[at] })),
    fighters: party.members.map(({ station, gearhead, ...fighter }) => fighter),
    ship: hub && planShip(party, hub, desk),
    revivedFrame: rules.revived_frame as number,
    vehicleParts: party.vehicle_parts,
    components: party.components,
    holos: party.holos,
    effects: party.effects,
  };
}
