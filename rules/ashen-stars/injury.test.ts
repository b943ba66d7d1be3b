import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ScriptedDice } from '../../sim/index.ts';
import { Injury } from './injury.ts';

const BOOK = { test_die: '1d6', hurt_at: 0, hurt_penalty: 1, strain_cost: 1, down_at: -6, dead_at: -12 };
const injury = new Injury(BOOK);
const person = (health) => ({ health, down: false, dead: false });

test.each([
  [8, { penalty: 1, rolls: false, down: false, dead: false }],
  [9, { penalty: 1, rolls: true, down: false, dead: false }],
  [14, { penalty: 1, rolls: false, down: true, dead: false }],
  [20, { penalty: 1, rolls: false, down: true, dead: true }],
  [7, { penalty: 0, rolls: false, down: false, dead: false }],
])('%i damage to Health 8 gives %j', (damage, expected) => {
  const body = person(8);
  const rolls = injury.wound(body, damage);
  expect({ penalty: injury.penalty(body), rolls, down: body.down, dead: body.dead }).toEqual(expected);
});

test('a Consciousness roll is against the Health before straining', () => {
  const body = person(-3);
  expect(injury.staysConscious(body, 1, new ScriptedDice([2]))).toBe(true);
  expect(body.health).toBe(-4);
  expect(injury.staysConscious(person(-3), 1, new ScriptedDice([1]))).toBe(false);
});

test('strain never takes anyone to a serious wound', () => {
  const holds = (health, strain, roll) => {
    const body = person(health);
    injury.staysConsciousOn(body, strain, roll);
    return body.health > -6 && body.health >= health - strain;
  };
  fc.assert(fc.property(fc.integer({ min: -5, max: -1 }), fc.nat(9), fc.integer({ min: 1, max: 6 }), holds), {
    seed: 1,
  });
});

test('under strain_cost, only whole points of bonus are paid for, and never with a serious wound', () => {
  const dear = new Injury({ ...BOOK, strain_cost: 2 });
  const body = person(-2);
  expect([dear.staysConsciousOn(body, 9, 1), body.health]).toEqual([true, -4]);
  expect([dear.staysConsciousOn(body, 9, 3), body.health]).toEqual([false, -4]);
});
