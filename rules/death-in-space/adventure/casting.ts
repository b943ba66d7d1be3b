import { type Casting, type Desk, defineCasting, type Written } from '../../shared/game.ts';
import { choice, flag, text, whole } from '../../shared/keys.ts';
import { findMember, refuseKeys } from '../../shared/members.ts';
import { warnOfEffectsLeftOut } from '../../shared/own-effects.ts';
import { EVENTS as CHECK_EVENTS } from '../people/check/events.ts';
import { armorOf, statsOf } from '../people/combat/members.ts';
import { ABILITIES, COVERS } from '../people/combat/plan.ts';
import { HUB_KEYS } from '../ships/hub.ts';
import type { CheckRole } from './check-scene.ts';
import type { PartyPlan, PartyShipPlan } from './plan.ts';
import type { RepairRole } from './repair-scene.ts';
import type { SkirmishRole } from './skirmish-scene.ts';

/** A scene's own setup, on which it depends what the party must bring. */
function setupOf(scene: object): Written {
  return (scene as { setup?: Written }).setup ?? {};
}

function refuseCarried(keys: readonly string[], desk: Desk): void {
  refuseKeys(keys, ['setup'], 'in an adventure, where the party brings it', desk);
}

function shipOf({ ship }: PartyPlan, desk: Desk): PartyShipPlan | undefined {
  if (!ship) desk.problem(['kind'], 'this scene needs a ship; give the party one, such as ship: starting-spacecraft');
  return ship;
}

const combat = defineCasting({
  keys: {
    cover: choice('Cover at hand for each of the party', COVERS, { page: 'p. 53' }).optional(),
    anchored: flag('The party is held fast, so that recoil does nothing', { page: 'p. 47' }).optional(),
    oxygen: whole("Steps of oxygen in each of the party's suits; 7 unless given", {
      min: 1,
      max: 100,
      page: 'p. 46',
    }).optional(),
  },
  cast({ fighters, effects }: PartyPlan, scene, desk) {
    const { cover, anchored, oxygen } = scene;
    const { zero_g, vacuum } = setupOf(scene);
    if (!zero_g) refuseKeys(['anchored'], [], 'without zero_g: true', desk);
    if (!vacuum) refuseKeys(['oxygen'], [], 'without vacuum: true', desk);
    const members = fighters.map((fighter) => {
      const worn = armorOf(statsOf(fighter, desk), vacuum === true, desk);
      return {
        ...fighter,
        cover: worn.shield ? undefined : cover,
        anchored: zero_g ? anchored : undefined,
        oxygen: vacuum && worn.eva ? oxygen : undefined,
      };
    });
    return { side: { members, effects } };
  },
});

const check = defineCasting({
  keys: {
    who: text('The member who rolls; the best at the ability unless given', { primary: true }).optional(),
    ability: choice('The ability rolled; BDY against infection and suffocation', ABILITIES, {
      primary: true,
    }).optional(),
  },
  cast(party: PartyPlan, scene, desk) {
    const { test = 'ability', ability: bonus } = setupOf(scene);
    refuseCarried(['who', 'void_points', 'stubborn', 'load', 'bdy'], desk);
    if (test === 'reaction') refuseKeys(['ability'], [], 'to a reaction', desk);
    else if (scene.ability !== undefined) refuseCarried(['ability'], desk);
    const isPeril = test === 'infection' || test === 'suffocation';
    const ability = scene.ability ?? (isPeril && bonus === undefined ? 'bdy' : undefined);
    if (test === 'ability' && ability === undefined && bonus === undefined) {
      desk.assume('A check that names no `ability` adds 0.');
    }

    const { members } = party;
    const best = members.reduce((a, b) => (ability && b[ability] > a[ability] ? b : a));
    const at = scene.who === undefined ? members.indexOf(best) : findMember(members, scene.who, ['who'], desk);
    warnOfEffectsLeftOut(isPeril ? [members[at]] : members, CHECK_EVENTS, 'check', desk);
    const role: CheckRole = { at, ability, isPeril, feelsLoad: test === 'ability' };
    const own = ability && { ability: members[at][ability] };
    return { setup: { who: members[at].name, ...own, effects: party.effects }, role };
  },
});

const skirmish = defineCasting({
  keys: {
    goal: choice(
      'What counts as coming through; `survive` also counts getting away, or a stalemate',
      ['win', 'survive'],
      {
        primary: true,
      },
    ).default('win'),
  },
  cast(party: PartyPlan, { goal }, desk) {
    const ship = shipOf(party, desk);
    const crew = party.members.map(({ name, station, svy, tec, dex, bdy, pc }) => {
      return { name, station, svy, tec, dex, bdy, pc };
    });
    const role: SkirmishRole = { mustWin: goal === 'win' };
    const enemy = desk.wrote(['against', 'crew']) ? {} : { pc: false };
    return { side: { ...ship?.hub, ...ship?.hull, crew, effects: party.effects }, enemy, role };
  },
});

const repair = defineCasting({
  keys: { weapon_of: text("The member whose weapon is repaired, in place of the party's ship").optional() },
  cast(party: PartyPlan, scene, desk) {
    const { job = 'repair', by, weapon } = setupOf(scene);
    const { effects } = party;
    const has = (module: string): true | undefined => party.ship?.modules.includes(module) || undefined;
    if (job !== 'repair') refuseKeys(['weapon_of'], [], `to job: ${job}`, desk);
    if (job === 'dismantle') {
      return {
        setup: { space_dock: weapon === undefined ? has('space-dock') : undefined, effects },
        role: { owner: -1 },
      };
    }

    refuseCarried(
      ['ship', 'weapon', 'max_condition', 'condition', 'frame', 'parts_held', 'holos', 'gearhead', 'tec'],
      desk,
    );
    const owner = scene.weapon_of === undefined ? -1 : findMember(party.members, scene.weapon_of, ['weapon_of'], desk);
    const object = owner < 0 ? { ship: shipOf(party, desk)?.id } : { weapon: party.members[owner].weapon.id };
    const workshop = job === 'repair' && by !== 'shop' ? has('workshop') : undefined;
    const role: RepairRole = { owner };
    return { setup: { ...object, workshop, effects }, role };
  },
});

const voyage = defineCasting({
  keys: {},
  cast(party: PartyPlan, _, desk) {
    refuseCarried([...Object.keys(HUB_KEYS), 'svy', 'holos'], desk);
    desk.assume('Nobody heals on the way, and the frame does not recover: only a rest scene does that.');
    const pilot = party.members.findIndex(({ station }) => station === 'pilot');
    return { setup: { ...shipOf(party, desk)?.hub, effects: party.effects }, role: pilot };
  },
});

/** By kind. */
export const CASTINGS: Record<string, Casting> = { combat, check, skirmish, repair, voyage };
