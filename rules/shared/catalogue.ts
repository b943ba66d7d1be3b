import type { Input, Output, Shape } from './keys.ts';

/** The book's ships, weapons or creatures. Users add to it and change it under `key` at the top of a scenario. */
export interface Catalogue<Keys extends Shape = Shape> {
  /** A snake_case plural: `ships`. */
  readonly key: string;
  /** For messages: `ship`. */
  readonly noun: string;
  readonly about: string;
  /** Flat numbers, choices and rolls where possible, so that an entry fits a row of a spreadsheet. */
  readonly keys: Keys;
  readonly entries: Readonly<Record<string, Input<Keys>>>;
  /** Sets of ids to sweep or rank. `all` names the comparable entries; without it, all are. */
  readonly groups?: Readonly<Record<string, readonly string[]>>;
  /** Keys that say what an entry costs to buy or keep, for setting strength against price. */
  readonly prices?: readonly (keyof Keys & string)[];
}

export type EntryOf<Of> = Of extends Catalogue<infer Keys> ? Output<Keys> & { id: string } : never;

/** Checks the entries against the keys, at compile time. */
export function defineCatalogue<Keys extends Shape>(catalogue: Catalogue<Keys>): Catalogue<Keys> {
  return catalogue;
}
