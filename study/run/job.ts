import { LIMITS } from '../../sim/limits.ts';
import type { Tally } from '../../sim/sample/tally.ts';
import type { Metric } from '../../sim/sheet.ts';
import { Workers } from '../../workers/pool.ts';
import type { Address } from '../../workers/shelf.ts';
import { BadInput } from '../scenario/problems.ts';
import type { Question } from '../scenario/scenario.ts';
import { type Answer, headlines, type Stop } from './answer.ts';
import { halfWidth, Z } from './intervals.ts';
import type { Aim, RunOptions } from './options.ts';
import { Dealer, emptyTallies } from './sample.ts';
import { sampledAnswer, sampledEstimates, solvedAnswer } from './summarize.ts';

const FIRST_CHECK = 10_000;
/** Precision is checked only at counts on a fixed ladder, whose rungs are this far apart. */
const RUNG = 1.02;
/** Fewer trials than this in all are played before threads could start. */
const TINY = 50_000;
/** The solver's budgets in steps. `auto` may spend a share of the trials that sampling would take. */
const BUDGET = { least: 20_000, perTrial: 0.1, withoutThreads: 200_000, exact: 12_000_000 };

/** Answers questions about one kind of scenario, on one seed and one set of workers. `close` it when done. */
export class Job {
  readonly started = new Date();
  private readonly workers: Workers;
  private readonly dealer: Dealer;

  constructor(
    private readonly address: Address,
    readonly aim: Aim,
    private readonly options: RunOptions,
  ) {
    this.workers = options.workers instanceof Workers ? options.workers : new Workers(options.workers);
    this.dealer = new Dealer(this.workers, address, aim.seed, options.signal);
  }

  /** So far, counting each variant's. */
  get trialsPlayed(): number {
    return this.dealer.trialsPlayed;
  }

  get threads(): number {
    return this.workers.started ? this.workers.size : 0;
  }

  /**
   * Answers `count` questions in order, keeping all threads busy and only a few answers in memory. After an
   * interruption it gives those that have any trials.
   */
  async *answers(count: number, questionAt: (index: number) => Question, aim = this.aim): AsyncGenerator<Answer> {
    const { signal, onProgress } = this.options;
    const underWay: Promise<Answer | undefined>[] = [];
    const shares = new Map<number, number>();
    let finished = 0;
    const begin = async (index: number): Promise<Answer | undefined> => {
      const report = (share: number, answer: () => Answer): void => {
        shares.set(index, share);
        const done = [...shares.values()].reduce((sum, each) => sum + each, finished);
        onProgress?.({ share: done / count, trials: this.trialsPlayed, answer });
      };
      const answer = await this.answer(questionAt(index), aim, count, report);
      if (answer && !signal?.aborted) report(1, () => answer);
      shares.delete(index);
      finished++;
      return answer;
    };
    if (count > 20) await this.workers.start();
    for (let next = 0; next < count || underWay.length > 0; ) {
      while (next < count && underWay.length < 3 * this.workers.size) {
        underWay.push(begin(next++));
        // A failure is thrown when its turn comes.
        underWay.at(-1)?.catch(() => {});
      }
      const answer = await underWay.shift();
      if (answer) yield answer;
      if (signal?.aborted) next = count;
    }
  }

  /** Plays a range of one question's trials into raw tallies. */
  async tally(question: Question, first: number, end: number, tallies = emptyTallies(question)): Promise<Tally[]> {
    if ((end - first) * question.cases.length > TINY) await this.workers.start();
    await this.dealer.deal(question, tallies, { first, end, shared: true });
    return tallies;
  }

  /** Why the job stopped, given the answers to its `count` questions. */
  stopOf(answers: readonly Pick<Answer, 'stopped'>[], count: number): Stop {
    const stops = new Set(answers.map(({ stopped }) => stopped));
    if (answers.length < count || stops.has('interrupted')) return 'interrupted';
    return [...stops].find((stop) => stop !== 'solved') ?? 'solved';
  }

  async close(): Promise<void> {
    if (this.workers !== this.options.workers) await this.workers.close();
  }

  private async answer(
    question: Question,
    aim: Aim,
    questions: number,
    report: (share: number, answer: () => Answer) => void,
  ): Promise<Answer | undefined> {
    // The most that a chance can need.
    let expected = aim.trials ?? (Z / 2 / Math.min(aim.precision ?? 1, 0.01)) ** 2;
    const solved = aim.method === 'sample' ? undefined : await this.solve(question, aim, expected);
    if (solved) return solved;

    if (expected * question.cases.length * questions > TINY) await this.workers.start();
    const tallies = emptyTallies(question);
    const stopped: Stop = aim.trials === undefined ? 'precision' : 'trials';
    const onBatch = (): void =>
      report(Math.min(1, tallies[0].trials / expected), () => sampledAnswer(question, tallies, stopped));
    for (let end = aim.trials ?? FIRST_CHECK; tallies[0].trials < end; ) {
      const range = { first: tallies[0].trials, end, shared: questions < this.workers.size * 2 };
      await this.dealer.deal(question, tallies, range, onBatch);
      if (tallies[0].trials < end)
        return tallies[0].trials > 0 ? sampledAnswer(question, tallies, 'interrupted') : undefined;
      if (aim.precision === undefined) break;
      expected = end * (widest(question, tallies, aim.metric) / aim.precision) ** 2;
      if (expected > LIMITS.trials) throw new BadInput(`that precision would take over ${LIMITS.trials} trials`);
      if (expected > end) end = rungFor(Math.min(expected, 16 * end));
    }
    return sampledAnswer(question, tallies, stopped);
  }

  private async solve(question: Question, aim: Aim, trials: number): Promise<Answer | undefined> {
    const { address, workers } = this;
    const { signal } = this.options;
    const plans = question.cases.map(({ plan }) => plan);
    const wanted =
      aim.method === 'exact' ? BUDGET.exact : Math.min(BUDGET.exact, Math.max(BUDGET.least, trials * BUDGET.perTrial));
    try {
      const budget = workers.started ? wanted : Math.min(wanted, BUDGET.withoutThreads);
      let result = await workers.run({ job: 'solve', address, plans, budget }, signal);
      if ('refused' in result && budget < wanted) {
        await workers.start();
        result = await workers.run({ job: 'solve', address, plans, budget: wanted }, signal);
      }
      if (!('refused' in result)) return solvedAnswer(question, result);
      if (aim.method === 'auto') return undefined;
      throw new BadInput(
        `this scenario is too large to solve exactly: ${result.refused}; sample it with --method sample`,
      );
    } catch (error) {
      if (signal?.aborted) return undefined;
      throw error;
    }
  }
}

/** The largest half-width among the metrics that precision is judged by, and their differences. */
function widest(question: Question, tallies: readonly Tally[], metric: string | undefined): number {
  const leading = new Set(question.cases.flatMap(({ layout }) => headlines(layout.metrics)));
  const isJudged = (each: Metric): boolean => (metric === undefined ? leading.has(each) : each.name === metric);
  const judged = sampledEstimates(question, tallies, isJudged).flatMap(({ estimates, differences }) => [
    ...estimates,
    ...differences,
  ]);
  return Math.max(0, ...judged.map(halfWidth));
}

function rungFor(trials: number): number {
  let rung = FIRST_CHECK;
  while (rung < trials) rung = 2 * Math.ceil((rung * RUNG) / 2);
  return rung;
}
