import { type ReplayLine, type ReplayOptions, replay } from '../../study/analyses/replay.ts';
import { replaySentence } from '../../study/wording/index.ts';
import type { ScenarioFlags } from '../flags.ts';
import { openScenario } from '../open.ts';
import { bold, dim, type Line, print, printJson } from '../terminal.ts';

export async function replayCommand(file: string, flags: ScenarioFlags & ReplayOptions): Promise<void> {
  const told = await replay(await openScenario(file, flags), flags);
  if (flags.json) return printJson(told);
  const { name, trial, seed, variant, values, lines } = told;
  const which = [...(variant === 'base' ? [] : [variant]), ...Object.entries(values).map((pair) => pair.join(' = '))];
  print([
    bold(name),
    dim([`Trial ${trial} on the seed "${seed}"`, ...which].join(', ')),
    ...lines.flatMap(lineOf),
    '',
    bold(replaySentence(told)),
  ]);
}

function lineOf({ kind, text, rolls }: ReplayLine, at: number): Line[] {
  if (kind !== 'event') return ['', bold(kind === 'scene' ? `── ${text} ──` : text)];
  const dice = rolls.map((faces) => {
    const isAlike = faces.every(({ sides }) => sides === faces[0].sides);
    if (!isAlike) return faces.map(({ sides, face }) => `d${sides}: ${face}`).join(', ');
    return `${faces.length > 1 ? faces.length : ''}d${faces[0].sides}: ${faces.map(({ face }) => face).join(' ')}`;
  });
  return [...(at === 0 ? [''] : []), `  ${text}${dice.length > 0 ? `  [${dice.join('; ')}]` : ''}`];
}
