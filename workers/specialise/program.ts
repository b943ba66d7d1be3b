import { Frame } from './frame.ts';
import { Heap } from './heap.ts';
import { link } from './link.ts';
import { type Callable, Closures, type Source, sourceOf, Unsupported } from './source.ts';
import { bodyOf } from './statements.ts';
import { Cell, isConstant, NUMBERS, only, type Reader, type Values } from './values.ts';

/** Past this, specialising would take longer than it is likely to save. */
const MOST_REWRITES = 20_000;

/** One function, rewritten for what its `this` and arguments can be. */
export class Routine implements Reader {
  isStale = true;
  isUnderWay = false;
  code = '';
  /** The code as one expression, unless it has a loop. */
  inline: string | undefined;
  variableCount = 0;
  readonly result = new Cell();
  /** Holds something once the routine is found to store to the heap. */
  readonly effects = new Cell();
  readonly variables = new Map<string, Cell>();
  readonly callees = new Set<Routine>();

  constructor(
    readonly name: string,
    readonly fn: Callable,
    /** `this`, and then the arguments. */
    readonly inputs: readonly Values[],
  ) {}

  get parameterCount(): number {
    return this.inputs.filter((values) => !isConstant(values)).length;
  }
}

/** All the routines that one method reaches. */
export class Program {
  readonly heap = new Heap();
  private readonly routines = new Map<string, Routine>();
  private readonly ids = new Map<unknown, number>();
  /** What the code refers to by position. Objects and strings never appear in it as text. */
  private readonly constants = new Map<unknown, string>();
  private rewrites = 0;

  constructor(readonly closures: Closures) {}

  routine(fn: Callable, inputs: readonly Values[]): Routine {
    const key = [only(fn), ...inputs].map((values) => Array.from(values, (value) => this.idOf(value)).sort()).join(';');
    // The name shows in profiles.
    const name = (): string => `f${this.routines.size}_${fn.name.replace(/\W/g, '')}`;
    const routine = this.routines.get(key) ?? new Routine(name(), fn, inputs);
    this.routines.set(key, routine);
    this.rewrite(routine);
    return routine;
  }

  literal(value: unknown): string {
    if (typeof value === 'number') return value < 0 ? `(${value})` : String(value);
    if (typeof value === 'boolean' || value === undefined || value === null) return String(value);
    const name = this.constants.get(value) ?? `k${this.constants.size}`;
    this.constants.set(value, name);
    return name;
  }

  /** Rewrites until nothing more is learnt, when every conclusion holds for any trial. */
  finish(main: Routine): Callable {
    let reached = this.reachedFrom(main);
    while (reached.some(({ isStale }) => isStale)) {
      for (const routine of reached.reverse()) this.rewrite(routine);
      reached = this.reachedFrom(main);
    }
    const constants = [...this.constants.values()].map((name, i) => `const ${name} = constants[${i}];`);
    const code = ['"use strict";', ...constants, ...link(main, reached), `return ${main.name};`].join('\n');
    return checking(this.heap.lengths, new Function('constants', 'fail', code)([...this.constants.keys()], fail));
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
        const { code, inline } = bodyOf(frame);
        Object.assign(routine, { code, inline, variableCount: frame.variableCount });
      } catch (error) {
        if (error instanceof Unsupported) error.message += `\n  in ${routine.fn.name || routine.fn}`;
        throw error;
      }
    }
    routine.isUnderWay = false;
  }

  private reachedFrom(main: Routine): Routine[] {
    const reached = new Set([main]);
    for (const routine of reached) for (const callee of routine.callees) reached.add(callee);
    return [...reached];
  }

  private idOf(value: unknown): number {
    const id = this.ids.get(value) ?? this.ids.size;
    this.ids.set(value, id);
    return id;
  }
}

/** The one thing that is assumed and not proved. */
function checking(lengths: ReadonlyMap<unknown[], number>, run: Callable): Callable {
  return (...args) => {
    const result = run(...args);
    for (const [array, length] of lengths) if (array.length !== length) throw new Error('an array grew in a trial');
    return result;
  };
}

function fail(): never {
  throw new Error('specialised rules reached code that was ruled out');
}

/**
 * A function that does what `owner.method(...numbers)` does, on the same objects, without all that cannot happen to
 * them. From then on nothing else may change what it reads. Throws `Unsupported`.
 */
export function specialise<Method extends Callable>(owner: object, method: Method): Method {
  const closures = new Closures();
  try {
    const program = new Program(closures);
    return program.finish(program.routine(method, [only(owner), ...new Array(method.length).fill(NUMBERS)])) as Method;
  } finally {
    closures.close();
  }
}
