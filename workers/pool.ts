import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { Mistake } from '../sim/mistake.ts';
import work, { type Mistaken, type Results, type Task } from './worker.ts';

/** The worker threads. They start only when a job proves big enough to need them; `close` them when done. */
export class Workers {
  private pool: Promise<Piscina> | undefined;

  constructor(
    readonly size = availableParallelism(),
    /** The built worker entry, which piscina needs as a file of its own. */
    private readonly entry = createRequire(import.meta.url).resolve('#worker'),
  ) {}

  get started(): boolean {
    return this.pool !== undefined;
  }

  /** After this, all tasks go to the threads. */
  start(): Promise<Piscina> {
    this.pool ??= import('piscina').then(({ Piscina }) => {
      const pool = new Piscina({
        filename: this.entry,
        minThreads: this.size,
        maxThreads: this.size,
        // Trials allocate nothing, so a small young generation costs no time and saves memory.
        resourceLimits: { maxYoungGenerationSizeMb: 8 },
      });
      // A crash also rejects its task, which is where it is handled.
      pool.on('error', () => {});
      return pool;
    });
    return this.pool;
  }

  /** Throws a `Mistake` if play shows one in the scenario. */
  async run<Job extends Task>(task: Job, signal?: AbortSignal): Promise<Results[Job['job']]> {
    const result = await (this.pool ? this.onThread(this.pool, task, signal) : work(task));
    if ('mistake' in result) throw new Mistake(result.mistake);
    return result as Results[Job['job']];
  }

  /** A task is a pure function of its data, so one whose thread crashed is simply run again, once. */
  private async onThread(
    starting: Promise<Piscina>,
    task: Task,
    signal?: AbortSignal,
  ): Promise<Results[Task['job']] | Mistaken> {
    const pool = await starting;
    try {
      return await pool.run(task, { signal }).catch(() => pool.run(task, { signal }));
    } catch (error) {
      if (signal?.aborted) throw error;
      throw new Error(`a worker failed twice on the same trials: ${(error as Error).message}`, { cause: error });
    }
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await (await pool)?.destroy();
  }
}
