import type { Callee } from './callees.ts';
import { Facts, unknown } from './facts.ts';
import type { Inlines } from './inlining.ts';
import { type Lowered, literal } from './lowered.ts';
import type { Memory } from './memory.ts';
import { Places } from './places.ts';

/** Where a `break` goes, and what is known at all that go there. */
export interface Exit {
  readonly label: string;
  facts?: Facts;
}

/** One finished function in the making: its statements so far, its variables, and what is known at its end. */
export class Body {
  facts = new Facts();
  readonly places: Places;
  /** What it refers to, each with the name that it has here. Objects and text never appear in the code. */
  readonly outers = new Map<unknown, string>();
  /** The routines that it is known to call, and has not written out. */
  readonly needed = new Set<Callee>();
  /** The most variables in use at once. */
  private peak = 0;
  private inUse = 0;
  private labels = 0;
  private lines: string[] = [];

  constructor(
    readonly memory: Memory,
    readonly inlines: Inlines,
  ) {
    this.places = new Places(memory, (value) => this.outer(value));
  }

  get variables(): string[] {
    return Array.from({ length: this.peak }, (_, i) => `v${i}`);
  }

  outer(value: unknown): string {
    const name = this.outers.get(value) ?? `k${this.outers.size}`;
    this.outers.set(value, name);
    return name;
  }

  constant(value: unknown): Lowered {
    if (typeof value !== 'string' && typeof value !== 'symbol') return literal(this.memory.numberOf(value) ?? value);
    return { code: this.outer(value), value: unknown(), isPure: true, isFixed: true };
  }

  emit(line: string): void {
    this.lines.push(line);
  }

  /** For its effects alone. */
  discard({ code, isPure }: Lowered): void {
    if (!isPure) this.emit(`${code};`);
  }

  /** Takes the statements that `write` emits. */
  capture(write: () => void): string {
    const { lines } = this;
    this.lines = [];
    write();
    const code = this.lines.join('\n');
    this.lines = lines;
    return code;
  }

  /** Two paths from here, which then meet. */
  either(yes: () => void, no: () => void): string[] {
    const before = this.facts.copy();
    const first = this.capture(yes);
    const afterYes = this.facts;
    this.facts = before;
    const second = this.capture(no);
    this.facts = afterYes.meet(this.facts);
    return [first, second];
  }

  /** Operands from left to right. One that has statements after it is worked out before them, into a variable. */
  inOrder(writers: readonly (() => Lowered)[]): Lowered[] {
    const { peak } = this;
    this.peak = this.inUse;
    const parts = writers.map((write) => ({ part: write(), at: this.lines.length }));
    const end = this.lines.length;
    const operands = parts.map(({ part }) => part);
    for (const [i, { part, at }] of [...parts.entries()].reverse()) {
      if (at === end || part.isFixed) continue;
      // Those statements have their own variables.
      this.inUse = this.peak;
      const name = this.variable();
      this.lines.splice(at, 0, `${name} = ${part.code};`);
      this.facts.assign(name, part.value);
      operands[i] = this.read(name);
    }
    this.peak = Math.max(peak, this.peak);
    return operands;
  }

  /** It is free again at the end of the enclosing `statement`. */
  variable(): string {
    this.peak = Math.max(this.peak, ++this.inUse);
    return `v${this.inUse - 1}`;
  }

  statement(write: () => void): void {
    const { inUse } = this;
    write();
    while (this.inUse > inUse) this.facts.drop(`v${--this.inUse}`);
  }

  assign(name: string, { code, value }: Lowered): Lowered {
    this.emit(`${name} = ${code};`);
    this.facts.assign(name, value);
    return this.read(name);
  }

  read(name: string): Lowered {
    const value = this.facts.variable(name) ?? this.facts.assign(name, unknown());
    return value.isKnown ? literal(value.known) : { code: name, value, isPure: true };
  }

  /** A block that `write` can leave by its exit. */
  labelled(write: (exit: Exit) => void): void {
    const exit: Exit = { label: `l${this.labels++}` };
    const start = this.lines.length;
    write(exit);
    if (!exit.facts) return;
    this.lines.splice(start, 0, `${exit.label}: {`);
    this.emit('}');
    this.facts = exit.facts.meet(this.facts);
  }

  leave(exit: Exit, condition?: string): void {
    const { facts } = this;
    if (!facts.isReached) return;
    exit.facts = exit.facts?.meet(facts) ?? facts.copy();
    this.emit(`${condition ? `if (${condition}) ` : ''}break ${exit.label};`);
    if (!condition) facts.isReached = false;
  }
}
