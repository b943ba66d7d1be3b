import * as z from 'zod';
import type { Path } from '../../rules/shared/game.ts';
import { infoOf } from '../../rules/shared/keys.ts';
import { findName } from '../../sim/names.ts';
import type { Estimate } from '../run/answer.ts';
import { aimOf, metricNamed, SWEEP_PRECISION } from '../run/options.ts';
import { perform } from '../run/run.ts';
import type { Case, Draft } from '../scenario/draft.ts';
import { type Leaf, leavesOf } from '../scenario/leaves.ts';
import { settingsOf } from '../scenario/load.ts';
import { Problems } from '../scenario/problems.ts';
import { BASE, type Scenario } from '../scenario/scenario.ts';
import { valueAt } from '../scenario/validate.ts';
import { type Analysis, type AnalysisOptions, conclude, estimateOf, leftOut } from './analysis.ts';

/** Changes are played in groups, each beside the base on the same dice. */
const GROUP = 12;
const PROBES = [7, 2, 1, 0];
const SMALL_VALUES = [...Array(11).keys()];
const NOT_STATS = ['tactics', 'effects', 'max_rounds', 'repeat'];

type Single = string | number | boolean;
type Named = { readonly name?: string; readonly npc?: string };

/** What one more or one less of a stat is worth. A side is missing where the scenario would be invalid. */
export interface Weight {
  readonly path: string;
  readonly value: number;
  readonly less?: Estimate;
  readonly more?: Estimate;
}

/** What reading a rule the other way would change. */
export interface Ruling {
  readonly path: string;
  readonly value: Single;
  readonly alternative: Single;
  readonly difference: Estimate;
}

export type Weigh = Analysis<{
  /** The metric that is weighed, as the scenario stands. */
  readonly base: Estimate;
  /** Each list has the largest first. */
  readonly stats: readonly Weight[];
  readonly rulings: readonly Ruling[];
}>;

interface Change extends Case {
  readonly variant: string;
  readonly path: string;
  readonly value: Single;
  readonly to: Single;
}

/** Weighs every stat and every ruling of a scenario by its paired effect on one metric, by default the headline. */
export async function weigh(scenario: Scenario, options: AnalysisOptions = {}): Promise<Weigh> {
  const { draft } = scenario;
  const base = { ...draft.resolve(), variant: BASE };
  const metric = metricNamed(scenario, options.metric ?? (base.written.metric as string | undefined));
  const changes = leavesOf(draft.schema, base.filled)
    .flatMap((leaf) => changesOf(leaf, draft, base))
    .filter(({ plan, layout }) => plan !== base.plan && layout.metrics.some(({ name }) => name === metric.name));
  const question = (group: number) => ({
    values: {},
    cases: [base, ...changes.slice(group * GROUP, (group + 1) * GROUP)],
  });

  // A mean has no natural scale, so it gets a fixed number of trials unless a precision is asked for.
  const isUnscaled =
    !metric.isChance && [options, base.written].every(({ trials, precision }) => !trials && !precision);
  const aim = aimOf(
    scenario,
    { ...options, metric: metric.name, ...(isUnscaled && { trials: 40_000 }) },
    SWEEP_PRECISION,
  );
  return perform(scenario, aim, options, async (job, folder) => {
    const groups = await job.estimates({ count: Math.max(1, Math.ceil(changes.length / GROUP)), question });
    const outcomes = groups.flatMap((group) => group.outcomes.slice(1));
    const weighed = changes.map((change, i) => ({
      ...change,
      difference: estimateOf(outcomes[i], metric.name, 'differences') as Estimate,
    }));
    const size = (...differences: (Estimate | undefined)[]): number =>
      Math.max(...differences.map((it) => Math.abs(it?.value ?? 0)));

    const stats = new Map<string, Weight>();
    const rulings: Ruling[] = [];
    for (const { path, value, to, difference } of weighed) {
      if (path.startsWith('rules.')) rulings.push({ path, value, alternative: to, difference });
      else
        stats.set(path, { ...stats.get(path), path, value: Number(value), [to > value ? 'more' : 'less']: difference });
    }
    folder.add('weights.csv', ['path', 'from', 'to', 'metric', 'difference', 'low', 'high'], () =>
      weighed.map(({ path, value, to, difference: it }) => [
        path,
        cell(value),
        cell(to),
        it.name,
        it.value,
        it.low,
        it.high,
      ]),
    );
    const [first] = groups;
    const found = {
      base: estimateOf(first.outcomes[0], metric.name) as Estimate,
      stats: [...stats.values()].sort((a, b) => size(b.less, b.more) - size(a.less, a.more)),
      rulings: rulings.sort((a, b) => size(b.difference) - size(a.difference)),
    };
    const answers = [{ ...first, outcomes: [first.outcomes[0], ...outcomes] }];
    return conclude(scenario, job, folder, {
      analysis: 'weigh',
      request: {},
      found,
      answers,
      warnings: leftOut(scenario),
    });
  });
}

function cell(value: Single): string | number {
  return typeof value === 'boolean' ? String(value) : value;
}

function changesOf(leaf: Leaf, draft: Draft, base: Case): Change[] {
  const { schema } = leaf;
  const path = byName(leaf.path, base.written).join('.');
  const resolved = (to: Single): Case | undefined =>
    new Problems().gather(() => draft.with(settingsOf({ [path]: to })).resolve());
  const isStat =
    ['sides', 'setup', 'party', 'encounters'].includes(String(leaf.path[0])) &&
    !leaf.path.some((key) => NOT_STATS.includes(String(key)));
  const isRuling = leaf.path[0] === 'rules' && (infoOf(schema).why !== undefined || !(schema instanceof z.ZodNumber));
  let value = leaf.value as Single | undefined;
  let others: readonly Single[] = [];
  if (schema instanceof z.ZodNumber && schema.isInt && (isStat || isRuling)) {
    value ??= valueInPlan(base, resolved);
    others = value === undefined ? [] : [Number(value) - 1, Number(value) + 1];
  } else if (isRuling && schema instanceof z.ZodBoolean) others = [!value];
  else if (isRuling && schema instanceof z.ZodEnum) others = schema.options.filter((option) => option !== value);
  return others.flatMap((to) => {
    const changed = resolved(to);
    return changed && value !== undefined ? { ...changed, variant: `${path}=${to}`, path, value, to } : [];
  });
}

/** The path with each scene and member by name, where that tells it from the others in its list. */
function byName(path: Path, written: unknown): Path {
  return path.map((key, i) => {
    if (typeof key !== 'number') return key;
    const names = ((valueAt(written, path.slice(0, i)) ?? []) as Named[]).map(({ name, npc }) => name ?? npc ?? '');
    const name = names[key] ?? '';
    return /^\D/.test(name) && !/[[\]]/.test(name) && names.filter((other) => findName(other, [name])).length === 1
      ? name
      : key;
  });
}

/**
 * A stat that comes from an entry or a formula. Setting it shows where the plan may keep it or, if the plan keeps only
 * what follows from it, which value changes nothing. It has none if every value changes the plan, as a fixed spend does.
 */
function valueInPlan(base: Case, resolved: (to: number) => Case | undefined): number | undefined {
  const probes = PROBES.map((value) => ({ value, plan: resolved(value)?.plan ?? base.plan }));
  if (probes.every(({ plan }) => plan === base.plan)) return undefined;
  const now = valuesIn(base.plan);
  const candidates = probes.flatMap(({ value, plan }) =>
    [...valuesIn(plan)].flatMap(([place, probed]) =>
      probed === value && now.get(place) !== value ? [now.get(place)] : [],
    ),
  );
  // A party's plan also holds what was written, so it may gain a key.
  const keepsPlan = (value: unknown): value is number => {
    const set = typeof value === 'number' ? valuesIn(resolved(value)?.plan ?? '{}') : undefined;
    return set !== undefined && [...now].every(([place, held]) => set.get(place) === held);
  };
  return [...new Set(candidates)].find(keepsPlan) ?? SMALL_VALUES.find((value) => resolved(value)?.plan === base.plan);
}

/** Every single value in a plan, by its place. */
function valuesIn(plan: string): Map<string, unknown> {
  const values = new Map<string, unknown>();
  const add = (value: unknown, place: string): void => {
    if (typeof value !== 'object' || value === null) values.set(place, value);
    else for (const [key, inside] of Object.entries(value)) add(inside, `${place}/${key}`);
  };
  add(JSON.parse(plan), '');
  return values;
}
