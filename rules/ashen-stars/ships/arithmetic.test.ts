import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countBits, least, lowestBit, most, reaches } from './arithmetic.ts';

test('arithmetic without jumps agrees with the plain kind', () => {
  const whole = fc.integer({ min: -(2 ** 29), max: 2 ** 29 });
  const agrees = (a, b) => {
    expect([least(a, b), most(a, b), reaches(a, b), reaches(a, a)]).toEqual([
      Math.min(a, b),
      Math.max(a, b),
      +(a >= b),
      1,
    ]);
  };
  fc.assert(fc.property(whole, whole, agrees), { seed: 1 });
  expect([0, 1, 12].map(lowestBit)).toEqual([-1, 0, 2]);
  for (let bits = 0; bits < 256; bits++) expect(countBits(bits)).toBe(bits.toString(2).replaceAll('0', '').length);
});
