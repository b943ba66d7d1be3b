import { range } from 'd3';
import type { JSX } from 'preact';
import { type Axis, Label, type Part, type Reading, type Scale, scaleOf, ticksOf } from './axes.tsx';
import { Figure, type FigureProps } from './figure.tsx';
import type { Drawing, Spot } from './plot.tsx';
import { clipped, widest, widthOf } from './text.ts';

export interface Edge {
  readonly label: string;
  readonly names: readonly string[];
}

interface HeatMapProps extends FigureProps {
  readonly rows: Edge;
  readonly columns: Edge;
  /** What the colour shows. With a `mark` it runs both ways from there. */
  readonly axis: Axis;
  /** Those of high values and of low ones. */
  readonly colours?: readonly [string, string];
  cell(row: number, column: number): Reading | undefined;
  onPick?(row: number, column: number): void;
}

type Paint = (value: number) => { fill: string; 'fill-opacity': number };

export function HeatMap(props: HeatMapProps): JSX.Element {
  const { rows, columns, cell } = props;
  return (
    <Figure
      {...props}
      draw={(width) => draw(props, width)}
      table={() => ({
        header: [`${rows.label} \\ ${columns.label}`, ...columns.names],
        rows: rows.names.map((name, row) => [name, ...columns.names.map((_, column) => cell(row, column)?.detail)]),
      })}
      csv={() => [
        [rows.label, columns.label, 'value', 'low', 'high'],
        ...cellsOf(props).flatMap(({ row, column, reading }) =>
          reading ? [[rows.names[row], columns.names[column], reading.value, reading.low, reading.high]] : [],
        ),
      ]}
    />
  );
}

function cellsOf({ rows, columns, cell }: HeatMapProps): { row: number; column: number; reading?: Reading }[] {
  return rows.names.flatMap((_, row) =>
    columns.names.map((_, column) => ({ row, column, reading: cell(row, column) })),
  );
}

function draw(props: HeatMapProps, width: number): Drawing {
  const { rows, columns, axis, onPick, colours = ['var(--heat-high)', 'var(--heat-low)'] } = props;
  const cells = cellsOf(props);
  const left = Math.min(widest(rows.names), 0.24 * width) + 8;
  const across = Math.min(110, (width - left) / columns.names.length);
  const isLevel = widest(columns.names) <= across - 4;
  const down = Math.max(rows.names.length > 40 ? 8 : 20, Math.min(32, across));
  const names = columns.names.map((name) => clipped(name, 100));
  const top = 24 + (isLevel ? 16 : widest(names) + 4);
  const floor = top + down * rows.names.length;

  const values = cells.flatMap(({ reading }) => (reading ? [reading.value] : []));
  const key = scaleOf(axis, values, [left, Math.min(width - 16, left + 260)], 10);
  const [least, most] = key.domain();
  const centre = axis.mark?.value ?? least;
  const paint: Paint = (value) => ({
    fill: colours[value < centre ? 1 : 0],
    'fill-opacity': Math.abs(value - centre) / Math.max(most - centre, centre - least),
  });

  // Where a cell is too small for its text, it tries a whole percent, and then goes without.
  const writings = [
    ({ text }: Reading) => text,
    ({ value }: Reading) => (axis.percent === undefined ? '' : (100 * value).toFixed(0)),
  ];
  const write = writings.find(
    (each) => down >= 16 && cells.every(({ reading }) => !reading || widthOf(each(reading), 400, 11) <= across - 4),
  );
  const spots: Spot[] = cells.map(({ row, column, reading }) => ({
    x: left + column * across,
    y: top + row * down,
    width: across,
    height: down,
    pick: onPick && reading && (() => onPick(row, column)),
    tip: () => ({
      title: axis.label,
      lines: [
        { label: rows.label, text: rows.names[row] },
        { label: columns.label, text: columns.names[column] },
        { label: 'Result', text: reading?.detail ?? 'none' },
      ],
    }),
  }));
  const legend = legendOf(axis, key, paint, floor + 12, width);
  const marks = (
    <>
      <Label class="quiet" lines={[clipped(`Down: ${rows.label}. Across: ${columns.label}.`, width)]} x={0} y={8} />
      {names.map((name, column) => {
        const x = left + (column + 0.5) * across;
        if (isLevel) return <Label anchor="middle" lines={[name]} x={x} y={top - 10} />;
        return (
          column % Math.ceil(14 / across) === 0 && (
            <text transform={`translate(${x + 4} ${top - 5}) rotate(-90)`}>{name}</text>
          )
        );
      })}
      {rows.names.map(
        (name, row) =>
          row % Math.ceil(14 / down) === 0 && (
            <Label anchor="end" lines={[clipped(name, left - 8)]} x={left - 6} y={top + (row + 0.5) * down} />
          ),
      )}
      {cells.map(({ reading }, i) => {
        const { x, y } = spots[i];
        return (
          <g>
            <rect
              class="cell"
              x={x}
              y={y}
              width={across}
              height={down}
              {...(reading ? paint(reading.value) : { fill: 'var(--panel)' })}
            />
            {reading && write && (
              <Label class="small" anchor="middle" lines={[write(reading)]} x={x + across / 2} y={y + down / 2} />
            )}
          </g>
        );
      })}
      {legend.marks}
    </>
  );
  return { height: floor + 12 + legend.height, marks, spots, across: columns.names.length };
}

function legendOf(axis: Axis, scale: Scale, paint: Paint, y: number, width: number): Part {
  const [from, to] = scale.range();
  const step = Math.floor((to - from) / 20);
  const marks = (
    <g>
      {range(Math.round(from), to, step).map((x) => (
        <rect
          x={x}
          y={y}
          width={Math.min(step, to - x)}
          height={9}
          {...paint(scale.invert(Math.min(to, x + step / 2)))}
        />
      ))}
      {ticksOf(axis, scale, 65).map(({ at, text }) => (
        <Label class="quiet" anchor="middle" lines={[text]} x={at} y={y + 20} />
      ))}
      <Label class="quiet" lines={[clipped(axis.label, width - from)]} x={from} y={y + 37} />
    </g>
  );
  return { height: 48, marks };
}
