import { Mistake } from '../../sim/mistake.ts';

const SCALES: Readonly<Record<string, number>> = { '': 0, '%': -2, k: 3, m: 6 };

/** A number as people type it: `+2`, `−1`, `0,5`, `30%`, `1e6`, `500k`, `2M`. Throws a `Mistake`. */
export function readNumber(written: string, isWhole = true): number {
  const text = written
    .normalize('NFKC')
    .trim()
    .replace(/^[\p{Pd}−]\s*/u, '-')
    .replace(/(?<=\d)[_\s](?=\d{3}\b)|(?<=\d)_(?=\d)/g, '');
  if (/^[+-]?[1-9]\d{0,2}([.,]\d{3})+$/.test(text) && (isWhole || text.includes(','))) {
    const plain = text.replace(/[.,]/g, '');
    throw new Mistake(
      `"${text}" is ambiguous, as its separator may mark thousands or decimals; for ${plain}, write that`,
    );
  }
  const match = /^([+-]?(?:\d+[.,]?\d*|[.,]\d+))(?:e([+-]?\d+))?\s*([%km]?)$/i.exec(text);
  if (!match) throw new Mistake(`expected a number, not "${text}"`);
  const [, digits, exponent = '0', suffix] = match;
  return Number(`${digits.replace(',', '.')}e${Number(exponent) + SCALES[suffix.toLowerCase()]}`) + 0;
}

export function readFlag(written: string): boolean {
  const text = written.trim();
  if (/^(true|yes|y|on|1)$/i.test(text)) return true;
  if (/^(false|no|n|off|0)$/i.test(text)) return false;
  throw new Mistake(`expected true or false, not "${text}"`);
}
