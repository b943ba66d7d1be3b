// From estimates to what charts draw.

import type { Estimate, Outcome } from '../../study/run/answer.ts';
import { wilson, Z } from '../../study/run/wilson.ts';
import { type Figure, measureLabel, showChange, showFigure, showValue } from '../../study/wording/index.ts';
import type { Axis, Reading } from '../charts/axes.tsx';

export type Metric = Outcome['curves'][number]['track'];

export function readingOf(figure: Figure): Reading {
  const { value, low, high } = figure;
  return { value, low, high, text: showValue(figure), detail: showFigure(figure) };
}

export function changeOf(difference: Figure): Reading {
  const { value, low, high } = difference;
  const detail = showChange(difference);
  return { value, low, high, text: detail.replace(/ points$/, ''), detail };
}

export function axisOf(metric: Metric, label = measureLabel(metric)): Axis {
  return { label, include: [0], ...(metric.isChance && { percent: '%' }) };
}

export function changeAxisOf(metric: Pick<Metric, 'isChance' | 'unit'>): Axis {
  const label = `Change (${metric.isChance ? 'percentage points' : metric.unit})`;
  return { label, mark: { value: 0 }, ...(metric.isChance && { percent: '' }) };
}

export const CHANCE: Axis = { label: 'Chance', percent: '%', include: [0, 0.1] };

/** A chance below this is left to the table of every number. */
export const SLIGHT = 0.005;

/** 0 when exact. */
export function trialsOf({ estimates }: Outcome): number {
  return estimates[0].trials;
}

/** A share read off a distribution or a curve. Those have no intervals, so it gets Wilson's, which ignores pairing. */
export function shareOf(share: number, outcome: Outcome): Figure {
  const trials = trialsOf(outcome);
  const value = share < 1e-9 ? 0 : Math.min(1, share);
  if (trials === 0) return { value, low: value, high: value, isChance: true };
  return { value, ...wilson(value, Z ** 2 / trials), isChance: true };
}

/** The chance that it does not happen. */
export function opposite({ value, low, high }: Figure): Figure {
  return { value: 1 - value, low: 1 - high, high: 1 - low, isChance: true };
}

/** One figure less another that was sampled apart from it. */
export function unpairedChange(after: Estimate, before: Estimate): Estimate {
  const value = after.value - before.value;
  return {
    ...after,
    value,
    low: value - Math.hypot(after.value - after.low, before.high - before.value),
    high: value + Math.hypot(after.high - after.value, before.value - before.low),
    stdError: Math.hypot(after.stdError, before.stdError),
  };
}

export function named<Each extends Metric>(metrics: readonly Each[], name: string): Each | undefined {
  return metrics.find((metric) => metric.name === name);
}

/** Those of the whole trial or of a side, and not of a scene or a member. */
export function broad<Each extends Metric>(metrics: readonly Each[]): Each[] {
  return metrics.filter(({ scene, member }) => scene === undefined && member === undefined);
}
