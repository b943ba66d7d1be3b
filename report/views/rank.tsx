import { sort } from 'd3';
import type { JSX } from 'preact';
import type { Balance, Rank, Ranking, Standing } from '../../study/analyses/index.ts';
import type { Answer, Interval } from '../../study/run/answer.ts';
import {
  asChance,
  balanceSentences,
  cellLabel,
  isClear,
  listed,
  pathLabel,
  rankSentences,
  showValue,
  titleOf,
} from '../../study/wording/index.ts';
import type { Axis, Reading } from '../charts/axes.tsx';
import { type Bar, Bars } from '../charts/bars.tsx';
import { HeatMap } from '../charts/heat-map.tsx';
import { Scatter } from '../charts/scatter.tsx';
import { Table } from '../charts/table.tsx';
import { seriesColour } from './cast.ts';
import { Figures, Page, Section, useChoice } from './parts.tsx';
import { changeAxisOf, changeOf, readingOf, SLIGHT } from './readings.ts';

/** Gets a match-up's two entries, and the variant and cell of the ranking that it is in. */
export type OnPick = (row: string, column: string, of: { variant: string; values: Answer['values'] }) => void;

const SCORE: Axis = { label: 'Score against the rest', percent: '%', mark: { value: 0.5, label: 'Even' } };
const SCORE_NOTE = 'A score is the chance of winning from both seats, with a draw counted as half.';
const MOST_NAMED = 3;

function scoreBar(score: Interval, name = 'Score', pale = false): Bar {
  return { ...readingOf(asChance(score)), name, colour: seriesColour(0), pale };
}

function matchUp(score: Ranking['matrix'][number][number]): Reading {
  const reading = readingOf(asChance(score));
  return score.draw < SLIGHT
    ? reading
    : { ...reading, detail: `${reading.detail} (${Math.round(100 * score.draw)}% draws)` };
}

export function RankView({ result, onPick }: { result: Rank; onPick?: OnPick }): JSX.Element {
  const { record, rankings, vary } = result;
  const nameOf = (each: Ranking): string =>
    [cellLabel(each), record.variants.length > 0 && titleOf(each.variant)].filter(Boolean).join('; ');
  const [ranking, menu] = useChoice('Ranking', rankings, nameOf);
  const { standings } = ranking;
  const of = pathLabel(vary.split('=')[0]);
  const prices = [...new Set(standings.flatMap((standing) => Object.keys(standing.prices)))].filter((key) =>
    standings.some((each) => each.prices[key] !== standings[0].prices[key]),
  );
  const sentences = rankSentences(ranking).filter((sentence) => !sentence.startsWith('A cycle'));
  return (
    <Page record={record} sentences={sentences}>
      <div class="choices">{menu}</div>
      <Figures>
        <MatchUps result={result} ranking={ranking} of={of} onPick={onPick} />
        <Bars
          title="The ranking, strongest first"
          note={`${SCORE_NOTE} With 95% intervals.`}
          of={of}
          axis={SCORE}
          dots
          rows={standings.map(({ rank, entry, score }) => ({
            label: `${rank}. ${titleOf(entry)}`,
            bars: [scoreBar(score)],
          }))}
        />
        {standings[0].change && <Moves ranking={ranking} of={of} />}
        {prices.map((key) => (
          <Scatter
            title={`Strength against ${titleOf(key).toLowerCase()}`}
            note="The bargains are at the upper left. With 95% intervals."
            of={of}
            x={{ label: titleOf(key), whole: standings.every(({ prices }) => Number.isInteger(prices[key])) }}
            y={SCORE}
            colour={seriesColour(0)}
            dots={standings
              .filter(({ prices }) => key in prices)
              .map(({ entry, prices, score }) => ({
                ...readingOf(asChance(score)),
                name: titleOf(entry),
                x: prices[key],
              }))}
          />
        ))}
      </Figures>
      <Cycles entries={result.entries} ranking={ranking} />
      <Outclassed standings={standings} of={of} />
    </Page>
  );
}

function MatchUps({
  result,
  ranking,
  of,
  onPick,
}: {
  result: Rank;
  ranking: Ranking;
  of: string;
  onPick?: OnPick;
}): JSX.Element {
  const { entries } = result;
  const { standings, matrix, variant, values } = ranking;
  const at = ({ entry }: Standing): number => entries.indexOf(entry);
  const orders: [string, (standing: Standing) => number | string][] = [
    ['Strength', ({ rank }) => rank],
    ['The order given', at],
    ['Name', ({ entry }) => entry],
    ...Object.keys(standings[0].prices).map((key): (typeof orders)[number] => [
      titleOf(key),
      ({ prices }) => -prices[key],
    ]),
    ...entries.map((entry, j): (typeof orders)[number] => [
      `Score against ${titleOf(entry)}`,
      (standing) => -matrix[at(standing)][j].value,
    ]),
  ];
  const [[, key], menu] = useChoice('Sort by', orders, ([name]) => name);
  const order = sort(standings, key).map(at);
  const names = order.map((i) => titleOf(entries[i]));
  return (
    <HeatMap
      title="Every match-up: the score of the row against the column"
      note={`Blue favours the row and orange the column.${onPick ? ' Choose a cell to open that match-up.' : ''}`}
      wide={entries.length > 6}
      rows={{ label: of, names }}
      columns={{ label: 'Opponent', names }}
      axis={{ ...SCORE, label: "The row's score", include: [0, 1] }}
      cell={(row, column) => (row === column ? undefined : matchUp(matrix[order[row]][order[column]]))}
      onPick={onPick && ((row, column) => onPick(entries[order[row]], entries[order[column]], { variant, values }))}
    >
      {menu}
    </HeatMap>
  );
}

function Moves({ ranking, of }: { ranking: Ranking; of: string }): JSX.Element {
  const moves = ranking.standings.flatMap(({ change, ...standing }) => (change ? [{ ...standing, change }] : []));
  return (
    <Bars
      title={`How ${titleOf(ranking.variant)} reorders the field`}
      note="The change in each score from the base. A hollow dot is within its 95% interval of no change."
      of={of}
      axis={changeAxisOf({ isChance: true, unit: '' })}
      dots
      rows={sort(moves, ({ change }) => -change.value).map(({ entry, rank, baseRank, change }) => ({
        label: `${titleOf(entry)}${rank === baseRank ? '' : ` (${baseRank} → ${rank})`}`,
        bars: [{ ...changeOf(asChance(change)), name: 'Change', colour: seriesColour(0), pale: !isClear(change) }],
      }))}
    />
  );
}

function Cycles({
  entries,
  ranking: { cycles, matrix },
}: {
  entries: readonly string[];
  ranking: Ranking;
}): JSX.Element | null {
  if (cycles.length === 0) return null;
  const score = (a: string, b: string): string => showValue(asChance(matrix[entries.indexOf(a)][entries.indexOf(b)]));
  return (
    <Section title="Rock, paper, scissors">
      <ul class="prose">
        {cycles.map(([a, b, c]) => (
          <li>
            <b>{titleOf(a)}</b> beats <b>{titleOf(b)}</b> ({score(a, b)}), which beats <b>{titleOf(c)}</b> (
            {score(b, c)}), which beats {titleOf(a)} ({score(c, a)}).
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Outclassed({ standings, of }: { standings: readonly Standing[]; of: string }): JSX.Element | null {
  const outclassed = standings.filter(({ outclassedBy }) => outclassedBy.length > 0);
  if (outclassed.length === 0) return null;
  const betters = ({ outclassedBy }: Standing): string => {
    const names = standings.filter(({ entry }) => outclassedBy.includes(entry)).map(({ entry }) => titleOf(entry));
    return listed(
      names.length > MOST_NAMED + 1 ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names,
    );
  };
  return (
    <Section title="Outclassed">
      <Table
        label="Outclassed entries"
        words={2}
        header={[of, 'These do better against every opponent']}
        rows={outclassed.map((each) => [titleOf(each.entry), betters(each)])}
      />
    </Section>
  );
}

export function BalanceView({ result }: { result: Balance }): JSX.Element {
  const { record, vary, stat, adjustments, catalogue } = result;
  const howTo = `To play with these, load ${catalogue.file} from the run's folder under a scenario's “${catalogue.key}” key.`;
  return (
    <Page record={record} sentences={[...balanceSentences(result), howTo]}>
      <Figures>
        <Bars
          title={`Scores before and after moving ${titleOf(stat)}`}
          note={`Beside each name are its old and its new ${titleOf(stat)}. ${SCORE_NOTE} With 95% intervals.`}
          of={pathLabel(vary.split('=')[0])}
          axis={SCORE}
          rows={sort(adjustments, ({ before }) => -before.score.value).map(({ entry, before, after }) => ({
            label: `${titleOf(entry)} (${before.stat} → ${after.stat})`,
            bars: [scoreBar(before.score, 'Before', true), scoreBar(after.score, 'After')],
          }))}
        />
      </Figures>
    </Page>
  );
}
