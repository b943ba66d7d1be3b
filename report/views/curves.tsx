// What happens round by round.

import { groups, range } from 'd3';
import type { JSX } from 'preact';
import type { Curve, CurvePoint, Outcome } from '../../study/run/answer.ts';
import { capitalised, ownerOf, showValue } from '../../study/wording/index.ts';
import type { Axis } from '../charts/axes.tsx';
import { type Line, Lines, type Point } from '../charts/lines.tsx';
import { type Cast, otherColour } from './cast.ts';
import { axisOf, CHANCE, named, readingOf, shareOf, trialsOf } from './readings.ts';

/** An outcome to draw dashed beside the cast's own, and what the two are called. */
export interface Before {
  readonly outcome: Outcome;
  readonly names: readonly [before: string, after: string];
}

/** Curves stop once fewer trials than this are still going. */
const FEW = 0.005;
const MOST_POINTS = 200;

export function Curves({ cast, before }: { cast: Cast; before?: Before }): JSX.Element | null {
  const { outcome, scenes, noun } = cast;
  const outcomes = before ? [before.outcome, outcome] : [outcome];
  const lastOf = ({ curves }: Outcome): number => {
    const points = curves[0]?.points ?? [];
    return (scenes.length === 0 && points.find(({ active }) => active < FEW)?.round) || (points.at(-1)?.round ?? 0);
  };
  const last = Math.max(...outcomes.map(lastOf));
  if (last < 2 && scenes.length === 0) return null;

  const unit = named(outcome.estimates, 'rounds')?.unit ?? 'rounds';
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

  const moving = groups(outcome.curves, ({ track }) => track.measure).filter(([, curves]) =>
    curves.some(({ points }) => points.some(({ mean }) => Math.abs(mean - points[0].mean) > 1e-9)),
  );
  return (
    <>
      {moving.map(([measure, curves]) => {
        const [{ track }] = curves;
        const hasBands = !before && !track.isChance && curves.length <= 2 && !track.member;
        const bands = hasBands ? `, in bands that hold half and 90% of all ${noun}s` : '';
        return (
          <Lines
            title={`${capitalised(track.label)}, ${step} by ${step}`}
            note={`Means${bands}. Finished ${noun}s keep their last value.`}
            x={x}
            y={axisOf(track)}
            dots={scenes.length > 0}
            apart={hasBands && curves.length > 1}
            lines={linesOf((each) =>
              each.curves
                .filter((curve) => curve.track.measure === measure)
                .map((curve, i) => ({
                  name: ownerOf(curve.track),
                  colour: track.member ? otherColour(i, cast) : cast.colourOf(curve.track),
                  points: shown(curve).map((point) =>
                    track.isChance ? chanceAt(point.round, point.mean, each) : meanAt(point, each, hasBands),
                  ),
                })),
            )}
          />
        );
      })}
      {scenes.length === 0 && outcome.curves.length > 0 && (
        <Lines
          title={`${capitalised(noun)}s still going after each ${step}`}
          note={cast.certainty}
          x={x}
          y={{ ...CHANCE, label: `Share of ${noun}s`, include: [0, 1] }}
          lines={linesOf((each) =>
            each.curves.slice(0, 1).map((curve) => ({
              name: '',
              colour: cast.colourOf({}),
              points: shown(curve).map(({ round, active }) => chanceAt(round, active, each)),
            })),
          )}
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
  if (!hasBands) return { x: round, value: mean, low: mean, high: mean, detail: text };
  const [low, high] = [p05, p95].map((value) => value.toLocaleString('en'));
  const detail = p05 === p95 && p05 === mean ? text : `${text} (9 in 10: ${low === high ? low : `${low} to ${high}`})`;
  return { x: round, value: mean, low: p05, high: p95, quartiles: [p25, p75], detail };
}
