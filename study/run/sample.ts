import { addBatch, emptyTally, type Tally } from '../../sim/sample/tally.ts';
import type { Workers } from '../../workers/pool.ts';
import type { Address } from '../../workers/shelf.ts';
import type { SampleTask } from '../../workers/worker.ts';
import type { Question } from '../scenario/scenario.ts';

const FIRST_BATCH = 16;
/** Fewer trials than this are not worth spreading over threads. */
const LEAST_SHARE = 1024;
/** How long an interruption waits for the batches under way. */
const GRACE_MILLISECONDS = 600;
/** Long enough that handing batches out costs little, and short enough for Ctrl-C and for other jobs' turns. */
const BATCH_MILLISECONDS = { first: 15, longest: 80 };
/** A job that looked tiny moves to the threads once it has kept the main thread this long. */
const MOST_MILLISECONDS_WITHOUT_THREADS = 200;

/** How the workers play all the questions of a survey. */
export type Manner = Pick<SampleTask, 'skipsCurves' | 'examples'>;

interface Range {
  readonly first: number;
  readonly end: number;
  /** Spreads even a few trials over all threads. */
  readonly shared: boolean;
  /** About where the question's trials will end, if the workers will be kept on it until then. */
  readonly horizon?: number;
}

/** Hands a job's trials to the workers in batches sized by time. No result depends on how they are split. */
export class Dealer {
  /** By all questions so far, counting each variant's. */
  trialsPlayed = 0;
  /** Ends the wait of each `deal` under way. */
  private readonly waiting = new Set<() => void>();
  private millisecondsPlayed = 0;
  private trialsPerMillisecond = 0;
  private largestBatch = FIRST_BATCH;

  constructor(
    private readonly workers: Workers,
    private readonly address: Address,
    private readonly seed: string,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => setTimeout(() => this.giveUp(), GRACE_MILLISECONDS).unref());
  }

  /**
   * Adds trials `first` (which is even) up to `end` to the tallies. If interrupted it lets the batches under way
   * finish, so that what was counted is still an unbroken run of trials.
   */
  async deal(question: Question, tallies: Tally[], range: Range, manner: Manner, onBatch?: () => void): Promise<void> {
    const { workers, address } = this;
    const seed = this.seed + (question.dice ?? '');
    const plans = question.cases.map(({ plan }) => plan);
    let next = range.first;
    let isOver = false;
    const lane = async (): Promise<void> => {
      while (next < range.end && !isOver && !this.signal.aborted) {
        const [first, left] = [next, range.end - next];
        const share = range.shared && workers.started ? Math.max(LEAST_SHARE, left / workers.size) : left;
        const count = Math.min(left, 2 * Math.ceil(Math.min(share, this.batchSize(plans.length)) / 2));
        next += count;
        const ahead = ((range.horizon ?? first) - first) / workers.size;
        const task = { job: 'sample', address, plans, seed, first, count, ahead, ...manner } as const;
        const { batches, milliseconds } = await workers.run(task);
        if (isOver) return;
        for (const [variant, batch] of batches.entries()) addBatch(tallies[variant], batch);
        this.notePace(count * plans.length, milliseconds);
        onBatch?.();
      }
    };
    let stopWaiting = (): void => {};
    try {
      await new Promise<unknown>((resolve, reject) => {
        stopWaiting = () => resolve(undefined);
        this.waiting.add(stopWaiting);
        // One lane more than there are threads keeps a batch waiting for whichever is free first.
        Promise.all(Array.from({ length: workers.size + 1 }, lane)).then(resolve, reject);
      });
    } finally {
      isOver = true;
      this.waiting.delete(stopWaiting);
    }
  }

  private giveUp(): void {
    for (const stopWaiting of this.waiting) stopWaiting();
  }

  private batchSize(variants: number): number {
    const { first, longest } = BATCH_MILLISECONDS;
    const milliseconds = Math.min(longest, Math.max(first, this.millisecondsPlayed / 10));
    const trials = Math.min(this.trialsPerMillisecond * milliseconds || FIRST_BATCH, 16 * this.largestBatch);
    return Math.max(2, trials / variants);
  }

  private notePace(trials: number, milliseconds: number): void {
    this.trialsPlayed += trials;
    this.millisecondsPlayed += milliseconds;
    const pace = trials / Math.max(milliseconds, 0.01);
    // The scraps at the end of a range are mostly overhead, so they can only show that the pace is faster.
    if (milliseconds > 2 || pace > this.trialsPerMillisecond) this.trialsPerMillisecond = pace;
    this.largestBatch = Math.max(this.largestBatch, trials);
    if (this.millisecondsPlayed > MOST_MILLISECONDS_WITHOUT_THREADS) void this.workers.start();
  }
}

export function emptyTallies({ cases }: Question): Tally[] {
  return cases.map(({ layout }) => emptyTally(layout.metrics.length));
}
