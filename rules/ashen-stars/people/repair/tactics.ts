import { asIs } from '../../../../sim/index.ts';
import { BY_STYLE } from '../../../shared/tactics.ts';
import type { Odds } from '../odds.ts';
import type { Tester } from '../tester.ts';
import type { RepairPlan, Terms } from './model.ts';

/** The wrench plans this many successes ahead, with this many points. */
const HORIZON = 4;
const PLENTY = 31;
/** What being left with only hopeless tests counts as, in tests. */
const STUCK = 50;
/** What a point is worth, in tests, when later scenes may need it. */
const THRIFT = 0.1;

export interface Approach {
  readonly terms: Terms;
  /** For a toll test, the most to pay. */
  readonly spend: number;
  readonly chance: number;
  /** Of the rest of the job, in the time or the money being saved. */
  readonly expected: number;
}

/** Time against money against points: the terms and the spend that can be expected to finish the job most cheaply. */
export class Planning {
  private readonly known = new Map<number, Approach>();
  private readonly leastCost: number;
  private readonly stuck: number;
  private readonly pointPrice: number;
  private readonly countedOn: number;
  /** The points of work that a success does, and what it takes off the Difficulty while wear lasts. */
  private readonly pace: number;
  private readonly relief: number;

  constructor(
    private readonly plan: RepairPlan,
    private readonly odds: Odds,
    private readonly wrench: Tester,
    moreFollow: boolean,
  ) {
    const prices = plan.work.terms.map((terms) => this.price(terms));
    this.leastCost = Math.min(...plan.work.terms.map(({ cost }) => cost));
    this.stuck = STUCK * Math.max(...prices);
    this.pointPrice = moreFollow && plan.style === 'balanced' ? THRIFT * Math.min(...prices) : 0;
    this.countedOn = odds.rollCountedOn(plan.style, false);
    this.pace = plan.job === 'spec' ? plan.rules.repair_mends : 1;
    this.relief = this.pace * plan.rules.condition_per_spec;
  }

  /** For the next test, unless none is within `funds` or worth trying. Successes make it easier while `wear` lasts. */
  next(difficulty: number, left: number, wear: number, funds: number): Approach | undefined {
    const { pool, boost } = this.wrench;
    const { work, givesUp } = this.plan;
    if (this.leastCost + work.fee > funds) return undefined;
    const ahead = Math.min(((left + this.pace - 1) / this.pace) | 0, HORIZON);
    const easing = Math.min((wear / this.pace) | 0, ahead - 1);
    const approach = this.bestWithin(funds - work.fee, difficulty - boost, ahead, easing, pool);
    return approach.chance === 0 && givesUp ? undefined : approach;
  }

  private readonly bestWithin = asIs(
    (funds: number, needed: number, left: number, wear: number, pool: number): Approach => {
      const approach = this.best(needed, left, wear, pool);
      if (approach.terms.cost <= funds) return approach;
      const affordable = this.plan.work.terms.filter(({ cost }) => cost <= funds);
      return this.weigh(affordable, needed, left, wear, pool);
    },
  );

  private best(needed: number, left: number, wear: number, pool: number): Approach {
    const { spend } = this.wrench;
    const { terms } = this.plan.work;
    if (pool > PLENTY) return this.weigh(terms, needed, 1, 0, pool);
    const key =
      (((needed * (PLENTY + 2) + Math.min(spend, PLENTY) + 1) * (PLENTY + 1) + pool) * HORIZON + left - 1) * HORIZON +
      wear;
    const approach = this.known.get(key) ?? this.weigh(terms, needed, left, wear, pool);
    this.known.set(key, approach);
    return approach;
  }

  private weigh(choices: readonly Terms[], needed: number, left: number, wear: number, pool: number): Approach {
    let best: Approach | undefined;
    for (const terms of choices) {
      for (const spend of this.spends(needed + terms.modifier, pool)) {
        const chance = this.odds.of(needed + terms.modifier - spend);
        const rest = this.plan.rules.refresh_between_repairs ? pool : pool - spend;
        const price = this.price(terms) + spend * this.pointPrice;
        const onSuccess =
          left > 1
            ? this.best(wear > 0 ? needed - this.relief : needed, left - 1, Math.max(0, wear - 1), rest).expected
            : 0;
        let expected = chance > 0 ? price / chance + onSuccess : this.stuck * left;
        if (rest < pool && chance > 0 && chance < 1) {
          const onFailure = rest > PLENTY ? expected : this.best(needed, left, wear, rest).expected;
          expected = price + chance * onSuccess + (1 - chance) * onFailure;
        }
        if (!best || expected < best.expected) best = { terms, spend, chance, expected };
      }
    }
    return best as Approach;
  }

  /** The spends to consider, the surest first. */
  private spends(needed: number, pool: number): number[] {
    const { spend } = this.wrench;
    if (spend !== BY_STYLE) return [Math.min(spend, pool)];
    if (this.plan.work.method === 'toll') return [pool];
    const most = this.odds.spendFor(needed, this.countedOn, pool);
    if (this.plan.style === 'reckless' || most > PLENTY) return [most];
    return Array.from({ length: most + 1 }, (_, less) => most - less);
  }

  /** Even a test that is free or takes no time is a bother. */
  private price({ hours, cost }: Terms): number {
    return 1 + (this.plan.savesMoney ? cost : hours);
  }
}
