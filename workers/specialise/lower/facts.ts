import type { Group } from './groups.ts';

/** What an expression gave at one point of play. Two with one `name` are equal. */
export interface Value {
  readonly name: string;
  /** Whether it is known beforehand, and as what. */
  readonly isKnown?: boolean;
  readonly known?: unknown;
  /** Whether it is sure to be a 32-bit integer. */
  readonly isWhole?: boolean;
}

/** A field of whichever object `owner` is, or an element of it. */
export interface Place {
  readonly group: Group;
  readonly owner: Value;
  readonly index?: Value;
  /** Equal for equal places. */
  readonly name: string;
}

type Held = ReadonlyMap<string, readonly [Place, Value]>;

let unknowns = 0;
export const unknown = (isWhole = false): Value => ({ name: `?${unknowns++}`, isWhole });

/** One value may have been checked to be whole on only one of two paths. */
const either = (a: Value, b: Value): Value => (a.name !== b.name ? unknown(a.isWhole && b.isWhole) : b.isWhole ? a : b);
const differ = (a?: Value, b?: Value): boolean => !!a?.isKnown && !!b?.isKnown && a.known !== b.known;

/** What is known of variables and memory at one point of a function, however play got there. */
export class Facts {
  /** False after a `return`, say. */
  isReached = true;

  constructor(
    private readonly variables = new Map<string, Value>(),
    /** The places whose values are also at hand in a variable. The inner maps are shared, and never changed. */
    private readonly places = new Map<Group, Held>(),
  ) {}

  copy(): Facts {
    return Object.assign(new Facts(new Map(this.variables), new Map(this.places)), { isReached: this.isReached });
  }

  /** What holds where two paths meet. It uses up this one, or the other if this is not reached. */
  meet(other: Facts): Facts {
    if (!this.isReached || !other.isReached) return this.isReached ? this : other;
    for (const [name, value] of this.variables) {
      const theirs = other.variables.get(name);
      if (!theirs) this.variables.delete(name);
      else if (theirs !== value) this.variables.set(name, either(value, theirs));
    }
    for (const [group, held] of this.places) {
      const theirs = other.places.get(group);
      if (!theirs) this.places.delete(group);
      else if (theirs !== held) this.places.set(group, inBoth(held, theirs));
    }
    return this;
  }

  variable(name: string): Value | undefined {
    return this.variables.get(name);
  }

  assign(name: string, value: Value): Value {
    this.variables.set(name, value);
    return value;
  }

  drop(name: string): void {
    this.variables.delete(name);
  }

  at({ group, name }: Place): Value | undefined {
    return this.places.get(group)?.get(name)?.[1];
  }

  load(place: Place, value: Value): void {
    this.places.set(place.group, new Map(this.places.get(place.group)).set(place.name, [place, value]));
  }

  store(place: Place, value: Value): void {
    const held = [...(this.places.get(place.group) ?? [])];
    const apart = held.filter(([, [{ owner, index }]]) => differ(owner, place.owner) || differ(index, place.index));
    this.places.set(place.group, new Map(apart).set(place.name, [place, value]));
  }

  forget(groups: Iterable<Group>): void {
    for (const group of groups) this.places.delete(group);
  }
}

function inBoth(ours: Held, theirs: Held): Held {
  const both = new Map<string, readonly [Place, Value]>();
  for (const [name, [place, value]] of ours) {
    const other = theirs.get(name);
    if (other) both.set(name, [place, either(value, other[1])]);
  }
  return both;
}
