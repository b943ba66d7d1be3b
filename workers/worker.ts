import { type Refusal, type Solution, solve } from '../sim/exact/solve.ts';
import { Mistake } from '../sim/mistake.ts';
import { Recent } from '../sim/recent.ts';
import { Sampler } from '../sim/sample/sampler.ts';
import type { Seat } from '../sim/table.ts';
import { type Build, Host } from './host.ts';
import { type Order, type Plans, type Played, Player } from './player.ts';
import { type Address, Shelf, seatFor } from './shelf.ts';

interface Work {
  readonly address: Address;
  readonly plans: Plans;
}

export interface SampleTask extends Work, Order {
  readonly job: 'sample';
  readonly skipsCurves?: boolean;
  /** For one of many short questions that are worth specialising for together: the plans of a few of them. */
  readonly examples?: readonly Plans[];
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

/** A `Mistake` in the scenario that only play shows. It is returned, since an error loses its class between threads. */
export interface Mistaken {
  readonly mistake: string;
}

/** The last few jobs' models, so that a job's batches build them once. */
const players = new Recent<Player | Host>(4);

/** The piscina entry; a tiny job calls it on the main thread. */
export default function work(task: Task): Promise<Results[Task['job']] | Mistaken> {
  return resultOf(task).catch((error) => {
    if (error instanceof Mistake) return { mistake: error.message };
    throw error;
  });
}

async function resultOf(task: Task): Promise<Results[Task['job']]> {
  const { plugins, system, kind } = task.address;
  const shelf = await Shelf.open(plugins);
  const models = await shelf.models(system);
  const seatsOf = (plans: Plans): Seat[] => plans.map((plan) => seatFor(models, kind, plan));
  const { coded } = shelf;

  if (task.job === 'solve') {
    const solutions: Solution[] = [];
    for (const seat of seatsOf(task.plans)) {
      const solution = solve(seat, task.budget, { coded });
      if ('refused' in solution) return solution;
      solutions.push(solution);
    }
    return solutions;
  }

  // A plugin's rules are not known to keep to what the specialiser assumes.
  const order: SampleTask = plugins.length > 0 ? { ...task, ahead: 0, examples: undefined } : task;
  const { address, skipsCurves, examples, seed, plans } = order;
  const build: Build = (plans, seed) => new Sampler(seatsOf(plans), seed, { coded, skipsCurves });
  const key = JSON.stringify([address, skipsCurves, examples ? null : seed]) + (examples ?? plans).join();
  // Out while it plays, so that one that throws midway is never used again.
  const player =
    players.take(key) ?? (examples ? await Host.of(examples, build) : new Player(() => build(plans, seed)));
  const played = await player.play(order);
  players.keep(key, player);
  return played;
}
