import * as z from 'zod';
import type { Game, Path } from '../../rules/shared/game.ts';
import { bare, infoOf } from '../../rules/shared/keys.ts';
import { poolOf, tidyRoll } from '../../sim/dice/notation.ts';
import { Mistake } from '../../sim/mistake.ts';
import { findName, toId } from '../../sim/names.ts';
import { readFlag, readNumber } from './numbers.ts';
import { named, type Place, type Problems } from './problems.ts';
import { sceneSchemas } from './schema.ts';
import { childOf, entriesOf, itemsOf, type Tree, textOf } from './tree.ts';

/** The names that values may refer to. */
export interface Known {
  readonly sides: readonly string[];
  readonly coded: readonly string[];
  readonly catalogues: ReadonlyMap<string, { noun: string; ids: readonly string[] }>;
}

export function knownIn(scenario: Tree, game: Game, coded: readonly string[]): Known {
  const keysOf = (key: string): string[] => [...(entriesOf(childOf(scenario, key))?.keys() ?? [])];
  const catalogues = game.catalogues.map(({ key, noun, entries }) => {
    const book = Object.keys(entries);
    const own = keysOf(key).map((id) => findName(id, book) ?? toId(id));
    return [key, { noun, ids: [...new Set([...book, ...own])] }] as const;
  });
  const sides = childOf(scenario, 'encounters') ? ['party', 'enemy'] : keysOf('sides').map(tidyName);
  return { sides, coded, catalogues: new Map(catalogues) };
}

function tidyName(name: string): string {
  return name.trim().normalize('NFC');
}

/** The schema of the scene that `tree` holds. Throws a `Mistake`. */
export function sceneSchemaFor(union: z.ZodUnion, tree: Tree | undefined): z.ZodObject {
  const options = sceneSchemas(union);
  const written = textOf(childOf(tree, 'kind')) ?? (childOf(tree, 'rest') && 'rest');
  if (written === undefined) throw new Mistake(`a scene needs a kind (${[...options.keys()].join(', ')}) or a rest`);
  return options.get(named('kind', written, [...options.keys()])) as z.ZodObject;
}

/** `tactics: cautious` as `tactics: { style: cautious }`. */
export function spelledOut(tree: Tree, schema: z.ZodType): Tree {
  const shorthand = textOf(tree) && infoOf(schema).shorthand;
  return shorthand ? { ...tree, value: new Map([[shorthand, tree]]) } : tree;
}

/** Turns a tree as people type it into data as the schema spells it. Zod then checks ranges and fills in defaults. */
export class Tidier {
  constructor(
    private readonly known: Known,
    private readonly problems: Problems,
    /** Gets the path of each value that is refused. */
    private readonly failed: Path[] = [],
  ) {}

  tidy(tree: Tree, wrapped: z.ZodType, path: Path = []): unknown {
    if (tree.value === null) return undefined;
    const schema = bare(wrapped);
    return this.attempt(tree.place, path, () => {
      if (schema instanceof z.ZodObject) return this.group(tree, schema, path);
      if (schema instanceof z.ZodRecord) return this.record(tree, schema, path);
      if (schema instanceof z.ZodArray) return this.list(tree, schema, path);
      if (schema instanceof z.ZodDiscriminatedUnion) {
        return { kind: 'rest', ...this.group(tree, sceneSchemaFor(schema, tree), path) };
      }
      const key = labelOf(path);
      if (typeof tree.value !== 'string') throw new Mistake(`${key} takes a single value`);
      if (tree.value.trim() === '') throw new Mistake(`${key} has no value`);
      return this.single(tree.value, schema, key);
    });
  }

  private attempt<Result>(place: Place, path: Path, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.failed.push(path);
      return this.problems.add(place, error.message);
    }
  }

  private group(tree: Tree, schema: z.ZodObject, path: Path): object {
    const { shape } = schema;
    return this.keyed(
      spelledOut(tree, schema),
      path,
      (key) => (Object.hasOwn(shape, key) ? key : named('key', key, Object.keys(shape))),
      (key) => shape[key],
    );
  }

  private record(tree: Tree, schema: z.ZodRecord, path: Path): object {
    const catalogue = this.known.catalogues.get(infoOf(schema).keyedBy ?? '');
    const spell = (key: string): string => {
      const name = catalogue ? (findName(key, catalogue.ids) ?? key) : tidyName(key);
      if (name === '' || name.length > 200) throw new Mistake('a name has 1 to 200 characters');
      // Objects list whole-number keys first, which would swap the sides.
      if (/^\d+$/.test(name) || name in Object.prototype)
        throw new Mistake(`"${name}" cannot be a name; add a word to it`);
      return name;
    };
    return this.keyed(tree, path, spell, () => schema.valueType as z.ZodType);
  }

  private keyed(tree: Tree, path: Path, spell: (key: string) => string, schemaAt: (key: string) => z.ZodType): object {
    const entries = tree.value === '' ? [] : entriesOf(tree);
    if (!entries) throw new Mistake(`${labelOf(path)} takes keys and values, each written as "key: value"`);
    const data = new Map<string, unknown>();
    for (const [written, child] of entries) {
      this.attempt(child.keyPlace ?? child.place, [...path, written], () => {
        const key = spell(written);
        if (data.has(key)) throw new Mistake(`the key "${key}" is written twice here`);
        data.set(key, this.tidy(child, schemaAt(key), [...path, key]));
      });
    }
    return Object.fromEntries([...data].filter(([, value]) => value !== undefined));
  }

  private list(tree: Tree, schema: z.ZodArray, path: Path): unknown[] {
    const parts = textOf(tree)?.split(/[,;]/);
    const items = itemsOf(tree) ?? parts?.filter((part) => part.trim()).map((value) => ({ ...tree, value })) ?? [tree];
    return items.map((item, i) => this.tidy(item, schema.element as z.ZodType, [...path, i]));
  }

  private single(text: string, schema: z.ZodType, key: string): unknown {
    if (schema instanceof z.ZodNumber) return readNumber(text, schema.isInt);
    if (schema instanceof z.ZodBoolean) return readFlag(text);
    if (schema instanceof z.ZodEnum) return named(key, text, schema.options.map(String));
    if (schema instanceof z.ZodUnion) {
      const options = schema.options as z.ZodType[];
      const isNumber = /^[^\p{L}]+$/u.test(text);
      return this.single(text, options.find((it) => it instanceof z.ZodNumber === isNumber) ?? options[0], key);
    }
    const { roll, catalogue, sideOr, coded } = infoOf(schema);
    if (roll) {
      poolOf(text);
      return tidyRoll(text);
    }
    const entries = this.known.catalogues.get(catalogue ?? '');
    if (entries) return named(entries.noun, text, entries.ids);
    if (sideOr) return named('side', text, [...this.known.sides, ...sideOr]);
    return coded ? named('plugin function', text, this.known.coded) : tidyName(text);
  }
}

/** The last key of a path, for messages. */
export function labelOf(path: Path): string {
  return String(path.findLast((key) => typeof key === 'string') ?? 'a scenario');
}
