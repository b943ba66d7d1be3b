import type { Solution } from '../../sim/exact/solve.ts';
import type { Tally } from '../../sim/sample/tally.ts';
import type { Metric } from '../../sim/sheet.ts';
import type { Question } from '../scenario/scenario.ts';
import type { Answer, Estimate, Interval, Outcome, Stop } from './answer.ts';
import { chanceInterval, meanInterval } from './intervals.ts';
import { curvesOf, distributionsOf, meanOf, rangeOf } from './shapes.ts';

type Estimates = Pick<Outcome, 'estimates' | 'differences'>;
type How = Pick<Estimate, 'trials' | 'method'>;

/** Field by field, which in a large sweep is many times quicker than spreading the three. */
function estimateOf(metric: Metric, { value, stdError, low, high }: Interval, { trials, method }: How): Estimate {
  const { name, scene, side, member, measure, label, unit, isChance, divisor } = metric;
  return {
    name,
    scene,
    side,
    member,
    measure,
    label,
    unit,
    isChance,
    divisor,
    value,
    stdError,
    low,
    high,
    trials,
    method,
  };
}

/** One variant's estimates and its differences from the base, for the metrics that `wanted` accepts. */
function estimatesOf(
  { cases }: Question,
  variant: number,
  how: How,
  own: (metric: Metric, at: number) => Interval,
  lessBase: (metric: Metric, at: number, baseAt: number) => Interval,
  wanted: (metric: Metric) => boolean = () => true,
): Estimates {
  const inBase = new Map(variant > 0 ? cases[0].layout.metrics.map(({ name }, at) => [name, at]) : []);
  const [estimates, differences]: Estimate[][] = [[], []];
  cases[variant].layout.metrics.forEach((metric, at) => {
    if (!wanted(metric)) return;
    const baseAt = inBase.get(metric.name);
    estimates.push(estimateOf(metric, own(metric, at), how));
    if (baseAt !== undefined) differences.push(estimateOf(metric, lessBase(metric, at, baseAt), how));
  });
  return { estimates, differences };
}

export function sampledEstimates(
  question: Question,
  tallies: readonly Tally[],
  wanted?: (metric: Metric) => boolean,
): Estimates[] {
  const [base] = tallies;
  return tallies.map(({ trials, sums, unpaired, squares, differenceSquares, distributions }, variant) => {
    const own = ({ isChance, divisor }: Metric, at: number): Interval => {
      const totals = { trials, sum: sums[at], unpaired: unpaired[at], squares: squares[at] };
      return isChance ? chanceInterval(totals) : meanInterval(totals, rangeOf(distributions[at]), divisor);
    };
    const lessBase = ({ divisor }: Metric, at: number, baseAt: number): Interval => {
      const [sum, odd] = [sums[at] - base.sums[baseAt], unpaired[at] - base.unpaired[baseAt]];
      return meanInterval(
        { trials, sum, unpaired: odd, squares: differenceSquares[at] },
        rangeOf(distributions[at]),
        divisor,
      );
    };
    return estimatesOf(question, variant, { trials, method: 'sample' }, own, lessBase, wanted);
  });
}

/** What the workers found out about a question, before it is put as an answer. */
export type Finding = { readonly question: Question; readonly stopped: Stop } & (
  | { readonly tallies: readonly Tally[] }
  | { readonly solutions: readonly Solution[] }
);

export function answerTo(finding: Finding, withShapes = true): Answer {
  const { question, stopped } = finding;
  const [estimates, shapes, total] =
    'tallies' in finding
      ? [sampledEstimates(question, finding.tallies), finding.tallies, finding.tallies[0].trials]
      : [solvedEstimates(question, finding.solutions), finding.solutions, 1];
  const outcomes = question.cases.map(({ variant, layout }, i) => ({
    variant,
    ...estimates[i],
    distributions: withShapes ? distributionsOf(layout.metrics, shapes[i].distributions, total) : [],
    curves: withShapes ? curvesOf(layout.tracks, shapes[i].curves) : [],
  }));
  return { values: question.values, outcomes, stopped };
}

function solvedEstimates(question: Question, solutions: readonly Solution[]): Estimates[] {
  const exactly = ({ distributions, unexplored }: Solution, { divisor, isChance }: Metric, at: number): Interval => {
    const value = Math.min(meanOf(distributions[at], 1) / divisor, isChance ? 1 : Infinity);
    if (isChance) return { value, low: value, high: Math.min(1, value + unexplored), stdError: 0 };
    const slack = unexplored * (Math.abs(value) + rangeOf(distributions[at]) / divisor);
    return { value, low: value - slack, high: value + slack, stdError: 0 };
  };
  return solutions.map((solution, variant) => {
    const lessBase = (metric: Metric, at: number, baseAt: number): Interval => {
      const [own, base] = [exactly(solution, metric, at), exactly(solutions[0], metric, baseAt)];
      // Below this, a difference is rounding in the sums that made the two values.
      const gap = (a: number, b: number): number => (Math.abs(a - b) > 1e-13 * Math.abs(a) ? a - b : 0);
      return {
        value: gap(own.value, base.value),
        low: gap(own.low, base.high),
        high: gap(own.high, base.low),
        stdError: 0,
      };
    };
    const own = (metric: Metric, at: number): Interval => exactly(solution, metric, at);
    return estimatesOf(question, variant, { trials: 0, method: 'exact' }, own, lessBase);
  });
}
