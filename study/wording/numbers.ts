import type { Interval } from '../run/answer.ts';

// Nothing in study/wording loads more than sim/names.ts, so the browser can share it.

/** An interval, and whether it is of a chance. */
export type Figure = Pick<Interval, 'value' | 'low' | 'high'> & { readonly isChance: boolean };

/** By decimal places. Making one costs far more than using it. */
const FORMATS: Intl.NumberFormat[] = [];

function fixed(value: number, decimals: number): string {
  const step = 10 ** Math.max(0, -decimals);
  const places = Math.min(20, Math.max(0, decimals));
  FORMATS[places] ??= new Intl.NumberFormat('en', { minimumFractionDigits: places, maximumFractionDigits: places });
  const text = FORMATS[places].format(step > 1 ? Math.round(value / step) * step : value);
  return /^-[0.]+$/.test(text) ? text.slice(1) : text.replace('-', '−');
}

/** The place of a number's first digit: 2 for 0.07, -1 for 30. */
function placeOf(size: number): number {
  return -Number(size.toExponential(0).split('e')[1]);
}

/** A figure in the units shown, down to the first digit of its margin. Exact ones get four digits and no margin. */
function digits({ value, low, high, isChance }: Figure): { value: string; margin?: string } {
  const scale = isChance ? 100 : 1;
  const half = (Math.max(high - value, value - low) || 0) * scale;
  if (half > 1e-6 * Math.max(1, Math.abs(value))) {
    return { value: fixed(value * scale, placeOf(half)), margin: fixed(half, placeOf(half)) };
  }
  const nearest = isChance && value > 0.99 && value < 1 - 1e-9 ? 1 + placeOf(100 - value * 100) : 0;
  const decimals =
    Math.abs(value) < 1e-9 ? 0 : Math.max(isChance ? 2 : 0, nearest, 2 + placeOf(Math.abs(value) * scale));
  const text = fixed(value * scale, decimals);
  return { value: text.includes('.') ? text.replace(/\.?0+$/, '') : text };
}

/** Of a sampled chance that hardly ever, or nearly always, came up, only one end is known. */
function oneEnded({ value, low, high, isChance }: Figure): string | undefined {
  const isRare = value < high / 2.5;
  if (!isChance || high - low < 1e-8 || !(isRare || 1 - value < (1 - low) / 2.5)) return undefined;
  const gap = 100 * (isRare ? high : 1 - low);
  const decimals = Math.max(0, placeOf(gap));
  const bound = Math.min(100, Math.ceil(gap * 10 ** decimals - 1e-9) / 10 ** decimals);
  return isRare ? `under ${fixed(bound, decimals)}%` : `over ${fixed(100 - bound, decimals)}%`;
}

/** `51.4%` or `10.01`, with no digit that the interval does not support. */
export function showValue(figure: Figure): string {
  return oneEnded(figure) ?? digits(figure).value + (figure.isChance ? '%' : '');
}

/** `± 0.1`, in the value's own unit; empty where the value is exact or a bound. */
export function showMargin(figure: Figure): string {
  const { margin } = digits(figure);
  return margin === undefined || oneEnded(figure) ? '' : `± ${margin}`;
}

/** `51.4% ± 0.1` */
export function showFigure(figure: Figure): string {
  return `${showValue(figure)} ${showMargin(figure)}`.trim();
}

/** `+3.2 ± 0.2 points` for a difference of chances, or `−0.41 ± 0.01`. */
export function showChange(difference: Figure): string {
  if (difference.value === 0) return '0';
  const { value, margin } = digits(difference);
  const sign = difference.value > 0 ? '+' : '';
  return `${sign}${value}${margin ? ` ± ${margin}` : ''}${difference.isChance ? ' points' : ''}`;
}

/** Whether a difference's interval leaves out 0. */
export function isClear({ low, high }: Pick<Interval, 'low' | 'high'>): boolean {
  return low > 0 || high < 0;
}

/** A chance at a glance: `11%`, `0.4%`. */
export function roughly(figure: Figure): string {
  const { value, low, high } = figure;
  const gap = 100 * Math.min(value, 1 - value);
  if (gap < 1e-7 || 100 * (high - low) > gap) return showValue(figure);
  return `${fixed(100 * value, Math.max(0, placeOf(gap)))}%`;
}

/** `about 1 fight in 6`, `about 7 fights in 10`. */
export function oneIn(chance: number, noun: string): string {
  if (chance > 0.995) return `nearly every ${noun}`;
  if (chance > 0.95) return `about ${Math.round(chance * 100)} ${noun}s in 100`;
  const odds = 1 / chance;
  if (chance > 0.36 && Math.round(chance * 10) !== 5) return `about ${Math.round(chance * 10)} ${noun}s in 10`;
  return `about 1 ${noun} in ${fixed(odds, odds < 20 ? 0 : placeOf(odds) + 1)}`;
}
