// One outcome against another.

import type { JSX } from 'preact';
import { type Estimate, headlines, type Outcome } from '../../study/run/answer.ts';
import {
  changeSentence,
  clearChanges,
  isClear,
  metricLabel,
  showChange,
  showFigure,
  subjectOf,
  titleOf,
} from '../../study/wording/index.ts';
import { type BarRow, Bars } from '../charts/bars.tsx';
import { Table } from '../charts/table.tsx';
import type { Cast } from './cast.ts';
import { type Before, Curves } from './curves.tsx';
import { barOf, resultLabel, resultsOf } from './odds.tsx';
import { Figures, Section, useChoice } from './parts.tsx';
import { axisOf, broad, changeAxisOf, changeOf, named } from './readings.ts';

const MOST_CHANGES = 10;
const HOLLOW = 'A hollow dot is within its interval of no change.';

function changeRow(label: string, change: Estimate, cast: Cast): BarRow {
  return {
    label,
    bars: [{ ...changeOf(change), name: 'Change', colour: cast.colourOf(change), pale: !isClear(change) }],
  };
}

/** The cast's outcome against an earlier one; its `differences` are from that one. */
export function Changes({ cast, before }: { cast: Cast; before: Before }): JSX.Element {
  const { outcome } = cast;
  const [was, now] = before.names;
  const results = resultsOf(outcome);
  const clear = clearChanges(outcome, before.outcome);
  const [lead] = headlines(outcome.differences);
  const chances = [...new Set([lead, ...clear])].filter((change) => change?.isChance).slice(0, MOST_CHANGES);
  const both = ({ name }: Estimate): (Estimate | undefined)[] =>
    [before.outcome, outcome].map(({ estimates }) => named(estimates, name));
  return (
    <>
      <Figures>
        <Bars
          title={`${was} against ${now}`}
          note={`${cast.isFight ? 'A stalemate is also counted as a draw. ' : ''}${cast.certainty}`}
          of="Result"
          axis={{ ...axisOf(results[0], results[0].isChance ? `Share of ${cast.noun}s` : undefined), include: [0, 1] }}
          legend={[
            { name: was, colour: 'var(--ink)', pale: true },
            { name: now, colour: 'var(--ink)' },
          ]}
          rows={results.map((result) => ({
            label: resultLabel(result, cast),
            bars: both(result).flatMap((estimate, i) =>
              estimate ? [{ ...barOf(estimate, cast, before.names[i]), pale: i === 0 }] : [],
            ),
          }))}
        />
        {chances.length > 0 && (
          <Bars
            title="The chances that change most"
            note={`${now} less ${was}. ${chances.every(isClear) ? '' : HOLLOW} ${cast.certainty}`}
            of="Chance"
            axis={changeAxisOf(chances[0])}
            dots
            rows={chances.map((change) => changeRow(metricLabel(change), change, cast))}
          />
        )}
      </Figures>
      {clear.length > 0 && (
        <Section title="Everything that changes, largest first">
          <Table
            label="Everything that changes"
            header={['Measure', 'Change', was, now]}
            rows={clear.map((change) => [
              metricLabel(change),
              <b>{showChange(change)}</b>,
              ...both(change).map((each) => each && showFigure(each)),
            ])}
          />
        </Section>
      )}
      <Section title="How it unfolds">
        <Figures>
          <Curves cast={cast} before={before} />
        </Figures>
      </Section>
    </>
  );
}

/** Every variant beside the base, in a measure that the reader chooses. */
export function Variants({
  cast,
  outcomes,
  baseName = 'Base',
}: {
  cast: Cast;
  outcomes: readonly Outcome[];
  baseName?: string;
}): JSX.Element {
  const [base, ...variants] = outcomes;
  const [metric, menu] = useChoice('Compare by', base.estimates, metricLabel, headlines(base.estimates)[0]);
  const isResult = cast.isFight && metric.measure === 'win' && broad([metric]).length > 0;
  const shown = (outcome: Outcome): Estimate[] =>
    isResult
      ? resultsOf(outcome).filter(
          ({ name, measure }) => measure === 'win' || outcomes.some(({ estimates }) => named(estimates, name)?.value),
        )
      : outcome.estimates.filter(({ name }) => name === metric.name);
  const changes = variants.flatMap(({ variant, differences }) => {
    const change = named(differences, metric.name);
    return change ? [{ variant, change }] : [];
  });
  return (
    <>
      <ul class="prose">
        {variants.map((each) => (
          <li>
            <b>{titleOf(each.variant)}.</b> {changeSentence(each)}
          </li>
        ))}
      </ul>
      <div class="choices">{menu}</div>
      <Figures>
        <Bars
          title={`${isResult ? 'Who wins' : subjectOf(metric)}, in each variant`}
          note={cast.certainty}
          of="Variant"
          axis={axisOf(metric, metric.isChance ? `Share of ${cast.noun}s` : undefined)}
          rows={outcomes.map((outcome) => ({
            label: outcome === base ? baseName : titleOf(outcome.variant),
            bars: shown(outcome).map((each) => ({
              ...barOf(each, cast, resultLabel(each, { ...cast, outcome: variants[0] })),
              pale: isResult && each.name === 'stalemate',
            })),
          }))}
        />
        {changes.length > 0 && (
          <Bars
            title={`${subjectOf(metric)}, as each variant changes it`}
            note={`${changes.every(({ change }) => isClear(change)) ? '' : HOLLOW} ${cast.certainty}`}
            of="Variant"
            axis={changeAxisOf(metric)}
            dots
            rows={changes.map(({ variant, change }) => changeRow(titleOf(variant), change, cast))}
          />
        )}
      </Figures>
    </>
  );
}
