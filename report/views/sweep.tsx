import { greatest, least, sort } from 'd3';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RunRecord } from '../../study/results/record.ts';
import { type Answer, type Estimate, headlines } from '../../study/run/answer.ts';
import { capitalised, listed, metricLabel, pathLabel, showFigure, titleOf } from '../../study/wording/index.ts';
import type { Series } from '../charts/axes.tsx';
import { Bars } from '../charts/bars.tsx';
import { HeatMap } from '../charts/heat-map.tsx';
import { Lines } from '../charts/lines.tsx';
import { type Cast, castOf, certaintyOf, otherColour } from './cast.ts';
import { resultLabel, resultsOf } from './odds.tsx';
import { Figures, useChoice } from './parts.tsx';
import { axisOf, changeAxisOf, changeOf, type Metric, named, readingOf, subjectOf } from './readings.ts';

type Value = Answer['values'][string];

/** A line or a run of bars: one estimate from each cell. */
interface Strand extends Series {
  of(answer: Answer): Estimate | undefined;
}

interface SweepProps {
  readonly record: RunRecord;
  readonly answers: readonly Answer[];
  onPick?(answer: Answer): void;
}

const MOST_LINES = 6;

/** `Raiders, ship: Rampart; Lasers, output: 10` */
export function cellLabel({ values }: Pick<Answer, 'values'>): string {
  return Object.entries(values)
    .map(([path, value]) => `${pathLabel(path)}: ${titleOf(value)}`)
    .join('; ');
}

export function sweepSentences({ record, answers }: SweepProps): string[] {
  const cells = answers.map((answer) => ({ answer, lead: headlines(answer.outcomes[0].estimates)[0] }));
  const [low, high] = [least, greatest].map((pick) => pick(cells, ({ lead }) => lead.value) ?? cells[0]);
  const over = `${answers.length.toLocaleString('en')} setting${answers.length > 1 ? 's' : ''}`;
  const what = subjectOf(low.lead);
  if (low.lead.value === high.lead.value) return [`${what}: ${showFigure(low.lead)} in ${over}.`];
  const where = ({ answer }: typeof low): string => {
    const [value, ...more] = Object.values(answer.values);
    return typeof value === 'string' && more.length === 0 ? titleOf(value) : `“${cellLabel(answer)}”`;
  };
  return [
    `${what}: from ${showFigure(low.lead)} to ${showFigure(high.lead)} across ${over}.`,
    `It is lowest with ${where(low)}, and highest with ${where(high)}.`,
  ];
}

function valuesOf(answers: readonly Answer[], path: string): Value[] {
  const values = [...new Set(answers.map((answer) => answer.values[path]))];
  return isNumeric(values) ? sort(values) : values;
}

function isNumeric(values: readonly Value[]): boolean {
  return values.every((value) => typeof value === 'number');
}

/** Lines or bars for one swept path, and a heat map for two. Further paths are held at values that the reader picks. */
export function SweepCharts({ record, answers, onPick }: SweepProps): JSX.Element {
  const { outcomes } = answers[0];
  const cast = castOf(record, outcomes[0]);
  const [first, second, ...further] = record.swept;
  const [metric, metrics] = useChoice(
    'Show',
    cast.outcome.estimates,
    metricLabel,
    headlines(cast.outcome.estimates)[0],
  );
  const layers = outcomes.flatMap(({ variant }, at) => [
    { name: titleOf(variant), at, isChange: false },
    ...(at > 0 ? [{ name: `${titleOf(variant)}, less the base`, at, isChange: true }] : []),
  ]);
  const [layer, variants] = useChoice('Variant', second ? layers : layers.slice(0, 1), ({ name }) => name);
  const [held, setHeld] = useState<Record<string, number>>({});
  const holds = further.map((path) => ({ path, values: valuesOf(answers, path), at: held[path] ?? 0 }));
  const cells = answers.filter(({ values }) =>
    holds.every((hold) => values[hold.path] === (hold.values[hold.at] ?? hold.values[0])),
  );
  const pick = ({ outcomes }: Answer, at: number, name = metric.name): Estimate | undefined =>
    named(outcomes[at]?.[layer.isChange ? 'differences' : 'estimates'] ?? [], name);

  // A side's wins are drawn with the other results, and any other measure with the other side's.
  const kin = resultsOf(cast.outcome).includes(metric)
    ? resultsOf(cast.outcome).filter(
        (each) => each === metric || each.measure === 'win' || cells.some((cell) => pick(cell, 0, each.name)?.value),
      )
    : cast.outcome.estimates.filter(
        ({ scene, member, measure }) =>
          scene === metric.scene && member === metric.member && measure === metric.measure,
      );
  const strands: Strand[] =
    outcomes.length > 1
      ? outcomes.map(({ variant }, at) => ({
          name: titleOf(variant),
          colour: at === 0 ? cast.colourOf(metric) : otherColour(at - +cast.isFight, cast),
          of: (cell) => pick(cell, at),
        }))
      : kin.map((each) => ({
          name: resultLabel(each, cast),
          colour: cast.colourOf(each),
          pale: each.name === 'stalemate',
          of: (cell) => pick(cell, 0, each.name),
        }));
  const shared = { cells, metric, cast, onPick };
  return (
    <>
      <div class="choices">
        {metrics}
        {variants}
        {holds.map(({ path, values, at }) => (
          <label class="choice">
            {pathLabel(path)}
            <select value={at} onChange={(event) => setHeld({ ...held, [path]: +event.currentTarget.value })}>
              {values.map((value, i) => (
                <option value={i}>{titleOf(value)}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <Figures>
        {second ? (
          <TwoPaths {...shared} paths={[first, second]} isChange={layer.isChange} of={(cell) => pick(cell, layer.at)} />
        ) : (
          <OnePath {...shared} path={first} strands={strands} isOfSides={outcomes.length === 1 && kin.length > 1} />
        )}
      </Figures>
    </>
  );
}

interface Cells {
  readonly cells: readonly Answer[];
  readonly metric: Metric;
  readonly cast: Cast;
  onPick?(answer: Answer): void;
}

function certaintyOfCells(cells: readonly Answer[]): string {
  return certaintyOf(cells.map(({ outcomes }) => outcomes[0].estimates[0]));
}

function titleFor(what: string, paths: readonly string[]): string {
  return `${what}, by ${listed(paths.map((path) => `“${pathLabel(path)}”`))}`;
}

function OnePath(
  props: Cells & { path: string; strands: readonly Strand[]; isOfSides?: boolean; wide?: boolean },
): JSX.Element {
  const { cells, metric, cast, path, strands, isOfSides, onPick } = props;
  const what = isOfSides
    ? resultsOf(cast.outcome).some(({ name }) => name === metric.name)
      ? 'Who wins'
      : capitalised(metric.label)
    : subjectOf(metric);
  const caption = { title: titleFor(what, [path]), note: certaintyOfCells(cells) };
  const axis = axisOf(metric, metric.isChance ? `Share of ${cast.noun}s` : undefined);
  const values = valuesOf(cells, path);
  if (isNumeric(values)) {
    const ordered = sort(cells, (cell) => cell.values[path]);
    const lines = strands.map((strand) => ({
      ...strand,
      points: ordered.flatMap((cell) => {
        const estimate = strand.of(cell);
        return estimate ? [{ ...readingOf(estimate), x: +cell.values[path] }] : [];
      }),
    }));
    return (
      <Lines
        {...caption}
        x={{ label: pathLabel(path), whole: values.every(Number.isInteger) }}
        y={axis}
        lines={lines}
        dots
      />
    );
  }
  const rows = sort(cells, (cell) => -(strands[0].of(cell)?.value ?? 0)).map((cell) => ({
    label: titleOf(cell.values[path]),
    pick: onPick && (() => onPick(cell)),
    bars: strands.flatMap((strand) => {
      const estimate = strand.of(cell);
      return estimate ? [{ ...strand, ...readingOf(estimate) }] : [];
    }),
  }));
  return <Bars {...caption} of={pathLabel(path)} axis={axis} rows={rows} />;
}

function TwoPaths(
  props: Cells & Pick<Strand, 'of'> & { paths: readonly [string, string]; isChange: boolean },
): JSX.Element {
  const { cells, metric, cast, paths, isChange, of, onPick } = props;
  const [rows, columns] = paths.map((path) => valuesOf(cells, path));
  const byPlace = new Map(cells.map((cell) => [JSON.stringify(paths.map((path) => cell.values[path])), cell]));
  const cellAt = (row: number, column: number): Answer | undefined =>
    byPlace.get(JSON.stringify([rows[row], columns[column]]));
  const isWin = metric.measure === 'win';
  const axis = isChange
    ? changeAxisOf(metric)
    : { ...axisOf(metric, subjectOf(metric)), ...(isWin && { include: [0, 1], mark: { value: 0.5 } }) };

  // Lines run along a path of numbers, one for each of the few values of the other.
  const along = [0, 1].find(
    (i) => isNumeric([rows, columns][i]) && [rows, columns][i].length > 2 && [columns, rows][i].length <= MOST_LINES,
  );
  const strands = (path: string): Strand[] =>
    valuesOf(cells, path).map((value, i) => ({
      name: typeof value === 'number' ? `${pathLabel(path)} ${value}` : titleOf(value),
      colour: otherColour(i, cast),
      of: (cell) => (cell.values[path] === value ? of(cell) : undefined),
    }));
  return (
    <>
      <HeatMap
        title={titleFor(subjectOf(metric), paths)}
        note={certaintyOfCells(cells).replace(
          'With 95% intervals.',
          'Each cell gives its 95% interval when pointed at, as does the table.',
        )}
        wide={columns.length > 8}
        rows={{ label: pathLabel(paths[0]), names: rows.map(titleOf) }}
        columns={{ label: pathLabel(paths[1]), names: columns.map(titleOf) }}
        axis={axis}
        colours={cast.sides.indexOf(metric.side ?? '') === 1 ? ['var(--heat-low)', 'var(--heat-high)'] : undefined}
        cell={(row, column) => {
          const cell = cellAt(row, column);
          const estimate = cell && of(cell);
          return estimate && (isChange ? changeOf : readingOf)(estimate);
        }}
        onPick={onPick && ((row, column) => onPick(cellAt(row, column) as Answer))}
      />
      {along !== undefined && !isChange && (
        <OnePath {...props} path={paths[along]} strands={strands(paths[1 - along])} />
      )}
    </>
  );
}
