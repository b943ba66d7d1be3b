// How values stand in CSV. The browser's exports use this too, so it imports nothing of Node's.

export type Cell = string | number;

const FORMULA = /^[=+\-@\t\r]/;

/** RFC 4180 lines. Numbers get ten significant digits, and text that a spreadsheet would run gets a leading `'`. */
export function csvLines(unparse: typeof import('papaparse').unparse, rows: readonly (readonly Cell[])[]): string {
  if (rows.length === 0) return '';
  const rounded = (cell: Cell): Cell =>
    typeof cell === 'string' || Number.isInteger(cell) ? cell : +cell.toPrecision(10);
  const cells = rows.map((row) => row.map(rounded));
  return `${unparse(cells, { escapeFormulae: FORMULA })}\r\n`;
}

/** Undoes that `'`. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}
