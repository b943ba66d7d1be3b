import { area, curveLinear, curveStepAfter, group, line, sort } from 'd3';
import type { JSX } from 'preact';
import { type Axis, type Frame, frameOf, Label, type Reading, type Series } from './axes.tsx';
import { Figure, type FigureProps } from './figure.tsx';
import type { Drawing } from './plot.tsx';
import { clipped, LINE_HEIGHT, spread, widest, wrapped } from './text.ts';

/** `low` and `high` bound a pale band, and `quartiles` a darker one inside it. */
export interface Point extends Omit<Reading, 'text'> {
  readonly x: number;
  readonly quartiles?: readonly [number, number];
  /** It has no band, so exports leave `low` and `high` empty. */
  readonly isBare?: boolean;
}

export interface Line extends Series {
  readonly points: readonly Point[];
}

interface LinesProps extends FigureProps {
  readonly x: Axis;
  readonly y: Axis;
  readonly lines: readonly Line[];
  /** Holds each value until the next. */
  readonly steps?: boolean;
  /** Gives each line and its bands a panel, where they would hide each other. */
  readonly apart?: boolean;
  /** Marks each point. */
  readonly dots?: boolean;
}

const PANEL_GAP = 12;

/** Lines in their bands, each named at its end. */
export function Lines(props: LinesProps): JSX.Element {
  const { x, lines } = props;
  const hasQuartiles = lines.some(({ points }) => points[0]?.quartiles);
  return (
    <Figure
      {...props}
      draw={(width) => (props.apart ? drawApart : draw)(props, width)}
      table={() => ({
        header: [x.label, ...lines.map(({ name }) => name)],
        rows: columnsOf(props).map(({ name, points }) => [name, ...points.map((point) => point?.detail)]),
      })}
      csv={() => [
        ['series', x.label, ...(hasQuartiles ? ['mean', 'p05', 'p25', 'p75', 'p95'] : ['value', 'low', 'high'])],
        ...lines.flatMap(({ name, points }) =>
          points.map(({ x: at, value, low, high, quartiles = [], isBare }) => [
            name,
            x.names?.[at] ?? at,
            value,
            ...(isBare ? ['', ''] : [low, ...quartiles, high]),
          ]),
        ),
      ]}
    />
  );
}

/** Each value of x, with every line's point there. */
function columnsOf({ x, lines }: LinesProps): { at: number; name: string; points: (Point | undefined)[] }[] {
  const byX = lines.map(({ points }) => group(points, (point) => point.x));
  return sort(new Set(byX.flatMap((points) => [...points.keys()]))).map((at) => ({
    at,
    name: x.names?.[at] ?? at.toLocaleString('en'),
    points: byX.map((points) => points.get(at)?.[0]),
  }));
}

function drawApart(props: LinesProps, width: number): Drawing {
  const pitch = (width + PANEL_GAP) / props.lines.length;
  const panels = props.lines.map((own, i) =>
    draw({ ...props, y: { ...props.y, label: i === 0 ? props.y.label : '' } }, pitch - PANEL_GAP, own),
  );
  return {
    height: Math.max(...panels.map(({ height }) => height)),
    marks: (
      <>
        {panels.map(({ marks }, i) => (
          <g transform={`translate(${i * pitch})`}>{marks}</g>
        ))}
      </>
    ),
    spots: panels.flatMap(({ spots }, i) => spots.map((spot) => ({ ...spot, x: spot.x + i * pitch }))),
  };
}

/** In the panel of one line, the others are faint. */
function draw(props: LinesProps, width: number, own?: Line): Drawing {
  const lines = props.lines.filter(({ points }) => points.length > 0);
  const points = lines.flatMap((each) => each.points);
  const names =
    lines.length > 1 && !own ? lines.map(({ name }) => wrapped(name, 0.26 * width, lines.length > 4 ? 1 : 2, 600)) : [];
  const frame = frameOf(
    props,
    { x: points.map(({ x }) => x), y: points.flatMap(({ low, high, value }) => [low, high, value]) },
    { width, above: own && 16, right: widest(names.flat(), 600) + 12, inset: props.x.names ? 16 : props.dots ? 6 : 0 },
  );
  const { x, y, top, floor } = frame;
  const ends = lines.map(({ points }) => y(points[points.length - 1].value));
  const gap = LINE_HEIGHT * Math.max(1, ...names.map(({ length }) => length));
  const labelAt = spread(ends, gap, [top, floor]);

  const columns = columnsOf(props);
  const spots = columns.map(({ at, name, points }, i) => {
    const [from, to] = [columns[i - 1], columns[i + 1]].map((next, side) =>
      next ? (x(next.at) + x(at)) / 2 : x(at) + (side ? 6 : -6),
    );
    const tip = () => ({
      title: props.x.names ? name : `${props.x.label}: ${name}`,
      lines: props.lines.flatMap(({ name, colour }, j) =>
        points[j] ? [{ label: name, text: points[j].detail, colour }] : [],
      ),
    });
    return { x: from, y: top, width: to - from, height: floor - top, tip };
  });
  const marks = (
    <>
      {frame.marks}
      {own && (
        <Label
          class="strong"
          lines={[clipped(own.name, width - x.range()[0], 600)]}
          colour={own.colour}
          x={x.range()[0]}
          y={top - 13}
        />
      )}
      {lines.map((each) => (
        <Trace
          line={each}
          frame={frame}
          steps={props.steps}
          dots={props.dots && columns.length <= 40}
          faint={own && each !== own}
        />
      ))}
      {frame.over}
      {names.map((name, i) => (
        <Label
          class="strong"
          lines={name}
          colour={lines[i].colour}
          x={width - widest(names.flat(), 600) - 4}
          y={labelAt[i]}
        />
      ))}
    </>
  );
  return { height: frame.height, marks, spots };
}

function Trace(props: { line: Line; frame: Frame; steps?: boolean; dots?: boolean; faint?: boolean }): JSX.Element {
  const { points, colour, pale } = props.line;
  const { x, y } = props.frame;
  const curve = props.steps ? curveStepAfter : curveLinear;
  const band = (bounds: (point: Point) => readonly [number, number]): JSX.Element => {
    const shape = area<Point>(
      (point) => x(point.x),
      (point) => y(bounds(point)[0]),
      (point) => y(bounds(point)[1]),
    );
    return <path d={shape.curve(curve).digits(1)(points) ?? ''} fill={colour} fill-opacity={0.16} />;
  };
  const path = line<Point>(
    (point) => x(point.x),
    (point) => y(point.value),
  );
  const d = path.curve(curve).digits(1)(points) ?? '';
  if (props.faint) return <path d={d} fill="none" stroke={colour} opacity={0.7} />;
  return (
    <g>
      {band(({ low, high }) => [low, high])}
      {points[0].quartiles && band(({ quartiles, value }) => quartiles ?? [value, value])}
      <path class={pale ? 'trace dashed' : 'trace'} d={d} stroke={colour} />
      {(props.dots || points.length === 1) &&
        points.map((point) => <circle cx={x(point.x)} cy={y(point.value)} r={3} fill={colour} />)}
    </g>
  );
}
