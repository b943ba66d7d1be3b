// V8 makes a jump of every `?`, `Math.min` and `Math.max`, and one that hangs on the dice is often mispredicted.
import { type Code, code, conditional, constant, operation, sequence } from './code.ts';
import type { Frame, Term } from './frame.ts';
import { BOOLEANS, constantIn, includes, isConstant, some } from './values.ts';

const isSmall = (value: unknown): boolean => typeof value === 'number' && value === (value << 2) >> 2;
const isCheap = ({ isSteady, values }: Term): boolean => !!isSteady && !some(values, (value) => !isSmall(value));
const is = ({ values }: Term, number: number): boolean => isConstant(values) && constantIn(values) === number;
const truncated = (number: Code): Code => operation('|', number, constant(0));
/** Every bit set for a negative number, or else none. */
const signOf = (number: Code): Code => operation('>>', number, constant(31));

/** `test ? yes : no`, if both are at hand and known to be small whole numbers. */
export function choice(test: Term, yes: Term, no: Term): Code | undefined {
  if (!includes(BOOLEANS, test.values) || !isCheap(yes) || !isCheap(no)) return undefined;
  if (is(yes, 1) && is(no, 0)) return truncated(test.code);
  const mask = signOf(operation('<<', test.code, constant(31)));
  return operation('^', no.code, operation('&', operation('^', yes.code, no.code), mask));
}

/** Of two steady terms. Where V8 has seen only small whole numbers it drops the test for them. -0 becomes 0. */
export function minOrMax(frame: Frame, which: string, one: Term, other: Term): Code {
  // Taking away a constant is quicker than taking from one, and taking away 0 costs nothing.
  const [a, b] = isConstant(one.values) ? [other.code, one.code] : [one.code, other.code];
  const gap = frame.temporary();
  const areWhole = [a, b, gap]
    .map((number) => operation('===', truncated(number), number))
    .reduce((all, next) => code('logical', '&&', all, next));
  const shortfall = operation('&', gap, signOf(gap));
  const whole = which === 'min' ? operation('+', b, shortfall) : operation('-', a, shortfall);
  const anyNumber = code('outside', (parts) => `Math.${which}(${parts})`, a, b);
  return sequence([code('set', gap.detail, operation('-', a, b)), conditional(areWhole, truncated(whole), anyNumber)]);
}
