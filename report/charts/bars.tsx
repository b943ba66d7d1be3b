import { groups, sort } from 'd3';
import type { JSX } from 'preact';
import {
  type Axis,
  bottomAxis,
  keyOf,
  Label,
  PALE,
  type Reading,
  type Scale,
  type Series,
  scaleOf,
  ticksOf,
} from './axes.tsx';
import { Figure, type FigureProps } from './figure.tsx';
import type { Drawing, Spot } from './plot.tsx';
import { LINE_HEIGHT, widest, widthOf, wrapped } from './text.ts';

export type Bar = Reading & Series;

export interface BarRow {
  readonly label: string;
  readonly bars: readonly Bar[];
  pick?(): void;
}

interface BarsProps extends FigureProps {
  readonly axis: Axis;
  /** What the rows are, as a table's heading. */
  readonly of: string;
  readonly rows: readonly BarRow[];
  /** Dots on their intervals, for an axis that need not start at zero. */
  readonly dots?: boolean;
  /** In place of the key made from the bars. */
  readonly legend?: readonly Series[];
}

/** Level bars or dots, each with its interval and its value. Rows of several get a key. */
export function Bars(props: BarsProps): JSX.Element {
  const { rows, of } = props;
  const names = seriesOf(rows).map(({ name }) => name);
  return (
    <Figure
      {...props}
      draw={(width) => draw(props, width)}
      table={() => ({
        header: [of, ...names],
        rows: rows.map((row) => [row.label, ...names.map((name) => row.bars.find((bar) => bar.name === name)?.detail)]),
      })}
      csv={() => [
        [of, 'series', 'value', 'low', 'high'],
        ...rows.flatMap((row) => row.bars.map(({ name, value, low, high }) => [row.label, name, value, low, high])),
      ]}
    />
  );
}

/** In the order of the fullest row. */
function seriesOf(rows: readonly BarRow[]): Series[] {
  const bars = sort(rows, (row) => -row.bars.length).flatMap((row) => row.bars);
  return groups(bars, ({ name }) => name).map(([, [first]]) => first);
}

function draw({ rows, axis, dots, legend }: BarsProps, width: number): Drawing {
  const bars = rows.flatMap((row) => row.bars);
  const hasKey = rows.some((row) => row.bars.length > 1);
  const series = seriesOf(rows);
  const key = keyOf(legend ?? (hasKey ? series : []), width);
  const room = Math.min(widest(rows.map(({ label }) => label)), 0.38 * width);
  const values = [...(dots ? [] : [0]), ...bars.flatMap(({ low, high }) => [low, high])];
  const left = room + (dots ? 16 : 10);
  // The axis is as long as it can be with every value still fitting after its bar.
  const x = scaleOf(axis, values, [0, 1], 10);
  const lengthFor = ({ high, text }: Bar): number =>
    (width - left - widthOf(text, 600) - 12) / Math.max(0.01, x(dots ? high : Math.max(0, high)));
  x.range([left, left + bars.reduce((most, bar) => Math.min(most, lengthFor(bar)), width - left - 16)]);
  const pitch = hasKey || dots ? 16 : rows.length > 6 ? 20 : 25;

  const spots: Spot[] = [];
  const top = key.height + (axis.mark?.label ? 18 : 0);
  let y = top;
  const drawn = rows.map(({ label, bars, pick }) => {
    const lines = wrapped(label, room);
    const height = Math.max(bars.length * pitch, lines.length * LINE_HEIGHT) + (hasKey ? 12 : 8);
    const middle = y + height / 2;
    const tip = {
      title: label,
      lines: bars.map(({ name, detail, colour }) => ({ label: name, text: detail, colour })),
    };
    spots.push({ x: 0, y, width, height, tip: () => tip, pick });
    y += height;
    return (
      <g>
        <Label lines={lines} x={0} y={middle} />
        {bars.map((bar, j) => (
          <Mark bar={bar} x={x} y={middle + (j - (bars.length - 1) / 2) * pitch} thickness={dots ? 0 : pitch - 3} />
        ))}
      </g>
    );
  });

  const bottom = bottomAxis(axis, x, y, width);
  const upright = (kind: string, at: number): JSX.Element => <line class={kind} x1={at} x2={at} y1={top} y2={y} />;
  const marks = (
    <>
      {key.marks}
      {ticksOf(axis, x, 70).map(({ at }) => upright('grid', at))}
      {!dots && upright('base', x(0))}
      {axis.mark && upright('mark', x(axis.mark.value))}
      {axis.mark?.label && (
        <Label class="quiet" anchor="middle" lines={[axis.mark.label]} x={x(axis.mark.value)} y={top - 10} />
      )}
      {drawn}
      {bottom.marks}
    </>
  );
  return { height: y + bottom.height, marks, spots };
}

/** A bar, or with no thickness a dot. */
function Mark({ bar, x, y, thickness }: { bar: Bar; x: Scale; y: number; thickness: number }): JSX.Element {
  const [at, low, high, zero] = [bar.value, bar.low, bar.high, 0].map(x);
  const isDot = thickness === 0;
  const isBefore = !isDot && bar.value < 0 && low - widthOf(bar.text, 600) - 6 > x.range()[0];
  return (
    <g>
      {!isDot && (
        <rect
          x={Math.min(at, zero)}
          y={y - thickness / 2}
          width={Math.abs(at - zero)}
          height={thickness}
          fill={bar.colour}
          fill-opacity={bar.pale ? PALE : 1}
        />
      )}
      {high - low > 2 &&
        ['whisker-edge', 'whisker'].map((kind) => <path class={kind} d={`M${low} ${y - 3}v6m0-3H${high}m0-3v6`} />)}
      {isDot && (
        <circle
          cx={at}
          cy={y}
          r={3.5}
          fill={bar.pale ? 'var(--paper)' : bar.colour}
          stroke={bar.colour}
          stroke-width={1.5}
        />
      )}
      <Label
        class="strong halo"
        anchor={isBefore ? 'end' : 'start'}
        lines={[bar.text]}
        x={isBefore ? low - 6 : Math.max(high, isDot ? at + 4 : zero) + 6}
        y={y}
      />
    </g>
  );
}
