#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import type { Workers } from '../study/index.ts';
import { VERSION } from '../study/install.ts';
import { Interrupted } from '../study/run/answer.ts';
import { headStart } from '../study/run/head-start.ts';
import { BadInput } from '../study/scenario/problems.ts';
import { number, shard, withOutput, withPlugins, withRun, withScenario } from './flags.ts';
import { plain, print } from './terminal.ts';

const salvo = new Command('salvo')
  .description('Monte Carlo balance simulator for five space role-playing games')
  .version(VERSION)
  .configureOutput({ outputError: (text, write) => write(plain(text)) })
  .exitOverride();

let threads: Workers | undefined;
salvo.hook('preAction', async (_, command) => {
  threads = await headStart(command.name(), command.opts());
  if (threads) command.setOptionValue('threads', threads);
});

withPlugins(salvo.command('serve').description('open the dashboard; salvo alone does this too'))
  .option('--port <n>', 'by default the first free one from 7258', number)
  .option('--scenarios <folder>', 'where scenarios are opened and saved', 'scenarios')
  .option('--results <folder>', 'where runs are kept', 'results')
  .action(async (flags) => void (await (await import('./commands/serve.ts')).serveCommand(flags)));

withRun(salvo.command('run').description('answer a scenario, and write the results as CSV'))
  .option('--keep-trials <n>', 'also write the first N trials to trials.csv', number)
  .addOption(
    new Option('--shard <i/n>', 'play part I of N, for salvo merge')
      .argParser(shard)
      .conflicts(['keepTrials', 'serve']),
  )
  .option('--serve', 'then show the results in the dashboard')
  .action(async (file, flags) => (await import('./commands/run.ts')).runCommand(file, flags));

withScenario(salvo.command('replay').description('tell one trial blow by blow'))
  .option('--trial <n>', 'its number, from 0; with --where, where to start looking', number)
  .option('--where <condition>', 'the first trial of which this holds, such as crew.any_death')
  .option('--typical', 'a trial from the middle of the results')
  .option('--variant <name>', 'of this variant')
  .option('--cell <n>', 'of this cell of the sweep, from 0', number)
  .action(async (file, flags) => (await import('./commands/replay.ts')).replayCommand(file, flags));

withRun(salvo.command('rank').description('play every entry against every other, from both seats'))
  .requiredOption('--vary <key[=values]>', 'a key of a side or its members, such as ship or tactics.spend=0..4')
  .option('--balance <stat=range>', 'even the field out by moving this stat, such as output=4..16')
  .action(async (file, flags) => (await import('./commands/analyses.ts')).rankCommand(file, flags));

withRun(salvo.command('tune').description('find the setting that brings a metric nearest a target'))
  .requiredOption('--vary <path=range>', 'what may change, such as sides.gang.members.0.count=1..10')
  .requiredOption('--target <metric=value>', 'what to aim for, such as crew.any_death=20%')
  .action(async (file, flags) => (await import('./commands/analyses.ts')).tuneCommand(file, flags));

withRun(salvo.command('weigh').description('give what each stat is worth, and which rulings matter')).action(
  async (file, flags) => (await import('./commands/analyses.ts')).weighCommand(file, flags),
);

salvo
  .command('roll')
  .description('print and compare the distributions of rolls')
  .argument('<rolls...>', 'dice notation, such as 2d10 or 4d6kh3')
  .option('--json', 'print them as JSON')
  .action(async (rolls, flags) => (await import('./commands/roll.ts')).rollCommand(rolls, flags));

salvo
  .command('examples')
  .description('list the scenarios that come with Salvo')
  .argument('[game]')
  .action(async (game) => (await import('./commands/describe.ts')).examplesCommand(game));

withPlugins(salvo.command('describe').description('list games, kinds, keys, metrics, rules and catalogue entries'))
  .argument('[game]')
  .argument('[topic]', 'a kind, a catalogue, an entry, or rules')
  .addOption(new Option('--json', 'print the description as JSON').conflicts(['csv', 'markdown']))
  .addOption(new Option('--csv', 'print a catalogue as a spreadsheet to start your own from').conflicts('markdown'))
  .option('--markdown', "print the game's whole reference as Markdown")
  .option('--schema', 'print the JSON Schema of scenario files, for editors')
  .action(async (game, topic, flags) => (await import('./commands/describe.ts')).describeCommand(game, topic, flags));

withPlugins(salvo.command('new').description('write a commented starter scenario'))
  .argument('<game>')
  .argument('<kind>')
  .argument('[file]', 'GAME-KIND.yaml by default; - prints it')
  .action(async (game, kind, file, flags) => (await import('./commands/files.ts')).newCommand(game, kind, file, flags));

withPlugins(salvo.command('validate').description('check scenarios without running them'))
  .argument('<files...>')
  .action(async (files, flags) => (await import('./commands/files.ts')).validateCommand(files, flags));

withOutput(withPlugins(salvo.command('merge').description("join a run's shards")))
  .argument('<shards...>', 'their folders')
  .option('--json', 'print the answer as JSON')
  .action(async (folders, flags) => (await import('./commands/run.ts')).mergeCommand(folders, flags));

salvo
  .command('report')
  .description('write a saved run as one page of charts that opens offline')
  .argument('<run>', "a run's folder")
  .requiredOption('--out <file>', 'the HTML file to write')
  .option('--force', 'replace that file if it exists')
  .action(async (folder, flags) => (await import('./commands/report.ts')).reportCommand(folder, flags));

// A reader that has seen enough, such as head, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') print([`salvo: cannot write the answer: ${error.message}`], process.stderr);
  process.exit(error.code === 'EPIPE' ? undefined : 1);
});

try {
  if (process.argv.length > 2) await salvo.parseAsync();
  else if (process.stdout.isTTY) await (await import('./commands/serve.ts')).openDashboard();
  else salvo.outputHelp();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    print([error instanceof BadInput ? error.message : `salvo: ${(error as Error).message}`], process.stderr);
    if (process.env.SALVO_DEBUG) console.error(error);
    process.exitCode = error instanceof BadInput ? 2 : error instanceof Interrupted ? 130 : 1;
  }
  await threads?.close();
}
