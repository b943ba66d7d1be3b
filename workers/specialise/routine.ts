import { type Code, NO_CODE } from './code.ts';
import type { Callable } from './source.ts';
import { Cell, isConstant, type Reader, type Values } from './values.ts';

/** One function, rewritten for what its `this` and arguments can be. */
export class Routine implements Reader {
  isStale = true;
  isUnderWay = false;
  code: Code = NO_CODE;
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

  /** Only the inputs that vary are passed. */
  get parameters(): Values[] {
    return this.inputs.filter((values) => !isConstant(values));
  }
}
