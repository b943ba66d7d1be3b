import { type ScaleLinear, scaleLinear } from 'd3';
import type { JSX } from 'preact';
import { clipped, LINE_HEIGHT, widest, widthOf, wrapped } from './text.ts';

export interface Axis {
  /** With its unit. */
  readonly label: string;
  /** Shown as 0 to 100 for 0 to 1, with this after it. */
  readonly percent?: '%' | '';
  /** Values that the axis must reach, whatever the data. */
  readonly include?: readonly number[];
  /** Has no ticks between whole numbers. */
  readonly whole?: boolean;
  /** In place of round ones. */
  readonly ticks?: readonly number[];
  /** Names for the values 0, 1, 2 and so on. */
  readonly names?: readonly string[];
  /** A line across the chart, such as even odds. */
  readonly mark?: { readonly value: number; readonly label?: string };
}

/** A number with its 95% interval, and how it reads. */
export interface Reading {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  /** Short, for the chart. */
  readonly text: string;
  /** With the interval, for tooltips and tables. */
  readonly detail: string;
}

export type Scale = ScaleLinear<number, number>;

export interface Tick {
  readonly at: number;
  readonly text: string;
}

/** With `steps`, it ends on round values about that many ticks apart. */
export function scaleOf(axis: Axis, values: readonly number[], range: readonly number[], steps?: number): Scale {
  const all = [...values, ...(axis.include ?? []), ...(axis.mark ? [axis.mark.value] : [])];
  const least = all.reduce((a, b) => Math.min(a, b), all[0] ?? 0);
  const most = all.reduce((a, b) => Math.max(a, b), least);
  const scale = scaleLinear([least, most > least ? most : least + (axis.percent === undefined ? 1 : 0.01)], range);
  return steps ? scale.nice(steps) : scale;
}

export function ticksOf({ percent, whole, names, ticks }: Axis, scale: Scale, room: number): Tick[] {
  if (names) return names.map((text, value) => ({ at: scale(value), text }));
  if (ticks) return ticks.map((value) => ({ at: scale(value), text: value.toLocaleString('en') }));
  const [from, to] = scale.range();
  const count = Math.max(2, Math.abs(to - from) / room);
  const format = scale.tickFormat(count, percent === undefined ? ',~f' : '~%');
  const values = scale.ticks(count).filter((value) => !whole || Number.isInteger(value));
  return values.map((value) => ({ at: scale(value), text: format(value).replace('%', percent ?? '') }));
}

export function Label(props: {
  lines: readonly string[];
  x: number;
  /** Of the middle of the lines. */
  y: number;
  anchor?: 'start' | 'middle' | 'end';
  class?: string;
  colour?: string;
}): JSX.Element {
  const { lines, x, y, anchor, colour } = props;
  const top = y + 4 - ((lines.length - 1) * LINE_HEIGHT) / 2;
  return (
    <text class={props.class} text-anchor={anchor} fill={colour}>
      {lines.map((line, i) => (
        <tspan x={x} y={top + i * LINE_HEIGHT}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

export interface Part {
  readonly height: number;
  readonly marks: JSX.Element;
}

/** Ticks and a title under a chart whose floor is at `y`. Names that do not fit side by side are slanted. */
export function bottomAxis(axis: Axis, scale: Scale, y: number, width: number): Part {
  const ticks = ticksOf(axis, scale, 70);
  const step = ticks.length > 1 ? ticks[1].at - ticks[0].at : width;
  const isSlanted = widest(ticks.flatMap(({ text }) => text.split(' '))) > step - 6;
  const shown = isSlanted ? ticks.filter((_, i) => i % Math.ceil(18 / step) === 0) : ticks;
  const labels = shown.map(({ at, text }) =>
    isSlanted ? [clipped(text, Math.min(110, 1.4 * at))] : wrapped(text, step - 6),
  );
  const depth = isSlanted
    ? 0.72 * widest(labels.flat()) + 12
    : LINE_HEIGHT * Math.max(1, ...labels.map(({ length }) => length));
  const [left, right] = scale.range();
  const title = wrapped(axis.label, width, 2);
  const within = (x: number, lines: string[]): number =>
    Math.max(widest(lines) / 2, Math.min(x, width - widest(lines) / 2));
  const marks = (
    <g>
      {shown.map(({ at }, i) =>
        isSlanted ? (
          <text class="quiet" text-anchor="end" transform={`translate(${at + 4} ${y + 14}) rotate(-45)`}>
            {labels[i]}
          </text>
        ) : (
          <Label
            class="quiet"
            anchor="middle"
            lines={labels[i]}
            x={within(at, labels[i])}
            y={y + 6 + (labels[i].length * LINE_HEIGHT) / 2}
          />
        ),
      )}
      <Label
        class="quiet"
        anchor="middle"
        lines={title}
        x={within((left + right) / 2, title)}
        y={y + depth + 10 + (title.length * LINE_HEIGHT) / 2}
      />
    </g>
  );
  return { height: depth + 12 + title.length * LINE_HEIGHT, marks };
}

export interface Frame extends Part {
  readonly x: Scale;
  readonly y: Scale;
  readonly top: number;
  readonly floor: number;
  /** The axes' marks, to be drawn over the data. */
  readonly over: JSX.Element;
}

/** Both axes of an upright chart, with its grid. `right` is room kept for direct labels, and `above` for a panel's name. */
export function frameOf(
  axes: { readonly x: Axis; readonly y: Axis },
  values: { readonly x: readonly number[]; readonly y: readonly number[] },
  { width, right = 8, above = 0, inset = 0 }: { width: number; right?: number; above?: number; inset?: number },
): Frame {
  const top = above + 28;
  const floor = top + Math.round(Math.max(180, Math.min(300, 0.36 * width)));
  const y = scaleOf(axes.y, values.y, [floor, top], (floor - top) / 45);
  const ticks = ticksOf(axes.y, y, 45);
  const left = widest(ticks.map(({ text }) => text)) + 8;
  const end = width - right;
  const x = scaleOf(axes.x, values.x, [left + inset, end - inset]);
  const bottom = bottomAxis(axes.x, x, floor, width);
  const [level, upright] = [axes.y.mark, axes.x.mark];
  const isEarly = x(upright?.value ?? 0) < 0.7 * end;
  const marks = (
    <g>
      <Label class="quiet" lines={[clipped(axes.y.label, above ? 2 * width : width)]} x={0} y={8} />
      {ticks.map(({ at, text }) => (
        <g>
          <line class="grid" x1={left} x2={end} y1={at} y2={at} />
          <Label class="quiet" anchor="end" lines={[text]} x={left - 6} y={at} />
        </g>
      ))}
      <line class="base" x1={left} x2={end} y1={floor} y2={floor} />
      {bottom.marks}
    </g>
  );
  const over = (
    <g>
      {level && <line class="mark" x1={left} x2={end} y1={y(level.value)} y2={y(level.value)} />}
      {level?.label && <Label class="quiet halo" lines={[level.label]} x={left + 4} y={y(level.value) - 9} />}
      {upright && ['mark-edge', 'mark'].map((kind) => <path class={kind} d={`M${x(upright.value)} ${top}V${floor}`} />)}
      {upright?.label && (
        <Label
          class="quiet halo"
          anchor={isEarly ? 'start' : 'end'}
          lines={[upright.label]}
          x={x(upright.value) + (isEarly ? 5 : -5)}
          y={top + 10}
        />
      )}
    </g>
  );
  return { x, y, top, floor, height: floor + bottom.height, marks, over };
}

export interface Series {
  readonly name: string;
  readonly colour: string;
  /** The lesser of two in one colour: a pale bar or a dashed line. */
  readonly pale?: boolean;
}

export const PALE = 0.38;

/** A swatch and a name for each series, in as many rows as they need. */
export function keyOf(series: readonly Series[], width: number): Part {
  let [x, y] = [0, 0];
  const entries = series.map(({ name, colour, pale }) => {
    const text = clipped(name, width - 16);
    if (x > 0 && x + 16 + widthOf(text) > width) [x, y] = [0, y + 19];
    const entry = (
      <g>
        <rect x={x} y={y + 2} width={11} height={11} rx={2} fill={colour} fill-opacity={pale ? PALE : 1} />
        <Label lines={[text]} x={x + 16} y={y + 8} />
      </g>
    );
    x += 32 + widthOf(text);
    return entry;
  });
  return { height: series.length > 0 ? y + 24 : 0, marks: <g>{entries}</g> };
}
