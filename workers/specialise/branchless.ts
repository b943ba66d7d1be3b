// V8 makes a jump of every `?`, `Math.min` and `Math.max`, and one that hangs on the dice is often mispredicted.
import type { Frame, Term } from './frame.ts';
import { BOOLEANS, includes, isConstant, some } from './values.ts';

const isSmall = (value: unknown): boolean => typeof value === 'number' && value === (value << 2) >> 2;
const isCheap = ({ isSteady, values }: Term): boolean => !!isSteady && !some(values, (value) => !isSmall(value));

/** `test ? yes : no`, if both are at hand and known to be small whole numbers. */
export function choice(test: Term, yes: Term, no: Term): string | undefined {
  if (!includes(BOOLEANS, test.values) || !isCheap(yes) || !isCheap(no)) return undefined;
  if (yes.code === '1' && no.code === '0') return `(${test.code} | 0)`;
  return `(${no.code} ^ ((${yes.code} ^ ${no.code}) & ((${test.code} << 31) >> 31)))`;
}

/** Of two steady terms. Where V8 has seen only small whole numbers it drops the test for them. -0 becomes 0. */
export function minOrMax(frame: Frame, which: string, one: Term, other: Term): string {
  // Taking away a constant is quicker than taking from one, and taking away 0 costs nothing.
  const [a, b] = isConstant(one.values) ? [other.code, one.code] : [one.code, other.code];
  const gap = frame.temporary();
  const areWhole = [a, b, gap].map((number) => `(${number} | 0) === ${number}`).join(' && ');
  const shortfall = `(${gap} & (${gap} >> 31))`;
  const whole = which === 'min' ? `${b} + ${shortfall}` : `${a} - ${shortfall}`;
  return `(${gap} = ${a} - ${b}, ${areWhole} ? (${whole}) | 0 : Math.${which}(${a}, ${b}))`;
}
