import { styleText } from 'node:util';
import stringWidth from 'string-width';

/** Users' text stays text: control characters, which could move the cursor or reorder a line, are shown as �. */
export function plain(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** A line to print, with the emphasis that it gets in a terminal. */
export type Line = string | { readonly text: string; readonly style: 'bold' | 'dim' | 'yellow' };

export const bold = (text: string): Line => ({ text, style: 'bold' });
export const dim = (text: string): Line => ({ text, style: 'dim' });
export const caution = (text: string): Line => ({ text, style: 'yellow' });

export function print(lines: readonly Line[], stream: NodeJS.WriteStream = process.stdout): void {
  const coloured = stream.isTTY && stream.hasColors();
  const render = (line: Line): string => {
    if (typeof line === 'string') return plain(line);
    return coloured ? styleText(line.style, plain(line.text)) : plain(line.text);
  };
  stream.write(lines.map((line) => `${render(line)}\n`).join(''));
}

export function printJson(data: unknown): void {
  process.stdout.write(`${JSON.stringify(data, null, 2)}\n`);
}

/**
 * Aligned columns under a dim header. `align` has a letter for each column, and its last serves the rest: `l`, `r`, or
 * `m` for a margin that sits close by its value.
 */
export function table(header: readonly string[], rows: readonly (readonly string[])[], align = 'lr'): Line[] {
  const all = [header, ...rows].map((row) => row.map((cell) => cell.replaceAll('\n', ' ')));
  const widths = header.map((_, column) =>
    all.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  const [top, ...rest] = all.map((row) => {
    const cells = row.map((cell, column) => {
      const padding = ' '.repeat(widths[column] - stringWidth(cell));
      const way = align[column] ?? align.at(-1);
      if (widths[column] === 0) return '';
      return (way === 'm' ? ' ' : '   ') + (way === 'r' ? padding + cell : cell + padding);
    });
    return cells.join('').slice(1).trimEnd();
  });
  return top === '' ? rest : [dim(top), ...rest];
}

/** A bar for a share from 0 to 1. */
export function bar(share: number, width = 20): string {
  const eighths = Math.round(8 * width * Math.max(0, Math.min(1, share)));
  return '█'.repeat(eighths >> 3) + ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'][eighths & 7];
}

/** An answer's opening sentences, the first in bold. */
export function lead([first, ...rest]: readonly string[]): Line[] {
  return [bold(first), ...rest, ''];
}
