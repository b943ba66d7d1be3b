import { createRequire } from 'node:module';

// Importing a CommonJS package makes Node scan its whole source for exports; requiring it does not.
export const papa: typeof import('papaparse') = createRequire(import.meta.url)('papaparse');

export type Cell = string | number;

/** RFC 4180 lines. Numbers get ten significant digits, and text that a spreadsheet would run gets a leading `'`. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  if (rows.length === 0) return '';
  const rounded = (cell: Cell): Cell =>
    typeof cell === 'string' || Number.isInteger(cell) ? cell : +cell.toPrecision(10);
  const cells = rows.map((row) => row.map(rounded));
  return `${papa.unparse(cells, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
