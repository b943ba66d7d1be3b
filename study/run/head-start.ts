import { LIMITS } from '../../sim/limits.ts';
import type { Workers } from '../../workers/pool.ts';
import type { RunOptions } from './options.ts';

const MANY_TRIALS = 400_000;
const FINE_PRECISION = 0.0005;

/** Threads that start while the scenario is read, where the command and its options alone show that they are needed. */
export async function headStart(
  command: string,
  options: RunOptions & { workers?: number },
): Promise<Workers | undefined> {
  const { trials, precision, method, workers } = options;
  const isLong = (trials ?? 0) >= MANY_TRIALS || (precision ?? 1) <= FINE_PRECISION || command === 'rank';
  // A bad count is reported later, with the other options.
  const isCount = workers === undefined || (Number.isInteger(workers) && workers >= 1 && workers <= LIMITS.workers);
  if (!isLong || method === 'exact' || !isCount) return undefined;
  const threads = new (await import('../../workers/pool.ts')).Workers(workers);
  await threads.start();
  return threads;
}
