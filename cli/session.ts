import type { SingleBar } from 'cli-progress';
import type { FolderOptions, Saved } from '../study/results/folder.ts';
import type { RunRecord } from '../study/results/record.ts';
import type { Progress, RunOptions } from '../study/run/options.ts';
import type { RunFlags } from './flags.ts';
import { caution, dim, type Line, print, printJson } from './terminal.ts';

/**
 * What every command that runs trials shares: a progress bar, Ctrl-C, the answer as `view` or as JSON, the
 * assumptions, where the files are, and the exit status.
 */
export async function present<Result extends Saved & { record: RunRecord }>(
  flags: Omit<RunFlags, 'set'>,
  work: (options: RunOptions & FolderOptions) => Promise<Result>,
  view: (result: Result) => Line[],
): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  // Only once: a second Ctrl-C ends the process at once.
  process.once('SIGINT', interrupt);
  const bar = process.stderr.isTTY ? await progressBar() : undefined;
  const onProgress = ({ share, trials }: Progress): void =>
    bar?.update(1000 * share, { trials: trials.toLocaleString('en') });
  const { threads, ...options } = flags;
  const workers = threads ?? flags.workers;
  const result = await work({
    ...options,
    workers,
    results: 'results',
    signal: interruption.signal,
    onProgress,
  }).finally(() => {
    bar?.stop();
    process.off('SIGINT', interrupt);
    return threads?.close();
  });

  if (flags.json) printJson(result);
  else print([...view(result), ...footer(result)]);
  if (result.writeError) print([`salvo: ${result.writeError}`], process.stderr);
  if (result.record.stopped === 'interrupted') process.exitCode = 130;
  else if (result.writeError) process.exitCode = 1;
  return result;
}

async function progressBar(): Promise<SingleBar> {
  const { default: progress } = await import('cli-progress');
  const format = '{bar} {percentage}%  {trials} trials, {eta_formatted} left';
  const bar = new progress.SingleBar(
    { format, clearOnComplete: true, linewrap: true, etaBuffer: 50 },
    progress.Presets.shades_classic,
  );
  bar.start(1000, 0, { trials: 0 });
  return bar;
}

function footer({ record, folder }: Saved & { record: RunRecord }): Line[] {
  const { warnings, assumptions, timings, seed, stopped } = record;
  const trials = `${timings.trials.toLocaleString('en')} trials on the seed "${seed}"`;
  const how =
    stopped === 'solved' ? 'Solved exactly' : `${stopped === 'interrupted' ? 'Interrupted after ' : ''}${trials}`;
  return [
    ...(warnings.length > 0 ? ['', ...warnings.map(caution)] : []),
    ...(assumptions.length > 0 ? ['', 'Assumed:', ...assumptions.map((it) => `  ${it}`)] : []),
    '',
    dim(`${how}, in ${timings.seconds.toFixed(1)} s.${stopped === 'solved' ? '' : ' Intervals are 95%.'}`),
    ...(folder ? [`Results: ${folder}`] : []),
  ];
}
