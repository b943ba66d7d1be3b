import type { JsonSchema } from '../../../study/describe/index.ts';
import { capitalised, findName, titleOf } from '../../../study/wording/index.ts';

export type Path = readonly (string | number)[];
export type Data = Readonly<Record<string, unknown>>;

/** The part of JSON Schema that games' keys use. */
export interface Schema
  extends Pick<
    JsonSchema,
    | 'title'
    | 'description'
    | 'page'
    | 'why'
    | 'primary'
    | 'catalogue'
    | 'sideOr'
    | 'roll'
    | 'shorthand'
    | 'keyedBy'
    | 'coded'
    | 'minimum'
    | 'maximum'
    | 'minItems'
    | 'maxItems'
    | 'required'
    | 'default'
  > {
  readonly type?: string;
  readonly enum?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | false;
  readonly items?: Schema;
  /** A single value of either sort. */
  readonly anyOf?: readonly Schema[];
  /** An adventure's sorts of scene. */
  readonly oneOf?: readonly Schema[];
}

/** A key that takes a single value, or a list of them. */
export interface Leaf {
  readonly path: Path;
  /** The path as variants and sweeps write it. */
  readonly dotted: string;
  readonly label: string;
  readonly schema: Schema;
  readonly value: unknown;
}

/** Keys at the top of a scenario that no variant or sweep can change. */
const FIXED = ['$schema', 'name', 'system', 'kind', 'seed', 'trials', 'precision', 'method', 'metric'];

/** The keys that say what one entry of a list is, best first. */
export const NAMING = ['name', 'npc', 'rest', 'kind', 'ship', 'role', 'console'];

/** Players write these in capitals: a short word without a vowel, such as HP, and a few with one. */
const ABBREVIATION = /\b(?!by|my|fly|try|dry|sky)([^\W\daeiou]{2,3}|ai|dex|eva|tec)\b/gi;

export function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function keysIn(value: unknown): string[] {
  return isData(value) ? Object.keys(value) : [];
}

export function itemsIn(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function valueAt(data: unknown, path: Path): unknown {
  const child = (value: unknown, key: string | number): unknown =>
    typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? (value as Data)[key] : undefined;
  return path.reduce(child, data);
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((key, i) => path[i] === key);
}

export function isNumeric({ type }: Schema): boolean {
  return type === 'integer' || type === 'number';
}

/** Whether it holds keys of its own, as a group or a list of groups does. */
export function holdsKeys(schema: Schema): boolean {
  return schema.type === 'object' || schema.oneOf !== undefined || (!!schema.items && holdsKeys(schema.items));
}

export function sceneKindOf(scene: Schema): string {
  return String(scene.properties?.kind.enum?.[0]);
}

/** For a scene, the schema of its own sort; for anything else, `schema`. */
export function shapeOf(schema: Schema, value: unknown): Schema {
  if (!schema.oneOf) return schema;
  const key = findName('kind', keysIn(value));
  const kind = key === undefined ? 'rest' : String(valueAt(value, [key]));
  return schema.oneOf.find((scene) => findName(kind, [sceneKindOf(scene)])) ?? {};
}

export function childSchema(schema: Schema, key: string | number): Schema | undefined {
  if (typeof key === 'number') return schema.items;
  return (valueAt(schema.properties, [key]) as Schema | undefined) ?? (schema.additionalProperties || undefined);
}

/** Data as people type it, with keys as the schema spells them and short forms written out. */
export function spelled(value: unknown, either: Schema | undefined): unknown {
  if (!either || value === undefined) return value;
  if (value === '') return undefined;
  const schema = shapeOf(either, value);
  if (schema.items) {
    const parts = typeof value === 'string' ? value.split(/\s*[,;]\s*/).filter(Boolean) : [value];
    return (Array.isArray(value) ? value : parts).map((item) => spelled(item, schema.items));
  }
  if (typeof value === 'string') {
    if (schema.shorthand) return spelled({ [schema.shorthand]: value }, schema);
    return findName(value, schema.enum ?? []) ?? value;
  }
  if (!isData(value)) return value;
  const entries = Object.entries(value).map(([written, child]) => {
    const key = findName(written, Object.keys(schema.properties ?? {})) ?? written;
    return [key, spelled(child ?? undefined, childSchema(schema, key)) ?? (schema.keyedBy ? {} : undefined)];
  });
  return Object.fromEntries(entries);
}

/** Only what `schema` has a key for. */
export function fitted(value: unknown, schema: Schema): unknown {
  const { items, properties } = schema;
  if (Array.isArray(value) && items) return value.map((item) => fitted(item, items));
  if (!isData(value) || !properties) return value;
  const known = Object.entries(value).filter(([key]) => Object.hasOwn(properties, key));
  return Object.fromEntries(known.map(([key, child]) => [key, fitted(child, properties[key])]));
}

export function labelOf(key: string | number, { title }: Pick<Schema, 'title'>): string {
  if (key === 'npc') return title ?? 'From the book';
  return title ?? titleOf(key).replace(ABBREVIATION, (letters) => letters.toUpperCase());
}

/** What to call one entry of a list: a member, a scene or an effect. */
export function nameOfItem(item: unknown, fallback: string): string {
  const [name, ...ids] = NAMING.map((key) => valueAt(item, [key]));
  return typeof name === 'string' ? name : titleOf(ids.find((id) => typeof id === 'string') ?? fallback);
}

/** Every key that a path could set in this scenario, written or not. */
export function leavesOf(either: Schema, value: unknown, path: Path = [], names: readonly string[] = []): Leaf[] {
  const schema = shapeOf(either, value);
  if (!holdsKeys(schema)) return [{ path, dotted: path.join('.'), label: names.join(' › '), schema, value }];
  const keys = schema.items ? [...itemsIn(value).keys()] : keysIn(schema.properties ?? value);
  return keys.flatMap((key) => {
    const [child, inside] = [childSchema(schema, key) as Schema, valueAt(value, [key])];
    if (path.length === 0 && FIXED.includes(String(key))) return [];
    const name =
      typeof key === 'number'
        ? nameOfItem(inside, `no. ${key + 1}`)
        : schema.keyedBy
          ? capitalised(key)
          : labelOf(key, child);
    const isImplied = ['sides', 'setup', 'members', 'encounters', 'against'].includes(String(key));
    return leavesOf(child, inside, [...path, key], isImplied ? names : [...names, name]);
  });
}

/** The keys that a dotted path names, with members given by name turned into positions. */
export function pathOf(dotted: string, root: Schema, data: unknown): { path: Path; schema?: Schema } {
  const path: (string | number)[] = [];
  let schema: Schema | undefined = root;
  for (const part of dotted.replace(/\[([^\]]*)\]/g, '.$1').split('.')) {
    const here = valueAt(data, path);
    const shape: Schema = shapeOf(schema ?? {}, here);
    const isCalled = (item: unknown): boolean =>
      ['name', 'npc'].some((it) => findName(part, [`${valueAt(item, [it])}`]));
    const position = /^\d+$/.test(part) ? Number(part) : itemsIn(here).findIndex(isCalled);
    path.push(shape.items ? position : (findName(part, keysIn(shape.properties ?? here)) ?? part));
    schema = childSchema(shape, path[path.length - 1]);
  }
  return { path, schema };
}
