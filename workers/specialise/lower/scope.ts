import type { AnyNode } from 'acorn';
import type { Body, Exit } from './body.ts';
import type { Call, Callee } from './callees.ts';
import { unknown } from './facts.ts';
import { type Lowered, literal } from './lowered.ts';

/** Writes what is done with a routine's result. */
export type Return = (scope: Scope, result: AnyNode) => void;

/** One routine's variables and labels, in the function that it is being written into. */
export class Scope {
  readonly exits = new Map<string, Exit>();
  private readonly variables: string[];

  constructor(
    readonly body: Body,
    readonly callee: Callee,
    /** How often it runs, each time that the function does. */
    private readonly often: number,
    private readonly args: readonly Lowered[],
    /** Writes a `return` statement. */
    readonly giveBack: (result: AnyNode) => void,
  ) {
    this.variables = Array.from({ length: callee.routine.variableCount - args.length }, () => body.variable());
  }

  /** The routine that this node calls, if that is to be written out here. */
  inlined(node: AnyNode): Call | undefined {
    const call = this.callee.callAt(node);
    const often = this.often * (call?.often ?? 0);
    return call && this.body.inlines(call.callee, often) ? { callee: call.callee, often } : undefined;
  }

  /** Parameters come first, and are never assigned to. */
  variable(name: string): string {
    return this.variables[Number(name.slice(1)) - this.args.length];
  }

  read(name: string): Lowered {
    const { constants, memory } = this.body.setting;
    if (name[0] === 'v') return this.args[Number(name.slice(1))] ?? this.body.read(this.variable(name));
    if (!constants.has(name)) return literal(name === 'undefined' ? undefined : Number(name));
    const number = memory.numberOf(constants.get(name));
    return number === undefined ? { code: name, value: unknown(), isPure: true, isFixed: true } : literal(number);
  }
}
