import { afterAll, expect, test } from 'vitest';
import { byName, sample, sampleQuestion } from '../../test/kit.ts';
import { toy } from '../../test/kits/toy.ts';
import { run, Workers } from '../index.ts';
import { halfWidth } from './intervals.ts';

const SEEDS = 2000;
const workers = new Workers(2);
afterAll(() => workers.close());

const holds = ({ low, high }, value) => +(low <= value && value <= high);

function expectCoverage(held) {
  expect(held / SEEDS).toBeGreaterThanOrEqual(0.93);
  expect(held / SEEDS).toBeLessThanOrEqual(0.97);
}

test('95% of intervals hold a chance near a half, a mean and a paired difference', async () => {
  // Skewed dice, since mirroring gives the mean of fair ones with no error at all.
  const question = (
    await toy({ roll: '2d6kh1', target: 5 }, { variants: { three: { 'setup.roll': '3d6kh1' } } })
  ).question();
  const held = [0, 0, 0];
  for (let seed = 0; seed < SEEDS; seed++) {
    const [base, three] = sampleQuestion(question, 2000, String(seed)).outcomes;
    held[0] += holds(byName(base.estimates).success, 20 / 36);
    held[1] += holds(byName(base.estimates).total, 161 / 36);
    held[2] += holds(byName(three.differences).success, 152 / 216 - 20 / 36);
  }
  for (const count of held) expectCoverage(count);
});

test('95% of intervals hold a chance of 1 in 1,000', { timeout: 600_000 }, async () => {
  const scenario = await toy({ roll: '3d10>=10', target: 3 });
  let held = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const { answers } = await run(scenario, { trials: 100_000, seed, workers });
    held += holds(answers[0].outcomes[0].estimates[0], 0.001);
  }
  expectCoverage(held);
});

test('an interval has width even when nothing varied', async () => {
  for (const target of [1, 4, 7]) {
    const { success, total } = await sample(await toy({ target }), { trials: 1000 });
    expect([success.stdError, total.stdError]).toEqual([0, 0]);
    expect(halfWidth(success)).toBeGreaterThan(0.003);
    expect(halfWidth(total)).toBeGreaterThan(0.003);
  }
});

test.each([1, 2, 3, 5])('%d trials give a wide interval, not a broken one', async (trials) => {
  const { success, total } = await sample(await toy({ roll: '2d6kh1', target: 5 }), { trials });
  expect(holds(success, 20 / 36) + holds(total, 161 / 36)).toBe(2);
});

test('an odd last trial counts in the value and not in the error', async () => {
  const scenario = await toy({ roll: '2d6kh1' });
  const [even, odd] = await Promise.all([1000, 1001].map((trials) => sample(scenario, { trials })));
  expect(odd.total.stdError).toBe(even.total.stdError);
  expect(odd.total.value).not.toBe(even.total.value);
});

test('a variant that changes nothing differs by exactly 0', async () => {
  const scenario = await toy({ roll: '2d6kh1', count: 3 }, { variants: { same: { 'setup.count': 3 } } });
  for (const options of [{ trials: 5001 }, { method: 'exact' }]) {
    const { differences } = (await run(scenario, options)).answers[0].outcomes[1];
    expect(differences.map(({ value, stdError }) => [value, stdError])).toEqual([
      [0, 0],
      [0, 0],
    ]);
  }
});
