import { Unsupported } from '../unsupported.ts';
import { accessorsOf, valueAt } from './heap.ts';
import type { Memory } from './lower/memory.ts';
import { Program } from './program.ts';
import { type Callable, type Closures, sourceOf, withClosures } from './source.ts';
import { ANY_NUMBER, type Cell, includes, isObject, NUMBERS, only } from './values.ts';

/** A field that the specialised code reads, and what it held before any play. */
interface Slot {
  readonly owner: object;
  readonly key: unknown;
  readonly cell: Cell;
  readonly first: unknown;
}

/** What has to change for a model to stand in for another. */
interface Match {
  readonly fields: [Slot, unknown][];
  readonly tables: [Int32Array, Int32Array][];
  /** The model's own objects, each with its counterpart. */
  readonly pairs: Map<unknown, unknown>;
}

/**
 * One model, specialised so that it can stand in for others of the same shape: the cells of a sweep, say. Whatever
 * differs among some examples of them stays a variable, and is copied in from the model to be played.
 */
export class Template<Method extends Callable> {
  readonly run: Method;
  private readonly memory: Memory;
  private readonly heap: Program['heap'];
  private readonly slots = new Map<unknown, Slot[]>();
  /** The objects made for this model, as opposed to those that all models share, which must never be changed. */
  private own: ReadonlyMap<unknown, unknown> | undefined;
  private readonly captured: Program['captured'];
  private readonly accessed: Program['accessed'];

  /** `owner.method` plays `model`, and `twin` is built just like it. None has been played. Throws `Unsupported`. */
  constructor(
    owner: object,
    method: Method,
    private readonly model: object,
    twin: object,
    examples: readonly object[],
    rehearse?: (run: Method) => void,
  ) {
    const program = new Program();
    this.heap = program.heap;
    this.captured = program.captured;
    this.accessed = program.accessed;
    withClosures((closures) => {
      do {
        program.settle(owner, method, closures);
        this.survey(program, twin, closures);
        for (const example of [twin, ...examples]) this.widen(program, this.match(example, closures));
      } while (program.isStale);
    });
    const { run, memory } = program.build(true, rehearse);
    this.run = run as Method;
    this.memory = memory;
  }

  /** A function that turns the model into `guest`, which has not been played, unless the code would not suit that. */
  fit(guest: object): (() => void) | undefined {
    const match = withClosures((closures) => this.match(guest, closures));
    const suits = ([{ owner, key, cell }, value]: [Slot, unknown]): boolean =>
      includes(cell.values, only(value)) && this.memory.holds(owner, key, value);
    if (!match?.fields.every(suits)) return undefined;
    return () => {
      for (const [{ owner, key }, value] of match.fields) Reflect.set(owner, key as PropertyKey, value);
      for (const [table, contents] of match.tables) table.set(contents);
    };
  }

  private survey(program: Program, twin: object, closures: Closures): void {
    // It could read fields that are not copied.
    if (program.passesObjectsOut) throw new Unsupported('an object given to a function that is called as it is');
    this.slots.clear();
    this.own = undefined;
    this.own = this.match(twin, closures)?.pairs;
    if (!this.own) throw new Unsupported('a model that cannot stand in for its twin');
  }

  private widen({ heap }: Program, match: Match | undefined): void {
    for (const [{ owner, key, cell }, value] of match?.fields ?? []) {
      const isForeseen = includes(cell.values, only(value));
      heap.allow(owner, key, only(value));
      // Where one number of a list differs among a few examples, the others will among the rest.
      if (!isForeseen && typeof value === 'number') heap.allow(owner, Array.isArray(owner) ? ANY_NUMBER : key, NUMBERS);
    }
  }

  /** All that the code reads or writes of an object. Reading any element counts as reading each. */
  private slotsOf(owner: object): Slot[] {
    const { heap } = this;
    const cells = heap.cells.get(owner) ?? new Map();
    const keys = cells.has(ANY_NUMBER) ? ['length', ...(owner as unknown[]).keys()] : [...cells.keys()];
    const slots =
      this.slots.get(owner) ??
      keys.map((key) => ({ owner, key, cell: heap.cell(owner, key), first: valueAt(owner, key) }));
    this.slots.set(owner, slots);
    return slots;
  }

  /** Walks both models in step, along what the code reads. */
  private match(guest: object, closures: Closures): Match | undefined {
    const match: Match = { fields: [], tables: [], pairs: new Map([[this.model, guest]]) };
    const taken = new Set<unknown>([guest]);
    const isOwn = (ours: unknown, theirs: unknown): boolean =>
      this.own ? this.own.has(ours) : isObject(ours) && ours !== theirs;
    const pair = (ours: unknown, theirs: unknown): boolean => {
      if (match.pairs.has(ours) || taken.has(theirs)) return match.pairs.get(ours) === theirs;
      match.pairs.set(ours, theirs);
      taken.add(theirs);
      return areAlike(ours, theirs);
    };
    /** For what cannot be copied in. */
    const agree = (ours: unknown, theirs: unknown): boolean =>
      isOwn(ours, theirs) ? pair(ours, theirs) : ours === theirs;

    for (const [ours, theirs] of match.pairs as Map<object, object>) {
      if (ArrayBuffer.isView(ours)) match.tables.push([ours as Int32Array, theirs as Int32Array]);
      for (const [name, value] of this.captured.get(ours as Callable) ?? []) {
        if (!agree(value, closures.lookUp(theirs as Callable, name))) return undefined;
      }
      for (const key of this.accessed.get(ours) ?? []) {
        const [one, other] = [accessorsOf(ours, key), accessorsOf(theirs, key)];
        if (!agree(one?.get, other?.get) || !agree(one?.set, other?.set)) return undefined;
      }
      for (const slot of this.slotsOf(ours)) {
        const { first, key, cell } = slot;
        if (accessorsOf(theirs, key)) return undefined;
        const other = valueAt(theirs, key);
        const owned = isOwn(first, other);
        if (owned ? !pair(first, other) : first !== other && !areAlike(first, other)) return undefined;
        const isFixed = cell.values.size === 1 && cell.values.has(owned ? first : other);
        if (!isFixed) match.fields.push([slot, owned ? first : other]);
      }
    }
    return match;
  }
}

/** Two primitives, two objects of one class and size, or two closures of one function. */
function areAlike(ours: unknown, theirs: unknown): boolean {
  if (!isObject(ours) || !isObject(theirs)) return isObject(ours) === isObject(theirs);
  if (Object.getPrototypeOf(ours) !== Object.getPrototypeOf(theirs)) return false;
  if (typeof ours !== 'function') return valueAt(ours as object, 'length') === valueAt(theirs as object, 'length');
  const source = sourceOf(ours as Callable);
  return source !== undefined && source === sourceOf(theirs as Callable);
}
