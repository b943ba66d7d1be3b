import { run } from '../../study/run/run.ts';
import type { RunFlags } from '../flags.ts';
import { openScenario, perform } from '../session.ts';
import { table } from '../terminal.ts';

export async function runCommand(file: string, flags: RunFlags): Promise<void> {
  const scenario = await openScenario(file, flags);
  await perform(
    flags,
    (options) => run(scenario, options),
    ({ answers }) =>
      answers.flatMap(({ outcomes }) =>
        outcomes.flatMap(({ variant, estimates }) =>
          table(
            [variant, 'value', '±'],
            estimates.map(({ name, value, high }) => [name, value.toFixed(4), (high - value).toFixed(4)]),
          ),
        ),
      ),
  );
}
