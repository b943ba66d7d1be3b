import type { Measure, Sheet } from './sheet.ts';

/** The track behind a survival curve. */
export const STANDING: Measure = { name: 'standing', label: 'Members standing', unit: 'members' };
export const ALL_DOWN: Measure = { name: 'all_down', label: 'Everyone goes down' };

const MEMBER_DOWN: Measure = { name: 'down', label: 'Goes down' };
const MEMBER_DEAD: Measure = { name: 'dead', label: 'Dies' };
const DOWN: Measure = { name: 'down', label: 'Members down', unit: 'members' };
const DEATHS: Measure = { name: 'deaths', label: 'Deaths', unit: 'members' };
const ANY_DEATH: Measure = { name: 'any_death', label: 'Someone dies' };
const ALL_DEAD: Measure = { name: 'all_dead', label: 'Everyone dies' };

export interface Person {
  readonly name: string;
  /** The dead are down too. */
  readonly down: boolean;
  readonly dead: boolean;
  /** Was dead before this scene of an adventure, and so is no casualty of it. */
  readonly absent: boolean;
}

/**
 * Each member's fate and the side's totals; it leaves the sheet about `side`. A kind without sides passes undefined,
 * and one whose book has no death passes `mortal` false.
 */
export function reportCasualties(
  out: Sheet,
  side: string | undefined,
  members: readonly Person[],
  mortal = true,
): void {
  let present = 0;
  let down = 0;
  let deaths = 0;
  for (let i = 0; i < members.length; i++) {
    const member = members[i];
    const isDown = member.down && !member.absent;
    const isDead = member.dead && !member.absent;
    present += member.absent ? 0 : 1;
    down += isDown ? 1 : 0;
    deaths += isDead ? 1 : 0;
    out.about(side, member.name);
    out.chance(MEMBER_DOWN, isDown);
    if (mortal) out.chance(MEMBER_DEAD, isDead);
  }
  out.about(side);
  out.count(DOWN, down);
  out.chance(ALL_DOWN, present > 0 && down === present);
  if (!mortal) return;
  out.count(DEATHS, deaths);
  out.chance(ANY_DEATH, deaths > 0);
  out.chance(ALL_DEAD, present > 0 && deaths === present);
}
