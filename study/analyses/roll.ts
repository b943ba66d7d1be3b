import { poolOf, tidyRoll } from '../../sim/dice/notation.ts';
import { mistakeIn } from '../../sim/mistake.ts';
import { Problems } from '../scenario/problems.ts';

export interface Roll {
  readonly roll: string;
  readonly mean: number;
  readonly deviation: number;
  readonly outcomes: readonly { readonly value: number; readonly probability: number; readonly atLeast: number }[];
  /** For each roll asked about, the chance that this one comes out higher. */
  readonly beats: readonly number[];
}

/** The exact distributions of rolls in dice notation. Throws `BadInput`. */
export function roll(...notations: string[]): Roll[] {
  const problems = new Problems();
  for (const notation of notations) {
    const mistake = mistakeIn(() => poolOf(notation));
    if (mistake) problems.add({ file: notation.slice(0, 40) }, mistake.message);
  }
  problems.throwIfAny();

  const rolls = notations.map((notation) => {
    const { outcomes, chances, mean } = poolOf(notation);
    let atLeast = 0;
    const fromTheTop = [...outcomes.keys()].reverse().map((i) => {
      atLeast += chances[i];
      return { value: outcomes[i], probability: chances[i], atLeast: Math.min(1, atLeast) };
    });
    const variance = outcomes.reduce((sum, value, i) => sum + chances[i] * (value - mean) ** 2, 0);
    return { roll: tidyRoll(notation), mean, deviation: Math.sqrt(variance), outcomes: fromTheTop.reverse() };
  });
  return rolls.map((own) => ({ ...own, beats: rolls.map((other) => chanceAbove(own.outcomes, other.outcomes)) }));
}

function chanceAbove(own: Roll['outcomes'], other: Roll['outcomes']): number {
  let above = 0;
  return other.reduce((sum, { value, probability }) => {
    while (above < own.length && own[above].value <= value) above++;
    return sum + probability * (own[above]?.atLeast ?? 0);
  }, 0);
}
