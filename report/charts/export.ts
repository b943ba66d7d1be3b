import papa from 'papaparse';
import { type Cell, csvLines } from '../../study/results/cells.ts';
import { fontFamily, wrapped } from './text.ts';

export interface Caption {
  readonly title: string;
  readonly note?: string;
}

const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 20;
const PNG_SCALE = 2;
const PAINT = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linejoin', 'opacity'];
const TYPE = ['font-size', 'font-weight', 'paint-order'];

export function saveCsv({ title }: Caption, rows: readonly (readonly Cell[])[]): void {
  save(title, 'csv', new Blob([csvLines(papa.unparse, rows)], { type: 'text/csv' }));
}

export function saveSvg(caption: Caption, chart: SVGSVGElement): void {
  save(caption.title, 'svg', new Blob([standalone(caption, chart)], { type: 'image/svg+xml' }));
}

export async function savePng(caption: Caption, chart: SVGSVGElement): Promise<void> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(standalone(caption, chart))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  save(caption.title, 'png', await canvas.convertToBlob());
}

function save(title: string, extension: string, content: Blob): void {
  const link = document.createElement('a');
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['chart'];
  link.download = `${words.join('-').slice(0, 80)}.${extension}`;
  link.href = URL.createObjectURL(content);
  link.click();
  URL.revokeObjectURL(link.href);
}

/** The chart under its caption, with the page's style written into it as attributes. */
function standalone({ title, note = '' }: Caption, chart: SVGSVGElement): string {
  const { width, height } = chart.viewBox.baseVal;
  const { color, backgroundColor } = getComputedStyle(document.body);
  const page = element('svg', { 'font-family': fontFamily() });
  page.append(element('title', {}, title), element('rect', { width: '100%', height: '100%', fill: backgroundColor }));

  let y = MARGIN;
  const write = (text: string, weight: number, size: number): void => {
    for (const line of wrapped(text, width, Infinity, weight, size)) {
      y += 1.35 * size;
      page.append(element('text', { x: MARGIN, y, fill: color, 'font-size': size, 'font-weight': weight }, line));
    }
  };
  write(title, 600, 16);
  write(note, 400, 12);

  const body = element('g', { transform: `translate(${MARGIN} ${y + 12})` });
  body.append(painted(chart.firstElementChild as Element));
  page.append(body);
  const size = { width: Math.ceil(width + 2 * MARGIN), height: Math.ceil(y + 12 + height + MARGIN) };
  for (const [name, value] of Object.entries({ ...size, viewBox: `0 0 ${size.width} ${size.height}` }))
    page.setAttribute(name, String(value));
  // XML has no way to hold most control characters, which a name may have.
  return new XMLSerializer().serializeToString(page).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
}

function painted(marks: Element): Element {
  const copy = marks.cloneNode(true) as Element;
  const copies = copy.querySelectorAll('*');
  marks.querySelectorAll('*').forEach((original, i) => {
    const style = getComputedStyle(original);
    copies[i].removeAttribute('class');
    for (const name of original.matches('text') ? [...PAINT, ...TYPE] : original.matches('g, tspan') ? [] : PAINT)
      copies[i].setAttribute(name, style.getPropertyValue(name));
  });
  return copy;
}

function element(tag: string, attributes: Record<string, string | number>, text = ''): Element {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}
