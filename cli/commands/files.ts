import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { starterText } from '../../study/describe/starter.ts';
import { installed } from '../../study/install.ts';
import { loadPlugins } from '../../study/plugins.ts';
import { aimOf } from '../../study/run/options.ts';
import { BadInput, chosen } from '../../study/scenario/problems.ts';
import { kindsOf } from '../../study/scenario/schema.ts';
import type { PluginFlags } from '../flags.ts';
import { openScenario } from '../open.ts';
import { caution, print } from '../terminal.ts';

export async function newCommand(
  game: string,
  kind: string,
  file: string | undefined,
  flags: PluginFlags,
): Promise<void> {
  const shelf = await loadPlugins(flags.plugin);
  const system = chosen('game', game, shelf.systems);
  const rules = await shelf.game(system);
  const id = chosen('kind', kind, kindsOf(rules));
  const forEditors = `# yaml-language-server: $schema=${pathToFileURL(installed('dist', 'scenario.schema.json'))}`;
  const text = `${starterText(rules, system, id)}\n${forEditors}\n`;
  const path = file ?? `${system}-${id}.yaml`;
  if (path === '-') return print([text.trimEnd()]);
  try {
    writeFileSync(path, text, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw new BadInput(`${path} already exists; give another file name after the kind`);
  }
  print([`Wrote ${path}. Try: salvo run ${path}`], process.stderr);
}

export async function validateCommand(files: string[], { plugin }: PluginFlags): Promise<void> {
  for (const file of files) {
    try {
      const scenario = await openScenario(file, { plugin, set: [] });
      aimOf(scenario, {});
      print([`${file}: valid`, ...scenario.warnings.map((warning) => caution(`  ${warning}`))]);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      print([error.message], process.stderr);
      process.exitCode = 2;
    }
  }
}
