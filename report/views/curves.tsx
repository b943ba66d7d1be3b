// What happens round by round.

import { extent, groups, range } from 'd3';
import type { JSX } from 'preact';
import type { Curve, CurvePoint, Outcome } from '../../study/run/answer.ts';
import { capitalised, measureLabel, ownerOf, showValue } from '../../study/wording/index.ts';
import type { Axis } from '../charts/axes.tsx';
import { type Line, Lines, type Point } from '../charts/lines.tsx';
import { type Cast, otherColour } from './cast.ts';
import { useChoice } from './parts.tsx';
import { axisOf, CHANCE, named, readingOf, shareOf, trialsOf } from './readings.ts';

/** An outcome to draw dashed beside the cast's own, and what the two are called. */
export interface Before {
  readonly outcome: Outcome;
  readonly names: readonly [before: string, after: string];
}

/** Curves stop once fewer trials than this are still going. */
const FEW = 0.005;
const MOST_POINTS = 200;

/** The most charts at once; the last of them then has a menu of all the rest. */
const MOST_CHARTS = 4;

/** How far a measure's means move, as a share of their size. */
function movementOf(curves: readonly Curve[]): number {
  const moves = curves.map(({ points }) => {
    const [least = 0, most = 0] = extent(points, ({ mean }) => mean);
    return (most - least) / Math.max(1, Math.abs(least), Math.abs(most));
  });
  return Math.max(...moves);
}

export function Curves({ cast, before }: { cast: Cast; before?: Before }): JSX.Element | null {
  const { outcome, scenes, noun } = cast;
  const outcomes = before ? [before.outcome, outcome] : [outcome];
  const all = groups(outcome.curves, ({ track }) => track.measure).map(([, curves]) => curves);
  const moving = all.filter((curves) => movementOf(curves) > FEW);
  const [chosen, menu] = useChoice('Show', moving.slice(MOST_CHARTS - 1), ([{ track }]) => measureLabel(track));

  const lastOf = ({ curves }: Outcome): number => {
    const points = curves[0]?.points ?? [];
    return (scenes.length === 0 && points.find(({ active }) => active < FEW)?.round) || (points.at(-1)?.round ?? 0);
  };
  const last = Math.max(...outcomes.map(lastOf));
  if (last < 2 && scenes.length === 0) return null;

  const unit = named(outcome.estimates, 'rounds')?.unit ?? 'steps';
  const step = scenes.length > 0 ? 'scene' : unit.replace(/s$/, '');
  const x: Axis =
    scenes.length > 0
      ? { label: 'After the scene', names: ['Start', ...scenes] }
      : { label: capitalised(unit), whole: true };
  // A curve that ends early has no trial still going, so it holds its last point.
  const shown = ({ points }: Curve): CurvePoint[] =>
    [...range(0, last, Math.ceil(last / MOST_POINTS)), last].map((round) => ({
      ...points[Math.min(round, points.length - 1)],
      round,
    }));
  const linesOf = (make: (each: Outcome) => Line[]): Line[] =>
    outcomes.flatMap((each, i) =>
      make(each).map((line) => ({
        ...line,
        name: [line.name, before?.names[i]].filter(Boolean).join(', ') || `All ${noun}s`,
        pale: before && i === 0,
      })),
    );

  const chartOf = (curves: readonly Curve[]): JSX.Element => {
    const [{ track }] = curves;
    const hasBands = !before && !track.isChance && curves.length <= 2 && !track.member;
    const bands = hasBands ? `, in bands that hold half and 90% of all ${noun}s` : '';
    const apart = hasBands && curves.length > 1;
    const thin = apart ? "; a thin line is the other side's" : '';
    const lineOf = (each: Outcome, curve: Curve, i: number): Line => ({
      name: ownerOf(curve.track),
      colour: curve.track.member ? otherColour(i, cast) : cast.colourOf(curve.track),
      points: shown(curve).map((point) =>
        track.isChance ? chanceAt(point.round, point.mean, each) : meanAt(point, each, hasBands),
      ),
    });
    return (
      <Lines
        title={`${capitalised(track.label)}, ${step} by ${step}`}
        note={`${track.isChance ? 'Chances' : 'Means'}${bands}${thin}. Finished ${noun}s keep their last value.`}
        x={x}
        y={axisOf(track)}
        dots={scenes.length > 0}
        apart={apart}
        lines={linesOf((each) =>
          each.curves
            .filter((curve) => curve.track.measure === track.measure)
            .map((curve, i) => lineOf(each, curve, i)),
        )}
      >
        {curves === chosen && menu}
      </Lines>
    );
  };
  // A stalemate stops at the round limit, but is still undecided there.
  const undecided = (each: Outcome): Line[] =>
    each.curves.slice(0, 1).map((curve) => ({
      name: '',
      colour: cast.colourOf({}),
      points: shown(curve).map(({ round, active }) =>
        chanceAt(round, Math.max(active, named(each.estimates, 'stalemate')?.value ?? 0), each),
      ),
    }));
  return (
    <>
      {moving.slice(0, MOST_CHARTS - 1).map(chartOf)}
      {chosen && chartOf(chosen)}
      {scenes.length === 0 && (
        <Lines
          title={`${capitalised(noun)}s still undecided after each ${step}`}
          note={cast.certainty}
          x={x}
          y={{ ...CHANCE, label: `Share of ${noun}s`, include: [0, 1] }}
          lines={linesOf(undecided)}
        />
      )}
    </>
  );
}

function chanceAt(x: number, share: number, outcome: Outcome): Point {
  return { x, ...readingOf(shareOf(share, outcome)) };
}

function meanAt({ round, mean, p05, p25, p75, p95 }: CurvePoint, outcome: Outcome, hasBands: boolean): Point {
  // A curve's mean has no interval. A rough one, from the percentiles, decides how many digits it shows.
  const half = trialsOf(outcome) && (0.6 * Math.max(p95 - p05, Math.abs(mean - p05))) / Math.sqrt(trialsOf(outcome));
  const text = showValue({ value: mean, low: mean - half, high: mean + half, isChance: false });
  if (!hasBands) return { x: round, value: mean, low: mean, high: mean, isBare: true, detail: text };
  const [low, high] = [p05, p95].map((value) => value.toLocaleString('en'));
  const detail = p05 === p95 && p05 === mean ? text : `${text} (9 in 10: ${low === high ? low : `${low} to ${high}`})`;
  return { x: round, value: mean, low: p05, high: p95, quartiles: [p25, p75], detail };
}
