import { type Code, piecesOf } from '../code.ts';
import type { Routine } from '../routine.ts';
import type { Column, Memory } from './memory.ts';
import type { Often } from './rehearsal.ts';

export interface Call {
  readonly callee: Callee;
  /** Each time that the caller runs. */
  readonly often: number;
}

export const storesIn = (code: Code, memory: Memory): Column[] =>
  piecesOf(code, 'field').flatMap(({ detail: site }) => (site.isStore ? memory.columnAt(site) : []));

/** A routine of the first stage, as the second sees it. */
export class Callee {
  readonly calls = new Map<Code, Call>();
  /** Its last statement, if that is a `return`, and those before. */
  readonly last: Code | undefined;
  readonly earlier: readonly Code[];
  private wholeSize: number | undefined;
  private stored: Set<Column> | undefined;

  private constructor(
    readonly routine: Routine,
    private readonly ownStores: readonly Column[],
  ) {
    const statementsOf = (code: Code): Code[] => (code.kind === 'sequence' ? code.parts.flatMap(statementsOf) : [code]);
    const statements = statementsOf(routine.code);
    this.last = statements.at(-1)?.kind === 'return' ? statements.pop() : undefined;
    this.earlier = statements;
  }

  /** Gives the first, from which the others are reached. */
  static of(routines: readonly Routine[], memory: Memory, often: Often): Callee {
    const all = new Map(routines.map((routine) => [routine, new Callee(routine, storesIn(routine.code, memory))]));
    for (const [routine, { calls }] of all) {
      for (const call of piecesOf(routine.code, 'call'))
        calls.set(call, { callee: all.get(call.detail) as Callee, often: often(call, routine) });
    }
    return all.get(routines[0]) as Callee;
  }

  /** Of its code with all that it calls. One that calls itself has no end. */
  get size(): number {
    if (this.wholeSize === undefined) {
      this.wholeSize = Infinity;
      this.wholeSize = [...this.calls.values()].reduce((sum, { callee }) => sum + callee.size, this.routine.code.size);
    }
    return this.wholeSize;
  }

  /** Whether its only `return` is its last statement. */
  get returnsOnce(): boolean {
    return this.last !== undefined && piecesOf(this.routine.code, 'return').length === 1;
  }

  /** All that it or its callees can store to. */
  get stores(): ReadonlySet<Column> {
    if (!this.stored) {
      const reached = new Set<Callee>([this]);
      for (const { calls } of reached) for (const { callee } of calls.values()) reached.add(callee);
      this.stored = new Set([...reached].flatMap((callee) => callee.ownStores));
    }
    return this.stored;
  }
}
