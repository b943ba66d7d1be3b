import { dispatch } from './calls.ts';
import type { Frame, Term } from './frame.ts';
import { accessorsOf } from './heap.ts';
import { type Callable, Unsupported } from './source.ts';
import {
  BOOLEANS,
  constantIn,
  FOREIGN,
  filter,
  includes,
  isConstant,
  isNullish,
  isObject,
  only,
  some,
  UNKNOWN,
  union,
  type Values,
} from './values.ts';

/** A property's name as the source spells it, or the term in its brackets. */
export type Key = string | Term;

const keysOf = (key: Key): Values => (typeof key === 'string' ? only(key) : filter(key.values, (it) => it !== FOREIGN));
const placeOf = (object: Term, key: Key): string =>
  `${object.code}${typeof key === 'string' ? `.${key}` : `[${key.code}]`}`;
const termsOf = (object: Term, key: Key): Term[] => (typeof key === 'string' ? [object] : [object, key]);

export function objectsIn({ values }: Term): object[] {
  const objects = [...values].filter((value) => !isNullish(value));
  if (!objects.every(isObject)) throw new Unsupported('a property of a primitive');
  return objects as object[];
}

export function readMember(frame: Frame, object: Term, key: Key): Term {
  const { program, routine } = frame;
  const isPure = termsOf(object, key).every((term) => term.isPure);
  if (object.values.has(FOREIGN)) {
    // What is read or called here is not followed, which will not do for the model's own objects.
    if (some(object.values, isObject)) throw new Unsupported('an object that only sometimes comes from asIs');
    return frame.term(placeOf(object, key), UNKNOWN, isPure);
  }
  const getters = accessors(frame, object, key, 'get');
  if (getters) return dispatch(frame, getters, object, []);
  const keys = [...keysOf(key)];
  const values = union(
    objectsIn(object).flatMap((owner) => keys.map((each) => program.heap.read(owner, each, routine))),
  );
  // V8 does not know that a field holds only booleans, and would test it for every falsy value.
  return frame.term(
    includes(BOOLEANS, values) ? `(${placeOf(object, key)} === true)` : placeOf(object, key),
    values,
    isPure,
  );
}

export function writeMember(frame: Frame, object: Term, key: Key, value: Term): Term {
  const setters = accessors(frame, object, key, 'set');
  if (setters)
    return frame.holding([object, value], ([self, held]) =>
      frame.after([dispatch(frame, setters, self, [held])], held),
    );
  if (!store(frame, objectsIn(object), keysOf(key), value.values)) return frame.after(termsOf(object, key), value);
  return { code: `(${placeOf(object, key)} = ${value.code})`, values: value.values, isPure: false };
}

/** Says whether the store is needed. */
export function store(frame: Frame, objects: readonly object[], keys: Values, values: Values): boolean {
  const { program, routine } = frame;
  const needs = objects.flatMap((owner) => Array.from(keys, (key) => program.heap.write(owner, key, values, routine)));
  if (needs.includes(true)) frame.noteEffect();
  return needs.includes(true);
}

/** Each object's getter or setter, unless the property is a plain field. */
function accessors(frame: Frame, object: Term, key: Key, which: 'get' | 'set'): [object, Callable][] | undefined {
  const keys = keysOf(key);
  const found = objectsIn(object).flatMap((owner) =>
    [...keys].map((each) => [owner, accessorsOf(owner, each)] as const),
  );
  if (!found.some(([, accessor]) => accessor)) return undefined;
  const isPlain = isConstant(keys) && (typeof key === 'string' || key.isPure);
  if (!isPlain || found.some(([, accessor]) => !accessor?.[which])) {
    throw new Unsupported(`${String(constantIn(keys))}, which is only sometimes an accessor`);
  }
  const { accessed } = frame.program;
  for (const [owner] of found) accessed.set(owner, (accessed.get(owner) ?? new Set()).add(constantIn(keys)));
  return found.map(([owner, accessor]) => [owner, accessor?.[which] as Callable]);
}
