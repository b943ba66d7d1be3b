import { mistakeIn } from '../../sim/mistake.ts';
import type { Answer, Estimate } from '../run/answer.ts';
import { halfWidth } from '../run/intervals.ts';
import type { Survey } from '../run/job.ts';
import { aimOf, metricNamed, SWEEP_PRECISION } from '../run/options.ts';
import { perform } from '../run/run.ts';
import { settingsOf } from '../scenario/load.ts';
import { readNumber } from '../scenario/numbers.ts';
import { BadInput, Problems, refuse } from '../scenario/problems.ts';
import { BASE, type Scenario } from '../scenario/scenario.ts';
import { type Analysis, type AnalysisOptions, conclude, estimateOf, leftOut } from './analysis.ts';

const MOST_SETTINGS = 2000;
/** Every setting gets a glance; those still in the running get a closer look, and the last few the full precision. */
const HEATS = [
  { trials: 400, most: (count: number) => Math.max(6, Math.ceil(count / 4)) },
  { trials: 3200, most: () => 3 },
];
/** How many half-widths a gap must be before it is believed: about three standard errors. */
const DOUBT = 1.5;

export interface Tried {
  readonly setting: string | number;
  /** The last and most precise that was made. */
  readonly estimate: Estimate;
}

export type Tune = Analysis<{
  readonly path: string;
  readonly metric: string;
  readonly target: number;
  /** The setting nearest the target. */
  readonly best: Tried;
  /** In the order given. */
  readonly tried: readonly Tried[];
  /** False if every setting is clearly on the same side of the target. */
  readonly reachable: boolean;
  /** False if the metric clearly both rises and falls along a range of numbers. */
  readonly monotonic: boolean;
}>;

export interface TuneOptions extends AnalysisOptions {
  /** `PATH=RANGE`, or a list. */
  readonly vary: string;
  /** `METRIC=VALUE` */
  readonly target: string;
}

/** Finds the setting at which a metric is nearest a target. It assumes nothing about the shape of the response. */
export async function tune(scenario: Scenario, options: TuneOptions): Promise<Tune> {
  const { draft } = scenario;
  const [setting] = settingsOf([options.vary], '--vary');
  const { path } = setting;
  const values = draft.sweep(setting);
  if (values.length > MOST_SETTINGS)
    throw new BadInput(`tune tries at most ${MOST_SETTINGS} settings; give the range a step, as in 0..10000 step 10`);
  const { metric, target } = targetOf(scenario, options.target);
  const question = (at: number) => ({
    values: { [path]: values[at].label },
    cases: [{ ...draft.with([{ ...setting, value: values[at].value }]).resolve(), variant: BASE }],
  });
  const problems = new Problems();
  for (const at of values.keys()) {
    const isMissing = problems.gather(() => question(at))?.cases[0].layout.metrics.every(({ name }) => name !== metric);
    if (isMissing) problems.add({ file: '--target' }, `there is no ${metric} where ${path} is ${values[at].label}`);
  }
  problems.throwIfAny();

  const aim = aimOf(scenario, { ...options, metric }, SWEEP_PRECISION * Math.max(1, Math.abs(target)));
  return perform(scenario, aim, options, async (job, folder) => {
    const answers: Answer[] = [];
    const estimateAt = (at: number): Estimate => estimateOf(answers[at].outcomes[0], metric) as Estimate;
    const miss = (at: number): number => Math.abs(estimateAt(at).value - target);
    const doubt = (at: number): number => DOUBT * halfWidth(estimateAt(at));
    let running = [...values.keys()];
    const play = async (survey: Pick<Survey, 'aim' | 'span'>): Promise<void> => {
      const found = await job.estimates({ ...survey, count: running.length, question: (i) => question(running[i]) });
      for (const [i, at] of running.entries()) answers[at] = found[i];
      running.sort((a, b) => miss(a) - miss(b) || a - b);
    };
    for (const [heat, { trials, most }] of HEATS.entries()) {
      await play({
        aim: { method: 'sample', trials: Math.min(trials, aim.trials ?? trials) },
        span: [heat / 5, (heat + 1) / 5],
      });
      const [leader] = running;
      running = running
        .filter((at) => miss(at) - doubt(at) <= miss(leader) + doubt(leader))
        .slice(0, most(values.length));
    }
    await play({ span: [HEATS.length / 5, 1] });

    const tried = values.map(({ label }, at) => ({ setting: label, estimate: estimateAt(at) }));
    const sides = new Set(tried.map(({ estimate: { low, high } }) => (target < low ? -1 : target > high ? 1 : 0)));
    const found = {
      path,
      metric,
      target,
      best: tried[running[0]],
      tried,
      reachable: sides.size > 1 || sides.has(0),
      monotonic: isMonotonic(tried),
    };
    folder.add('tune.csv', [path, 'metric', 'value', 'low', 'high', 'trials', 'nearest'], () =>
      tried.map(({ setting, estimate: { value, low, high, trials } }, at) => [
        setting,
        metric,
        value,
        low,
        high,
        trials,
        +(at === running[0]),
      ]),
    );
    const request = { vary: options.vary, target: options.target };
    return conclude(scenario, job, folder, { analysis: 'tune', request, found, answers, warnings: leftOut(scenario) });
  });
}

function targetOf(scenario: Scenario, text: string): { metric: string; target: number } {
  const place = { file: '--target' };
  const [, name, value] = /^(.+)=(.+)$/.exec(text) ?? refuse(place, `expected METRIC=VALUE, not "${text}"`);
  const metric = metricNamed(scenario, name);
  const mistake = mistakeIn(() => readNumber(value, false));
  const target = mistake ? refuse(place, mistake.message) : readNumber(value, false);
  if (metric.isChance && (target < 0 || target > 1))
    refuse(place, `${metric.name} is a chance, so write its target as 0.2 or 20%`);
  return { metric: metric.name, target };
}

function isMonotonic(tried: readonly Tried[]): boolean {
  if (tried.some(({ setting }) => typeof setting !== 'number')) return true;
  const ordered = tried.toSorted((a, b) => Number(a.setting) - Number(b.setting)).map(({ estimate }) => estimate);
  const goes = (way: number): boolean =>
    ordered.some((earlier, i) =>
      ordered
        .slice(i + 1)
        .some(
          (later) =>
            way * (later.value - earlier.value) > DOUBT * Math.hypot(halfWidth(earlier), halfWidth(later)) + 1e-9,
        ),
    );
  return !(goes(1) && goes(-1));
}
