import { type Casting, type Desk, defineCasting, type Written } from '../../shared/game.ts';
import { choice, list, overriding, type Shape, text } from '../../shared/keys.ts';
import { findMember, refuseKeys } from '../../shared/members.ts';
import { GROUND } from '../people/combat/keys.ts';
import { STATS } from '../people/combat/stats.ts';
import type { Job } from '../people/repair/keys.ts';
import { KEYS_READ } from '../people/repair/kind.ts';
import { SHIP_STATS } from '../ships/catalogue.ts';
import { SHIP_AND_CREW } from '../ships/commission.ts';
import { skirmish } from '../ships/skirmish/kind.ts';
import { ABILITIES, POSTS, SPECS } from '../ships/terms.ts';
import type { RepairRole } from './dock.ts';
import type { TestRole } from './groundside.ts';
import type { Roster } from './party-keys.ts';
import { POOL, POOLS, type PoolName } from './pools.ts';
import { boltOnOf, specOf } from './refits.ts';

const FROM_THE_PARTY = 'in an adventure, where it comes from the party';
const name = (about: string) => text(about, { primary: true });

function pick<Value>(from: Readonly<Record<string, Value>>, keys: readonly string[]): Record<string, Value> {
  return Object.fromEntries(keys.flatMap((key) => (from[key] === undefined ? [] : [[key, from[key]]])));
}

/** The scene's own `setup`, which decides what else it needs of the party. */
function setupOf(scene: object): Written {
  return (scene as { setup?: Written }).setup ?? {};
}

/** The positions of those named under `key`, or of everyone. */
function called({ members }: Roster, names: readonly string[] | undefined, key: string, desk: Desk): number[] {
  const found = names?.map((each, at) => findMember(members, each, [key, at], desk)) ?? members.keys();
  return [...new Set(found)];
}

/** The member named, or the one with the highest rating, and what a check or a repair takes of them. */
function testing(party: Roster, ability: PoolName, who: string | undefined, desk: Desk) {
  const pool = POOL[ability];
  const ratings = party.members.map((member) => member.ratings[pool]);
  const lead =
    who === undefined ? ratings.indexOf(Math.max(...ratings)) : findMember(party.members, who, ['who'], desk);
  refuseKeys(['pool', 'hurt'], ['setup'], FROM_THE_PARTY, desk);
  return { pool, lead, ratings, setup: { pool: ratings[lead], effects: party.written.effects } };
}

function shipAndCrew({ written, members, rules }: Roster): Written {
  const crew = written.members.map((member, at) => ({
    ...pick(member, [
      'name',
      'post',
      'athletics',
      'health',
      'dauntless',
      'probability_override',
      'biofueler',
      'effects',
      ...ABILITIES,
    ]),
    boost: member.post ? members[at].boosts[POSTS.indexOf(member.post)] : 0,
    regenerate: member.gear?.includes('regenerate') ? rules.regenerate_health : 0,
  }));
  return { ...pick(written, ['ship', 'degraded', 'effects', ...Object.keys(SHIP_STATS)]), crew };
}

const combat = defineCasting({
  keys: {
    who: list('Who is there; everyone unless given', name('A member'), { min: 1 }).optional(),
    ...overriding(GROUND),
  },
  cast(party: Roster, scene, desk) {
    const who = called(party, scene.who, 'who', desk);
    const members = who.map((at) => pick(party.written.members[at], ['name', 'effects', ...Object.keys(STATS)]));
    return { side: { ...pick(scene, Object.keys(GROUND)), members, effects: party.written.effects }, role: who };
  },
});

const check = defineCasting({
  keys: {
    ability: choice('The ability tested', POOLS, { primary: true }).default('athletics'),
    who: name('Who tests; the highest rating unless given').optional(),
    with: list('Who piggybacks, cooperates or shares the risk; all the rest unless given', name('A member')).optional(),
  },
  cast(party: Roster, scene, desk) {
    const { pool, lead, ratings, setup } = testing(party, scene.ability, scene.who, desk);
    const isShared = ['piggyback', 'cooperation', 'zero-sum'].includes(String(setupOf(scene).type));
    refuseKeys(['others'], ['setup'], 'in an adventure; name the members under `with`', desk);
    if (!isShared) refuseKeys(['with'], [], 'to a check made alone', desk);
    const others = isShared ? called(party, scene.with, 'with', desk).filter((at) => at !== lead) : [];
    const role: TestRole = { pool, lead, others };
    return { setup: { ...setup, others: isShared ? others.map((at) => ({ pool: ratings[at] })) : undefined }, role };
  },
});

const repair = defineCasting({
  keys: {
    who: name('Who does the work; the highest rating unless given').optional(),
    downgrade: choice('The spec that the job `downgrade` worsens for good', SPECS, { page: 'p. 119' }).optional(),
  },
  cast(party: Roster, scene, desk) {
    const own = setupOf(scene);
    const job = (own.job ?? 'spec') as Job;
    const isDesign = job === 'upgrade' || job === 'cargo' || job === 'install';
    const { pool, lead, setup } = testing(party, isDesign ? 'systems_design' : 'systems_repair', scene.who, desk);
    const isOurs = job !== 'salvage' && KEYS_READ[job].includes('ship');
    if (isOurs) refuseKeys(['ship', 'condition'], ['setup'], FROM_THE_PARTY, desk);
    // A scene that states the damage is a job apart from whatever the ship has suffered.
    const mendsShip = [job === 'spec' ? own.points : undefined, own.specs, own.surplus].every((it) => it === undefined);
    const boltOn = boltOnOf(job, own, party.boltOns, desk);
    const spec = specOf(job, own, scene.downgrade, desk);
    const role: RepairRole = { pool, lead, others: [], mendsShip, boltOn, spec };
    return { setup: { ...setup, ...(isOurs && pick(party.written, ['ship', 'condition'])) }, role };
  },
});

const hazard = defineCasting({
  keys: {},
  cast(party: Roster, _, desk) {
    refuseKeys(Object.keys(SHIP_AND_CREW), ['setup'], FROM_THE_PARTY, desk);
    return { setup: shipAndCrew(party) };
  },
});

const AIMS = overriding(pick(skirmish.side as Shape, ['goal', 'allies', 'reconfigure']));

const skirmishing = defineCasting({
  keys: AIMS,
  cast(party: Roster, scene) {
    const bolt_ons = party.boltOns.map(({ id }) => id);
    return { side: { ...shipAndCrew(party), bolt_ons, ...pick(scene, Object.keys(AIMS)) } };
  },
});

/** How each kind is played as a scene. */
export const CASTINGS: Readonly<Record<string, Casting>> = { skirmish: skirmishing, hazard, combat, check, repair };
