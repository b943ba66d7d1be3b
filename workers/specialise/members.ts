import { Unsupported } from '../unsupported.ts';
import { dispatch, firstOf } from './calls.ts';
import { type Code, code, FAIL } from './code.ts';
import type { Frame, Term } from './frame.ts';
import { accessorsOf, lengthOf } from './heap.ts';
import type { Callable } from './source.ts';
import {
  ANY_NUMBER,
  FOREIGN,
  filter,
  isConstant,
  isNullish,
  isObject,
  NOTHING,
  NUMBERS,
  only,
  some,
  UNKNOWN,
  union,
  type Values,
} from './values.ts';

/** A property's name as the source spells it, or the term in its brackets. */
export type Key = string | Term;

const termsOf = (object: Term, key: Key): Term[] => (typeof key === 'string' ? [object] : [object, key]);
const isPure = (object: Term, key: Key): boolean => termsOf(object, key).every((term) => term.isPure);

export function objectsIn({ values }: Term): object[] {
  const objects = [...values].filter((value) => !isNullish(value));
  if (!objects.every(isObject)) throw new Unsupported('a property of a primitive');
  return objects as object[];
}

/** The code for a value as it is outside the specialised rules, in which an object is a number. */
export function real({ code: value, values }: Term): Code {
  if (!some(values, isObject)) return value;
  if (some(values, (value) => !isObject(value) && value !== undefined))
    throw new Unsupported('only sometimes an object');
  return code('real', undefined, value);
}

/** A part of an object that is not followed, with `rest` after it: an assignment or a call. */
export function outside(owner: Code, key: Key, rest: readonly Code[] = [], write = (_: string[]) => ''): Code {
  if (typeof key === 'string')
    return code('outside', ([object, ...others]) => `${object}.${key}${write(others)}`, owner, ...rest);
  return code('outside', ([object, at, ...others]) => `${object}[${at}]${write(others)}`, owner, key.code, ...rest);
}

export function readMember(frame: Frame, object: Term, key: Key): Term {
  if (object.values.has(FOREIGN)) {
    // What is read or called here is not followed, which will not do for the model's own objects.
    if (some(object.values, isObject)) throw new Unsupported('an object that only sometimes comes from asIs');
    return frame.term(outside(object.code, key), UNKNOWN, isPure(object, key));
  }
  if (isName(key))
    return frame.holding([object, key], ([owner, name]) => byName(frame, name, (it) => readMember(frame, owner, it)));
  if (isTable(object, key)) return frame.term(outside(real(object), key), NUMBERS, isPure(object, key));
  const getters = accessors(frame, object, key, 'get');
  if (getters) return dispatch(frame, getters, object, []);
  return atField(frame, object, key, false, (owner, at) => {
    const values = cellsAt(owner, at).map(([each, key]) => frame.program.heap.read(each, key, frame.routine));
    return frame.term(field(owner, at), union(values), isPure(owner, at));
  });
}

export function writeMember(frame: Frame, object: Term, key: Key, value: Term): Term {
  const store = (storing: Code): Term => {
    frame.noteEffect();
    return { code: storing, values: value.values, isPure: false };
  };
  if (isName(key))
    return frame.holding([object, key, value], ([owner, name, held]) =>
      byName(frame, name, (it) => writeMember(frame, owner, it, held)),
    );
  if (isTable(object, key)) return store(outside(real(object), key, [value.code], (stored) => ` = ${stored}`));
  const setters = accessors(frame, object, key, 'set');
  if (setters)
    return frame.holding([object, value], ([self, held]) =>
      frame.after([dispatch(frame, setters, self, [held])], held),
    );
  return atField(frame, object, key, true, (owner, at) => {
    const { heap } = frame.program;
    const needs = cellsAt(owner, at).map(([each, key]) => heap.write(each, key, value.values, frame.routine));
    return needs.includes(true) ? store(field(owner, at, value)) : frame.after(termsOf(owner, at), value);
  });
}

/** Typed arrays stay where they are, since other code reads and fills them. They are taken to be read in range. */
function isTable(object: Term, key: Key): boolean {
  return (
    typeof key !== 'string' && some(object.values, ArrayBuffer.isView) && objectsIn(object).every(ArrayBuffer.isView)
  );
}

const isName = (key: Key): key is Term & { values: ReadonlySet<string> } =>
  typeof key !== 'string' && some(key.values, (it) => typeof it === 'string');

/** Tests which name a key is. */
function byName(frame: Frame, key: Term, use: (name: string) => Term): Term {
  const names = Array.from(key.values, (name): [string, Values] => [String(name), only(name)]);
  return firstOf(frame, key, names, use);
}

/** Hands `use` a name, or an index that is checked in play unless it is sure to be in range. */
function atField(frame: Frame, object: Term, key: Key, isStore: boolean, use: (owner: Term, at: Key) => Term): Term {
  const lists = objectsIn(object);
  if (lists.length === 0) return frame.after(termsOf(object, key), frame.term(FAIL, NOTHING, true));
  if (typeof key === 'string') return use(object, key);
  if (!lists.every(Array.isArray)) throw new Unsupported('indexing what is not an array');
  const isKnown = !isStore && isConstant(object.values) && isConstant(key.values);
  if (isKnown || !some(key.values, (at) => lists.some((list) => at === ANY_NUMBER || !isIn(list, at))))
    return use(object, key);

  frame.noteEffect();
  return frame.holding([object], ([list]) => {
    const checked = code('within', undefined, key.code, readMember(frame, list, 'length').code);
    const indices = filter(key.values, (at) => lists.some((each) => isIn(each, at)));
    return use(list, frame.term(checked, indices, false));
  });
}

const isIn = (list: object, at: unknown): boolean =>
  at === ANY_NUMBER
    ? lengthOf(list) > 0
    : Number.isInteger(at) && (at as number) >= 0 && (at as number) < lengthOf(list);

function cellsAt(object: Term, key: Key): [object, unknown][] {
  const owners = objectsIn(object);
  if (typeof key === 'string') return owners.map((owner) => [owner, key]);
  const isKnown = isConstant(object.values) && isConstant(key.values);
  return owners.flatMap((list) =>
    [...key.values].filter((at) => isKnown || isIn(list, at)).map((at): [object, unknown] => [list, at]),
  );
}

function field(object: Term, key: Key, stored?: Term): Code {
  const isElement = typeof key !== 'string';
  const site = { owners: objectsIn(object), keys: isElement ? key.values : only(key), isElement, isStore: !!stored };
  return code('field', site, ...[...termsOf(object, key), stored ?? []].flat().map((term) => term.code));
}

/** Each object's getter or setter, unless the property is a plain field. */
function accessors(frame: Frame, object: Term, key: Key, which: 'get' | 'set'): [object, Callable][] | undefined {
  if (typeof key !== 'string') return undefined;
  const found = objectsIn(object).map((owner) => [owner, accessorsOf(owner, key)] as const);
  if (!found.some(([, accessor]) => accessor)) return undefined;
  if (found.some(([, accessor]) => !accessor?.[which])) {
    throw new Unsupported(`${key}, which is only sometimes an accessor`);
  }
  const { accessed } = frame.program;
  for (const [owner] of found) accessed.set(owner, (accessed.get(owner) ?? new Set()).add(key));
  return found.map(([owner, accessor]) => [owner, accessor?.[which] as Callable]);
}
