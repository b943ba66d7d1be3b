import { BY_STYLE } from '../../../shared/tactics.ts';
import type { Odds } from '../odds.ts';
import type { Tester } from '../tester.ts';
import type { RepairPlan, Terms } from './model.ts';

/** A wrench short of points spreads them only over tests that have at least this chance without any. */
const WORTH_SPREADING = 1 / 3;

/** Time against money against points. */
export class Planning {
  private readonly countedOn: number;

  constructor(
    private readonly plan: RepairPlan,
    private readonly odds: Odds,
    private readonly wrench: Tester,
    moreFollow: boolean,
  ) {
    this.countedOn = odds.rollCountedOn(plan.style, moreFollow);
  }

  /** The points for one test, or the most for a toll, with `left` successes still wanted. */
  spend(difficulty: number, left: number): number {
    const { pool, spend, boost } = this.wrench;
    if (spend !== BY_STYLE) return Math.min(spend, pool);
    if (this.plan.work.method === 'toll') return pool;
    const needed = difficulty - boost;
    const spreads = !this.plan.rules.refresh_between_repairs && this.odds.of(needed) >= WORTH_SPREADING;
    return this.odds.spendFor(needed, this.countedOn, spreads ? Math.ceil(pool / left) : pool);
  }

  /** The terms for the next test, if there are any that `funds` cover and that are worth trying. */
  terms(difficulty: number, left: number, funds: number): Terms | undefined {
    const { work, savesMoney, givesUp } = this.plan;
    let best: Terms | undefined;
    let least = Infinity;
    for (let i = 0; i < work.terms.length; i++) {
      const terms = work.terms[i];
      if (terms.cost + work.fee > funds) continue;
      const chance = this.chance(difficulty + terms.modifier, left, work.terms.length > 1);
      const expected = ((savesMoney ? terms.cost + work.fee : terms.hours) + 1) / chance;
      if (expected < least || (best === undefined && !givesUp)) {
        best = terms;
        least = expected;
      }
    }
    return best;
  }

  /** When choosing among terms, only this test's share of the pool counts: the later ones need points too. */
  private chance(difficulty: number, left: number, isChoosing: boolean): number {
    const { pool, boost, spend } = this.wrench;
    const shares = isChoosing && spend === BY_STYLE && !this.plan.rules.refresh_between_repairs ? left : 1;
    return this.odds.of(difficulty - boost - Math.min(this.spend(difficulty, left), Math.ceil(pool / shares)));
  }
}
