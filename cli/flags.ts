import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Workers } from '../study/index.ts';
import { readNumber } from '../study/scenario/numbers.ts';

// Declaring flags loads nothing heavy: each command imports its work only when it runs.

export interface PluginFlags {
  readonly plugin: string[];
}

export interface ScenarioFlags extends PluginFlags {
  readonly set: string[];
  readonly seed?: string;
  readonly json?: boolean;
}

export interface RunFlags extends ScenarioFlags {
  readonly trials?: number;
  readonly precision?: number;
  readonly metric?: string;
  readonly workers?: number;
  /** Already started, for this command to use and close. */
  readonly threads?: Workers;
  readonly method?: 'auto' | 'sample' | 'exact';
  readonly out?: string;
  readonly force?: boolean;
}

export function number(text: string): number {
  try {
    return readNumber(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

export function shard(text: string): { index: number; count: number } {
  const match = /^(\d+)\/(\d+)$/.exec(text.trim());
  if (!match) throw new InvalidArgumentError('expected I/N, such as 2/8');
  return { index: Number(match[1]), count: Number(match[2]) };
}

function repeated(flags: string, description: string): Option {
  return new Option(flags, `${description}; may be repeated`)
    .argParser((value, earlier: string[]) => [...earlier, value])
    .default([], 'none');
}

export function withPlugins(command: Command): Command {
  return command.addOption(repeated('--plugin <file>', 'load effects, tactics or a game from a TypeScript file'));
}

export function withScenario(command: Command): Command {
  return withPlugins(command)
    .argument('<file>', "a scenario file, an example from `salvo examples`, or an earlier run's folder")
    .addOption(repeated('--set <path=value>', 'change one key of the scenario'))
    .option('--seed <text>', 'the same seed gives the same dice')
    .option('--json', 'print the answer as JSON');
}

export function withOutput(command: Command): Command {
  return command
    .option('--workers <n>', 'threads; one a core by default', number)
    .option('--out <folder>', 'where to write the results; a new folder under results/ by default')
    .option('--force', 'replace an earlier run at --out');
}

export function withRun(command: Command): Command {
  return withOutput(withScenario(command))
    .addOption(
      new Option('--trials <n>', 'sample exactly this many, such as 500k or 2M')
        .argParser(number)
        .conflicts('precision'),
    )
    .option('--precision <p>', 'run until the 95% half-width is at most this, such as 0.001', number)
    .option('--metric <name>', 'the metric to judge by, in place of wins or success')
    .addOption(new Option('--method <method>', 'solve exactly or sample').choices(['auto', 'sample', 'exact']));
}
