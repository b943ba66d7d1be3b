import type { JSX } from 'preact';
import { type Axis, frameOf } from './axes.tsx';
import { type Bin, binned, type Weighed } from './bins.ts';
import { Figure, type FigureProps } from './figure.tsx';
import type { Drawing } from './plot.tsx';

interface HistogramProps extends FigureProps {
  readonly x: Axis;
  /** What the heights are, such as "Share of fights". */
  readonly share: string;
  readonly points: readonly Weighed[];
  readonly colour: string;
  format(probability: number): string;
}

export function Histogram(props: HistogramProps): JSX.Element {
  const { x, share, points, format } = props;
  const bins = binned(points);
  return (
    <Figure
      {...props}
      draw={(width) => draw(props, bins, width)}
      table={() => ({ header: [x.label, share], rows: bins.map((bin) => [nameOf(bin), format(bin.probability)]) })}
      csv={() => [[x.label, 'probability'], ...points.map(({ value, probability }) => [value, probability])]}
    />
  );
}

function nameOf({ values }: Bin): string {
  return [...new Set(values)].map((value) => value.toLocaleString('en')).join(' to ');
}

function draw(
  { x: axis, share, colour, points, format }: HistogramProps,
  bins: readonly Bin[],
  width: number,
): Drawing {
  const whole = points.every(({ value }) => Number.isInteger(value));
  // A few bars are each named, unless gaps between them leave some too narrow for that.
  const isFew = bins.length > 0 && bins[bins.length - 1].to - bins[0].from < 4.5 * (bins[0].to - bins[0].from);
  const { x, y, top, floor, height, marks, over } = frameOf(
    {
      x: { ...axis, whole, ticks: isFew ? bins.map(({ values }) => values[0]) : undefined },
      y: { label: share, percent: '%', include: [0] },
    },
    { x: bins.flatMap(({ from, to }) => [from, to]), y: bins.map(({ probability }) => probability) },
    { width, inset: Math.max(0, (width - 80 * bins.length - 50) / 2) * +(bins.length < 3) },
  );
  const spots = bins.map((bin) => ({
    x: x(bin.from),
    y: top,
    width: x(bin.to) - x(bin.from),
    height: floor - top,
    tip: () => ({ title: `${axis.label}: ${nameOf(bin)}`, lines: [{ label: share, text: format(bin.probability) }] }),
  }));
  const columns = bins.map(({ probability }, i) => {
    const gap = Math.min(6, 0.12 * spots[i].width);
    return (
      <rect
        x={spots[i].x + gap / 2}
        width={spots[i].width - gap}
        y={y(probability)}
        height={floor - y(probability)}
        fill={colour}
      />
    );
  });
  return {
    height,
    spots,
    marks: (
      <>
        {marks}
        {columns}
        {over}
      </>
    ),
  };
}
