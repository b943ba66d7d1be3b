import type { Type } from './expression.ts';

export interface ValueInfo {
  readonly about: string;
  /** A number unless given. */
  readonly type?: Type;
  /** What an effect sets is held within these. */
  readonly min?: number;
  readonly max?: number;
}

/** Something about a ship or a member that effects read as `self.NAME` and `enemy.NAME`, and may set if it has `set`. */
export interface Value<Actor> extends ValueInfo {
  get(actor: Actor): number | boolean;
  set?(actor: Actor, value: number): void;
}

export interface EventInfo {
  readonly about: string;
  /** True where nobody stands as `enemy`. */
  readonly alone?: boolean;
  /** The roll, damage or bonus in hand, which effects may change. */
  readonly inHand?: ValueInfo & { readonly name: string };
  /** Up to three more values to read, in the order in which the hook takes them. */
  readonly details?: Readonly<Record<string, ValueInfo>>;
}

/** What can happen to one sort of actor in a kind, and what effects can see of such an actor. */
export interface Events<Actor = never, Name extends string = string> {
  readonly values: Readonly<Record<string, Value<Actor>>>;
  readonly events: Readonly<Record<Name, EventInfo>>;
}

/** Fires an event's effects in the order written, and gives back the value in hand. */
export type Hook<Actor> = (enemy?: Actor, inHand?: number, first?: number, second?: number, third?: number) => number;

/** One actor's hooks. An event without effects has none, so `ship.on.rocked?.(enemy)` costs one test. */
export type Hooks<Of> = Of extends Events<infer Actor, infer Name> ? Record<Name, Hook<Actor> | undefined> : never;

type Field<Actor> = { [Key in keyof Actor]: Actor[Key] extends number | boolean ? Key : never }[keyof Actor];

/** A value that is simply a field of the actor, to read and to set. A boolean field needs `type: 'flag'`. */
export function settable<Actor>(field: Field<Actor>, about: string, info: Omit<ValueInfo, 'about'> = {}): Value<Actor> {
  const fields = (actor: Actor) => actor as Record<Field<Actor>, number | boolean>;
  return {
    about,
    ...info,
    get: (actor) => fields(actor)[field],
    set: (actor, value) => {
      fields(actor)[field] = info.type === 'flag' ? value !== 0 : value;
    },
  };
}

/** An ability written as data. */
export interface WrittenEffect {
  readonly name?: string;
  readonly when: string;
  readonly if?: string;
  /** Assignments, separated by `;`. */
  readonly do?: string;
  /** In place of `do`: the id of a plugin's function. */
  readonly run?: string;
  /** How many times a trial (or a scene of an adventure) it works for each owner. */
  readonly uses?: number;
  /** Added by a model, never written: the effect works only while the member or device that has it is there. */
  readonly while?: () => boolean;
}
