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

/** Aligned columns under a dim header. `align` has an `l` or an `r` for each column; its last letter serves the rest. */
export function table(header: readonly string[], rows: readonly (readonly string[])[], align = 'lr'): Line[] {
  const all = [header, ...rows].map((row) => row.map((cell) => cell.replaceAll('\n', ' ')));
  const widths = header.map((_, column) =>
    all.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  const [top, ...rest] = all.map((row) => {
    const cells = row.map((cell, column) => {
      const padding = ' '.repeat(widths[column] - stringWidth(cell));
      return (align[column] ?? align.at(-1)) === 'l' ? cell + padding : padding + cell;
    });
    return `  ${cells.join('   ')}`.trimEnd();
  });
  return top === '' ? rest : [dim(top), ...rest];
}
