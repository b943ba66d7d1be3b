import { bold, dim, type Line, table } from '../terminal.ts';

/** Reference material, written once for the terminal and for the manual. */
export type Block =
  | { readonly heading: string; readonly level: 2 | 3 | 4 }
  | { readonly text: string }
  /** The first column holds ids. In a terminal, a last column of `prose` goes on lines of its own. */
  | { readonly header: readonly string[]; readonly rows: readonly (readonly string[])[]; readonly prose?: boolean };

export function asMarkdown(blocks: readonly Block[]): string {
  const row = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replace(/[|*<]/g, '\\$&')).join(' | ')} |`;
  const render = (block: Block): string => {
    if ('heading' in block) return `${'#'.repeat(block.level)} ${block.heading}`;
    if ('text' in block) return block.text;
    const body = block.rows.map(([id, ...rest]) => `| \`${id}\` ${row(rest)}`);
    return [row(block.header), row(block.header.map(() => '---')), ...body].join('\n');
  };
  return blocks.map(render).join('\n\n');
}

export function asText(blocks: readonly Block[], columns = 100): Line[] {
  const wrapped = (text: string, indent: string): string[] => {
    const lines = text.match(new RegExp(`\\S.{0,${Math.max(20, columns - indent.length - 2)}}(?=\\s|$)|\\S+`, 'g'));
    return (lines ?? []).map((line) => indent + line);
  };
  return blocks.flatMap((block, at): Line[] => {
    if ('heading' in block) return [...(at > 0 ? [''] : []), bold(block.heading)];
    if ('text' in block) return wrapped(block.text, '');
    if (!block.prose) return table(block.header, block.rows, 'l');
    return block.rows.flatMap(([id, ...rest]) => {
      const facts = rest
        .slice(0, -1)
        .flatMap((cell, i) => (cell ? `${block.header[i + 1].toLowerCase()}: ${cell}` : []));
      const [first, ...more] = wrapped(`${id}${facts.length > 0 ? `  (${facts.join('; ')})` : ''}`, '  ');
      return [first, ...more.map((line) => `  ${line}`), ...wrapped(rest.at(-1) ?? '', '      ').map(dim)];
    });
  });
}
