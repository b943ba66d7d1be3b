import * as z from 'zod';
import { infoOf } from '../../rules/shared/keys.ts';
import type { Estimate } from '../run/answer.ts';
import { aimOf, metricNamed, SWEEP_PRECISION } from '../run/options.ts';
import { perform } from '../run/run.ts';
import type { Case, Draft } from '../scenario/draft.ts';
import { type Leaf, leavesOf } from '../scenario/leaves.ts';
import { settingsOf } from '../scenario/load.ts';
import { Problems } from '../scenario/problems.ts';
import { BASE, type Scenario } from '../scenario/scenario.ts';
import { type Analysis, type AnalysisOptions, conclude, estimateOf, leftOut } from './analysis.ts';

/** Changes are played in groups, each beside the base on the same dice. */
const GROUP = 12;
const NOT_STATS = ['tactics', 'effects', 'max_rounds'];

type Single = string | number | boolean;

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
  const path = leaf.path.join('.');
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

/** A stat that comes from an entry or a formula: setting it shows where the plan keeps it, and so what it is now. */
function valueInPlan(base: Case, resolved: (to: number) => Case | undefined): number | undefined {
  const find = (now: unknown, probed: unknown, probe: number): number | undefined => {
    if (typeof now === 'number') return probed === probe && now !== probe ? now : undefined;
    if (typeof now !== 'object' || typeof probed !== 'object' || !now || !probed) return undefined;
    const inside = Object.entries(now).map(([key, value]) =>
      find(value, (probed as Record<string, unknown>)[key], probe),
    );
    return inside.find((value) => value !== undefined);
  };
  for (const probe of [7, 2, 1]) {
    const plan = resolved(probe)?.plan;
    const value = plan === base.plan ? probe : plan && find(JSON.parse(base.plan), JSON.parse(plan), probe);
    if (typeof value === 'number') return value;
  }
  return undefined;
}
