// SVG does not lay text out, so labels are measured and broken here.

/** Of a chart's text, as in styles/charts.css. */
const FONT_SIZE = 12;
export const LINE_HEIGHT = 15;

let pen: OffscreenCanvasRenderingContext2D | null | undefined;

export function widthOf(text: string, weight = 400, size = FONT_SIZE): number {
  pen ??= new OffscreenCanvas(1, 1).getContext('2d');
  if (!pen) throw new Error('this browser cannot measure text');
  pen.font = `${weight} ${size}px ${fontFamily()}`;
  return pen.measureText(text).width;
}

let family: string | undefined;

export function fontFamily(): string {
  family ??= getComputedStyle(document.body).fontFamily;
  return family;
}

export function widest(texts: readonly string[], weight = 400): number {
  return Math.ceil(texts.reduce((most, text) => Math.max(most, widthOf(text, weight)), 0));
}

/** Ends in an ellipsis if it would be wider than `room`. */
export function clipped(text: string, room: number, weight = 400, size = FONT_SIZE): string {
  if (widthOf(text, weight, size) <= room) return text;
  const characters = [...text].slice(0, room / 2);
  while (characters.length > 1 && widthOf(`${characters.join('')}…`, weight, size) > room) characters.pop();
  return `${characters.join('').trimEnd()}…`;
}

/** At most `most` lines, none wider than `room`. */
export function wrapped(text: string, room: number, most = 3, weight = 400, size = FONT_SIZE): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    const fits = lines.length > 0 && (lines.length === most || widthOf(longer, weight, size) <= room);
    if (fits) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => clipped(line, room, weight, size));
}

/** Moves labels that want these positions, as little as it can, until they are `gap` apart within the range. */
export function spread(wanted: readonly number[], gap: number, [least, most]: readonly [number, number]): number[] {
  const order = wanted.map((_, i) => i).sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  let edge = least - gap;
  for (const i of order) edge = placed[i] = Math.max(wanted[i], edge + gap);
  edge = most + gap;
  for (const i of order.reverse()) edge = placed[i] = Math.min(placed[i], edge - gap);
  return placed;
}
