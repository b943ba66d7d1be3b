/** All that an expression, a variable or a field can ever be. Empty where play never gets to. */
export type Values = ReadonlySet<unknown>;

/** Stands for every number at once. */
export const ANY_NUMBER = Symbol('any number');
/** Stands for whatever an `asIs` function gives, and for any part of that. It always comes with `ANY_NUMBER`. */
export const FOREIGN = Symbol('foreign');
/** Up to this many numbers are told apart, which is enough for most codes and stages. */
const MOST_NUMBERS = 6;

export const NOTHING: Values = new Set();
export const NUMBERS: Values = new Set([ANY_NUMBER]);
export const UNKNOWN: Values = new Set([ANY_NUMBER, FOREIGN]);
export const BOOLEANS: Values = new Set([true, false]);

/** A set cannot tell -0 from 0. */
export const only = (value: unknown): Values => (Object.is(value, -0) ? NUMBERS : new Set([value]));
export const isNumber = (value: unknown): boolean => typeof value === 'number' || value === ANY_NUMBER;
export const isObject = (value: unknown): boolean => Object(value) === value;
export const isNullish = (value: unknown): boolean => value === undefined || value === null;
/** An object that an `asIs` function gives may lack any field. */
export const mayBeNullish = (value: unknown): boolean => isNullish(value) || value === FOREIGN;
export const isConstant = (values: Values): boolean => values.size === 1 && !values.has(ANY_NUMBER);
export const constantIn = (values: Values): unknown => values.values().next().value;

export function some(values: Values, test: (value: unknown) => unknown): boolean {
  for (const value of values) if (test(value)) return true;
  return false;
}

export function filter(values: Values, test: (value: unknown) => unknown): Values {
  return new Set([...values].filter(test));
}

export function includes(values: Values, others: Values): boolean {
  return !some(others, (other) => !values.has(other) && !(typeof other === 'number' && values.has(ANY_NUMBER)));
}

export function union(all: readonly Values[]): Values {
  if (all.length === 1) return all[0];
  const joined = new Set<unknown>();
  for (const values of all) for (const value of values) joined.add(value);
  let numbers = 0;
  for (const value of joined) if (typeof value === 'number') numbers++;
  if (numbers <= (joined.has(ANY_NUMBER) ? 0 : MOST_NUMBERS)) return joined;
  for (const value of joined) if (typeof value === 'number') joined.delete(value);
  return joined.add(ANY_NUMBER);
}

/** Whoever has drawn conclusions from a cell, and must think again when it grows. */
export interface Reader {
  isStale: boolean;
}

/** The values found so far for one variable, field or result. It only ever grows. */
export class Cell {
  private readonly readers = new Set<Reader>();

  constructor(public values: Values = NOTHING) {}

  read(reader: Reader): Values {
    this.readers.add(reader);
    return this.values;
  }

  add(values: Values): void {
    if (includes(this.values, values)) return;
    this.values = union([this.values, values]);
    for (const reader of this.readers) reader.isStale = true;
    this.readers.clear();
  }
}
