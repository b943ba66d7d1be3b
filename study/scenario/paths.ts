import * as z from 'zod';
import { bare, infoOf } from '../../rules/shared/keys.ts';
import { Mistake } from '../../sim/mistake.ts';
import { findName, unknownName } from '../../sim/names.ts';
import { locating, named, type Place } from './problems.ts';
import { type Known, sceneSchemaFor, spelledOut } from './tidy.ts';
import { childOf, entriesOf, itemsOf, type Tree, textOf, withChild } from './tree.ts';

/** One change to a scenario, from `--set`, a variant or a sweep. */
export interface Setting {
  readonly path: string;
  readonly value: Tree;
  /** Of the path. */
  readonly place: Place;
}

/** One move along a path: the key or position reached, and what the schema allows there. */
export interface Stride {
  readonly key: string | number;
  readonly schema: z.ZodType;
}

/** Follows a dotted path through the schema, whether or not the scenario has written it. Throws `BadInput`. */
export function follow(
  scenario: Tree,
  schema: z.ZodType,
  { path, place }: Omit<Setting, 'value'>,
  known: Known,
): Stride[] {
  const strides: Stride[] = [];
  let parts = path.replace(/\[([^\]]*)\]/g, '.$1').split('.');
  let tree: Tree | undefined = scenario;
  const walk = (): Stride[] => {
    while (parts.length > 0) {
      const { key, schema: next, used } = stride(tree, bare(strides.at(-1)?.schema ?? schema), parts, known);
      strides.push({ key, schema: next });
      tree = childOf(tree, key);
      parts = parts.slice(used);
    }
    return strides;
  };
  return locating(({ message }) => ({ ...place, message: `in the path ${path}: ${message}` }), walk);
}

function stride(tree: Tree | undefined, schema: z.ZodType, parts: string[], known: Known): Stride & { used: number } {
  if (schema instanceof z.ZodDiscriminatedUnion) return stride(tree, sceneSchemaFor(schema, tree), parts, known);
  if (schema instanceof z.ZodObject) {
    const key = named('key', parts[0], Object.keys(schema.shape));
    return { key, schema: schema.shape[key], used: 1 };
  }
  if (schema instanceof z.ZodRecord) {
    const catalogue = known.catalogues.get(infoOf(schema).keyedBy ?? '');
    const [key, used] = leadingName(catalogue?.noun ?? 'side', parts, catalogue?.ids ?? known.sides);
    return { key, schema: schema.valueType as z.ZodType, used };
  }
  if (!(schema instanceof z.ZodArray)) throw new Mistake(`there is nothing called "${parts[0]}" inside a single value`);

  const items = itemsOf(tree) ?? [];
  const element = schema.element as z.ZodType;
  if (/^\d+$/.test(parts[0])) {
    const key = Number(parts[0]);
    if (key < items.length) return { key, schema: element, used: 1 };
    throw new Mistake(`this list has ${items.length} written entries, numbered from 0, so there is no ${key}`);
  }
  const names = items.map((item) => textOf(childOf(item, 'name') ?? childOf(item, 'npc')) ?? '');
  const [name, used] = leadingName('name', parts, names.filter(Boolean));
  if (names.filter((other) => findName(other, [name])).length > 1) {
    throw new Mistake(`two entries are called "${name}"; rename one, or give its position from 0`);
  }
  return { key: names.indexOf(name), schema: element, used };
}

/** The name that the path goes on with, and how many parts that takes: a name may hold dots. */
function leadingName(what: string, parts: string[], names: readonly string[]): [string, number] {
  for (let used = parts.length; used > 0; used--) {
    const name = findName(parts.slice(0, used).join('.'), names);
    if (name !== undefined) return [name, used];
  }
  throw new Mistake(unknownName(what, parts[0], names));
}

/** A copy of `tree` with `value` at the end of `strides`. */
export function put(tree: Tree | undefined, schema: z.ZodType, strides: readonly Stride[], value: Tree): Tree {
  if (strides.length === 0) return layOver(tree && spelledOut(tree, schema), value);
  const [{ key, schema: next }, ...rest] = strides;
  const holder = spelledOut(tree ?? { value: new Map(), place: value.place }, schema);
  const child = put(childOf(holder, key), next, rest, value);
  if (typeof key === 'string') return withChild(holder, key, child);
  return { ...holder, value: (itemsOf(holder) ?? []).with(key, child) };
}

/** Keys are laid over keys, one by one; anything else replaces what was there. */
export function layOver(under: Tree | undefined, over: Tree): Tree {
  const entries = entriesOf(over);
  if (!under || !entriesOf(under) || !entries) return over;
  return [...entries].reduce((tree, [key, child]) => withChild(tree, key, layOver(childOf(under, key), child)), under);
}
