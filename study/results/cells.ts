// How values stand in CSV. The browser's exports use this too, so it imports nothing of Node's.

export type Cell = string | number;

const FORMULA = /^[=+\-@\t\r]/;

/**
 * Texts as they stand in a file. A run's files repeat a few names a million times, too often for `Recent`, which
 * reorders on every hit.
 */
const quoted = new Map<string, string>();
const MOST_REMEMBERED = 10_000;

/** RFC 4180 lines. Numbers get ten significant digits, and text that a spreadsheet would run gets a leading `'`. */
export function csvLines(unparse: typeof import('papaparse').unparse, rows: readonly (readonly Cell[])[]): string {
  const written = (cell: Cell): string => {
    if (typeof cell === 'number') return figures(cell);
    let text = quoted.get(cell);
    if (text === undefined) {
      if (quoted.size === MOST_REMEMBERED) quoted.clear();
      text = unparse([[cell]], { escapeFormulae: FORMULA });
      quoted.set(cell, text);
    }
    return text;
  };
  return rows.map((row) => `${row.map(written).join(',')}\r\n`).join('');
}

function figures(number: number): string {
  // Rounding is slow, and most shares of a round number of trials need none.
  const isShort = Number.isInteger(number) || (Math.abs(number) < 1000 && Math.round(number * 1e6) / 1e6 === number);
  return String(isShort ? number : +number.toPrecision(10));
}

/** Undoes that `'`. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}
