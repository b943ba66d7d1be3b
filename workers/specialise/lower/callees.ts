import { type AnyNode, type FunctionDeclaration, parse } from 'acorn';
import type { Routine } from '../routine.ts';
import { CALL, type Findings, sitesIn } from './findings.ts';
import type { Column, Memory } from './memory.ts';
import type { Often } from './rehearsal.ts';

const HEAD = 'function f() {';

export interface Call {
  readonly callee: Callee;
  /** Each time that the caller runs. */
  readonly often: number;
}

/** A routine of the first stage, as the second sees it. */
export class Callee {
  /** By offset in its code. */
  readonly calls = new Map<number, Call>();
  private parsed: FunctionDeclaration | undefined;
  private length: number | undefined;
  private stored: Set<Column> | undefined;

  private constructor(
    readonly routine: Routine,
    private readonly ownStores: readonly Column[],
  ) {}

  /** Gives the first, from which the others are reached. */
  static of({ routines, sites }: Findings, memory: Memory, often: Often): Callee {
    const storesIn = (code: string): Column[] =>
      sitesIn(code).flatMap((site) => (sites[site].isStore ? memory.columnAt(sites[site]) : []));
    const all = new Map(routines.map((routine) => [routine.name, new Callee(routine, storesIn(routine.code))]));
    for (const { routine, calls } of all.values()) {
      for (const { 1: name, index } of routine.code.matchAll(CALL))
        calls.set(index, { callee: all.get(name) as Callee, often: often(routine, index) });
    }
    return all.get(routines[0].name) as Callee;
  }

  get statements(): readonly AnyNode[] {
    this.parsed ??= parse(`${HEAD}${this.routine.code}}`, { ecmaVersion: 'latest' }).body[0] as FunctionDeclaration;
    return this.parsed.body.body;
  }

  /** If this part of its code is a call of a routine. */
  callAt(node: AnyNode): Call | undefined {
    return node.type === 'CallExpression' && node.callee.type === 'Identifier'
      ? this.calls.get(node.callee.start - HEAD.length)
      : undefined;
  }

  /** How long its code is with all that it calls. One that calls itself has no end. */
  get size(): number {
    if (this.length === undefined) {
      this.length = Infinity;
      this.length = [...this.calls.values()].reduce((sum, { callee }) => sum + callee.size, this.routine.code.length);
    }
    return this.length;
  }

  /** Whether its only `return` is its last statement. */
  get returnsOnce(): boolean {
    return this.statements.at(-1)?.type === 'ReturnStatement' && this.routine.code.split('return ').length === 2;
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
