import { loadPlugins } from '../../study/plugins.ts';
import { run } from '../../study/run/run.ts';
import type { Shard } from '../../study/run/shards.ts';
import type { RunFlags } from '../flags.ts';
import { earlierRun, openScenario } from '../open.ts';
import { present } from '../session.ts';
import { runView } from '../views/run.ts';
import { keepForSweep } from '../views/sweep.ts';

interface Flags extends RunFlags {
  readonly keepTrials?: number;
  readonly shard?: Shard;
  readonly serve?: boolean;
}

export async function runCommand(file: string, flags: Flags): Promise<void> {
  const earlier = await earlierRun(file);
  const again = { ...earlier?.request, ...flags };
  if (earlier && !['run', 'shard'].includes(earlier.analysis)) {
    return (await import('./analyses.ts')).analyseAgain(earlier.analysis, file, again);
  }
  const scenario = await openScenario(file, flags);
  const { shard, keepTrials } = again;
  if (shard) {
    const { runShard } = await import('../../study/run/shards.ts');
    const told = [`Shard ${shard.index} of ${shard.count}. Join them all with salvo merge.`];
    await present(
      flags,
      (options) => runShard(scenario, shard, options),
      () => told,
    );
    return;
  }
  const keep = keepForSweep({ metric: scenario.base.written.metric as string | undefined, ...flags });
  const { folder, record } = await present(
    flags,
    (options) => run(scenario, { ...options, keepTrials, keep }),
    runView,
  );
  if (flags.serve && record.stopped !== 'interrupted') await (await import('./serve.ts')).serveCommand(flags, folder);
}

export async function mergeCommand(folders: string[], flags: Omit<RunFlags, 'set'>): Promise<void> {
  const { merge } = await import('../../study/run/shards.ts');
  const shelf = await loadPlugins(flags.plugin);
  await present(flags, (options) => merge(folders, { ...options, shelf, keep: keepForSweep(flags) }), runView);
}
