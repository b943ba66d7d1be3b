import { toId } from '../../sim/names.ts';
import { papa } from '../results/csv.ts';
import { Problems, refuse } from './problems.ts';
import type { Tree } from './tree.ts';
import { readYaml } from './yaml.ts';

/** Headings of columns that are for people. Any other unknown one may be a misspelt key. */
const REMARKS = /^(note|remark|comment)s?$/i;

/**
 * Catalogue entries from CSV: a column `id`, and one for each key. An empty cell leaves its key as it was. Rows above
 * the header are passed over; places give the row and column of a cell.
 */
export function readSpreadsheet(text: string, file: string): Tree {
  const isId = (cell: string): boolean => toId(cell) === 'id';
  // A title above the header misleads papaparse's own guess, so the header decides the delimiter.
  const sheet = [',', ';', '\t']
    .map((delimiter) => papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter }))
    .find(({ data }) => data.some((row) => row.some(isId)));
  if (!sheet) return refuse({ file, line: 1, column: 1 }, 'a catalogue needs a header row with a column called id');

  const problems = new Problems();
  for (const { row = 0, message } of sheet.errors) problems.add({ file, line: row + 1 }, message.toLowerCase());
  const top = sheet.data.findIndex((row) => row.some(isId));
  const header = sheet.data[top].map((cell) => cell.trim());
  const idColumn = header.findIndex(isId);
  const placeAt = (row: number, column: number) => ({ file, line: row + 1, column: column + 1 });
  header.forEach((key, column) => {
    if (key && header.indexOf(key) < column) problems.add(placeAt(top, column), `there are two columns called ${key}`);
  });

  const entries = new Map<string, Tree>();
  sheet.data.forEach((cells, row) => {
    if (row <= top || cells.every((cell) => cell.trim() === '')) return;
    const stats = new Map<string, Tree>();
    cells.forEach((written, column) => {
      const [cell, place] = [written.trim(), placeAt(row, column)];
      if (cell === '' || column === idColumn || REMARKS.test(header[column] ?? '')) return;
      const value = /^[[{]/.test(cell) ? readYaml(cell, `${file}:${row + 1}:${column + 1}`, false).value : cell;
      if (header[column]) stats.set(header[column], { value, place, keyPlace: placeAt(top, column) });
      else problems.add(place, `"${cell}" stands in a column without a heading`);
    });
    const [id, place] = [cells[idColumn]?.trim(), placeAt(row, idColumn)];
    if (!id) problems.add(place, 'this row has no id');
    else if (entries.has(id)) problems.add(place, `there are two rows with the id "${id}"`);
    else entries.set(id, { value: stats, place, keyPlace: place });
  });
  problems.throwIfAny();
  return { value: entries, place: placeAt(top, 0) };
}
