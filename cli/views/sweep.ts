import type { RunRecord } from '../../study/results/record.ts';
import { type Answer, type Estimate, headlines, type Outcome } from '../../study/run/answer.ts';
import * as words from '../../study/wording/index.ts';
import { bar, dim, type Line, lead, table } from '../terminal.ts';

const MOST_ROWS = 60;
const MOST_COLUMNS = 14;

/** A sweep can have any number of cells, so only what is printed stays in memory: all estimates for JSON, else a few. */
export function keepForSweep({ json, metric }: { json?: boolean; metric?: string }): (answer: Answer) => Answer {
  const few = (estimates: readonly Estimate[]): readonly Estimate[] => (json ? estimates : leading(estimates, metric));
  return (answer) => {
    if (Object.keys(answer.values).length === 0) return answer;
    const outcomes = answer.outcomes.map(({ variant, estimates, differences }) => ({
      variant,
      estimates: few(estimates),
      differences: few(differences),
      distributions: [],
      curves: [],
    }));
    return { ...answer, outcomes };
  };
}

/** The metric asked for or the first headline, then the players' risk of a death, and stalemates. */
function leading(estimates: readonly Estimate[], metric?: string): Estimate[] {
  const asked = words.findMetric(estimates, metric) ?? headlines(estimates)[0];
  const risk = estimates.find(({ scene, measure }) => !scene && measure === 'any_death');
  return [...new Set([asked, risk, estimates.find(({ name }) => name === 'stalemate')])].filter(
    (it) => it !== undefined,
  );
}

export function sweepView(record: RunRecord, answers: readonly Answer[]): Line[] {
  const sentences = words.sweepSentences(answers, ({ outcomes }) => outcomes[0].estimates[0]);
  return [...lead(sentences), ...(grid(record, answers) ?? list(record, answers))];
}

function grid({ swept, variants }: RunRecord, answers: readonly Answer[]): Line[] | undefined {
  if (swept.length !== 2 || variants.length > 0) return undefined;
  const [rows, columns] = swept.map((path) => [...new Set(answers.map(({ values }) => values[path]))]);
  if (rows.length > MOST_ROWS || columns.length > MOST_COLUMNS || rows.length * columns.length !== answers.length)
    return undefined;
  const gridOf = (name: string): Line[] => {
    const estimates = answers.map(({ outcomes }) => outcomes[0].estimates.find((it) => it.name === name));
    const [first] = estimates;
    if (!first || !estimates.some((it) => it?.value)) return [];
    const cells = estimates.map((it) => (it ? (it.isChance ? words.roughly(it) : words.showValue(it)) : ''));
    const body = rows.map((row, i) => [String(row), ...cells.slice(i * columns.length, (i + 1) * columns.length)]);
    return [
      `${words.subjectOf(first)}, by ${words.pathLabel(swept[0])} (down) and ${words.pathLabel(swept[1])} (across)`,
      ...table(['', ...columns.map(String)], body),
      '',
    ];
  };
  return answers[0].outcomes[0].estimates.flatMap(({ name }) => gridOf(name)).slice(0, -1);
}

function list({ swept, variants }: RunRecord, answers: readonly Answer[]): Line[] {
  const shown = answers.slice(0, MOST_ROWS);
  const valueIn = ({ estimates }: Outcome, name: string): Estimate | undefined =>
    estimates.find((it) => it.name === name);
  const [first, ...others] = answers[0].outcomes[0].estimates;
  const extras = others.filter(({ name }) => answers.some(({ outcomes }) => valueIn(outcomes[0], name)?.value));
  const rows = shown.map(({ values, outcomes: [base, ...rest] }) => [
    ...Object.values(values).map(String),
    ...[first, ...extras].flatMap(({ name }) => {
      const estimate = valueIn(base, name);
      return estimate ? [words.showValue(estimate), words.showMargin(estimate)] : ['', ''];
    }),
    ...rest.map(({ differences: [change] }) => (change ? words.showChange(change) : '')),
    first.isChance && variants.length === 0 ? bar(base.estimates[0].value) : '',
  ]);
  const header = [
    ...swept.map(words.pathLabel),
    ...[first, ...extras].flatMap((it) => [words.metricLabel(it), '']),
    ...variants,
    '',
  ];
  return [
    ...table(header, rows, `${'l'.repeat(swept.length)}${'rm'.repeat(1 + extras.length)}l`),
    ...(shown.length < answers.length
      ? [dim(`  and ${answers.length - shown.length} more cells, in summary.csv`)]
      : []),
  ];
}
