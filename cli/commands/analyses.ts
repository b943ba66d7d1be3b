import { balance, rank, tune, weigh } from '../../study/analyses/index.ts';
import { chosen } from '../../study/scenario/problems.ts';
import type { RunFlags } from '../flags.ts';
import { openScenario } from '../open.ts';
import { present } from '../session.ts';
import { balanceView, rankView, tuneView, weighView } from '../views/analyses.ts';

export async function rankCommand(file: string, flags: RunFlags & { vary: string; balance?: string }): Promise<void> {
  const scenario = await openScenario(file, flags);
  const { vary, balance: stat } = flags;
  if (stat === undefined) await present(flags, (options) => rank(scenario, { ...options, vary }), rankView);
  else await present(flags, (options) => balance(scenario, { ...options, vary, balance: stat }), balanceView);
}

export async function tuneCommand(file: string, flags: RunFlags & { vary: string; target: string }): Promise<void> {
  const scenario = await openScenario(file, flags);
  await present(flags, (options) => tune(scenario, { ...options, vary: flags.vary, target: flags.target }), tuneView);
}

export async function weighCommand(file: string, flags: RunFlags): Promise<void> {
  const scenario = await openScenario(file, flags);
  await present(flags, (options) => weigh(scenario, options), weighView);
}

/** Repeats the analysis that made a run's folder; `flags` include what it was asked. */
export function analyseAgain(analysis: string, folder: string, flags: RunFlags): Promise<void> {
  const commands = { rank: rankCommand, balance: rankCommand, tune: tuneCommand, weigh: weighCommand };
  return commands[chosen('analysis', analysis, Object.keys(commands)) as keyof typeof commands](folder, flags as never);
}
