import { findName, unknownName } from '../../../sim/names.ts';
import type { Desk, Path } from '../../shared/game.ts';
import { type Output, text } from '../../shared/keys.ts';
import { findMember, refuseKeys } from '../../shared/members.ts';
import { NO_GEAR, type PartyPlan, type Role } from './party.ts';

export const ROLL_TYPES = ['construction', 'deconstruction', 'violence', 'medicine'] as const;

export const ROLE_KEYS = {
  who: text('The member who does it; the best trained who is able, unless given', { primary: true }).optional(),
  item: text("One of the party's items by name, or a member's weapon as in `Birdie handgun`", {
    primary: true,
  }).optional(),
};

export function findGear(gear: readonly { name: string }[], name: string, path: Path, desk: Desk): number {
  const names = gear.map((each) => each.name);
  const found = findName(name, names);
  if (found === undefined) desk.problem(path, unknownName('item', name, names));
  return found === undefined ? NO_GEAR : names.indexOf(found);
}

/** `skillOf` gives the training in the scene's rolls of the member at a position. */
export function roleOf(
  { members, gear: owned }: PartyPlan,
  { who, item }: Output<typeof ROLE_KEYS>,
  skillOf: (who: number, gear: number) => number,
  desk: Desk,
): Role {
  const gear = item === undefined ? NO_GEAR : findGear(owned, item, ['item'], desk);
  const skills = members.map((_, at) => skillOf(at, gear));
  refuseKeys(['name', 'skill', 'construction', 'deconstruction'], ['setup'], "here: it is the member's own", desk);
  if (who !== undefined) return { gear, candidates: [findMember(members, who, ['who'], desk)] };
  return { gear, candidates: [...members.keys()].sort((a, b) => skills[b] - skills[a]) };
}
