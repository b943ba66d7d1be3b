import { Unsupported } from '../unsupported.ts';
import { Frame } from './frame.ts';
import { Heap } from './heap.ts';
import { link } from './lower/link.ts';
import type { Rehearse } from './lower/rehearsal.ts';
import { Routine } from './routine.ts';
import { type Callable, type Closures, type Source, sourceOf, withClosures } from './source.ts';
import { bodyOf } from './statements.ts';
import { NUMBERS, only, type Values } from './values.ts';

/** Past this, specialising would take longer than it is likely to save. */
const MOST_REWRITES = 20_000;

/** All the routines that one method reaches. */
export class Program {
  readonly heap = new Heap();
  /** The variables that functions were found to close over. */
  readonly captured = new Map<Callable, Map<string, unknown>>();
  /** By object, the properties that were found to be getters or setters. */
  readonly accessed = new Map<object, Set<unknown>>();
  /** Whether any function that is called as it is gets an object. */
  passesObjectsOut = false;
  private readonly routines = new Map<string, Routine>();
  private readonly ids = new Map<unknown, number>();
  private rewrites = 0;
  private closures: Closures | undefined;
  /** The method's own routine comes first. */
  private reached: Routine[] = [];

  get isStale(): boolean {
    return this.reached.some(({ isStale }) => isStale);
  }

  /** Rewrites until nothing more is learnt, when every conclusion holds for any call of `owner.method(...numbers)`. */
  settle(owner: object, method: Callable, closures: Closures): void {
    this.closures = closures;
    const main = this.routine(method, [only(owner), ...new Array(method.length).fill(NUMBERS)]);
    do {
      for (const routine of this.reached.reverse()) this.rewrite(routine);
      const reached = new Set([main]);
      for (const routine of reached) for (const callee of routine.callees) reached.add(callee);
      this.reached = [...reached];
    } while (this.isStale);
  }

  /** The method as a function, and the memory that it plays in. */
  build(isTemplate: boolean, rehearse?: Rehearse): ReturnType<typeof link> {
    return link(this.reached, this.heap, isTemplate, rehearse);
  }

  lookUp(fn: Callable, name: string): unknown {
    const variables = this.captured.get(fn) ?? new Map<string, unknown>();
    if (!variables.has(name)) this.captured.set(fn, variables.set(name, this.closures?.lookUp(fn, name)));
    return variables.get(name);
  }

  routine(fn: Callable, inputs: readonly Values[]): Routine {
    const key = [only(fn), ...inputs].map((values) => Array.from(values, (value) => this.idOf(value)).sort()).join(';');
    // The name shows in profiles.
    const name = (): string => `f${this.routines.size}_${fn.name.replace(/\W/g, '')}`;
    const routine = this.routines.get(key) ?? new Routine(name(), fn, inputs);
    this.routines.set(key, routine);
    this.rewrite(routine);
    return routine;
  }

  private rewrite(routine: Routine): void {
    if (routine.isUnderWay) return;
    routine.isUnderWay = true;
    while (routine.isStale) {
      if (++this.rewrites > MOST_REWRITES) throw new Unsupported('a model this large');
      routine.isStale = false;
      routine.callees.clear();
      try {
        const frame = new Frame(this, routine, sourceOf(routine.fn) as Source);
        routine.code = bodyOf(frame).code;
        routine.variableCount = frame.variableCount;
      } catch (error) {
        if (error instanceof Unsupported) error.message += `\n  in ${routine.fn.name || routine.fn}`;
        throw error;
      }
    }
    routine.isUnderWay = false;
  }

  private idOf(value: unknown): number {
    const id = this.ids.get(value) ?? this.ids.size;
    this.ids.set(value, id);
    return id;
  }
}

/**
 * A function that does what `owner.method(...numbers)` does, on the same objects, without all that cannot happen to
 * them. From then on nothing else may change what it reads. Throws `Unsupported`.
 */
export function specialise<Method extends Callable>(
  owner: object,
  method: Method,
  rehearse?: (run: Method) => void,
): Method {
  const program = new Program();
  withClosures((closures) => program.settle(owner, method, closures));
  return program.build(false, rehearse).run as Method;
}
