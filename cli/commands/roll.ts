import { type Roll, roll } from '../../study/analyses/roll.ts';
import { showValue } from '../../study/wording/numbers.ts';
import { bar, dim, type Line, print, printJson, table } from '../terminal.ts';

/** Rarer outcomes, such as the far tail of an exploding die, are left to --json. */
const SHOWN_FROM = 5e-5;

const exactly = (value: number, isChance = true): string => showValue({ value, low: value, high: value, isChance });
const percent = (chance: number): string => `${(100 * chance).toFixed(2)}%`;

export function rollCommand(notations: string[], flags: { json?: boolean }): void {
  const rolls = roll(...notations);
  if (flags.json) printJson(rolls);
  else print(rollView(rolls));
}

function rollView(rolls: readonly Roll[]): Line[] {
  const others = rolls.length > 1 ? rolls : [];
  const summary = rolls.map(({ roll, mean, deviation, outcomes, beats }, i) => [
    roll,
    exactly(mean, false),
    exactly(deviation, false),
    `${outcomes[0].value} to ${outcomes[outcomes.length - 1].value}`,
    ...others.map((_, j) => (i === j ? '' : exactly(beats[j]))),
  ]);

  const peaks = rolls.map(({ outcomes }) => outcomes.reduce((peak, { probability }) => Math.max(peak, probability), 0));
  const shown = rolls.flatMap(({ outcomes }, i) =>
    outcomes.filter(({ probability }) => probability >= Math.min(SHOWN_FROM, peaks[i] / 10)),
  );
  const values = [...new Set(shown.map(({ value }) => value))].sort((a, b) => a - b);
  const columns = rolls.map((each) => columnsOf(each, values, Math.max(...peaks), rolls.length > 2 ? 8 : 20));
  const hidden = rolls.reduce((count, { outcomes }) => count + outcomes.length, 0) - shown.length;
  return [
    ...table(['Roll', 'Mean', 'Deviation', 'Range', ...others.map(({ roll }) => `Beats ${roll}`)], summary),
    '',
    ...table(
      ['Result', ...rolls.flatMap(({ roll }) => [roll, 'At least', ''])],
      values.map((value, row) => [String(value), ...columns.flatMap((column) => column[row])]),
      `r${'rrl'.repeat(rolls.length)}`,
    ),
    ...(hidden > 0 ? [dim('  The rarest results are left out; --json has them all.')] : []),
  ];
}

function columnsOf({ outcomes }: Roll, values: readonly number[], peak: number, width: number): string[][] {
  let at = 0;
  return values.map((value) => {
    while (at < outcomes.length && outcomes[at].value < value) at++;
    const chance = outcomes[at]?.value === value ? outcomes[at].probability : 0;
    return [chance > 0 ? percent(chance) : '', percent(outcomes[at]?.atLeast ?? 0), bar(chance / peak, width)];
  });
}
