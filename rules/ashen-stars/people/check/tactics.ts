import { BY_STYLE, type Style } from '../../../shared/tactics.ts';
import type { Odds } from '../odds.ts';
import type { Tester } from '../tester.ts';

/** Past this many points a contestant need not count them. */
const PLENTY = 60;

/** How much to spend on a check. */
export class Spending {
  private readonly countedOn: number;
  private readonly keepsHalf: boolean;

  constructor(
    private readonly odds: Odds,
    private readonly style: Style,
    moreFollow: boolean,
  ) {
    this.countedOn = odds.rollCountedOn(style, moreFollow);
    this.keepsHalf = style === 'reckless' || (moreFollow && style === 'balanced');
  }

  /** For one test that needs this roll unaided. */
  onTest({ spend, pool, boost }: Tester, needed: number, cap = pool): number {
    const most = Math.min(pool, cap);
    return spend === BY_STYLE ? this.odds.spendFor(needed - boost, this.countedOn, most) : Math.min(spend, most);
  }

  /** An assistant makes up what the leader's spend leaves wanting, if that is worth the cost of helping. */
  onHelp({ spend, pool }: Tester, needed: number, cost: number): number {
    if (spend !== BY_STYLE) return spend;
    const help = Math.min(pool - cost, needed - this.countedOn);
    return help > 0 ? help + cost : 0;
  }

  /** For a secret spend against a rival with this pool: never more than makes the result certain. */
  onShowdown({ spend, pool }: Tester, rivalPool: number): number {
    if (spend !== BY_STYLE) return spend;
    const { min, max } = this.odds.die;
    return Math.min(this.keepsHalf ? (pool + 1) >> 1 : pool, rivalPool + max - min + 1);
  }

  onContest(tester: Tester, needed: number, ration: readonly number[]): number {
    if (tester.spend !== BY_STYLE || this.style === 'reckless' || tester.pool >= ration.length) {
      return this.onTest(tester, needed);
    }
    return ration[tester.pool];
  }

  /** The best spend for each size of pool in a contest, against a rival who buys half of what would be sure. */
  ration(needed: number, rivalNeeds: number): number[] {
    const { odds } = this;
    const rivalPasses = Math.min(0.95, odds.of((rivalNeeds + odds.die.min) >> 1));
    const wins: number[] = [];
    const spends: number[] = [];
    for (let pool = 0; pool <= PLENTY; pool++) {
      const unaided = odds.of(needed);
      wins[pool] = (unaided * (1 - rivalPasses)) / (1 - unaided * rivalPasses);
      spends[pool] = 0;
      for (let spend = 1; spend <= Math.min(pool, needed - this.countedOn); spend++) {
        const chance = odds.of(needed - spend) * (1 - rivalPasses + rivalPasses * wins[pool - spend]);
        if (chance > wins[pool]) [wins[pool], spends[pool]] = [chance, spend];
      }
    }
    return spends;
  }
}
