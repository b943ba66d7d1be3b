import { sort } from 'd3';
import type { JSX } from 'preact';
import type { Answer, Estimate } from '../../study/run/answer.ts';
import { capitalised, listed, pathLabel, subjectOf, titleOf } from '../../study/wording/index.ts';
import type { Series } from '../charts/axes.tsx';
import { Bars } from '../charts/bars.tsx';
import { HeatMap } from '../charts/heat-map.tsx';
import { Lines } from '../charts/lines.tsx';
import { type Cast, certaintyOf, otherColour } from './cast.ts';
import { resultLabel, resultsOf } from './odds.tsx';
import { axisOf, changeAxisOf, changeOf, type Metric, named, readingOf } from './readings.ts';

type Value = Answer['values'][string];

/** A line or a run of bars: one estimate from each cell. */
export interface Strand extends Series {
  of(answer: Answer): Estimate | undefined;
}

const MOST_LINES = 6;

export function valuesOf(answers: readonly Answer[], path: string): Value[] {
  const values = [...new Set(answers.map((answer) => answer.values[path]))];
  return isNumeric(values) ? sort(values) : values;
}

function isNumeric(values: readonly Value[]): boolean {
  return values.every((value) => typeof value === 'number');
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

function subjectIn(metric: Metric, cast: Cast): string {
  return metric.name === 'stalemate' ? resultLabel(metric, cast) : subjectOf(metric);
}

function titleFor(what: string, paths: readonly string[]): string {
  return `${what}, by ${listed(paths.map((path) => `“${pathLabel(path)}”`))}`;
}

export function OnePath(
  props: Cells & { path: string; strands: readonly Strand[]; isOfSides?: boolean; wide?: boolean },
): JSX.Element {
  const { cells, metric, cast, path, strands, isOfSides, onPick } = props;
  const what = isOfSides
    ? resultsOf(cast.outcome).some(({ name }) => name === metric.name)
      ? 'Who wins'
      : capitalised(metric.label)
    : subjectIn(metric, cast);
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

export function TwoPaths(
  props: Cells & Pick<Strand, 'of'> & { paths: readonly [string, string]; isChange: boolean },
): JSX.Element {
  const { cells, metric, cast, paths, isChange, of, onPick } = props;
  const [rows, columns] = paths.map((path) => valuesOf(cells, path));
  const byPlace = new Map(cells.map((cell) => [JSON.stringify(paths.map((path) => cell.values[path])), cell]));
  const cellAt = (row: number, column: number): Answer | undefined =>
    byPlace.get(JSON.stringify([rows[row], columns[column]]));
  // Below an even chance the colour is the other side's, which would mislead where draws are common.
  const isWin =
    metric.measure === 'win' && cells.every(({ outcomes }) => (named(outcomes[0].estimates, 'draw')?.value ?? 0) < 0.1);
  const axis = isChange
    ? changeAxisOf(metric)
    : { ...axisOf(metric, subjectIn(metric, cast)), ...(isWin && { include: [0, 1], mark: { value: 0.5 } }) };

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
        title={titleFor(subjectIn(metric, cast), paths)}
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
