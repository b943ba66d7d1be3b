import { findName } from '../../sim/names.ts';
import type { Shelf } from '../../workers/shelf.ts';
import { layOver } from './paths.ts';
import { childOf, entriesOf, itemsOf, type Tree, textOf, treeOf, withChild } from './tree.ts';

/** Wherever a style names a plugin's tactics, writes out the decisions and effects that those stand for. */
export function withPluginTactics(tree: Tree, named: Shelf['tactics']): Tree {
  const names = Object.keys(named);
  const [items, entries] = [itemsOf(tree), entriesOf(tree)];
  if (names.length === 0 || !(items || entries)) return tree;
  if (items) return { ...tree, value: items.map((item) => withPluginTactics(item, named)) };

  const whole = {
    ...tree,
    value: new Map([...(entries ?? [])].map(([key, child]) => [key, withPluginTactics(child, named)])),
  };
  const written = childOf(whole, 'tactics');
  const name = findName(textOf(childOf(written, 'style') ?? written) ?? '', names);
  if (!written || name === undefined) return whole;
  const { decisions = {}, effects = [] } = named[name];
  const tactics = layOver(treeOf(decisions, written.place), withChild(written, 'style', undefined));
  const own = childOf(whole, 'effects');
  const all = [
    ...effects.map((effect) => treeOf(effect, written.place)),
    ...(itemsOf(own) ?? (own?.value ? [own] : [])),
  ];
  return withChild(withChild(whole, 'tactics', tactics), 'effects', { place: written.place, value: all });
}
