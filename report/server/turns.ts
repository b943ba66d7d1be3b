import { setMaxListeners } from 'node:events';
import { Workers } from '../../study/index.ts';

/** Runs that have had the threads this long count as equally long, and take turns. */
const LONG_MILLISECONDS = 1000;
/** Stopping a thread loses its compiled code, so a cancelled run's batch gets this long to end by itself. */
const GRACE_MILLISECONDS = 300;

/** Shares one pool among runs. A free thread goes to the run that has had least, so none waits behind a long one. */
export class Turns {
  private readonly waiting: { share: Share; begin(): void }[] = [];
  private busy = 0;

  constructor(readonly pool: Workers) {}

  /** The pool as one run sees it. After `signal`, its tasks reject. */
  share(signal: AbortSignal): Workers {
    return new Share(this, signal);
  }

  async take<Result>(share: Share, work: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((begin) => {
      this.waiting.push({ share, begin });
      this.deal();
    });
    try {
      return await work();
    } finally {
      this.busy--;
      // The run that just had a turn gets to ask for its next before the thread is given away.
      setImmediate(() => this.deal());
    }
  }

  private deal(): void {
    while (this.busy < this.pool.size && this.waiting.length > 0) {
      const next = this.waiting.reduce((first, other) => (other.share.isBefore(first.share) ? other : first));
      this.waiting.splice(this.waiting.indexOf(next), 1);
      this.busy++;
      next.share.lastTurn = performance.now();
      next.begin();
    }
  }
}

class Share extends Workers {
  lastTurn = 0;
  private milliseconds = 0;
  private readonly overdue = new AbortController();

  constructor(
    private readonly turns: Turns,
    private readonly signal: AbortSignal,
  ) {
    super(turns.pool.size);
    setMaxListeners(this.size + 1, this.overdue.signal);
    signal.addEventListener('abort', () => setTimeout(() => this.overdue.abort(), GRACE_MILLISECONDS).unref());
  }

  override get started(): boolean {
    return true;
  }

  override start(): ReturnType<Workers['start']> {
    return this.turns.pool.start();
  }

  override run: Workers['run'] = (task) =>
    this.turns.take(this, async () => {
      this.signal.throwIfAborted();
      const began = performance.now();
      const result = await this.turns.pool.run(task, this.overdue.signal);
      this.milliseconds = Math.min(LONG_MILLISECONDS, this.milliseconds + performance.now() - began);
      this.signal.throwIfAborted();
      return result;
    });

  isBefore(other: Share): boolean {
    // A cancelled run's tasks only have to be refused.
    if (this.signal.aborted !== other.signal.aborted) return this.signal.aborted;
    return (this.milliseconds - other.milliseconds || this.lastTurn - other.lastTurn) < 0;
  }
}
