import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { exampleFiles } from '../study/describe/examples.ts';
import { loadPlugins } from '../study/plugins.ts';
import type { RunRecord } from '../study/results/record.ts';
import { loadScenario, parseScenario } from '../study/scenario/load.ts';
import { chosen } from '../study/scenario/problems.ts';
import type { Scenario } from '../study/scenario/scenario.ts';
import type { ScenarioFlags } from './flags.ts';

/** The record of the run that `name` is the folder of, if it is one. */
export async function earlierRun(name: string): Promise<RunRecord | undefined> {
  return existsSync(join(name, 'run.json')) ? (await import('../study/results/read.ts')).readRecord(name) : undefined;
}

/** A scenario file, a bundled example or an earlier run's folder. */
export async function openScenario(
  name: string,
  { set, plugin }: Pick<ScenarioFlags, 'set' | 'plugin'>,
): Promise<Scenario> {
  const options = { set, shelf: await loadPlugins(plugin) };
  const record = await earlierRun(name);
  if (record) return parseScenario(record.source, { ...options, file: join(name, 'run.json') });
  const isExample =
    !existsSync(name) && /^[^./]+\/[^./]+$/.test(name) && options.shelf.systems.includes(name.split('/')[0]);
  const examples = isExample ? exampleFiles() : undefined;
  return loadScenario(examples?.get(chosen('example', name, [...examples.keys()])) ?? name, options);
}
