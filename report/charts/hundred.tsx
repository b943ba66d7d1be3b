import { range, sum } from 'd3';
import type { JSX } from 'preact';
import { Label, PALE } from './axes.tsx';
import type { Bar } from './bars.tsx';
import { Figure, type FigureProps } from './figure.tsx';
import type { Drawing } from './plot.tsx';
import { LINE_HEIGHT, wrapped } from './text.ts';

export interface Share extends Bar {
  /** Tells it from the others without colour. */
  readonly shape?: keyof typeof SHAPES;
}

interface HundredProps extends FigureProps {
  /** Outcomes that exclude each other and sum to 1. */
  readonly shares: readonly Share[];
}

// Each is drawn about the origin, within 10 of it.
const SHAPES = {
  dot: 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0',
  ring: 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0M-5 0a5 5 0 1 1 10 0a5 5 0 1 1-10 0',
  diamond: 'M0-9.5 9.5 0 0 9.5-9.5 0z',
  cross: 'M-8-5-5-8 0-3 5-8 8-5 3 0 8 5 5 8 0 3-5 8-8 5-3 0z',
};

/** Whole numbers that sum to 100, the spare ones going to the largest remainders. */
export function outOfHundred(shares: readonly number[]): number[] {
  const total = sum(shares);
  const exact = shares.map((share) => (100 * share) / total);
  const counts = exact.map(Math.floor);
  const byRemainder = range(shares.length).sort((a, b) => (exact[b] % 1) - (exact[a] % 1));
  for (const i of byRemainder.slice(0, 100 - sum(counts))) counts[i]++;
  return counts;
}

/** An icon for each of a hundred trials. */
export function Hundred(props: HundredProps): JSX.Element {
  const { shares } = props;
  const counts = outOfHundred(shares.map(({ value }) => value));
  return (
    <Figure
      {...props}
      draw={(width) => draw(shares, counts, width)}
      table={() => ({
        header: ['Outcome', 'Of 100', 'Chance'],
        rows: shares.map(({ name, detail }, i) => [name, counts[i], detail]),
      })}
      csv={() => [
        ['outcome', 'value', 'low', 'high'],
        ...shares.map(({ name, value, low, high }) => [name, value, low, high]),
      ]}
    />
  );
}

function countText(count: number, share: number): string {
  if (count === 0 && share > 1e-9) return '<1';
  return count === 100 && share < 1 - 1e-9 ? '>99' : String(count);
}

function draw(shares: readonly Share[], counts: readonly number[], width: number): Drawing {
  const across = width > 640 ? 20 : 10;
  const pitch = Math.min(across === 20 ? 32 : 24, (width * (across === 20 ? 0.64 : 0.52)) / across);
  const icon = ({ shape = 'dot', colour, pale }: Share, x: number, y: number, size: number): JSX.Element => (
    <path
      d={SHAPES[shape]}
      transform={`translate(${x} ${y}) scale(${size / 20})`}
      fill={colour}
      fill-opacity={pale ? PALE : 1}
    />
  );
  const icons = shares.flatMap((share, i) => range(counts[i]).map(() => share));

  const left = across * pitch + (across === 20 ? 28 : 14);
  let y = 0;
  const entries = shares.map((share, i) => {
    const lines = wrapped(share.name, width - left - 58);
    const height = Math.max(30, lines.length * LINE_HEIGHT + 10);
    const tip = { title: share.name, lines: [{ label: 'Chance', text: share.detail }] };
    const spot = { x: left - 2, y, width: width - left + 2, height, tip: () => tip };
    const middle = y + height / 2;
    y += height;
    const marks = (
      <g>
        {icon(share, left + 7, middle, 17)}
        <Label class="large" anchor="end" lines={[countText(counts[i], share.value)]} x={left + 52} y={middle + 2} />
        <Label lines={lines} x={left + 58} y={middle} />
      </g>
    );
    return { spot, marks };
  });
  const marks = (
    <>
      {icons.map((share, i) =>
        icon(share, ((i % across) + 0.5) * pitch, (Math.floor(i / across) + 0.5) * pitch, pitch),
      )}
      {entries.map((entry) => entry.marks)}
    </>
  );
  return { height: Math.max(y, (100 / across) * pitch), marks, spots: entries.map(({ spot }) => spot) };
}
