import { type AnyNode, type FunctionDeclaration, parse } from 'acorn';
import { simple } from 'acorn-walk';
import type { Routine } from '../routine.ts';
import { type Findings, sitesIn } from './findings.ts';
import type { Column, Memory } from './memory.ts';

const HEAD = 'function f() {';

/** A routine of the first stage, as the second sees it. */
export class Callee {
  readonly node: FunctionDeclaration;
  /** The calls in its code, each with how often it is made. */
  readonly calls = new Map<AnyNode, { callee: Callee; often: number }>();
  private length: number | undefined;
  private stored: Set<Column> | undefined;

  private constructor(
    readonly routine: Routine,
    private readonly ownStores: readonly Column[],
  ) {
    this.node = parse(`${HEAD}${routine.code}}`, { ecmaVersion: 'latest' }).body[0] as FunctionDeclaration;
  }

  /** Gives the first. */
  static of(
    { routines, sites }: Findings,
    memory: Memory,
    often: (routine: Routine, offset: number) => number,
  ): Callee {
    const storesIn = (code: string): Column[] =>
      sitesIn(code).flatMap((site) => (sites[site].isStore ? memory.columnAt(sites[site]) : []));
    const byName = new Map(routines.map((routine) => [routine.name, routine]));
    const callees = new Map<Routine, Callee>();
    const calleeFor = (routine: Routine): Callee =>
      callees.get(routine) ??
      (callees.set(routine, new Callee(routine, storesIn(routine.code))).get(routine) as Callee);
    const first = calleeFor(routines[0]);
    for (const { node, calls, routine: caller } of callees.values()) {
      simple(node, {
        CallExpression(call) {
          const routine = call.callee.type === 'Identifier' && byName.get(call.callee.name);
          if (routine) calls.set(call, { callee: calleeFor(routine), often: often(caller, call.start - HEAD.length) });
        },
      });
    }
    return first;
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
    return this.node.body.body.at(-1)?.type === 'ReturnStatement' && this.routine.code.split('return ').length === 2;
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
