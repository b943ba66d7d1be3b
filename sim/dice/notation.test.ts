import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EnumeratingDice } from '../exact/enumerating.ts';
import { mistakeIn } from '../mistake.ts';
import { oneDieOf, poolOf } from './notation.ts';
import { ScriptedDice } from './scripted.ts';

const RUNS = Number(process.env.FUZZ ?? 2000);

test.each([
  ['2d10', 2, 20, 11],
  ['d%', 1, 100, 50.5],
  ['4d6kh3', 3, 18, 15869 / 1296],
  ['2d20kl1', 1, 20, 7.175],
  ['1d6r1', 2, 6, 4],
  ['10d10>=6', 0, 10, 5],
  ['1d4*10', 10, 40, 25],
  ['1d4-1d4', -3, 3, 0],
  [' 2 D6 − 1', 1, 11, 6],
  ['(1d4 + 1) x 2', 4, 10, 7],
  ['-3', -3, -3, -3],
])('%s runs from %d to %d', (notation, min, max, mean) => {
  expect(poolOf(notation)).toMatchObject({ min, max, mean: expect.closeTo(mean, 9) });
});

test('an exploding die adds every throw', () => {
  expect(poolOf('1d6!').mean).toBeCloseTo(4.2, 9);
  expect(poolOf('1d6!').outcomes).not.toContain(6);
  expect(new ScriptedDice([6, 6, 2]).roll(poolOf('1d6!'))).toBe(14);
});

test.each([
  ['1d1!', 'for ever'],
  ['1d6r<7', 'for ever'],
  ['1d2r1!', 'for ever'],
  ['1d0', 'faces'],
  ['101d6', 'at most 100 dice'],
  ['1d1001', 'faces'],
  ['2d6+', 'stops short'],
  ['2d6 3', 'two numbers in a row'],
  ['2d6 fire', 'cannot read'],
  ['2d6kh3', 'cannot keep'],
  ['50d100kh25', 'too many ways'],
  ['1d1000*1d1000*2', 'at most 1000000'],
])('%s is refused', (notation, cause) => {
  expect(() => poolOf(notation)).toThrow(cause);
});

test('one more die is of the first kind in the roll', () => {
  expect(['2d4+1', '1d8*10', '3'].map(oneDieOf)).toEqual(['1d4', '1d8', '0']);
});

test('a table holds the odds of throwing its faces in every way', () => {
  const group = fc
    .tuple(
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 1, max: 5 }),
      fc.constantFrom('', 'kh1', 'kl1', '>=3', '*2'),
    )
    .map(([count, sides, more]) => `${count}d${sides}${more}`);
  const property = fc.property(group, fc.constantFrom('+', '-'), group, (...parts) => {
    const pool = poolOf(parts.join(''));
    const odds = new Map();
    const dice = new EnumeratingDice();
    do {
      const outcome = pool.throwFaces((sides) => dice.die(sides));
      odds.set(outcome, (odds.get(outcome) ?? 0) + dice.chance);
    } while (dice.nextWay());
    expect(pool.chances).toEqual(pool.outcomes.map((outcome) => expect.closeTo(odds.get(outcome), 10)));
    expect(odds.size).toBe(pool.outcomes.length);
  });
  fc.assert(property, { seed: 1 });
});

test('a draw gives the outcome at its place in the cumulative odds', () => {
  const property = fc.property(
    fc.constantFrom('10d10>=6', '3d6!', '1d1000', '4d6kh3'),
    fc.integer(),
    (notation, bits) => {
      const pool = poolOf(notation);
      const outcome = pool.outcomeOf(bits);
      const share = (bits >>> 0) / 2 ** 32;
      expect(share).toBeGreaterThan(1 - pool.chanceOfAtLeast(outcome) - 1e-9);
      expect(share).toBeLessThan(1 - pool.chanceOfAtLeast(outcome + 1) + 1e-9);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('any text gives a sound table or a mistake', { timeout: 0 }, () => {
  const piece = fc.constantFrom(...'d d d 0 1 2 3 6 9 % ! r kh kl k >= < = + - * ( ) . x é'.split(' '), ' ');
  const property = fc.property(fc.array(piece, { maxLength: 9 }), (pieces) => {
    if (mistakeIn(() => poolOf(pieces.join('')))) return;
    const { chances, outcomes } = poolOf(pieces.join(''));
    expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
    expect(new Set(outcomes).size).toBe(outcomes.length);
  });
  fc.assert(property, { seed: 1, numRuns: RUNS });
});

test('a roll that is in use keeps its table, however many others come and go', () => {
  const kept = poolOf('1d6');
  for (let other = 0; other < 1100; other++) {
    poolOf(String(other));
    expect(poolOf('1d6')).toBe(kept);
  }
});
