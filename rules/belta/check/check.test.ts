import { expect, test } from 'vitest';
import { exact, mistakes, played, sample } from '../../../test/kit.ts';

const volley = (setup) => ({ system: 'belta', kind: 'check', setup });

test('a fixed defence stands for roll and hull, and misses count as no damage', async () => {
  const odds = await exact(volley({ weapons: 1, defence: 4 }));
  expect([odds.success, odds.damage, odds.any_one]).toEqual([2 / 6, 3 / 6, 1 / 6].map((it) => expect.closeTo(it, 9)));
});

test('effects can add more exploding dice than one table holds', async () => {
  const exploding = (setup) => ({
    ...volley({ defence: 0, ...setup }),
    rules: { console_die: '1d6!' },
    effects: [{ when: 'before-attack', do: 'dice += 20' }],
  });
  const { damage, any_one } = await sample(exploding({}));
  expect(damage.value).toBeCloseTo(21 * 4.2, 0);
  expect(any_one.value).toBeCloseTo(1 - (5 / 6) ** 21, 2);

  // Twelve marks put twelve dice at a disadvantage, across the parts.
  const faces = [...new Array(12).fill([5, 2]).flat(), ...new Array(9).fill(3)];
  expect((await played(exploding({ attack_marks: 12 }), faces)).metrics.damage).toBe(12 * 2 + 9 * 3);
});

test('only a 1 that is kept counts', async () => {
  const gunner = { weapons: 0, gunners: 1, defence: 0 };
  expect((await exact(volley({ ...gunner, attack_edge: 'advantage' }))).any_one).toBeCloseTo(1 / 36, 9);
  expect((await exact(volley({ ...gunner, attack_marks: 1 }))).any_one).toBeCloseTo(11 / 36, 9);
});

test("the target's keys are refused beside a fixed defence, as are more skilled gunners than gunners", async () => {
  expect(await mistakes(volley({ defence: 9, hull: 2, gunners: 1, skilled_gunners: 2 }))).toHaveLength(2);
});
