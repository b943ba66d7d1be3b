import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../study/results/cells.ts';
import { type Caption, saveCsv, savePng, saveSvg } from './export.ts';
import { type Drawing, Plot } from './plot.tsx';
import { Table, type TableProps } from './table.tsx';

/** What every chart takes. */
export interface FigureProps extends Caption {
  /** Takes a whole row of the page. */
  readonly wide?: boolean;
  /** Controls, shown under the caption. */
  readonly children?: ComponentChildren;
}

interface Content {
  draw(width: number): Drawing;
  /** The numbers as a reader sees them. */
  table(): Omit<TableProps, 'label'>;
  /** The same in full, under a header. */
  csv(): Cell[][];
}

/** A chart with its caption, its table and its exports. */
export function Figure({ title, note, wide, children, draw, table, csv }: FigureProps & Content): JSX.Element {
  const frame = useRef<HTMLElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const [width, setWidth] = useState(0);
  const [showsTable, setShowsTable] = useState(false);

  useLayoutEffect(() => {
    const figure = frame.current as HTMLElement;
    // A hidden figure has no width, and keeps the drawing that it had.
    const measure = (): void => setWidth((before) => figure.clientWidth || before);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(figure);
    measure();
    return () => observer.disconnect();
  }, []);

  const caption = { title, note };
  const exports = {
    SVG: () => svg.current && saveSvg(caption, svg.current),
    PNG: () => svg.current && savePng(caption, svg.current),
    CSV: () => saveCsv(caption, csv()),
  };
  return (
    <figure ref={frame} class={wide ? 'figure wide' : 'figure'}>
      <figcaption>
        <h3>{title}</h3>
        {note && <p class="note">{note}</p>}
      </figcaption>
      {children && <div class="choices">{children}</div>}
      {width > 0 && <Plot title={title} width={width} drawing={draw(width)} svg={svg} />}
      <div class="figure-tools">
        <button type="button" aria-expanded={showsTable} onClick={() => setShowsTable(!showsTable)}>
          Table<span class="visually-hidden"> of {title}</span>
        </button>
        {Object.entries(exports).map(([format, save]) => (
          <button type="button" aria-label={`Save as ${format}: ${title}`} onClick={save}>
            {format}
          </button>
        ))}
      </div>
      {showsTable && <Table label={title} {...table()} />}
    </figure>
  );
}
