import { join } from 'node:path';
import type { Balance, Rank, Ranking, Tune, Weigh } from '../../study/analyses/index.ts';
import type { Estimate } from '../../study/run/answer.ts';
import * as words from '../../study/wording/index.ts';
import { bar, dim, type Line, lead, table } from '../terminal.ts';

const { asChance, showChange, showFigure, showMargin, showValue } = words;
const MOST_IN_MATRIX = 20;
const MOST_ROWS = 20;

export function rankView({ record, entries, rankings }: Rank): Line[] {
  const views = rankings.flatMap((ranking) => {
    const which = [words.cellLabel(ranking), record.variants.length > 0 && ranking.variant].filter(Boolean);
    return [
      ...(which.length > 0 ? [`── ${which.join('; ')} ──`] : []),
      ...lead(words.rankSentences(ranking)),
      ...standings(ranking),
      '',
      ...(rankings.length === 1 && entries.length <= MOST_IN_MATRIX ? [...matrix(entries, ranking), ''] : []),
    ];
  });
  return [
    dim(record.name),
    ...views,
    dim('A score is the chance of winning from both seats, with a draw counted as half.'),
  ];
}

function standings({ standings }: Ranking): Line[] {
  const prices = Object.keys(standings[0].prices);
  const isVariant = standings[0].change !== undefined;
  const rows = standings.map(({ rank, entry, score, change, baseRank, outclassedBy, ...standing }) => [
    String(rank),
    entry,
    showValue(asChance(score)),
    showMargin(asChance(score)),
    bar(score.value),
    ...(change ? [showChange(asChance(change)), baseRank === rank ? '' : `was ${baseRank}`] : []),
    ...prices.map((key) => String(standing.prices[key] ?? '')),
    outclassedBy.length > 3 ? `${outclassedBy.length} others` : outclassedBy.join(', '),
  ]);
  const last = standings.some(({ outclassedBy }) => outclassedBy.length > 0) ? 'Outclassed by' : '';
  return table(
    ['', '', 'Score', '', '', ...(isVariant ? ['Change', ''] : []), ...prices.map(words.titleOf), last],
    rows,
    'rlrml',
  );
}

function matrix(entries: readonly string[], { matrix, standings }: Ranking): Line[] {
  const order = standings.map(({ entry }) => entries.indexOf(entry));
  const rows = order.map((i, place) => [
    `${place + 1}`,
    entries[i],
    ...order.map((j) => (i === j ? '·' : (100 * matrix[i][j].value).toFixed(0))),
  ]);
  return table(['', '% against', ...order.map((_, place) => `${place + 1}`)], rows, 'rlr');
}

export function balanceView(result: Balance): Line[] {
  const { record, stat, adjustments, catalogue, folder } = result;
  const rows = adjustments
    .toSorted((a, b) => b.before.score.value - a.before.score.value)
    .map(({ entry, before, after }) => [
      entry,
      `${before.stat}`,
      showFigure(asChance(before.score)),
      `${after.stat}`,
      showFigure(asChance(after.score)),
    ]);
  return [
    dim(record.name),
    ...lead(words.balanceSentences(result)),
    ...table(['', words.titleOf(stat), 'Score', `New ${words.titleOf(stat)}`, 'Score'], rows),
    ...(folder
      ? ['', `To play with these, add to a scenario:  ${catalogue.key}: ${join(folder, catalogue.file)}`]
      : []),
  ];
}

export function tuneView(result: Tune): Line[] {
  const { record, path, tried, best } = result;
  const first = Math.max(0, Math.min(tried.length - MOST_ROWS, tried.indexOf(best) - MOST_ROWS / 2));
  const rows = tried.slice(first, first + MOST_ROWS).map((each) => {
    const { setting, estimate } = each;
    return [
      String(setting),
      showValue(estimate),
      showMargin(estimate),
      estimate.isChance ? bar(estimate.value) : '',
      each === best ? '← nearest' : '',
    ];
  });
  const header = [words.pathLabel(path), words.metricLabel(best.estimate), '', '', ''];
  return [dim(record.name), ...lead(words.tuneSentences(result)), ...table(header, rows, 'rrml')];
}

export function weighView(result: Weigh): Line[] {
  const change = (difference?: Estimate): string => (difference ? showChange(difference) : '');
  const { stats: felt, rulings: decisive } = words.clearWeights(result);
  const statRows = felt
    .slice(0, MOST_ROWS)
    .map(({ path, value, less, more }) => [words.pathLabel(path), `${value}`, change(less), change(more)]);
  const rulingRows = decisive.map(({ path, value, alternative, difference }) => [
    path,
    `${value} → ${alternative}`,
    change(difference),
  ]);
  return [
    dim(result.record.name),
    ...lead(words.weighSentences(result)),
    ...(felt.length > 0 ? [...table(['Stat', 'Now', 'One less', 'One more'], statRows, 'lrl'), ''] : []),
    ...(decisive.length > 0 ? [...table(['Ruling', '', 'Change'], rulingRows, 'l'), ''] : []),
    dim('weights.csv has them all.'),
  ];
}
