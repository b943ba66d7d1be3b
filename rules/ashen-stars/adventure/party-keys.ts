import { inWords } from '../../../sim/index.ts';
import { defineAdventures } from '../../shared/game.ts';
import * as keys from '../../shared/keys.ts';
import { rollCall } from '../../shared/members.ts';
import { COMBAT_EVENTS } from '../people/combat/events.ts';
import type { CombatRules } from '../people/combat/rules.ts';
import { STATS } from '../people/combat/stats.ts';
import { TEST_EVENTS } from '../people/tester.ts';
import { SHIP_STATS, SHIPS } from '../ships/catalogue.ts';
import { SHIP_AND_CREW } from '../ships/commission.ts';
import { OFFICER_EVENTS } from '../ships/events.ts';
import { HAZARD_EVENTS } from '../ships/hazard/events.ts';
import { BIT } from '../ships/skirmish/devices.ts';
import { SKIRMISH_EVENTS } from '../ships/skirmish/events.ts';
import { ABILITIES, POSTS, SPECS, specKey } from '../ships/terms.ts';
import type { PartyPlan } from './party.ts';
import { OTHER_ABILITIES, POOLS } from './pools.ts';
import { planBoltOn } from './refits.ts';
import { rest } from './rest-kind.ts';
import { SIDE_TESTS, type SideTest } from './specialists.ts';

const { choice, effects, entry, flag, group, list, overriding, whole } = keys;

const RATED = [...ABILITIES, ...OTHER_ABILITIES];
const rating = (ability: string) => whole(`The rating in ${inWords(ability)}`).optional();
const RATINGS = Object.fromEntries(RATED.map((ability) => [ability, rating(ability)])) as Record<
  (typeof RATED)[number],
  ReturnType<typeof rating>
>;
const BOOSTED = POOLS.filter((pool) => pool !== 'scuffling' && pool !== 'shooting');

const MEMBER = {
  name: keys.memberName(),
  post: choice('The post aboard, whose ability is 8 unless given', POSTS, { primary: true }).optional(),
  count: keys.memberCount(),
  ...RATINGS,
  ...overriding(STATS),
  boosts: list('Abilities that get `boost_bonus` in checks, repairs and at their post', choice('An ability', BOOSTED), {
    page: 'p. 79',
  }).default([]),
  dauntless: flag('Aboard ship, may once refresh a pool that runs out, on a lucky roll').default(false),
  biofueler: flag('Can turn Athletics and Health into Output').default(false),
  effects: effects(COMBAT_EVENTS, OFFICER_EVENTS, TEST_EVENTS),
};

const PARTY = {
  members: list('The Lasers', group('A Laser', MEMBER), { min: 1, primary: true }).optional(),
  ship: SHIP_AND_CREW.ship,
  ...overriding(SHIP_STATS),
  degraded: SHIP_AND_CREW.degraded,
  bolt_ons: list('Devices added to the ship', entry('A bolt-on', 'bolt_ons')).default([]),
  bigcreds: whole('Money for repairs; unless given there is always enough', { primary: true }).optional(),
  effects: effects(COMBAT_EVENTS, SKIRMISH_EVENTS, HAZARD_EVENTS, OFFICER_EVENTS, TEST_EVENTS),
};

export type Member = Partial<keys.Output<typeof MEMBER>> & { name: string };

/** The party's plan, and what the user wrote, which each scene draws on. */
export interface Roster extends PartyPlan {
  readonly rules: PartyPlan['rules'] & CombatRules;
  readonly written: Omit<keys.Output<typeof PARTY>, 'members'> & { members: Member[] };
}

const USUAL_RATING = 8;

export const adventures = defineAdventures({
  party: PARTY,
  rest,
  starter: {
    party: {
      ship: 'runner',
      members: [
        { name: 'Maggie', post: 'pilot', shooting: 8, medic: 4 },
        { name: 'Titus', post: 'wrench', scuffling: 6, shooting: 4 },
      ],
    },
    encounters: [
      { name: 'Storm', kind: 'hazard', setup: { difficulty: 6 } },
      { rest: 'time-out' },
      { name: 'Gang', kind: 'combat', against: { members: [{ npc: 'gangster', count: 2 }] } },
    ],
  },

  resolve(party, desk, houseRules): Roster {
    const rules = houseRules as Roster['rules'];
    if (!party.members)
      desk.assume('The party is six officers, with 8 in Health, Athletics and the ability of each post.');
    const entries: Partial<Member>[] = party.members ?? POSTS.map((post) => ({ post }));
    const members = rollCall(entries, ({ post }) => post ?? 'Laser', ['members'], desk).map((member): Member => {
      const ability = member.post && ABILITIES[POSTS.indexOf(member.post)];
      const { athletics = USUAL_RATING } = member;
      return { ...member, athletics, ...(ability && { [ability]: member[ability] ?? USUAL_RATING }) };
    });
    const hull = desk.entry(SHIPS, party.ship);
    return {
      rules,
      written: { ...party, members },
      members: members.map((member) => ({
        name: member.name,
        health: member.health ?? USUAL_RATING,
        ratings: POOLS.map((pool) => member[pool] ?? 0),
        boosts: POOLS.map((pool) => (member.boosts?.some((boosted) => boosted === pool) ? rules.boost_bonus : 0)),
        poppers: member.poppers ?? 0,
        grenades: member.grenades ?? 0,
        dauntless: member.dauntless ?? false,
        effects: member.effects ?? [],
      })),
      sideTests: (Object.keys(SIDE_TESTS) as SideTest[]).filter((ability) =>
        members.some((member) => member[ability] !== undefined),
      ),
      degraded: SPECS.map((spec) => party.degraded.filter((each) => each === spec).length),
      specs: SPECS.map(specKey).map((key) => party[key] ?? hull[key]),
      condition: party.condition ?? hull.condition,
      builtIn: hull.tractor_beam ? BIT['tractor-beam'] : 0,
      boltOns: party.bolt_ons.map((id) => planBoltOn(id, true, desk)),
      bigcreds: party.bigcreds,
    };
  },
});
