import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Scenario, Workers } from '../study/index.ts';

/** Every time is the best of this many: a busy machine only ever adds to one. */
export const REPEATS = 3;

const STEADY_MILLISECONDS = 500;

export const scratch = mkdtempSync(join(tmpdir(), 'salvo-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export async function fastest(work: () => unknown, repeats = REPEATS): Promise<number> {
  let best = Infinity;
  for (let i = 0; i < repeats; i++) {
    const started = performance.now();
    await work();
    best = Math.min(best, (performance.now() - started) / 1000);
  }
  return best;
}

export interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

const TELL_USAGE = `data:text/javascript,import{isMainThread as m}from"node:worker_threads";m&&process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`;

/** The whole `salvo` process, writing its run to a scratch folder. */
export function command(args: string, repeats = REPEATS): Cost {
  const argv = [resolve('dist/salvo.js'), ...args.split(' '), '--out', join(scratch, 'run'), '--force'];
  const costs = Array.from({ length: repeats }, () => {
    const started = performance.now();
    const { status, stderr } = spawnSync(process.execPath, ['--import', TELL_USAGE, ...argv], { encoding: 'utf8' });
    const seconds = (performance.now() - started) / 1000;
    if (status !== 0) throw new Error(`salvo ${args}: ${stderr}`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
    return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
  });
  return costs.reduce((best, cost) => (cost.seconds < best.seconds ? cost : best));
}

/** A compiled baseline: gives its trials a second, by its own clock, and the variance of its least certain win rate. */
export function compileBaseline(name: string): (trials: number) => { rate: number; variance: number } {
  const program = join(scratch, name);
  execFileSync('gcc', ['-O3', '-march=native', `bench/baselines/${name}.c`, '-o', program]);
  return (trials) => {
    const { seconds, metrics } = JSON.parse(execFileSync(program, [String(Math.ceil(trials))], { encoding: 'utf8' }));
    const wins = Object.entries<number>(metrics).filter(([metric]) => metric.endsWith('.win'));
    return { rate: trials / seconds, variance: Math.max(...wins.map(([, win]) => win * (1 - win))) };
  };
}

export interface Pace {
  /** Nanoseconds a trial. */
  readonly trial: number;
  readonly round: number;
}

/** One warm worker's pace on a scenario's base, or on another plan of its game. It specialises unless told not to. */
export async function paceOf(
  scenario: Scenario,
  { other, kept, isPlain }: { other?: { kind: string; plan: string }; kept?: Workers; isPlain?: boolean } = {},
): Promise<Pace> {
  const { plan, kind } = other ?? { plan: scenario.question().cases[0].plan, kind: scenario.kind };
  const address = { ...scenario.draft.context.address, kind };
  const rounds = other ? -1 : scenario.question().cases[0].layout.metrics.findIndex(({ name }) => name === 'rounds');
  const workers = kept ?? new Workers(1);
  await workers.start();
  let pace = { trial: Infinity, round: Infinity };
  let patience = STEADY_MILLISECONDS;
  // V8 takes a while to compile a large model, so this goes on until the pace has stopped improving.
  for (let count = 50, steady = 0; steady < patience; ) {
    const started = performance.now();
    const { batches, milliseconds } = await workers.run({
      job: 'sample',
      address,
      plans: [plan],
      seed: 'bench',
      first: 0,
      count,
      ahead: isPlain ? 0 : Infinity,
    });
    // The time that specialising takes tells how large the model is.
    patience = Math.max(patience, STEADY_MILLISECONDS + 2 * (performance.now() - started - milliseconds));
    const trial = (1e6 * milliseconds) / count;
    steady = trial < 0.95 * pace.trial ? 0 : steady + milliseconds;
    if (trial < pace.trial) pace = { trial, round: (1e6 * milliseconds) / Number(batches[0].sums[rounds] ?? count) };
    count = 2 * Math.ceil(Math.min(4 * count, 50e6 / trial) / 2);
  }
  if (!kept) await workers.close();
  return pace;
}

export const ratio = (value: number): string => value.toFixed(2);
export const seconds = (value: number): string => `${value.toFixed(2)} s`;
export const thousands = (value: number): string => `${Number((value / 1000).toPrecision(3)).toLocaleString('en')}k`;

/** A header, then rows. */
export type Rows = string[][];
