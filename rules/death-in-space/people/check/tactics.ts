import { BY_STYLE, type Style } from '../../../shared/tactics.ts';
import { holdsEnoughVoid, type TheVoid } from '../../checks.ts';
import type { Character } from './character.ts';
import { REROLLING } from './plan.ts';

/** What hangs on a check: nothing any more, part of the result, or all of it. */
export const [NOTHING, SOMETHING, EVERYTHING] = [0, 1, 2];

const [, FIRST_FAILURE, LAST_CHANCE] = REROLLING.keys();

export class CheckTactics {
  /** The most points that can be held with no risk of corruption in spending. */
  private readonly safeUpTo: number;
  private readonly cost: number;

  constructor(
    private readonly style: Style,
    private readonly moreFollow: boolean,
    theVoid: TheVoid,
  ) {
    const { cap, cost } = theVoid;
    let points = cost - 1;
    while (points < cap && theVoid.risk(points + 1 - cost) < 1e-9) points++;
    this.cost = cost;
    this.safeUpTo = points;
  }

  spendsVoid(character: Character, stakes: number): boolean {
    if (character.spendVoidAt !== BY_STYLE) return holdsEnoughVoid(character, character.spendVoidAt, this.cost);
    const { voidPoints } = character;
    if (voidPoints < this.cost) return false;
    if (this.style === 'reckless' || stakes === EVERYTHING) return true;
    if (stakes === NOTHING || (this.moreFollow && voidPoints < 2 * this.cost)) return false;
    return this.style !== 'cautious' || voidPoints <= this.safeUpTo;
  }

  rerolls({ rerolls, rerolling }: Character, stakes: number): boolean {
    return rerolls > 0 && (rerolling === FIRST_FAILURE || (rerolling === LAST_CHANCE && stakes === EVERYTHING));
  }
}
