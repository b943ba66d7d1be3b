import { Unsupported } from '../unsupported.ts';
import { choice } from './branchless.ts';
import { code, operation } from './code.ts';
import type { Frame, Term } from './frame.ts';
import {
  ANY_NUMBER,
  BOOLEANS,
  constantIn,
  FOREIGN,
  filter,
  includes,
  isConstant,
  isNullish,
  isNumber,
  isObject,
  mayBeNullish,
  NOTHING,
  NUMBERS,
  only,
  some,
  union,
  type Values,
} from './values.ts';

type Operation = (a: number, b: number) => unknown;

const ARITHMETIC: Record<string, Operation> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '|': (a, b) => a | b,
  '&': (a, b) => a & b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => a >>> b,
};
const COMPARISONS: Record<string, Operation> = {
  '===': (a, b) => a === b,
  '!==': (a, b) => a !== b,
  // biome-ignore-start lint/suspicious/noDoubleEquals: the minifier writes these where they mean the same.
  '==': (a, b) => a == b,
  '!=': (a, b) => a != b,
  // biome-ignore-end lint/suspicious/noDoubleEquals: as above.
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};
const UNARY: Record<string, (a: number) => unknown> = {
  '-': (a) => -a,
  '+': (a) => +a,
  '~': (a) => ~a,
};
/** By how many operands they have, less one. */
export const OPERATIONS: readonly Record<string, Operation>[] = [
  { ...UNARY, '!': (a) => !a },
  { ...ARITHMETIC, ...COMPARISONS, imul: Math.imul },
];

export const mayBeTruthy = (value: unknown): boolean => Boolean(value);
export const mayBeFalsy = (value: unknown): boolean => !value || value === ANY_NUMBER;

/** Works a number out now if all the operands are constant. */
export function computed(operands: readonly Term[], compute: (...numbers: number[]) => unknown): Values {
  const all = operands.map(({ values }) => values);
  if (all.some(({ size }) => size === 0)) return NOTHING;
  if (all.some((values) => some(values, (value) => typeof value === 'string'))) throw new Unsupported('building text');
  if (all.some((values) => some(values, isObject))) throw new Unsupported('reckoning with an object');
  return all.every(isConstant) ? only(compute(...(all.map(constantIn) as number[]))) : NUMBERS;
}

export function binary(frame: Frame, operator: string, left: Term, right: Term): Term {
  if (!(operator in ARITHMETIC || operator in COMPARISONS)) throw new Unsupported(operator);
  const values =
    operator in ARITHMETIC
      ? computed([left, right], ARITHMETIC[operator])
      : compared(operator, left.values, right.values);
  // An object is its address, which a number could equal.
  const isMixed = (a: Term, b: Term): boolean => some(a.values, isObject) && some(b.values, isNumber);
  if (!isConstant(values) && (isMixed(left, right) || isMixed(right, left)))
    throw new Unsupported('comparing an object with a number');
  return frame.term(operation(operator, left.code, right.code), values, left.isPure && right.isPure);
}

function compared(operator: string, left: Values, right: Values): Values {
  if (left.has(FOREIGN) || right.has(FOREIGN)) return BOOLEANS;
  const results = new Set<unknown>();
  for (const a of left) {
    for (const b of right) {
      const isOpen = a === ANY_NUMBER || b === ANY_NUMBER;
      // Only the strict tests, of three signs, tell any number from what is not one.
      if (isOpen && (operator.length < 3 || (isNumber(a) && isNumber(b)))) return BOOLEANS;
      if (results.add(COMPARISONS[operator](a as number, b as number)).size > 1) return BOOLEANS;
    }
  }
  return results;
}

export function unary(frame: Frame, operator: string, operand: Term): Term {
  const { code, values, isPure } = operand;
  if (operator === 'void') return frame.after([operand], frame.constant(undefined));
  // V8 calls out for `+` of a boolean.
  if (operator === '+' && includes(BOOLEANS, values)) return binary(frame, '|', operand, frame.constant(0));
  if (operator in UNARY) return frame.term(operation(operator, code), computed([operand], UNARY[operator]), isPure);
  if (operator !== '!') throw new Unsupported(operator);
  return frame.term(
    operation('!', code),
    filter(BOOLEANS, (not) => some(values, not ? mayBeFalsy : mayBeTruthy)),
    isPure,
  );
}

/** By operator, the values of its left side that are the result, and those that go on to its right side. */
const LOGIC = {
  '&&': { stays: mayBeFalsy, goesOn: mayBeTruthy },
  '||': { stays: mayBeTruthy, goesOn: mayBeFalsy },
  '??': { stays: (value: unknown) => !isNullish(value), goesOn: mayBeNullish },
};

export const isLogical = (operator: string): operator is keyof typeof LOGIC => operator in LOGIC;

/** The right side is not even looked at unless it can be reached. */
export function logical(frame: Frame, operator: keyof typeof LOGIC, left: Term, writeRight: () => Term): Term {
  const { stays, goesOn } = LOGIC[operator];
  if (!some(left.values, goesOn)) return left;
  const [kept, right] = [filter(left.values, stays), writeRight()];
  if (kept.size === 0) return frame.after([left], right);
  const addsNothing = right.isPure && isConstant(right.values) && constantIn(right.values) === (operator === '&&');
  if (addsNothing && operator !== '??' && includes(BOOLEANS, left.values)) return left;
  return frame.term(
    code('logical', operator, left.code, right.code),
    union([kept, right.values]),
    left.isPure && right.isPure,
  );
}

export function conditional(frame: Frame, test: Term, writeYes: () => Term, writeNo: () => Term): Term {
  if (test.values.size === 0) return test;
  if (!some(test.values, mayBeFalsy)) return frame.after([test], writeYes());
  if (!some(test.values, mayBeTruthy)) return frame.after([test], writeNo());
  const [yes, no] = [writeYes(), writeNo()];
  const isPure = test.isPure && yes.isPure && no.isPure;
  const chosen = choice(test, yes, no) ?? code('conditional', undefined, test.code, yes.code, no.code);
  return frame.term(chosen, union([yes.values, no.values]), isPure);
}
