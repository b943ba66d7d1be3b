import type { Balance, Ranking, Replay, Tune, Weigh } from '../analyses/index.ts';
import type { Answer, Estimate, Interval } from '../run/answer.ts';
import { capitalised, cellLabel, listed, pathLabel, subjectOf, titleOf } from './labels.ts';
import { type Figure, isClear, showChange, showFigure, showValue } from './numbers.ts';

export function asChance(interval: Interval): Figure {
  return { ...interval, isChance: true };
}

export function rankSentences({ standings, firstSeat, cycles }: Ranking): string[] {
  const [best, second, worst] = [standings[0], standings[1], standings[standings.length - 1]];
  const isAlone = best.score.low > second.score.high;
  const lead = isAlone
    ? `${titleOf(best.entry)} is strongest`
    : `${titleOf(best.entry)} and ${titleOf(second.entry)} lead`;
  const edge = asChance({
    ...firstSeat,
    value: firstSeat.value - 0.5,
    low: firstSeat.low - 0.5,
    high: firstSeat.high - 0.5,
  });
  const outclassed = standings.filter(({ outclassedBy }) => outclassedBy.length > 0).length;
  return [
    `${lead}, scoring ${showFigure(asChance(best.score))} against the rest; ${titleOf(worst.entry)} comes last with ${showValue(asChance(worst.score))}.`,
    isClear(edge) ? `The first seat is worth ${showChange(edge)}.` : 'Neither seat has a clear advantage.',
    ...cycles
      .slice(0, 3)
      .map(
        ([a, b, c]) =>
          `A cycle: ${titleOf(a)} beats ${titleOf(b)}, which beats ${titleOf(c)}, which beats ${titleOf(a)}.`,
      ),
    ...(cycles.length === 0 ? ['There is no rock-paper-scissors cycle.'] : []),
    ...(outclassed > 0
      ? [`${outclassed} of ${standings.length} are outclassed: another does better against every opponent.`]
      : []),
  ];
}

export function balanceSentences({ stat, spread, adjustments, range }: Balance): string[] {
  const points = (share: number): string => (100 * share).toFixed(0);
  const stuck = adjustments.filter(
    ({ after }) => range.includes(after.stat) && Math.abs(after.score.value - 0.5) > 0.05,
  );
  return [
    `With the new ${titleOf(stat)}, the best and the worst are ${points(spread.after)} points apart; they were ${points(spread.before)}.`,
    ...(stuck.length > 0
      ? [`The range ${range.join('..')} is too narrow to even out ${listed(stuck.map(({ entry }) => titleOf(entry)))}.`]
      : []),
  ];
}

export function tuneSentences({ path, best, target, reachable, monotonic }: Tune): string[] {
  const { estimate, setting } = best;
  const wanted = showValue({ ...estimate, value: target, low: target, high: target });
  const result = `${subjectOf(estimate)} is ${showFigure(estimate)} with ${pathLabel(path)} at ${titleOf(setting)}`;
  return [
    reachable
      ? `${result}, the nearest to ${wanted}.`
      : `${wanted} is out of reach in this range. ${result}, which is as near as it gets.`,
    ...(monotonic ? [] : ['The response is not monotonic: it both rises and falls, so other settings may do as well.']),
  ];
}

/** The stats and the other readings of the rules that clearly move the weighed metric. */
export function clearWeights({ stats, rulings }: Weigh): Pick<Weigh, 'stats' | 'rulings'> {
  return {
    stats: stats.filter(({ less, more }) => [less, more].some((change) => change && isClear(change))),
    rulings: rulings.filter(({ difference }) => isClear(difference)),
  };
}

export function weighSentences(result: Weigh): string[] {
  const clear = clearWeights(result);
  const count = (of: 'stats' | 'rulings'): string => `${clear[of].length} of ${result[of].length}`;
  return [
    `${subjectOf(result.base)}: ${showFigure(result.base)}.`,
    `${count('stats')} stats and ${count('rulings')} other readings of the rules clearly move it.`,
  ];
}

/** How far a sweep moves the estimate that `leadOf` picks from each cell, and where. */
export function sweepSentences(answers: readonly Answer[], leadOf: (answer: Answer) => Estimate): string[] {
  const cells = answers.map((answer) => ({ answer, lead: leadOf(answer) })).sort((a, b) => a.lead.value - b.lead.value);
  const [low, high] = [cells[0], cells[cells.length - 1]];
  const settings = ({ length }: typeof cells): string =>
    `${length.toLocaleString('en')} setting${length > 1 ? 's' : ''}`;
  const what = subjectOf(low.lead);
  if (low.lead.value === high.lead.value) return [`${what}: ${showFigure(low.lead)} in ${settings(cells)}.`];
  const where = ({ answer, lead }: typeof low): string => {
    const level = cells.filter((other) => other.lead.value >= lead.low && other.lead.value <= lead.high);
    if (level.length > 1) return `in ${settings(level)} alike`;
    const [value, ...more] = Object.values(answer.values);
    return `with ${typeof value === 'string' && more.length === 0 ? titleOf(value) : `“${cellLabel(answer)}”`}`;
  };
  return [
    `${what}: from ${showFigure(low.lead)} to ${showFigure(high.lead)} across ${settings(cells)}.`,
    `It is lowest ${where(low)}, and highest ${where(high)}.`,
  ];
}

/** How one replayed trial came out. */
export function replaySentence({ metrics }: Replay): string {
  const happened = metrics.filter(({ scene, isChance, value }) => !scene && isChance && value === 1);
  const named = (wanted: string) => happened.filter(({ measure }) => measure === wanted);
  const task = metrics.find(({ name }) => name === 'success' || name === 'arrive');
  const [winner] = named('win');
  const result = winner
    ? `the winner is ${titleOf(winner.side ?? '')}`
    : named('stalemate').length > 0
      ? 'a stalemate'
      : 'a draw';
  const dead = named('dead').map(({ side, member }) =>
    side && side !== 'party' ? `${member} (${titleOf(side)})` : (member ?? ''),
  );
  const outcome = task ? (task.value === 1 ? 'a success' : 'a failure') : result;
  return `${capitalised(outcome)}.${dead.length > 0 ? ` Dead: ${listed(dead)}.` : ''}`;
}
