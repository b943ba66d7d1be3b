import { sum, tickStep } from 'd3';

export interface Weighed {
  readonly value: number;
  readonly probability: number;
}

/** Holds the values from `from` up to, but not including, `to`. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  /** The least and the greatest value in it. */
  readonly values: readonly [number, number];
  readonly probability: number;
}

/** The share at the far end that one last bin gathers, so that a long tail does not flatten the rest. */
const TAIL = 0.002;
const MOST_BINS = 40;

/** Bins of one width for points in order of value: a bin for each value if they are few, else round ranges. */
export function binned(points: readonly Weighed[]): Bin[] {
  if (points.length === 0) return [];
  let last = points.length - 1;
  const total = sum(points, ({ probability }) => probability);
  for (let beyond = 0; last > 0 && beyond + points[last].probability < TAIL * total; last--)
    beyond += points[last].probability;
  const [least, most] = [points[0].value, points[last].value];
  const gaps = points.slice(1, last + 1).map(({ value }, i) => value - points[i].value);
  const grain = gaps.length > 0 ? gaps.reduce((a, b) => Math.min(a, b)) : 1;
  const isFine = (most - least) / grain <= MOST_BINS;
  const step = isFine ? grain : tickStep(least, most, MOST_BINS / 1.5);
  const start = isFine ? least - step / 2 : Math.floor(least / step) * step - (Number.isInteger(grain) ? 0.5 : 0);
  // The slack keeps a value on a bin's edge from falling short of it by rounding.
  const indexOf = (value: number): number => Math.floor((value - start) / step + 1e-9);

  const bins = new Map<number, Bin>();
  for (const { value, probability } of points) {
    const index = Math.min(indexOf(value), indexOf(most) + 1);
    const earlier = bins.get(index);
    bins.set(index, {
      from: start + index * step,
      to: start + (index + 1) * step,
      values: [earlier?.values[0] ?? value, value],
      probability: probability + (earlier?.probability ?? 0),
    });
  }
  return [...bins.values()];
}
