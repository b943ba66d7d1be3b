import { setFlagsFromString } from 'node:v8';
import { isMainThread } from 'node:worker_threads';
import { type Refusal, type Solution, solve } from '../sim/exact/solve.ts';
import { Sampler } from '../sim/sample/sampler.ts';
import { type Played, Player } from './player.ts';
import { type Address, Shelf, seatFor } from './shelf.ts';

// Rules are many small methods, which V8's usual budgets leave as calls. These are shared by the whole process.
if (!isMainThread) setFlagsFromString('--max-inlined-bytecode-size=900 --max-inlined-bytecode-size-cumulative=4000');

interface Work {
  readonly address: Address;
  /** The base's plan, then each variant's. */
  readonly plans: readonly string[];
}

export interface SampleTask extends Work {
  readonly job: 'sample';
  readonly seed: string;
  readonly first: number;
  readonly count: number;
  /** About how many more trials of these plans each worker will be given, if they come without a break. */
  readonly ahead?: number;
}

export interface SolveTask extends Work {
  readonly job: 'solve';
  /** For each plan, in steps. */
  readonly budget: number;
}

export type Task = SampleTask | SolveTask;

export interface Results {
  sample: Played;
  solve: Solution[] | Refusal;
}

/** The last few jobs' models, so that a job's batches build them once. */
const players = new Map<string, Player>();
const PLAYERS_KEPT = 4;

/** The piscina entry; a tiny job calls it on the main thread. */
export default async function work(task: Task): Promise<Results[Task['job']]> {
  const { plugins, system, kind } = task.address;
  const shelf = await Shelf.open(plugins);
  const models = await shelf.models(system);
  const seats = task.plans.map((plan) => seatFor(models, kind, plan));
  const options = { coded: shelf.coded };

  if (task.job === 'solve') {
    const solutions: Solution[] = [];
    for (const seat of seats) {
      const solution = solve(seat, task.budget, options);
      if ('refused' in solution) return solution;
      solutions.push(solution);
    }
    return solutions;
  }

  const key = JSON.stringify([task.address, task.seed]) + task.plans.join();
  const player = players.get(key) ?? new Player(new Sampler(seats, task.seed, options));
  // Out while it plays, so that one that throws midway is never used again.
  players.delete(key);
  // A plugin's rules are not known to keep to what the specialiser assumes.
  if (plugins.length === 0) await player.prepareFor(task.ahead ?? 0);
  const played = player.play(task.first, task.count);
  players.set(key, player);
  if (players.size > PLAYERS_KEPT) players.delete([...players.keys()][0]);
  return played;
}
