import type { Code } from '../code.ts';
import type { Body, Exit } from './body.ts';
import type { Call, Callee } from './callees.ts';
import type { Lowered } from './lowered.ts';

/** One routine's variables and labels, in the function that it is being written into. */
export class Scope {
  readonly exits = new Map<number, Exit>();
  private readonly variables: string[];

  constructor(
    readonly body: Body,
    readonly callee: Callee,
    /** How often it runs, each time that the function does. */
    private readonly often: number,
    private readonly args: readonly Lowered[],
    /** Writes a `return` of this result. */
    readonly giveBack: (result: Code) => void,
  ) {
    this.variables = Array.from({ length: callee.routine.variableCount - args.length }, () => body.variable());
  }

  /** If this is a call that is to be written out here, its routine and how often the function makes it. */
  inlined(code: Code): Call | undefined {
    const call = this.callee.calls.get(code);
    const often = this.often * (call?.often ?? 0);
    return call && this.body.inlines(call.callee, often) ? { callee: call.callee, often } : undefined;
  }

  /** Parameters are never assigned to, and have none. */
  variable(at: number): string {
    return this.variables[at - this.args.length];
  }

  read(at: number): Lowered {
    return this.args[at] ?? this.body.read(this.variable(at));
  }
}
