import { groups, sort } from 'd3';
import type { JSX } from 'preact';
import { type Axis, frameOf, Label, type Reading } from './axes.tsx';
import { Figure, type FigureProps } from './figure.tsx';
import type { Box, Drawing } from './plot.tsx';
import { clipped, spread, widthOf } from './text.ts';

interface Dot extends Reading {
  readonly name: string;
  readonly x: number;
}

interface ScatterProps extends FigureProps {
  readonly x: Axis;
  readonly y: Axis;
  /** What the dots are, as a table's heading. */
  readonly of: string;
  readonly dots: readonly Dot[];
  readonly colour: string;
}

/** Named dots, each on its interval. */
export function Scatter(props: ScatterProps): JSX.Element {
  const { x, y, of, dots } = props;
  return (
    <Figure
      {...props}
      draw={(width) => draw(props, width)}
      table={() => ({
        header: [of, x.label, y.label],
        rows: dots.map((dot) => [dot.name, dot.x.toLocaleString('en'), dot.detail]),
      })}
      csv={() => [
        [of, x.label, 'value', 'low', 'high'],
        ...dots.map((dot) => [dot.name, dot.x, dot.value, dot.low, dot.high]),
      ]}
    />
  );
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function draw(props: ScatterProps, width: number): Drawing {
  const dots = sort(props.dots, (dot) => dot.x);
  const values = { x: dots.map((dot) => dot.x), y: dots.flatMap(({ low, high }) => [low, high]) };
  const { x, y, top, floor, height, marks: frame, over } = frameOf(props, values, { width, inset: 20 });
  const spots = dots.map((dot) => ({
    x: x(dot.x) - 5,
    y: y(dot.value) - 5,
    width: 10,
    height: 10,
    tip: () => ({
      title: dot.name,
      lines: [
        { label: props.x.label, text: dot.x.toLocaleString('en') },
        { label: props.y.label, text: dot.detail },
      ],
    }),
  }));

  // Names of dots in one column are stacked beside it. Any other takes the first free place around its dot, and with
  // none free it is left to the tooltip.
  const stacked = new Map(
    groups(dots, (dot) => dot.x).flatMap(([, column]) => {
      const places = spread(
        column.map((dot) => y(dot.value)),
        13,
        [top - 4, floor - 8],
      );
      return column.map((dot, i) => [dot, places[i] - y(dot.value)] as const);
    }),
  );
  const taken: Box[] = [...spots];
  const names = dots.map((dot) => {
    const text = clipped(dot.name, 120);
    const [length, shift = 0] = [widthOf(text), stacked.get(dot)];
    const [cx, cy] = [x(dot.x), y(dot.value)];
    const offsets = [
      [16, shift],
      [-16 - length, shift],
      [-length / 2, -14],
      [-length / 2, 14],
      [12, -13],
      [12, 13],
      [-12 - length, -13],
      [-12 - length, 13],
    ];
    const place = offsets
      .map(([dx, dy]) => ({ x: cx + dx, y: cy + dy - 6, width: length, height: 12 }))
      .filter((box) => box.x >= x.range()[0] - 20 && box.x + length <= width && box.y > top - 14 && box.y < floor - 8)
      .find((box) => !taken.some((other) => overlap(box, other)));
    if (!place) return undefined;
    taken.push(place);
    return (
      <g>
        <line
          class="base"
          x1={cx}
          y1={cy}
          x2={Math.max(place.x - 2, Math.min(cx, place.x + length + 2))}
          y2={place.y + 6}
        />
        <Label class="halo" lines={[text]} x={place.x} y={place.y + 6} />
      </g>
    );
  });
  const marks = (
    <>
      {frame}
      {over}
      {names}
      {dots.map((dot) => (
        <g>
          <path class="whisker" d={`M${x(dot.x)} ${y(dot.low)}V${y(dot.high)}`} />
          <circle cx={x(dot.x)} cy={y(dot.value)} r={4} fill={props.colour} />
        </g>
      ))}
    </>
  );
  return { height, marks, spots };
}
