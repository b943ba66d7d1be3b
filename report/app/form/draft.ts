import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  visit,
} from 'yaml';
import type { KindDescription } from '../../../study/describe/index.ts';
import { findName } from '../../../study/wording/index.ts';
import { asText, YAML_OPTIONS } from '../../server/yaml.ts';
import { type Data, isData, keysIn, type Path, type Schema, spelled, valueAt } from './schema.ts';

/** `undefined` removes the key or the list's entry. */
export type Change = readonly [path: Path, value: unknown];

/** Groups that mean nothing when empty, unlike a side or a list that overrides an entry's. */
const DROPPED_WHEN_EMPTY = ['tactics', 'setup', 'rules', 'effects', 'variants', 'sweep'];

/** A scenario's text as a form sees it. Edits give new text, in which comments and layout are kept. */
export class Draft {
  /** Undefined where the text is no YAML, or names no kind of this game. */
  readonly kind: KindDescription | undefined;
  readonly system: string | undefined;
  readonly schema: Schema;
  /** Single values are text. */
  readonly data: Data;
  private readonly document: Document;

  constructor(
    readonly text: string,
    kinds: readonly KindDescription[],
  ) {
    this.document = parseDocument(text, YAML_OPTIONS);
    const written = dataIn(this.document);
    const top = (key: string): string | undefined =>
      valueAt(written, [findName(key, keysIn(written)) ?? key])?.toString();
    this.system = top('system');
    this.kind = kinds.find(({ id }) => findName(top('kind') ?? '', [id]));
    this.schema = (this.kind?.schema ?? {}) as Schema;
    this.data = spelled(written, this.schema) as Data;
  }

  with(...changes: readonly Change[]): string {
    return this.edited((document) => {
      for (const [path, value] of changes) {
        if (value === undefined) this.remove(document, path);
        else this.put(document, path, value);
      }
    });
  }

  /** Keys keep their places, which for sides decide whose is the players'. */
  renamed(renames: readonly (readonly [Path, string])[], ...changes: readonly Change[]): string {
    return this.edited((document) => {
      for (const [path, value] of changes) this.put(document, path, value);
      for (const [path, name] of renames) {
        const key = pairIn(this.open(document, path.slice(0, -1), 'key'), path[path.length - 1])?.key;
        if (isScalar(key)) key.value = name;
      }
    });
  }

  swapped(list: Path, a: number, b: number): string {
    return this.edited((document) => {
      const node = this.open(document, list, 0);
      writeOutAliases(document, node);
      if (isSeq(node)) [node.items[a], node.items[b]] = [node.items[b], node.items[a]];
    });
  }

  /** The key that is written at this place, as the schema spells it. Both count from 1. */
  pathAt(line: number, column: number): Path {
    const offset = this.text.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
    const holds = (node: unknown): boolean =>
      isNode(node) && !!node.range && node.range[0] <= offset && offset < node.range[2];
    const path: (string | number)[] = [];
    for (let node: unknown = this.document.contents; isCollection(node); ) {
      const at = node.items.findIndex(
        (item) => holds(item) || holds((item as Pair).key) || holds((item as Pair).value),
      );
      if (at < 0) break;
      const written = isMap(node) ? String(node.items[at].key) : undefined;
      path.push(written === undefined ? at : (findName(written, keysIn(valueAt(this.data, path))) ?? written));
      node = isMap(node) ? node.items[at].value : node.items[at];
    }
    return path;
  }

  private edited(edit: (document: Document) => void): string {
    const document = parseDocument(this.text, YAML_OPTIONS);
    keepCommentsBesideKeys(document, this.text);
    edit(document);
    return document.toString({ lineWidth: 0 });
  }

  /** The map or list at `path`. An alias or a short form on the way is written out, and what is missing is made. */
  private open(document: Document, path: Path, next: string | number): Node {
    return path.reduce<Node>((parent, key, depth) => {
      const child = childIn(parent, key);
      if (isCollection(child)) return child;
      const held = valueAt(this.data, path.slice(0, depth + 1));
      const empty = typeof (path[depth + 1] ?? next) === 'number' ? [] : {};
      return place(parent, key, nodeFor(document, typeof held === 'object' ? held : empty));
    }, document.contents as Node);
  }

  private put(document: Document, path: Path, value: unknown): void {
    const key = path[path.length - 1];
    const parent = this.open(document, path.slice(0, -1), key);
    const old = childIn(parent, key);
    if (isScalar(old) && typeof value !== 'object') quoteIfNull(Object.assign(old, { value: String(value) }));
    else {
      writeOutAliases(document, old);
      place(parent, key, nodeFor(document, value));
    }
    // `[]` and `{}` are the only way to write these empty, and no wish for one long line.
    if (isCollection(parent) && parent.items.length === 1 && typeof value === 'object') parent.flow = false;
  }

  private remove(document: Document, path: Path): void {
    if (valueAt(this.data, path) === undefined && !document.hasIn(path)) return;
    const [within, key] = [path.slice(0, -1), path[path.length - 1]];
    const parent = this.open(document, within, key);
    writeOutAliases(document, childIn(parent, key));
    if (isSeq(parent)) parent.items.splice(Number(key), 1);
    if (isMap(parent)) parent.items = parent.items.filter((pair) => pair !== pairIn(parent, key));
    const isEmpty = isCollection(parent) && parent.items.length === 0;
    if (isEmpty && DROPPED_WHEN_EMPTY.includes(String(within.at(-1)))) this.remove(document, within);
  }
}

function dataIn(document: Document): Data {
  try {
    const copy = document.clone();
    visit(copy, {
      Scalar: (place, node) => {
        if (place === 'value' && node.type === 'PLAIN' && isNull(node.value)) node.value = '';
      },
    });
    const data: unknown = document.errors.length === 0 && copy.toJS();
    // Throws where an alias holds itself.
    JSON.stringify(data);
    return isData(data) ? data : {};
  } catch {
    return {};
  }
}

/** The parser gives a comment after `key:` to the block below, which would move it down a line. */
function keepCommentsBesideKeys(document: Document, text: string): void {
  visit(document, {
    Pair: (_, { key, value }) => {
      if (!isScalar(key) || !isCollection(value) || !/^: +#/.test(text.slice(key.range?.[1]))) return;
      const [beside, ...below] = value.commentBefore?.split('\n') ?? [];
      key.comment = beside;
      value.commentBefore = below.join('\n') || undefined;
    },
  });
}

/** Before `going` is removed or moved, what refers to an anchor in it gets a copy. */
function writeOutAliases(document: Document, going: unknown): void {
  if (!isNode(going)) return;
  const anchors = new Set<string | undefined>();
  visit(going, { Value: (_, { anchor }) => void anchors.add(anchor) });
  visit(document, {
    Alias: (_, alias) => (anchors.has(alias.source) ? nodeFor(document, alias.toJS(document)) : undefined),
  });
}

/** Unquoted, these words would leave the key out. */
function quoteIfNull(node: unknown): void {
  if (isScalar(node) && isNull(node.value)) node.type = 'QUOTE_DOUBLE';
}

function isNull(value: unknown): boolean {
  return /^(null|~)$/i.test(String(value));
}

function pairIn(map: Node, key: string | number): Pair | undefined {
  if (!isMap(map)) return undefined;
  const written = findName(
    String(key),
    map.items.map((pair) => String(pair.key)),
  );
  return map.items.find((pair) => String(pair.key) === written);
}

function childIn(parent: Node, key: string | number): unknown {
  return isSeq(parent) ? parent.items[Number(key)] : pairIn(parent, key)?.value;
}

/** The new node keeps the comments of the one that it replaces. */
function place(parent: Node, key: string | number, node: Node): Node {
  const old = childIn(parent, key);
  if (isNode(old)) Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore });
  const pair = pairIn(parent, key);
  if (pair) pair.value = node;
  else if (isCollection(parent)) parent.set(key, node);
  return node;
}

/** Members and other short entries of a list get a line each, as people write them. */
function nodeFor(document: Document, value: unknown): Node {
  const node = document.createNode(asText(value), { aliasDuplicateObjects: false });
  const compact = (each: unknown): void => {
    quoteIfNull(each);
    if (!isCollection(each)) return;
    const children = each.items.map((item) => (isMap(each) ? (item as Pair).value : item));
    each.flow = children.length > 0 && children.every(isScalar);
    children.forEach(compact);
  };
  compact(node);
  return node;
}
