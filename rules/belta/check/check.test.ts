import { expect, test } from 'vitest';
import { exact, mistakes } from '../../../test/kit.ts';

const volley = (setup) => ({ system: 'belta', kind: 'check', setup });

test('a fixed defence stands for roll and hull, and misses count as no damage', async () => {
  const odds = await exact(volley({ weapons: 1, defence: 4 }));
  expect([odds.success, odds.damage, odds.any_one]).toEqual([2 / 6, 3 / 6, 1 / 6].map((it) => expect.closeTo(it, 9)));
});

test('only a 1 that is kept counts', async () => {
  const gunner = { weapons: 0, gunners: 1, defence: 0 };
  expect((await exact(volley({ ...gunner, attack_edge: 'advantage' }))).any_one).toBeCloseTo(1 / 36, 9);
  expect((await exact(volley({ ...gunner, attack_marks: 1 }))).any_one).toBeCloseTo(11 / 36, 9);
});

test("the target's keys are refused beside a fixed defence, as are more skilled gunners than gunners", async () => {
  expect(await mistakes(volley({ defence: 9, hull: 2, gunners: 1, skilled_gunners: 2 }))).toHaveLength(2);
});
