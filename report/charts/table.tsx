import type { ComponentChildren, JSX } from 'preact';

export interface TableProps {
  readonly label: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly ComponentChildren[])[];
  /** How many columns, from the left, hold words and not numbers. */
  readonly words?: number;
}

export function Table({ label, header, rows, words = 1 }: TableProps): JSX.Element {
  const align = (column: number): string | undefined => (column < words ? undefined : 'number');
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <div class="data-table" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {header.map((text, column) => (
              <th scope="col" class={align(column)}>
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest]) => (
            <tr>
              <th scope="row">{first}</th>
              {rest.map((cell, i) => (
                <td class={align(i + 1)}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
