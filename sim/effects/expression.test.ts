import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ScriptedDice } from '../dice/scripted.ts';
import { mistakeIn } from '../mistake.ts';
import { compile } from './expression.ts';

const names = new Map([
  ['award', { type: 'number', read: () => 3 }],
  ['self.output', { type: 'number', read: () => 8 }],
  ['self.hurt', { type: 'flag', read: () => 1 }],
  ['goal', { type: ['escape', 'cripple-for-boarding'], read: () => 1 }],
]);
const compiled = (text, type = 'number', faces = []) => compile(text, { names, dice: new ScriptedDice(faces) }, type);

test.each([
  ['1 + 2 * award', 7],
  ['award-1', 2],
  ['7 / 2', 3],
  ['-7 / 2', -4],
  ['7 / 0 + 7 % 0', 0],
  ['min(award, 5, self.output) + max(1, 2)', 5],
  ['self.hurt ? 1 : 2', 1],
  ['Self.Output − 1', 7],
  ['(award > 2) * 4', 4],
])('%s is %d', (text, value) => {
  expect(compiled(text)()).toBe(value);
});

test.each([
  ['goal == cripple-for-boarding', 1],
  ['goal != "Cripple for boarding"', 0],
  ['award >= 3 and not self.hurt', 0],
  ['award = 3 || award == 4 && false', 1],
  ['self.hurt == yes', 1],
])('the condition %s is %d', (text, value) => {
  expect(compiled(text, 'flag')()).toBe(value);
});

test('dice are rolled where they stand', () => {
  expect(compiled('2d6kh1 + roll("2d10>=6") * 10', 'number', [2, 5, 6, 1])()).toBe(15);
  expect(compiled('1d6!=3', 'flag', [3])()).toBe(0);
});

test.each([
  ['award > 1 and self.ouput > 2', 'did you mean "self.output"?', 14],
  ['goal == escap', 'did you mean "escape"?', 8],
  ['award', 'expected a yes-or-no condition', 0],
  ['not award > 2', 'expected a yes-or-no condition', 4],
  ['award > 1.5', 'whole number', 8],
  ['award > 1d1!', 'for ever', 8],
  ['award > ', 'cannot read', 8],
  ['award > 1 award < 3', 'join conditions', 0],
  ['self.constructor == 1', 'unknown value', 0],
  ['self["output"] == 1', 'expected a name', 0],
  ['__proto__.x == 1', 'unknown value', 0],
  ['process.exit(1)', 'the functions are', 0],
  ['this', 'expected one value', 0],
])('%s is refused', (text, cause, offset) => {
  expect(mistakeIn(() => compiled(text, 'flag'))).toMatchObject({ message: expect.stringContaining(cause), offset });
});

test('any text gives a whole number or a mistake', { timeout: 0 }, () => {
  const words =
    'award self.output self . goal escape constructor toString 1 0 2d6 + - * / % ( ) [ ] , ? : == < and not min " ; ~ >>';
  const property = fc.property(fc.array(fc.constantFrom(...words.split(' '), ' '), { maxLength: 10 }), (pieces) => {
    let read = () => Number.NaN;
    const mistake = mistakeIn(() => {
      read = compile(pieces.join(''), { names, dice: { roll: (pool) => pool.max } }, 'number');
    });
    expect(mistake ? mistake.offset >= 0 : Number.isInteger(read())).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ ?? 5000) });
});
