import { findName, inWords } from '../../sim/names.ts';
import type { Metric } from '../../sim/sheet.ts';
import type { Answer } from '../run/answer.ts';

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (first) => first.toUpperCase());
}

/** An id or a key as a label: `cripple-for-boarding` is `Cripple for boarding`. */
export function titleOf(id: string | number): string {
  return typeof id === 'number' ? String(id) : capitalised(/^-?\d/.test(id) ? id : inWords(id));
}

/** The one that `text` names, however it is spelt. */
export function findMetric<Each extends Metric>(metrics: readonly Each[], text = ''): Each | undefined {
  const found = findName(
    text,
    metrics.map(({ name }) => name),
  );
  return metrics.find(({ name }) => name === found);
}

/** Whose metric it is, if anyone's: `Airlock, Niko`. */
export function ownerOf({ scene, side, member }: Metric): string {
  return [scene, member ?? (side && titleOf(side))].filter(Boolean).join(', ');
}

/** `Damage taken (Health)`, without its owner. */
export function measureLabel({ label, unit, isChance }: Metric): string {
  const isImplied = isChance || label.toLowerCase().includes(unit.toLowerCase());
  return capitalised(label) + (isImplied ? '' : ` (${unit})`);
}

/** `Lasers: Damage taken (Health)` */
export function metricLabel(metric: Metric): string {
  return [ownerOf(metric), measureLabel(metric)].filter(Boolean).join(': ');
}

/** A metric as the subject of a sentence or a title, where its label would be a verb. */
export function subjectOf(metric: Metric): string {
  const { scene, side, name, measure } = metric;
  if (!scene && side && measure === 'win') return `Chance of a win for ${titleOf(side)}`;
  return name === 'success' ? 'Chance of success' : name === 'arrive' ? 'Chance of arriving' : metricLabel(metric);
}

/** `sides.raiders.members.Aiko.hp` is `Raiders, Aiko, hp`. A list's first entry needs no number. */
export function pathLabel(path: string): string {
  const parts = path
    .replace(/^encounters\.(\d+)(?=\.|$)/, (_, at) => `scene ${Number(at) + 1}`)
    .split('.')
    .filter((part) => !['sides', 'setup', 'rules', 'members', 'encounters', '0', '*'].includes(part));
  const words = [...new Set(parts)].map((part) => (/^\d+$/.test(part) ? `no. ${Number(part) + 1}` : inWords(part)));
  return capitalised(words.join(', '));
}

/** A cell of a sweep: `Raiders, ship: Rampart; Lasers, output: 10` */
export function cellLabel({ values }: Pick<Answer, 'values'>): string {
  return Object.entries(values)
    .map(([path, value]) => `${pathLabel(path)}: ${titleOf(value)}`)
    .join('; ');
}

/** `a, b and c` */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
