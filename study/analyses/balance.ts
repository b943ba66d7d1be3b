import { stringify } from 'yaml';
import type { Written } from '../../rules/shared/game.ts';
import type { Answer, Interval } from '../run/answer.ts';
import type { Job, Survey } from '../run/job.ts';
import { aimOf, SWEEP_PRECISION } from '../run/options.ts';
import { perform } from '../run/run.ts';
import { Entries } from '../scenario/desk.ts';
import { settingsOf } from '../scenario/load.ts';
import { BadInput } from '../scenario/problems.ts';
import { BASE, type Scenario } from '../scenario/scenario.ts';
import { type Analysis, conclude, leftOut } from './analysis.ts';
import { againstTheRest, Field, intervalOf, type Score } from './field.ts';
import type { RankOptions } from './rank.ts';

const PASSES = 8;
const TRIALS_A_PASS = 1000;
/** The share of the progress bar that the search takes. */
const SEARCH = 0.4;

export interface Adjustment {
  readonly entry: string;
  readonly before: { readonly stat: number; readonly score: Interval };
  readonly after: { readonly stat: number; readonly score: Interval };
}

export type Balance = Analysis<{
  readonly vary: string;
  readonly stat: string;
  /** The least and the most that the stat was allowed. */
  readonly range: readonly [number, number];
  readonly adjustments: readonly Adjustment[];
  /** The best score less the worst, both measured on dice that the search did not see. */
  readonly spread: { readonly before: number; readonly after: number };
  /** The key and the file, in the run's folder, with which a scenario loads the new entries. */
  readonly catalogue: { readonly key: string; readonly file: string };
}>;

export interface BalanceOptions extends RankOptions {
  /** A stat and the values that it may take: `output=4..16`. */
  readonly balance: string;
}

/** Moves one stat of every entry until each scores as near 50% against the rest as it can. */
export async function balance(scenario: Scenario, options: BalanceOptions): Promise<Balance> {
  const balancer = new Balancer(scenario, new Field(scenario, options.vary), options.balance);
  const { key, stat, ids, allowed, original } = balancer;
  return perform(scenario, aimOf(scenario, options, SWEEP_PRECISION), options, async (job, folder) => {
    const stats = await balancer.search(job);
    const middle = (SEARCH + 1) / 2;
    const before = await balancer.measure(job, original, 'fresh', { span: [SEARCH, middle] });
    const after = await balancer.measure(job, stats, 'fresh', { span: [middle, 1] });
    const adjustments = ids.map((entry, i) => ({
      entry,
      before: { stat: original[i], score: intervalOf(before.scores[i]) },
      after: { stat: stats[i], score: intervalOf(after.scores[i]) },
    }));

    const own = (scenario.base.written[key] ?? {}) as Record<string, Written>;
    const file = `${key}.yaml`;
    folder.addText(
      file,
      stringify({ ...own, ...Object.fromEntries(ids.map((id, i) => [id, { ...own[id], [stat]: stats[i] }])) }),
    );
    folder.add('balance.csv', ['variant', 'entry', stat, 'score', 'low', 'high'], () =>
      (['before', 'after'] as const).flatMap((when) =>
        adjustments.map(({ entry, [when]: { stat, score } }) => [
          when,
          entry,
          stat,
          score.value,
          score.low,
          score.high,
        ]),
      ),
    );
    const request = { vary: options.vary, balance: options.balance };
    const found = {
      vary: options.vary,
      stat,
      range: [allowed[0], allowed[allowed.length - 1]] as const,
      adjustments,
      spread: { before: spreadOf(before.scores), after: spreadOf(after.scores) },
      catalogue: { key, file },
    };
    const answers = Object.entries({ before, after }).flatMap(([variant, field]) =>
      field.answers.map((answer) => ({ ...answer, outcomes: [{ ...answer.outcomes[0], variant }] })),
    );
    return conclude(scenario, job, folder, {
      analysis: 'balance',
      request,
      found,
      answers,
      warnings: leftOut(scenario),
    });
  });
}

function spreadOf(scores: readonly Score[]): number {
  const values = scores.map(({ value }) => value);
  return Math.max(...values) - Math.min(...values);
}

class Balancer {
  readonly key: string;
  readonly stat: string;
  readonly ids: string[];
  /** Ascending. */
  readonly allowed: number[];
  readonly original: number[];

  constructor(
    private readonly scenario: Scenario,
    private readonly field: Field,
    request: string,
  ) {
    const { draft, base } = scenario;
    const { catalogue } = field;
    if (!catalogue)
      throw new BadInput('balancing changes the entries of a catalogue, so --vary must name one, as in --vary ship');
    this.key = catalogue.key;
    this.ids = field.entries.map(({ label }) => label);
    const [written] = settingsOf([request], '--balance');
    const setting = { ...written, path: `${this.key}.${this.ids[0]}.${written.path}` };
    this.stat = String(draft.follow(setting)[2].key);
    this.allowed = [...new Set(draft.sweep(setting).map(({ label }) => Number(label)))].sort((a, b) => a - b);
    const entries = new Entries(base.written, () => {});
    this.original = this.ids.map((id) => Number(entries.get(catalogue, id)[this.stat]));
    if (this.allowed.length < 2 || [...this.allowed, ...this.original].some(Number.isNaN)) {
      throw new BadInput(`--balance takes a number that every entry has, and a range for it, as in ${this.stat}=4..16`);
    }
    const override = field.overrides().find((path) => path.endsWith(`.${this.stat}`));
    if (override)
      throw new BadInput(`${override} is written in the scenario and would override every entry; remove it`);
    for (const value of this.allowed) this.draftWith(this.ids.map(() => value)).resolve();
  }

  /** Newton's method on all entries at once, in ever shorter strides. Gives the most even field that it met. */
  async search(job: Job): Promise<number[]> {
    const { allowed } = this;
    const nearest = (stat: number): number =>
      allowed.reduce((best, it) => (Math.abs(it - stat) < Math.abs(best - stat) ? it : best));
    const width = allowed[allowed.length - 1] - allowed[0];
    let stats = this.original.map(nearest);
    let best = { stats, unevenness: Infinity };
    for (let pass = 0; pass < PASSES; pass++) {
      // Each entry's slope comes from a variant in which it alone, in the first seat, has its stat moved.
      const nudged = stats
        .map((stat) => {
          const at = allowed.indexOf(stat);
          return allowed[at + 2] ?? allowed[Math.max(0, at - 2)] ?? stat;
        })
        .map((stat, i) => (stat === stats[i] ? allowed[allowed.length - 1] : stat));
      const span = [(SEARCH * pass) / PASSES, (SEARCH * (pass + 1)) / PASSES] as const;
      const { scores, answers } = await this.measure(
        job,
        stats,
        'search',
        { span, aim: { method: 'sample', trials: TRIALS_A_PASS } },
        nudged,
      );
      const unevenness = scores.reduce((sum, { value }) => sum + (value - 0.5) ** 4, 0);
      if (unevenness < best.unevenness) best = { stats, unevenness };

      const stride = width / (2 + pass);
      const next = stats.map((stat, i) => {
        const own = answers.filter(({ values }) => values.first === this.ids[i]);
        const gain = own.reduce(
          (sum, { outcomes }) => sum + this.field.firstSeatScore(outcomes[1], 'differences').value,
          0,
        );
        const move = gain === 0 ? 0 : ((0.5 - scores[i].value) * own.length * (nudged[i] - stat)) / gain;
        return nearest(stat + Math.max(-stride, Math.min(stride, move)));
      });
      if (String(next) === String(stats)) break;
      stats = next;
    }
    return best.stats;
  }

  /** Each entry's score against the rest, when they have these stats. */
  async measure(
    job: Job,
    stats: readonly number[],
    dice: string,
    survey: Pick<Survey, 'aim' | 'span'>,
    nudged?: readonly number[],
  ): Promise<{ scores: Score[]; answers: Answer[] }> {
    const { ids, field } = this;
    const pairs = [...ids.keys()].flatMap((i) => [...ids.keys()].filter((j) => j !== i).map((j) => [i, j]));
    const draft = this.draftWith(stats);
    const question = (index: number) => {
      const [i, j] = pairs[index];
      const matched = draft.with(field.matchUp(i, j));
      const variant = nudged && matched.with(settingsOf({ [this.pathOf(i)]: nudged[i] }, '--balance'));
      const cases = [
        { ...matched.resolve(), variant: BASE },
        ...(variant ? [{ ...variant.resolve(), variant: 'nudged' }] : []),
      ];
      return { values: { first: ids[i], second: ids[j] }, cases, dice: `/${dice}/${i}/${j}` };
    };
    const answers = await job.estimates({ ...survey, count: pairs.length, question });
    const matrix = ids.map((): Score[] => []);
    for (const [index, [i, j]] of pairs.entries()) matrix[i][j] = field.firstSeatScore(answers[index].outcomes[0]);
    return { scores: ids.map((_, i) => againstTheRest(matrix, i)), answers };
  }

  private pathOf(entry: number): string {
    return `${this.key}.${this.ids[entry]}.${this.stat}`;
  }

  private draftWith(stats: readonly number[]) {
    return this.scenario.draft.with(
      settingsOf(Object.fromEntries(stats.map((stat, i) => [this.pathOf(i), stat])), '--balance'),
    );
  }
}
