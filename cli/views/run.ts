import { type Answer, type Estimate, headlines, type Outcome } from '../../study/run/answer.ts';
import type { Run } from '../../study/run/run.ts';
import * as words from '../../study/wording/index.ts';
import { bold, dim, type Line, table } from '../terminal.ts';
import { sweepView } from './sweep.ts';

const MOST_MEMBERS = 8;
const SLIGHT = 0.0005;
const MOST_CHANGES = 6;

export function runView({ record, answers }: Run): Line[] {
  if (answers.length === 0) return ['Interrupted before any trial was finished.'];
  if (record.swept.length > 0) return [dim(record.name), ...sweepView(record, answers)];
  const [base] = answers[0].outcomes;
  const [lead, ...rest] = words.sentencesOf(base, record);
  const sections = [totals(base), members(base), scenes(base), arrivals(base), variants(answers[0])];
  return [
    dim(record.name),
    bold(lead),
    ...rest,
    ...sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])),
  ];
}

/** What hardly ever happened is left to the files, but for the headlines and stalemates. */
function worthShowing(estimates: readonly Estimate[]): Estimate[] {
  const always = new Set([...headlines(estimates).map(({ measure }) => measure), 'stalemate']);
  const happened = new Set(estimates.filter(({ value }) => Math.abs(value) >= SLIGHT).map(({ measure }) => measure));
  return estimates.filter(
    ({ measure }) => always.has(measure) || (happened.has(measure) && !/^(ending|done)\./.test(measure)),
  );
}

/** A row for each `rowOf` and a column for each `columnOf`, both in the order met. */
function crossTable(
  corner: string,
  estimates: readonly Estimate[],
  rowOf: (it: Estimate) => string,
  columnOf: (it: Estimate) => string,
): Line[] {
  const [rows, columns] = [rowOf, columnOf].map((of) => [...new Set(estimates.map(of))]);
  const cells = new Map(estimates.map((it) => [JSON.stringify([rowOf(it), columnOf(it)]), it]));
  const cellsOf = (row: string): string[] =>
    columns.flatMap((column) => {
      const estimate = cells.get(JSON.stringify([row, column]));
      return estimate ? [words.showValue(estimate), words.showMargin(estimate)] : ['', ''];
    });
  if (rows.length === 0) return [];
  return table(
    [corner, ...columns.flatMap((column) => [column, ''])],
    rows.map((row) => [row, ...cellsOf(row)]),
    `l${'rm'.repeat(columns.length)}`,
  );
}

function totals({ estimates }: Outcome): Line[] {
  const shown = worthShowing(estimates.filter(({ scene, member }) => !scene && !member));
  const [sided, whole] = [shown.filter(({ side }) => side), shown.filter(({ side }) => !side)];
  const tables = [
    crossTable('', sided, words.measureLabel, words.ownerOf),
    crossTable('', whole, words.measureLabel, () => ''),
  ];
  const [first, second] = headlines(estimates)[0].side ? tables : tables.toReversed();
  return [...first, ...(first.length > 0 && second.length > 0 ? [''] : []), ...second];
}

/** The players' side in full, and the other if there is room. */
function members({ estimates }: Outcome): Line[] {
  const all = worthShowing(estimates.filter(({ scene, member }) => !scene && member)).filter(({ measure }) =>
    /^(down|dead)$/.test(measure),
  );
  const ours = all.filter(({ side }) => side === all[0].side);
  const shown = new Set(all.map(({ side, member }) => `${side}.${member}`)).size > MOST_MEMBERS ? ours : all;
  const hasSides = shown.length > ours.length;
  const nameOf = ({ side = '', member = '' }: Estimate): string =>
    hasSides ? `${words.titleOf(side)}: ${member}` : member;
  return crossTable('', shown, nameOf, words.measureLabel);
}

function scenes({ estimates }: Outcome): Line[] {
  const columns: Record<string, string> = {
    reached: 'Reached',
    played: 'Played',
    through: 'Through',
    fatal: 'A death',
    first_death: 'First death',
  };
  const named = new Map(estimates.map((estimate) => [estimate.name, estimate]));
  const names = [...new Set(estimates.flatMap(({ scene }) => scene ?? []))];
  const at = (scene: string, key: string): Estimate | undefined => named.get(`${scene}.${key}`);
  const isUsed = (key: string): boolean =>
    names.some((scene) =>
      key === 'played' ? at(scene, key)?.value !== at(scene, 'reached')?.value : at(scene, key)?.value,
    );
  const keys = Object.keys(columns).filter(isUsed);
  const rough = (estimate: Estimate | undefined): string =>
    !estimate ? '' : estimate.value === 0 ? 'none' : estimate.value === 1 ? 'all' : words.roughly(estimate);
  const rows = names.map((scene) => [scene, ...keys.map((key) => rough(at(scene, key)))]);
  const fights = names.flatMap((scene) =>
    words.risksIn(estimates, scene).map(({ label, here, fresh }) => [`${scene}: ${label}`, rough(here), rough(fresh)]),
  );
  if (names.length === 0) return [];
  return [
    ...table(['Of all adventures', ...keys.map((key) => columns[key])], rows),
    ...(fights.length > 0 ? ['', ...table(['Of those that play the fight', 'Here', 'Met fresh'], fights)] : []),
  ];
}

function arrivals({ estimates }: Outcome): Line[] {
  const supplies = estimates
    .filter(({ measure }) => measure.startsWith('arrival.'))
    .flatMap((it) => words.given(it, estimates, 'reached') ?? []);
  const rowOf = (supply: Estimate): string => [supply.member, words.measureLabel(supply)].filter(Boolean).join(': ');
  const changing = supplies.filter((it) =>
    supplies.some((other) => rowOf(other) === rowOf(it) && Math.abs(other.value - it.value) > 0.005),
  );
  const [rows, columns] = [changing.map(rowOf), changing.map(({ scene }) => scene ?? '')].map((all) => [
    ...new Set(all),
  ]);
  const cell = (row: string, scene: string): string => {
    const supply = changing.find((it) => it.scene === scene && rowOf(it) === row);
    return supply ? (supply.isChance ? words.roughly(supply) : words.showValue(atAGlance(supply))) : '';
  };
  return rows.length > 0
    ? table(
        ['Left on arrival', ...columns],
        rows.map((row) => [row, ...columns.map((scene) => cell(row, scene))]),
      )
    : [];
}

/** Widened so that it shows one decimal at most. */
function atAGlance(mean: Estimate): Estimate {
  return { ...mean, high: Math.max(mean.high, mean.value + 0.1) };
}

function isWorthComparing({ scene, member, measure }: Estimate): boolean {
  if (scene) return measure === 'through' || measure === 'fatal';
  return !member && !measure.startsWith('done.');
}

/** The variants that move the headline most come first, each with its largest changes. */
function variants({ outcomes: [base, ...others] }: Answer): Line[] {
  const size = ({ differences }: Outcome): number => Math.abs(headlines(differences)[0]?.value ?? 0);
  const blocks = others
    .toSorted((a, b) => size(b) - size(a))
    .map((variant): Line[] => {
      const valueIn = ({ estimates }: Outcome, { name }: Estimate): string =>
        words.showValue(estimates.filter((it) => it.name === name)[0]);
      const changes = words.clearChanges(variant, base).filter(isWorthComparing);
      const rows = changes
        .slice(0, MOST_CHANGES)
        .map((it) => [words.metricLabel(it), valueIn(base, it), valueIn(variant, it), words.showChange(it)]);
      return [
        bold(`${variant.variant}: ${words.changeSentence(variant)}`),
        ...(rows.length > 0 ? table(['', 'Base', 'Variant', 'Change'], rows, 'lrrl') : []),
      ];
    });
  return blocks.flatMap((lines, i) => (i > 0 ? ['', ...lines] : lines));
}
