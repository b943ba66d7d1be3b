import { createRequire } from 'node:module';
import { type Cell, csvLines } from './cells.ts';

// Importing a CommonJS package makes Node scan its whole source for exports; requiring it does not.
export const papa: typeof import('papaparse') = createRequire(import.meta.url)('papaparse');

export type { Cell };

export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return csvLines(papa.unparse, rows);
}
