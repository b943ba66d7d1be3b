import { type Cell, toCsv } from '../results/csv.ts';
import type { CatalogueDescription } from './game.ts';

/** A catalogue as the CSV that a scenario can load. */
export function catalogueCsv({ keys, entries }: CatalogueDescription): string {
  const columns = keys.map(({ key }) => key).filter((key) => !key.includes('.'));
  const rows = Object.entries(entries).map(([id, entry]) => [id, '', ...columns.map((key) => cellOf(entry[key]))]);
  return toCsv([['id', 'from', ...columns], ...rows]);
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'number') return value;
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object')) return value.join('; ');
  return typeof value === 'object' ? JSON.stringify(value) : String(value ?? '');
}
