import { isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, type Node, parseDocument, type YAMLMap } from 'yaml';
import { LIMITS } from '../../sim/limits.ts';
import { type Place, Problems, refuse } from './problems.ts';
import { entriesOf, itemsOf, type Tree } from './tree.ts';

const TOO_DEEP = `a scenario may be nested at most ${LIMITS.nesting} deep`;
const MOST_VALUES = 200_000;

const STRAYS = [
  [/^ *\t\s*?[^\s#]/gm, 'this line is indented with a tab; YAML needs spaces'],
  [/^```/gm, 'this line is a Markdown fence, not part of the scenario; remove it'],
] as const;
const PLAINER: Readonly<Record<string, string>> = {
  MULTIPLE_DOCS: 'a file holds one scenario, but a second begins here',
  BLOCK_AS_IMPLICIT_KEY: 'cannot read this line; check its indentation, and put quotes around a value that holds ": "',
};

/** The parser recurses, so brackets that would exhaust it are counted first. */
function refuseIfDeep(text: string, file: string): void {
  let depth = 0;
  for (const token of new Lexer().lex(text)) {
    depth += Number(token === '[' || token === '{') - Number(token === ']' || token === '}');
    if (depth > LIMITS.nesting) refuse({ file }, TOO_DEEP);
  }
}

function joinToLast(entries: Map<string, Tree>, more: string): void {
  const [key, last] = [...entries].at(-1) ?? [];
  if (key !== undefined && typeof last?.value === 'string') entries.set(key, { ...last, value: last.value + more });
  else refuse(last?.place, `"${more.slice(1)}" stands alone; write a key and a colon before it`);
}

/** Reads YAML or JSON. Where `lines` is false, as for a flag's value, places have none. */
export function readYaml(written: string, file: string, lines = true): Tree {
  // Old Macs end lines with CR alone, and text pasted from the web has no-break spaces; the parser takes neither.
  const text = written.replace(/\r(?!\n)/g, '\n').replaceAll('\u00a0', ' ');
  if (text.length > LIMITS.fileBytes) refuse({ file }, `a file may hold at most ${LIMITS.fileBytes} bytes`);
  const lineCounter = new LineCounter();
  refuseIfDeep(text, file);
  const document = parseDocument(text, { lineCounter, schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return lines ? { file, line, column: col } : { file };
  };
  const problems = new Problems();
  // The parser's own message for these often blames another line.
  for (const [pattern, message] of document.errors.length > 0 ? STRAYS : []) {
    for (const { index } of text.matchAll(pattern)) problems.add(placeAt(index), message);
  }
  problems.throwIfAny();
  for (const { code, message, pos } of document.errors) problems.add(placeAt(pos[0]), PLAINER[code] ?? message);
  problems.throwIfAny();

  let values = 0;
  let aliases = 0;
  const convert = (node: unknown, around: Place, depth: number): Tree => {
    const start = (node as Node | null)?.range?.[0];
    const place = start === undefined ? around : placeAt(start);
    if (depth > LIMITS.nesting) refuse(place, TOO_DEEP);
    if (++values > MOST_VALUES) refuse(place, `with its aliases filled in, this file has over ${MOST_VALUES} values`);
    if (isAlias(node)) {
      if (++aliases > LIMITS.aliases) refuse(place, `a file may use aliases at most ${LIMITS.aliases} times`);
      const anchor = node.resolve(document) ?? refuse(place, `no anchor &${node.source} comes before this alias`);
      return convert(anchor, place, depth + 1);
    }
    if (isSeq(node)) return { value: node.items.map((item) => convert(item, place, depth + 1)), place };
    if (isMap(node)) return { value: convertMap(node, place, depth), place };
    if (!isScalar(node)) return { value: '', place };
    const value = String(node.value ?? '');
    if (node.type === 'PLAIN') return { value: /^(null|~)$/i.test(value) ? null : value, place };
    return { value, place: node.type?.startsWith('QUOTE') ? placeAt((start ?? 0) + 1) : place };
  };

  const convertMap = (map: YAMLMap, place: Place, depth: number): Map<string, Tree> => {
    const entries = new Map<string, Tree>();
    const merged: Tree[] = [];
    for (const pair of map.items) {
      const { value: key, place: keyPlace } = convert(pair.key, place, depth + 1);
      const child = { ...convert(pair.value, keyPlace, depth + 1), keyPlace };
      // Between braces, YAML reads `output: 1,000` as two keys.
      if (map.flow && pair.value === null && /^\d+$/.test(String(key))) joinToLast(entries, `,${key}`);
      else if (typeof key !== 'string') problems.add(keyPlace, 'a key must be a name');
      else if (key === '<<') merged.push(...(itemsOf(child) ?? [child]));
      else if (entries.has(key)) problems.add(keyPlace, `the key "${key}" is written twice here`);
      else entries.set(key, child);
    }
    for (const source of merged) {
      const more = entriesOf(source) ?? refuse(source.place, '<< takes an alias of some keys and values');
      for (const [key, child] of more) if (!entries.has(key)) entries.set(key, child);
    }
    return entries;
  };

  const tree = convert(document.contents, placeAt(0), 0);
  problems.throwIfAny();
  return tree;
}
