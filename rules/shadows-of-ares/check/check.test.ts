import { expect, test } from 'vitest';
import { exact, mistakes, played } from '../../../test/kit.ts';

const check = (setup, rules = {}) => ({ system: 'shadows-of-ares', kind: 'check', rules, setup });
/** What is added to a roll of 7. */
const bonus = async (setup, rules) => {
  const { lines } = await played(check(setup, rules), [3, 4, 20]);
  return Number(lines[0].match(/(-?\d+), /)[1]) - 7;
};

test.each([
  [[3, 4], 0, 'fail'],
  [[4, 4], 0, 'partial'],
  [[4, 5], 0, 'partial'],
  [[5, 5], 0, 'full'],
  [[6, 5], 3, 'full'],
  [[6, 6], 3, 'wild'],
])('%j with training %i is %s', async (faces, skill, tier) => {
  expect((await played(check({ skill }), faces)).metrics[`outcome.${tier}`]).toBe(1);
});

test('both trainings and the level add, and the penalty and a wound come off', async () => {
  const setup = { equipment: 'solar-recharger', skill: 2, training: 3, penalty: 1 };
  expect(await bonus(setup)).toBe(6);
  expect(await bonus(setup, { training: 'highest' })).toBe(4);
  expect(await bonus({ ...setup, wound: 'regular' })).toBe(4);
  expect(await bonus({ ...setup, wound: 'critical' })).toBe(1);
});

test("the book's Sandsurfer is level 2 (l. 37), and standard parts make -2", async () => {
  expect(await bonus({ vehicle: 'sandsurfer' })).toBe(2);
  expect(await bonus({ vehicle: 'sandsurfer' }, { major_equipment: 'all' })).toBe(0);
  expect(await bonus({ vehicle: 'sandsurfer', pieces: 5 }, { major_equipment: 'others' })).toBe(3);
  expect(await bonus({ propulsion: 1, navigation: 1 })).toBe(-2);
});

test('failure rate 1 never breaks as written, and does 1 time in 20 under at-or-below', async () => {
  expect((await exact(check({ equipment: 'sword' }))).breaks).toBe(0);
  expect((await exact(check({ equipment: 'sword' }, { break_on: 'at-or-below' }))).breaks).toBeCloseTo(0.05, 9);
});

test('missing_parts: count raises the failure rate for each absent type', async () => {
  const setup = { equipment: 'vac-suit', components: ['textile-3'] };
  expect((await exact(check(setup, { missing_parts: 'count' }))).breaks).toBeCloseTo(0.1, 9);
});

test('a double 1 earns training only if it fails, and only with equipment', async () => {
  const expert = { equipment: 'solar-recharger', skill: 3, training: 2 };
  expect((await played(check(expert), [1, 1, 9])).metrics).toMatchObject({ success: 1, training_gain: 0 });
  const { metrics } = await played(check(expert, { double_one_fails: true }), [1, 1, 9]);
  expect(metrics).toMatchObject({ success: 0, training_gain: 1, training: 3 });
  expect((await played(check({}), [1, 1])).metrics.training_gain).toBe(0);
});

test('equipment beside a vehicle, and components without equipment, are refused', async () => {
  expect(await mistakes(check({ vehicle: 'sandsurfer', equipment: 'sword' }))).toHaveLength(1);
  expect(await mistakes(check({ components: ['sharp-1'] }))).toHaveLength(1);
});
