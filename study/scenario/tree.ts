import type { Path } from '../../rules/shared/game.ts';
import { LIMITS } from '../../sim/limits.ts';
import { findName } from '../../sim/names.ts';
import { type Place, refuse } from './problems.ts';

/**
 * A scenario as written, with the place of every key and value. Single values stay text until a schema says what
 * they are, so that `"8"`, `+8` and `8` agree and a name such as `007` survives. Trees are never changed in place.
 */
export interface Tree {
  readonly value: string | null | readonly Tree[] | ReadonlyMap<string, Tree>;
  readonly place: Place;
  /** Of the key that holds it. */
  readonly keyPlace?: Place;
}

export function entriesOf(tree: Tree | undefined): ReadonlyMap<string, Tree> | undefined {
  return tree?.value instanceof Map ? tree.value : undefined;
}

export function itemsOf(tree: Tree | undefined): readonly Tree[] | undefined {
  return Array.isArray(tree?.value) ? tree.value : undefined;
}

export function textOf(tree: Tree | undefined): string | undefined {
  return typeof tree?.value === 'string' ? tree.value : undefined;
}

/** The child under `key`, however the key is spelt there. */
export function childOf(tree: Tree | undefined, key: string | number): Tree | undefined {
  if (typeof key === 'number') return itemsOf(tree)?.[key];
  const entries = entriesOf(tree);
  const written = entries && findName(key, entries.keys());
  return written === undefined ? undefined : entries?.get(written);
}

/** A copy with `key` set, or removed. */
export function withChild(tree: Tree, key: string, child: Tree | undefined): Tree {
  const entries = new Map(entriesOf(tree));
  const written = findName(key, entries.keys()) ?? key;
  if (child) entries.set(written, child);
  else entries.delete(written);
  return { ...tree, value: entries };
}

/** Where the value at `path` was written, or else the nearest thing around it that was. */
export function placeOf(tree: Tree, path: Path): Place {
  const child = path.length > 0 ? childOf(tree, path[0]) : undefined;
  if (child) return placeOf(child, path.slice(1));
  return typeof tree.value === 'string' ? tree.place : (tree.keyPlace ?? tree.place);
}

/** A tree for data given through the library. */
export function treeOf(data: unknown, place: Place, depth = 0): Tree {
  if (depth > LIMITS.nesting) refuse(place, `a scenario may be nested at most ${LIMITS.nesting} deep`);
  if (data === null || data === undefined) return { value: null, place };
  if (Array.isArray(data)) return { value: data.map((item) => treeOf(item, place, depth + 1)), place };
  if (typeof data !== 'object') return { value: String(data), place };
  const entries = Object.entries(data).map(([key, item]) => [key, treeOf(item, place, depth + 1)] as const);
  return { value: new Map(entries), place };
}

export function dataOf({ value }: Tree): unknown {
  if (value === null || typeof value === 'string') return value;
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, child]) => [key, dataOf(child)]));
  return (value as readonly Tree[]).map(dataOf);
}
