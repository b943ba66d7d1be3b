#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { VERSION } from '../study/install.ts';
import { BadInput } from '../study/scenario/problems.ts';
import { withRun } from './flags.ts';
import { plain, print } from './terminal.ts';

const salvo = new Command('salvo')
  .description('Monte Carlo balance simulator for five space role-playing games')
  .version(VERSION)
  .configureOutput({ outputError: (text, write) => write(plain(text)) })
  .exitOverride();

withRun(salvo.command('run').description('answer a scenario, and write the results as CSV')).action(
  async (file, flags) => (await import('./commands/run.ts')).runCommand(file, flags),
);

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
  await salvo.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    print([error instanceof BadInput ? error.message : `salvo: ${(error as Error).message}`], process.stderr);
    if (process.env.SALVO_DEBUG) console.error(error);
    process.exitCode = error instanceof BadInput ? 2 : 1;
  }
}
