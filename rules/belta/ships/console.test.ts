import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ScriptedDice } from '../../../sim/index.ts';
import { ADVANTAGE, Console, DISADVANTAGE, NO_EDGE } from './console.ts';

const BOOK = {
  console_die: '1d6',
  point_dice: 1,
  crew_dice: 1,
  advantage_rolls: 2,
  marks_per_one: 1,
  mark_on: 1,
  tactic_dice: 'crew',
  ones: 'fight',
  ones_count: 'each',
};

function manned(plan, rules = {}) {
  const station = new Console({ stat: 1, crew: 2, skilled: 0, marks: 0, ...plan }, { ...BOOK, ...rules });
  station.start();
  return station;
}

function roll(station, faces, edge = NO_EDGE) {
  const dice = new ScriptedDice(faces);
  const total = station.roll(dice, edge, station.dice);
  expect(dice.left).toEqual([]);
  return [total, station.marks];
}

test("the book's pool: a stat of 2 and two people roll 4d6, and an advantage rolls one of them twice (l. 38)", () => {
  expect(roll(manned({ stat: 2 }), [2, 3, 4, 5])).toEqual([14, 0]);
  expect(roll(manned({ stat: 2, skilled: 1 }), [1, 6, 3, 4, 5])).toEqual([18, 0]);
});

test("the book's marks: 8, 9, 7 and 7, as 1s put more dice at a disadvantage (l. 39)", () => {
  const weapons = manned({});
  expect(roll(weapons, [3, 4, 1])).toEqual([8, 1]);
  expect(roll(weapons, [2, 5, 3, 4])).toEqual([9, 1]);
  expect(roll(weapons, [3, 4, 1, 3])).toEqual([7, 2]);
  expect(roll(weapons, [2, 3, 1, 5, 4])).toEqual([7, 3]);
});

test.each([
  ['every kept 1 leaves a mark', {}, 3],
  ['ones_count: once leaves one mark a roll', { ones_count: 'once' }, 2],
  ['ones: next-roll forgets earlier marks', { ones: 'next-roll' }, 2],
  ['marks_per_one multiplies the new ones', { marks_per_one: 2 }, 5],
  ['mark_limit caps them', { mark_limit: 1 }, 1],
])('%s', (_, rules, marks) => {
  expect(roll(manned({ marks: 1 }, rules), [1, 4, 1, 3])).toEqual([5, marks]);
});

test("a tactic's disadvantage makes a skilled die plain, an unskilled one worse, and spares stat dice", () => {
  expect(roll(manned({ skilled: 1 }), [6, 2, 3, 4], DISADVANTAGE)).toEqual([9, 0]);
});

test('advantages do not stack, so one disadvantage cancels both a skill and a tactic', () => {
  expect(roll(manned({ skilled: 2 }), [2, 3, 4], ADVANTAGE | DISADVANTAGE)).toEqual([9, 0]);
});

test("point_dice and crew_dice multiply the dice, and a skill gives advantage on all of its owner's", () => {
  const station = manned({ skilled: 1 }, { point_dice: 3, crew_dice: 2 });
  expect([station.dice, station.net(NO_EDGE), station.net(ADVANTAGE)]).toEqual([7, 2, 4]);
});

test('under tactic_dice: all, stat dice gain advantage too', () => {
  expect(roll(manned({}, { tactic_dice: 'all' }), [1, 2, 1, 3, 1, 4], ADVANTAGE)).toEqual([9, 0]);
});

test('counting net advantage agrees with marking the dice one by one', () => {
  const small = fc.nat(4);
  const property = fc.property(small, small, small, fc.nat(12), fc.nat(3), (stat, skilled, others, marks, edge) => {
    const crew = [...new Array(skilled).fill(1), ...new Array(others).fill(0)];
    const afterTactics = crew.map((die) => (edge & ADVANTAGE ? 1 : die) - (edge & DISADVANTAGE ? 1 : 0));
    const dice = [...afterTactics, ...new Array(stat).fill(0)];
    for (let mark = 0; mark < marks; mark++) {
      const at = dice.includes(1) ? dice.indexOf(1) : dice.indexOf(0);
      if (at >= 0) dice[at]--;
    }
    const net = manned({ stat, crew: crew.length, skilled, marks }).net(edge);
    expect(net).toBe(dice.reduce((sum, die) => sum + die, 0));
    expect(dice.filter((die) => die !== 0)).toHaveLength(Math.abs(net));
  });
  fc.assert(property, { seed: 1 });
});
