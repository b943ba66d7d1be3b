import { setImmediate } from 'node:timers/promises';
import { ScriptedDice } from '../../sim/dice/scripted.ts';
import { asWritten, compile, type Term } from '../../sim/effects/expression.ts';
import { LIMITS } from '../../sim/limits.ts';
import { findName } from '../../sim/names.ts';
import { type Line, Trials } from '../../sim/replay.ts';
import type { Metric } from '../../sim/sheet.ts';
import { headlines } from '../run/answer.ts';
import { aimOf, type RunOptions, requireWhole } from '../run/options.ts';
import { BadInput, chosen, locating, refuseMistake } from '../scenario/problems.ts';
import { BASE, type Scenario } from '../scenario/scenario.ts';

const MOST_SEARCHED = 1_000_000;
const TYPICAL_OF = 1000;

export type { Line as ReplayLine };

export interface ReplayOptions extends Pick<RunOptions, 'seed' | 'signal'> {
  /** From 0. With `where`, the search starts here. */
  readonly trial?: number;
  /** A condition on the trial's metrics: `crew.all_dead`, `rounds > 10 and crew.win`. */
  readonly where?: string;
  /** The trial nearest the middle in all its metrics. */
  readonly typical?: boolean;
  readonly variant?: string;
  /** The cell of a sweep, from 0 in the order of the results. */
  readonly cell?: number;
}

export interface Replay {
  readonly name: string;
  readonly seed: string;
  readonly variant: string;
  readonly values: Readonly<Record<string, string | number>>;
  readonly trial: number;
  readonly lines: readonly Line[];
  /** How this one trial came out; a chance is 1 or 0. */
  readonly metrics: readonly (Metric & { readonly value: number })[];
}

/** Tells one trial, the very one that a run on the same seed counts. Rejects with `BadInput`. */
export function replay(scenario: Scenario, options: ReplayOptions = {}): Promise<Replay> {
  return findAndTell(scenario, options).catch(refuseMistake);
}

async function findAndTell(scenario: Scenario, options: ReplayOptions): Promise<Replay> {
  const { where, typical, cell = 0, signal } = options;
  requireWhole('trial', options.trial, LIMITS.trials, 0);
  requireWhole('cell', cell, scenario.cells - 1, 0);
  if (typical && (where !== undefined || options.trial !== undefined))
    throw new BadInput('a typical trial cannot also be chosen by number or condition');
  const { seed } = aimOf(scenario, { seed: options.seed });
  const { values, cases } = scenario.question(cell);
  const names = cases.map(({ variant }) => variant);
  const variant = chosen('variant', options.variant ?? BASE, names);
  const trials = new Trials(cases[names.indexOf(variant)].seat, seed, { coded: scenario.draft.context.shelf.coded });

  let trial = typical ? mostTypical(trials) : (options.trial ?? 0);
  if (where !== undefined) trial = await firstWhere(trials, where, trial, signal);
  const told = trials.tell(trial);
  const metrics = trials.metrics.map((metric, at) => ({ ...metric, value: told.values[at] / metric.divisor }));
  return { name: scenario.name, seed, variant, values, trial, lines: told.lines, metrics };
}

async function firstWhere(trials: Trials, where: string, from: number, signal?: AbortSignal): Promise<number> {
  let values = trials.values(from);
  const names = new Map<string, Term>(
    trials.metrics.map(({ name, isChance, divisor }, at) => [
      asWritten(name),
      { type: isChance ? 'flag' : 'number', read: () => values[at] / divisor },
    ]),
  );
  const holds = conditionOf(where, names);
  for (let trial = from, paused = performance.now(); trial < from + MOST_SEARCHED; trial++) {
    values = trials.values(trial);
    if (holds() !== 0) return trial;
    if (trial % 64 !== 0 || performance.now() - paused < 20) continue;
    await setImmediate(undefined, { signal });
    paused = performance.now();
  }
  throw new BadInput(`in ${MOST_SEARCHED.toLocaleString('en')} trials from number ${from}, none has ${where}`);
}

function conditionOf(where: string, names: ReadonlyMap<string, Term>): () => number {
  // A metric's name alone needs no parsing, so it may hold anything that a member's name can.
  const metric = names.get(findName(asWritten(where.trim()), names.keys()) ?? '');
  return locating(
    ({ message, offset }) => ({ file: '--where', line: 1, column: offset + 1, message }),
    () => metric?.read ?? compile(where, { names, dice: new ScriptedDice([]) }, 'flag'),
  );
}

/** Of the trials that come out the commonest way, the one nearest their median in every metric. */
function mostTypical(trials: Trials): number {
  const { metrics } = trials;
  const all = Array.from({ length: TYPICAL_OF }, (_, trial) => ({ trial, values: [...trials.values(trial)] }));
  const leading = headlines(metrics).map((metric) => metrics.indexOf(metric));
  const ways = all.map(({ values }) => String(leading.map((at) => values[at])));
  const [rows] = [...new Set(ways)]
    .map((way) => all.filter((_, i) => ways[i] === way))
    .sort((a, b) => b.length - a.length);
  const distances = rows.map(() => 0);
  for (const at of metrics.keys()) {
    const column = rows.map(({ values }) => values[at]).sort((a, b) => a - b);
    const [low, median, high] = [0.1, 0.5, 0.9].map((share) => column[Math.floor(share * column.length)]);
    for (const [i, { values }] of rows.entries())
      distances[i] += ((values[at] - median) / Math.max(1, high - low)) ** 2;
  }
  return rows[distances.indexOf(Math.min(...distances))].trial;
}
