import { Unsupported } from '../unsupported.ts';
import { type Code, code, constant, FAIL, sequence } from './code.ts';
import type { Program } from './program.ts';
import type { Routine } from './routine.ts';
import type { Source } from './source.ts';
import { Cell, constantIn, isConstant, only, type Values } from './values.ts';

/** A rewritten expression. */
export interface Term {
  readonly code: Code;
  readonly values: Values;
  /** It changes nothing, so it can be left out. */
  readonly isPure: boolean;
  /** A constant, or a variable that keeps its value, so it can be written twice. */
  readonly isSteady?: boolean;
}

interface Variable {
  readonly code: Code;
  readonly cell: Cell;
}

/** One rewriting of one routine: its variables, and ways to put terms together. */
export class Frame {
  variableCount = 0;
  /** Where `break` and `continue` go. */
  exits = { BreakStatement: 0, ContinueStatement: 0 };
  /** Tells apart the copies of an unrolled loop's variables. */
  copy = '';
  private scope = new Map<string, Variable>();
  private labels = 0;

  constructor(
    readonly program: Program,
    readonly routine: Routine,
    readonly source: Source,
  ) {}

  constant(value: unknown): Term {
    return this.term(constant(value), only(value), true);
  }

  /** Folds the code to a constant if it can only have one value. */
  term(code: Code, values: Values, isPure: boolean): Term {
    if (values.size === 0) return { code: isPure ? FAIL : sequence([code, FAIL]), values, isPure: false };
    if (!isConstant(values)) return { code, values, isPure };
    const literal = constant(constantIn(values));
    return { code: isPure ? literal : sequence([code, literal]), values, isPure, isSteady: isPure };
  }

  /** For a variable that keeps its value. */
  steady(variable: Code, values: Values): Term {
    return { ...this.term(variable, values, true), isSteady: true };
  }

  /** `last`, once the effects of the others have happened. */
  after(earlier: readonly Term[], last: Term): Term {
    const effects = earlier.filter(({ isPure }) => !isPure).map(({ code }) => code);
    return effects.length === 0
      ? last
      : { code: sequence([...effects, last.code]), values: last.values, isPure: false };
  }

  /** Evaluates terms once and in order, for `use` to repeat or leave out as it likes. */
  holding(terms: readonly Term[], use: (held: Term[]) => Term): Term {
    const steps: Code[] = [];
    const held = terms.map((term) => {
      if (term.isSteady) return term;
      if (isConstant(term.values)) {
        steps.push(term.code);
        return this.constant(constantIn(term.values));
      }
      const variable = this.temporary();
      steps.push(code('set', variable.detail, term.code));
      return this.steady(variable, term.values);
    });
    const last = use(held);
    if (steps.length === 0) return last;
    return this.term(sequence([...steps, last.code]), last.values, last.isPure && terms.every(({ isPure }) => isPure));
  }

  temporary(): Code<'variable'> {
    return code('variable', this.variableCount++);
  }

  label(): number {
    return this.labels++;
  }

  /** Variables declared by `write` are forgotten after it. */
  block<Result>(write: () => Result): Result {
    const { scope, exits, copy } = this;
    this.scope = new Map(scope);
    const result = write();
    Object.assign(this, { scope, exits, copy });
    return result;
  }

  declare(name: string, position: number, value: Term): Term {
    if (value.isSteady && !this.source.assigned.has(name)) {
      this.scope.set(name, { code: value.code, cell: new Cell(value.values) });
      return value;
    }
    const unique = `${name} ${position}${this.copy}`;
    const cell = this.routine.variables.get(unique) ?? new Cell();
    this.routine.variables.set(unique, cell);
    this.scope.set(name, { code: this.temporary(), cell });
    return this.write(name, value);
  }

  read(name: string): Term {
    const { program, routine } = this;
    const local = this.scope.get(name);
    if (!local) return this.constant(name === 'undefined' ? undefined : program.lookUp(routine.fn, name));
    const term = this.term(local.code, local.cell.read(routine), true);
    return { isSteady: !this.source.assigned.has(name) && term.isPure, ...term };
  }

  write(name: string, value: Term): Term {
    const local = this.scope.get(name);
    if (!local) throw new Unsupported(`assigning to ${name}, which is not local`);
    local.cell.add(value.values);
    if (value.values.size === 0 || isConstant(local.cell.read(this.routine))) return value;
    return { code: code('set', local.code.detail as number, value.code), values: value.values, isPure: false };
  }

  /** Notes that the routine changes the heap. */
  noteEffect(): void {
    this.routine.effects.add(only(true));
  }
}
