import { OPERATIONS } from '../operators.ts';
import { unknown, type Value } from './facts.ts';

/** An expression of the second stage. `w` in its code is a variable for use on the spot. */
export interface Lowered {
  readonly code: string;
  readonly value: Value;
  /** It changes nothing, so it can be left out. */
  readonly isPure: boolean;
  /** No statement can change it. */
  readonly isFixed?: boolean;
}

const BITWISE = /^([|&^]|<<|>>|imul)$/;

export function literal(known: unknown): Lowered {
  const code = Object.is(known, -0) ? '(-0)' : (known as number) < 0 ? `(${known})` : String(known);
  const isWhole = known === ((known as number) | 0);
  return { code, value: { name: code, isKnown: true, known, isWhole }, isPure: true, isFixed: true };
}

export const opaque = (code: string): Lowered => ({ code, value: unknown(), isPure: false });

/** `last`, once the effects of the others have happened. */
export function after(earlier: readonly Lowered[], last: Lowered): Lowered {
  const effects = earlier.filter(({ isPure }) => !isPure).map(({ code }) => code);
  return effects.length === 0 ? last : { code: `(${effects}, ${last.code})`, value: last.value, isPure: false };
}

/** Gives up unless the value is a 32-bit integer. Where V8 has seen only those, it drops the test. */
export function whole({ code, value }: Lowered): string {
  return value.isWhole ? code : `(((w = ${code}) | 0) === w ? w | 0 : fail())`;
}

/** Names would otherwise grow with every operation. */
const shortNames = new Map<string, string>();
export const forgetNames = (): void => shortNames.clear();

/** Of one operand or two. `imul` stands for `Math.imul`. */
export function spelt(operator: string, a: string, b?: string): string {
  if (operator === 'imul') return `imul(${a}, ${b})`;
  return b ? `(${a} ${operator} ${b})` : `(${operator}${a})`;
}

export function operation(operator: string, a: Lowered, b?: Lowered): Lowered {
  const operands = b ? [a, b] : [a];
  if (operands.every(({ value }) => value.isKnown)) {
    const operate = OPERATIONS[operands.length - 1][operator];
    return after(operands, literal(operate(a.value.known as number, b?.value.known as number)));
  }
  if (a.value.isWhole && b?.value.known === 0 && '|+-'.includes(operator) && b.isPure) return a;
  if (a.value.isWhole && operator === '===' && a.value.name === b?.value.name) return after(operands, literal(true));
  const meaning = `${a.value.name} ${operator} ${b?.value.name}`;
  const name = shortNames.get(meaning) ?? `#${shortNames.size}`;
  shortNames.set(meaning, name);
  const isWhole = BITWISE.test(operator) || (operator === '>>>' && ((b?.value.known as number) & 31) > 0);
  return {
    code: spelt(operator, a.code, b?.code),
    value: { name, isWhole },
    isPure: operands.every(({ isPure }) => isPure),
  };
}
