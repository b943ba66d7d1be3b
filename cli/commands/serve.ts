import { basename, dirname } from 'node:path';
import { serve } from '../../report/server/server.ts';
import { loadPlugins } from '../../study/plugins.ts';
import { requireWhole } from '../../study/run/options.ts';
import type { PluginFlags } from '../flags.ts';
import { dim, print } from '../terminal.ts';

export interface ServeFlags extends PluginFlags {
  readonly port?: number;
  readonly scenarios?: string;
  readonly results?: string;
  readonly workers?: number;
}

/** Serves until the process ends. Gives the address that it printed, which is that of `runFolder`'s page if given. */
export async function serveCommand(flags: ServeFlags, runFolder?: string): Promise<string> {
  const { port, workers, scenarios = 'scenarios', results = runFolder ? dirname(runFolder) : 'results' } = flags;
  requireWhole('port', port, 65_535, 0);
  const { url } = await serve({ port, workers, scenarios, results, shelf: await loadPlugins(flags.plugin) });
  const address = runFolder ? `${url}#/runs?${new URLSearchParams({ run: basename(runFolder) })}` : url;
  print([`Dashboard: ${address}`, dim(`Scenarios are saved in ${scenarios} and runs in ${results}. Ctrl-C stops it.`)]);
  return address;
}

/** What `salvo` alone does in a terminal. */
export async function openDashboard(): Promise<void> {
  const [address, { default: open }] = await Promise.all([serveCommand({ plugin: [] }), import('open')]);
  await open(address).catch(() => print([dim('No browser could be started; open that address in one.')]));
}
