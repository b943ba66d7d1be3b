import type { Dice } from '../dice/dice.ts';
import { poolOf } from '../dice/notation.ts';
import { LIMITS } from '../limits.ts';
import { Mistake } from '../mistake.ts';
import { findName, unknownName } from '../names.ts';
import type { EventInfo, Events, Value, ValueInfo } from './events.ts';
import { compile, divide, type Scope, type Term, type Type } from './expression.ts';

/** The event being fired. */
export class Moment<Actor> {
  inHand = 0;
  first = 0;
  second = 0;
  third = 0;
  enemy: Actor;

  constructor(readonly self: Actor) {
    this.enemy = self;
  }
}

interface Name<Actor> extends Term {
  readonly write?: (value: number) => void;
  /** The actor's value behind this name, unless it is the value in hand or a detail. */
  readonly value?: Value<Actor>;
}

export interface EventScope<Actor> extends Scope {
  readonly names: ReadonlyMap<string, Name<Actor>>;
}

/** What a plugin's function sees of an event: the same names as an expression, with choices as text. */
export interface EffectScope {
  get(name: string): number | boolean | string;
  set(name: string, value: number | boolean | string): void;
  roll(notation: string): number;
}

/** Every name that an effect on `event` can use. */
export function scopeOf<Actor>(
  events: Events<Actor>,
  event: EventInfo,
  moment: Moment<Actor>,
  dice: Dice,
  round: () => number,
): EventScope<Actor> {
  const names = new Map<string, Name<Actor>>([['round', { type: 'number', read: round }]]);
  const typeOf = (info: ValueInfo): Type => info.type ?? 'number';
  if (event.inHand) {
    const hold = holder(event.inHand);
    const write = (value: number): void => {
      moment.inHand = hold(value);
    };
    names.set(event.inHand.name, { type: typeOf(event.inHand), read: () => moment.inHand, write });
  }
  const details = [() => moment.first, () => moment.second, () => moment.third];
  Object.entries(event.details ?? {}).forEach(([name, info], i) => {
    names.set(name, { type: typeOf(info), read: details[i] });
  });
  for (const [name, value] of Object.entries(events.values)) {
    const { get, set } = value;
    const read = value.type === 'flag' ? (actor: Actor) => (get(actor) ? 1 : 0) : (get as (actor: Actor) => number);
    const [type, hold, { self }] = [typeOf(value), holder(value), moment];
    names.set(`self.${name}`, { type, value, read: () => read(self), write: set && ((to) => set(self, hold(to))) });
    if (event.alone) continue;
    const write = set && ((to: number) => set(moment.enemy, hold(to)));
    names.set(`enemy.${name}`, { type, value, read: () => read(moment.enemy), write });
  }
  return { names, dice };
}

function holder({ min = -LIMITS.rollResult, max = LIMITS.rollResult }: ValueInfo): (value: number) => number {
  return (value) => Math.max(min, Math.min(max, value)) | 0;
}

export interface Assignment<Actor> {
  readonly name: string;
  readonly target: Name<Actor>;
  readonly run: () => void;
}

const ASSIGNMENT = /^(\s*)([\p{L}\d_.]+)\s*([-+*/]?)=(?!=)/u;

/** `enemy.output -= 3; damage += 1d6`. Throws a `Mistake`. */
export function compileAssignments<Actor>(text: string, scope: EventScope<Actor>): Assignment<Actor>[] {
  const statements = [...text.replace(/[−–—]/g, '-').matchAll(/[^;\n]*[^;\s][^;\n]*/g)];
  if (statements.length === 0) throw new Mistake('expected an assignment, such as damage += 1');
  return statements.map(({ 0: statement, index }) => {
    const match = ASSIGNMENT.exec(statement);
    if (!match) throw new Mistake('expected an assignment, such as damage += 1', index + statement.search(/\S/));
    const [head, indent, written, operator] = match;
    const { name, target, write } = settableName(written, scope, index + indent.length);
    if (operator && target.type !== 'number') throw new Mistake(`${name} is not a number; set it with =`, index);
    // Blanks stand in for what came before, so that a mistake's position is right.
    const value = compile(statement.slice(head.length).padStart(index + statement.length), scope, target.type);
    const { read } = target;
    const updates: Record<string, () => void> = {
      '': () => write(value()),
      '+': () => write(read() + value()),
      '-': () => write(read() - value()),
      '*': () => write(read() * value()),
      '/': () => write(divide(read(), value())),
    };
    return { name, target, run: updates[operator] };
  });
}

function settableName<Actor>(text: string, { names }: EventScope<Actor>, offset = 0) {
  const name = findName(text, names.keys()) ?? '';
  const target = names.get(name);
  if (!target) throw new Mistake(unknownName('value', text, names.keys()), offset);
  if (!target.write) throw new Mistake(`${name} can be read but not set`, offset);
  return { name, target, write: target.write };
}

/** A value as users write it. */
export function shown({ type, read }: Term): number | boolean | string {
  if (type === 'number') return read();
  return type === 'flag' ? read() !== 0 : (type[read()] ?? 'unset');
}

/** Only play shows which values a plugin's code asks for, so `which` names the effect in a mistake. */
export function scopeForPlugin<Actor>(scope: EventScope<Actor>, which: string): EffectScope {
  const known = (text: string): string => {
    const name = scope.names.has(text) ? text : findName(text, scope.names.keys());
    if (name === undefined) throw new Mistake(`${which}: ${unknownName('value', text, scope.names.keys())}`);
    return name;
  };
  return {
    get: (name) => shown(scope.names.get(known(name)) as Term),
    set: (name, value) => {
      const { target, write } = settableName(known(name), scope);
      const to = typeof target.type === 'string' ? Number(value) : target.type.indexOf(String(value));
      if (typeof target.type !== 'string' && to < 0) throw new Error(unknownName(name, String(value), target.type));
      write(to);
    },
    roll: (notation) => scope.dice.roll(poolOf(notation)),
  };
}
