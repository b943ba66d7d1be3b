import { inWords, LIMITS, type WrittenEffect } from '../../../sim/index.ts';
import type { Desk, Path, Play } from '../../shared/game.ts';
import * as keys from '../../shared/keys.ts';
import { rollCall } from '../../shared/members.ts';
import { type BuildRules, inspect } from './build-points.ts';
import { SHIP_STATS, type ShipEntry } from './catalogue.ts';
import type { CREW_TACTICS } from './crew-rules.ts';
import { OFFICER_EVENTS } from './events.ts';
import { ABILITIES, POSTS, SPECS, specKey } from './terms.ts';

const { choice, effects, entry, flag, group, list, overriding, whole } = keys;

const STAMINA = {
  pool: whole("Points in the ability of each member's post", { primary: true }).default(8),
  athletics: whole("Each member's Athletics").default(8),
  health: whole("Each member's Health; healing cannot pass it", { min: -LIMITS.stat }).default(8),
};

const otherPool = (ability: string) => whole(`Points in ${inWords(ability)}, for standing in`, { page: 'p. 87' });
const OTHER_POOLS = Object.fromEntries(ABILITIES.map((ability) => [ability, otherPool(ability).optional()])) as Record<
  (typeof ABILITIES)[number],
  ReturnType<ReturnType<typeof otherPool>['optional']>
>;

const MEMBER = {
  name: keys.memberName(),
  post: choice('The post held; a second member with the same post can stand in', POSTS, { primary: true }).optional(),
  count: keys.memberCount(),
  pool: whole("Points in the post's ability", { primary: true }).optional(),
  athletics: whole('Athletics').optional(),
  health: whole('Health; healing cannot pass it', { min: -LIMITS.stat }).optional(),
  ...OTHER_POOLS,
  boost: whole("Added to every result in the post's ability", { max: 100 }).default(0),
  dauntless: flag('May refresh one pool that runs out, on a lucky roll').default(false),
  probability_override: whole('Probability Override points, for rerolling what others fail').default(0),
  biofueler: flag('Can turn Athletics and Health into Output').default(false),
  regenerate: whole('Health regained at the start of each attack or test; the enhancement gives 2').default(0),
  effects: effects(OFFICER_EVENTS),
};

/** A ship and its crew, as a skirmish's side and a hazard's setup both write them. */
export const SHIP_AND_CREW = {
  ship: entry('The class of ship', 'ships', { primary: true }).default('runner'),
  ...overriding(SHIP_STATS),
  degraded: list('Damage from before, one entry a point; only a dock can mend it', choice('A spec', SPECS), {
    page: 'p. 98',
  }).default([]),
  ...STAMINA,
  crew: list('The crew, in place of one member at each post; a post left out is vacant', group('A member', MEMBER), {
    min: 1,
  }).optional(),
};

export interface OfficerPlan {
  name: string;
  /** A position in `POSTS`, or -1. */
  post: number;
  /** By post. */
  pools: number[];
  athletics: number;
  health: number;
  boost: number;
  dauntless: boolean;
  probabilityOverride: number;
  biofueler: boolean;
  regenerate: number;
  effects: WrittenEffect[];
}

export interface ShipPlan extends Play<typeof CREW_TACTICS> {
  name: string;
  /** In the order of `SPECS`, when undamaged. */
  specs: number[];
  /** Points of damage from before, in the same order. */
  lingering: number[];
  output: number;
  condition: number;
  crew: OfficerPlan[];
}

type Written = keys.Output<typeof SHIP_AND_CREW> & Play<typeof CREW_TACTICS>;

/** Readies the ship written at `path`, which is of the class `hull`. */
export function commission(
  name: string,
  written: Written,
  hull: ShipEntry,
  rules: BuildRules,
  path: Path,
  desk: Desk,
): ShipPlan {
  const own = Object.entries(written).filter(([key, value]) => key in SHIP_STATS && value !== undefined);
  const ship: ShipEntry = { ...hull, ...Object.fromEntries(own) };
  inspect(ship, rules, desk);
  if (!written.crew) {
    const { pool, athletics, health } = written;
    desk.assume(
      `A crew that is not listed is six officers with pools of ${pool}, Athletics ${athletics} and Health ${health}.`,
    );
  }
  const effects = [...hull.effects, ...written.effects];
  return {
    name,
    specs: specsOf(ship),
    lingering: SPECS.map((spec) => written.degraded.filter((each) => each === spec).length),
    output: ship.output,
    condition: ship.condition,
    crew: muster({ ...written, effects }, [...path, 'crew'], desk),
    tactics: written.tactics,
    effects,
  };
}

export function specsOf(ship: ShipEntry): number[] {
  return SPECS.map((spec) => ship[specKey(spec)]);
}

type Member = Partial<keys.Output<typeof MEMBER>>;

function muster(side: Written, path: Path, desk: Desk): OfficerPlan[] {
  const entries: Member[] = side.crew ?? POSTS.map((post) => ({ post }));
  return rollCall(entries, ({ post }) => post ?? 'passenger', path, desk).map((member) => {
    const post = member.post ? POSTS.indexOf(member.post) : -1;
    const pools = ABILITIES.map((ability) => member[ability] ?? 0);
    if (post >= 0) pools[post] = member.pool ?? member[ABILITIES[post]] ?? side.pool;
    const refuse = (key: string, why: string): void => desk.problem([...path, member.at, key], why);
    if (post < 0 && member.pool !== undefined) refuse('pool', 'pool needs a post; name the ability instead');
    if (post < 0 && member.boost) refuse('boost', 'boost needs a post');
    if (post >= 0 && member.pool !== undefined && member[ABILITIES[post]] !== undefined) {
      refuse('pool', `a ${member.post}'s pool is ${ABILITIES[post]}; give only one of them`);
    }
    return {
      name: member.name,
      post,
      pools,
      athletics: member.athletics ?? side.athletics,
      health: member.health ?? side.health,
      boost: member.boost ?? 0,
      dauntless: member.dauntless ?? false,
      probabilityOverride: member.probability_override ?? 0,
      biofueler: member.biofueler ?? false,
      regenerate: member.regenerate ?? 0,
      effects: [...side.effects, ...(member.effects ?? [])],
    };
  });
}
