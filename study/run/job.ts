import { LIMITS } from '../../sim/limits.ts';
import { Workers } from '../../workers/pool.ts';
import type { Address } from '../../workers/shelf.ts';
import { BadInput, refuseMistake } from '../scenario/problems.ts';
import type { Question } from '../scenario/scenario.ts';
import { type Answer, Interrupted, type Stop } from './answer.ts';
import { examplesOf, isLong } from './hosting.ts';
import type { Aim, RunOptions } from './options.ts';
import { FIRST_CHECK, likelyTrials, mostTrials, rungFor, widest } from './precision.ts';
import { Dealer, emptyTallies, type Manner } from './sample.ts';
import { answerTo, type Finding } from './summarize.ts';

/** Fewer trials than this in all are played before threads could start. */
const TINY = 50_000;
/** The solver's budgets in steps. `auto` may spend a share of the trials that sampling would take. */
const BUDGET = { least: 2000, perTrial: 0.05, withoutThreads: 200_000, exact: 12_000_000 };

/** A list of questions, each made only when its turn comes. */
export interface Survey {
  readonly count: number;
  question(index: number): Question;
  /** In place of the job's own. */
  readonly aim?: Omit<Aim, 'seed'>;
  /** The stretch of the job's progress that it covers; by default all. */
  readonly span?: readonly [from: number, to: number];
  /** For a shard: the first trial, which is even. */
  readonly first?: number;
  readonly skipsCurves?: boolean;
}

type Report = (share: number, finding: Finding) => void;

/** Answers questions about one kind of scenario, on one seed and one set of workers. `close` it when done. */
export class Job {
  readonly started = new Date();
  private readonly workers: Workers;
  private readonly dealer: Dealer;
  private readonly stopping = new AbortController();
  /** Aborted by an interruption, or by closing after a failure. */
  private readonly signal = this.stopping.signal;
  private readonly stops = new Set<Stop>();

  constructor(
    private readonly address: Address,
    readonly aim: Aim,
    private readonly options: RunOptions,
  ) {
    this.workers = options.workers instanceof Workers ? options.workers : new Workers(options.workers);
    // Not AbortSignal.any, whose signals Node keeps for as long as they have a listener.
    options.signal?.addEventListener('abort', () => this.stopping.abort(), { signal: this.signal });
    if (options.signal?.aborted) this.stopping.abort();
    this.dealer = new Dealer(this.workers, address, aim.seed, this.signal);
  }

  /** So far, counting each variant's. */
  get trialsPlayed(): number {
    return this.dealer.trialsPlayed;
  }

  get threads(): number {
    return this.workers.started ? this.workers.size : 0;
  }

  get stopped(): Stop {
    return (['interrupted', 'precision', 'trials'] as const).find((stop) => this.stops.has(stop)) ?? 'solved';
  }

  /**
   * Works through a survey in order, keeping all threads busy and only a few findings in memory. After an
   * interruption it gives those that have any trials.
   */
  async *findings(survey: Survey): AsyncGenerator<Finding> {
    const { signal } = this;
    const { onProgress } = this.options;
    const { count, span: [from, to] = [0, 1] } = survey;
    const underWay: Promise<Finding | undefined>[] = [];
    const shares = new Map<number, number>();
    let finished = 0;
    const begin = async (index: number): Promise<Finding | undefined> => {
      const report: Report = (share, finding) => {
        shares.set(index, share);
        const done = [...shares.values()].reduce((sum, each) => sum + each, finished) / count;
        if (to > from)
          onProgress?.({
            share: from + (to - from) * done,
            trials: this.trialsPlayed,
            answer: () => answerTo(finding),
          });
      };
      const finding = await this.find(survey.question(index), survey, manner, report).catch(refuseMistake);
      this.stops.add(finding?.stopped ?? 'interrupted');
      if (finding && finding.stopped !== 'interrupted') report(1, finding);
      shares.delete(index);
      finished++;
      return finding;
    };
    if (count > 20) await this.workers.start();
    const aimed = { ...survey, aim: survey.aim ?? this.aim };
    const { size } = this.workers;
    const manner = { skipsCurves: survey.skipsCurves, examples: examplesOf(aimed, size) };
    const atOnce = isLong(aimed, size) ? 2 : 3 * size;
    for (let next = 0; next < count || underWay.length > 0; ) {
      while (next < count && underWay.length < atOnce) {
        underWay.push(begin(next++));
        // A failure is thrown when its turn comes.
        underWay.at(-1)?.catch(() => {});
      }
      const finding = await underWay.shift();
      if (finding) yield finding;
      if (signal.aborted && next < count) {
        this.stops.add('interrupted');
        next = count;
      }
    }
  }

  /** The whole survey's answers, without distributions and curves. An analysis cannot use a part, so this throws `Interrupted`. */
  async estimates(survey: Survey): Promise<Answer[]> {
    const answers: Answer[] = [];
    for await (const finding of this.findings({ ...survey, skipsCurves: true })) answers.push(answerTo(finding, false));
    if (this.stopped === 'interrupted') throw new Interrupted();
    return answers;
  }

  async close(): Promise<void> {
    this.stopping.abort();
    if (this.workers !== this.options.workers) await this.workers.close();
  }

  private async find(question: Question, survey: Survey, manner: Manner, report: Report): Promise<Finding | undefined> {
    const { aim = this.aim, count, first = 0 } = survey;
    let expected = mostTrials(aim);
    const solved = aim.method === 'sample' ? undefined : await this.solve(question, aim.method, expected);
    if (solved) return solved;

    if (expected * question.cases.length * count > TINY) await this.workers.start();
    const tallies = emptyTallies(question);
    const finding: Finding = { question, tallies, stopped: aim.trials === undefined ? 'precision' : 'trials' };
    const onBatch = (): void => report(Math.min(1, tallies[0].trials / expected), finding);
    for (let end = aim.trials ?? FIRST_CHECK; tallies[0].trials < end; ) {
      const { trials } = tallies[0];
      const likely = trials === 0 ? likelyTrials(aim) : expected;
      const horizon = isLong({ count, aim }, this.workers.size) ? first + likely : undefined;
      const range = { first: first + trials, end: first + end, shared: count < this.workers.size * 2, horizon };
      await this.dealer.deal(question, tallies, range, manner, onBatch);
      if (tallies[0].trials < end) return tallies[0].trials > 0 ? { ...finding, stopped: 'interrupted' } : undefined;
      if (aim.precision === undefined) break;
      expected = end * (widest(question, tallies, aim.metric) / aim.precision) ** 2;
      if (expected > LIMITS.trials) throw new BadInput(`that precision would take over ${LIMITS.trials} trials`);
      if (expected > end) end = rungFor(Math.min(expected, 100 * end));
    }
    return finding;
  }

  private async solve(question: Question, method: Aim['method'], trials: number): Promise<Finding | undefined> {
    const { address, workers, signal } = this;
    const plans = question.cases.map(({ plan }) => plan);
    const wanted = Math.min(
      BUDGET.exact,
      method === 'exact' ? Infinity : Math.max(BUDGET.least, trials * BUDGET.perTrial),
    );
    try {
      // Unless it is solved, so many trials will need the threads.
      if (method === 'auto' && wanted > BUDGET.withoutThreads) await workers.start();
      const first = workers.started ? wanted : Math.min(wanted, BUDGET.withoutThreads);
      // Aborting a task ends its thread, which is worth it only for a long one.
      const solve = (budget: number) =>
        workers.run({ job: 'solve', address, plans, budget }, budget > BUDGET.withoutThreads ? signal : undefined);
      let result = await solve(first);
      if ('refused' in result && first < wanted) {
        await workers.start();
        result = await solve(wanted);
      }
      if (!('refused' in result)) return { question, solutions: result, stopped: 'solved' };
      if (method === 'auto') return undefined;
      throw new BadInput(
        `this scenario is too large to solve exactly: ${result.refused}; sample it with --method sample`,
      );
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }
}
