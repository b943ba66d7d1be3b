import * as z from 'zod';
import { checkEffect } from '../../sim/effects/effects.ts';
import { type Events, LIMITS } from '../../sim/index.ts';

// The vocabulary of scenario schemas. Loading, describing, the docs and the dashboard's forms all walk schemas built
// from it, so a game adds only `.default()` or `.optional()`; checks across keys belong in its `resolve`.

export interface Note {
  /** Where the book says so: `p. 84`, or `l. 39` for a book without pages. */
  page?: string;
  /** For a ruling: what the book leaves open, and so why there is a choice. */
  why?: string;
  /** A label for forms, where the key in words would not do. */
  title?: string;
  /** One of the few keys that a form or a starter file shows first. */
  primary?: boolean;
}

/** What a key's schema says of it, beyond its type. */
export interface KeyInfo extends Note {
  description?: string;
  /** The value is an id in this catalogue. */
  catalogue?: string;
  /** The value names a side, or is one of these words. */
  sideOr?: readonly string[];
  /** The value is in dice notation. */
  roll?: boolean;
  /** A bare value stands for this key of the group. */
  shorthand?: string;
  /** The value may be the name of a file that holds it. */
  file?: boolean;
  /** The keys of this record are the scenario's sides, or entries of this catalogue. */
  keyedBy?: string;
  /** The value is the id of a plugin's function. */
  coded?: boolean;
}

export type Shape = Readonly<Record<string, z.ZodType>>;
export type Output<Keys extends Shape> = z.output<z.ZodObject<Keys>>;
export type Input<Keys extends Shape> = z.input<z.ZodObject<Keys>>;

export function described<Schema extends z.ZodType>(schema: Schema, description: string, info: KeyInfo = {}): Schema {
  return schema.meta({ ...info, description });
}

/** 0 to the stat limit, unless given. */
export function whole(about: string, { min = 0, max, ...note }: Note & { min?: number; max?: number } = {}) {
  return described(
    z
      .int()
      .min(min)
      .max(max ?? LIMITS.stat),
    about,
    note,
  );
}

/** For the few values, such as half a day, that are not whole. */
export function decimal(about: string, { min = 0, max, ...note }: Note & { min?: number; max?: number } = {}) {
  return described(
    z
      .number()
      .min(min)
      .max(max ?? LIMITS.stat),
    about,
    note,
  );
}

export function flag(about: string, note: Note = {}) {
  return described(z.boolean(), about, note);
}

export function choice<const Id extends string>(about: string, ids: readonly Id[], note: Note = {}) {
  return described(z.enum(ids), about, note);
}

export function text(about: string, note: Note = {}) {
  return described(z.string().min(1).max(200), about, note);
}

/** Dice notation; a model makes it a table with `poolOf`. */
export function roll(about: string, note: Note = {}) {
  return described(z.string(), about, { ...note, roll: true });
}

/** An id in the catalogue with this key; `resolve` looks it up with `desk.entry`. */
export function entry(about: string, catalogue: string, note: Note = {}) {
  return described(z.string(), about, { ...note, catalogue });
}

/** The name of one of the scenario's sides, or a word such as `random`. */
export function side(about: string, or: readonly string[] = [], note: Note = {}) {
  return described(z.string(), about, { ...note, sideOr: or });
}

/** A single value of either sort, such as a difficulty's name or its number. */
export function either<A extends z.ZodType, B extends z.ZodType>(about: string, a: A, b: B, note: Note = {}) {
  return described(z.union([a, b]), about, note);
}

export function list<Item extends z.ZodType>(
  about: string,
  item: Item,
  { min = 0, max = LIMITS.members, ...note }: Note & { min?: number; max?: number } = {},
) {
  return described(z.array(item).min(min).max(max), about, note);
}

/** To default to its keys' own defaults, a group takes `.prefault({})`. */
export function group<Keys extends Shape>(about: string, keys: Keys, info: KeyInfo = {}) {
  return described(z.strictObject(keys), about, info);
}

export function maxRounds(unit = 'rounds') {
  const about = `A fight still undecided after this many ${unit} is a stalemate`;
  return whole(about, { min: 1, max: LIMITS.rounds }).default(100);
}

export function memberName() {
  return text('What the results call this member', { primary: true }).optional();
}

export function memberCount() {
  return whole('How many of them there are', { min: 1, max: LIMITS.members, primary: true }).default(1);
}

/** Abilities written as data, on any of these sorts of actors' events. */
export function effects(...sorts: readonly Events[]) {
  const names = [...new Set(sorts.flatMap(({ events }) => Object.keys(events)))];
  const effect = group('An ability written as data', {
    name: text('What the replay calls it', { primary: true }).optional(),
    when: choice('The event that sets it off', names, { primary: true }),
    if: described(z.string(), 'The condition on which it works', { primary: true }).optional(),
    do: described(z.string(), 'Assignments, separated by semicolons', { primary: true }).optional(),
    run: described(z.string(), "In place of `do`, a plugin's function", { coded: true }).optional(),
    uses: whole('How many times it works in a trial, for each owner').optional(),
  }).check(({ value, issues }) => {
    if (value.do === undefined && value.run === undefined) {
      issues.push({ code: 'custom', input: value, message: 'an effect needs `do`, such as do: damage += 1' });
    }
    // Where several kinds have an event of this name, each checks the effect again when it is used there.
    const found = sorts.filter(({ events }) => value.when in events).map((sort) => checkEffect(value, sort));
    for (const { key, mistake } of found.every((each) => each.length > 0) ? (found[0] ?? []) : []) {
      const { message, offset } = mistake;
      issues.push({ code: 'custom', input: value, path: [key], message, params: { offset } });
    }
  });
  return list('House-rule abilities', effect, { max: LIMITS.effects }).default([]);
}

/** A key's schema without `.optional()`, `.default()` or `.prefault()`. */
export function bare(schema: z.ZodType): z.ZodType {
  const isWrapper = ['optional', 'default', 'prefault'].includes(schema.type);
  return isWrapper ? bare((schema as z.ZodOptional<z.ZodType>).unwrap()) : schema;
}

export function infoOf(schema: z.ZodType): KeyInfo {
  return bare(schema).meta() ?? {};
}

export type Overrides<Keys extends Shape> = {
  [Key in keyof Keys]: z.ZodOptional<z.ZodType<Exclude<z.output<Keys[Key]>, undefined>>>;
};

/** The same keys, optional and without defaults: stats that may stand beside an entry to override it. */
export function overriding<Keys extends Shape>(keys: Keys): Overrides<Keys> {
  const optional = Object.entries(keys).map(([key, schema]) => [key, bare(schema).optional()]);
  return Object.fromEntries(optional) as Overrides<Keys>;
}
