import type { Site } from './heap.ts';
import type { Routine } from './routine.ts';

/** What each kind of code has beside its parts. */
interface Details {
  /** Any value at all. */
  constant: unknown;
  /** Variables are numbered, and a routine's parameters come first. */
  variable: number;
  /** Assigns its part to a variable. */
  set: number;
  /** An operator of one part or two, or `imul`. */
  operation: string;
  logical: '&&' | '||' | '??';
  /** The test, and the two paths. This and a sequence can also be statements. */
  conditional: undefined;
  sequence: undefined;
  /** The owner, then any index, then any value to store. */
  field: Site;
  /** An index and a length. It gives the index, and fails if that is out of range. */
  within: undefined;
  call: Routine;
  /** An object on its way out of the specialised rules. */
  real: undefined;
  /** What is not followed, such as a typed array's element, as a way to write it from its parts. */
  outside: (parts: string[]) => string;
  fail: undefined;
  return: undefined;
  /** Repeats its part until that breaks out. */
  loop: undefined;
  /** Both by a label. */
  block: number;
  break: number;
}

/** A rewritten expression or statement, as the first stage hands it to the second. */
export type Code<Kind extends keyof Details = keyof Details> = {
  [Each in Kind]: {
    readonly kind: Each;
    readonly detail: Details[Each];
    readonly parts: readonly Code[];
    /** How many pieces it has in all. */
    readonly size: number;
  };
}[Kind];

export function code<Kind extends keyof Details>(kind: Kind, detail: Details[Kind], ...parts: Code[]): Code<Kind> {
  let size = 1;
  for (const part of parts) size += part.size;
  return { kind, detail, parts, size };
}

export const constant = (value: unknown): Code => code('constant', value);
export const operation = (operator: string, ...operands: Code[]): Code => code('operation', operator, ...operands);
export const conditional = (test: Code, yes: Code, no: Code): Code => code('conditional', undefined, test, yes, no);
export const sequence = (parts: readonly Code[]): Code =>
  parts.length === 1 ? parts[0] : code('sequence', undefined, ...parts);

export const NO_CODE = sequence([]);
export const FAIL = code('fail', undefined);

/** All of its pieces that are of one kind. */
export function piecesOf<Kind extends keyof Details>(whole: Code, kind: Kind, found: Code<Kind>[] = []): Code<Kind>[] {
  if (whole.kind === kind) found.push(whole as Code<Kind>);
  for (const part of whole.parts) piecesOf(part, kind, found);
  return found;
}
