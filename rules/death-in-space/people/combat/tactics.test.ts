import { expect, test } from 'vitest';
import { loadScenario } from '../../../../study/index.ts';
import { sample } from '../../../../test/kit.ts';

const EXAMPLES = ['gang-shootout', 'bestiary', 'ragosa-arrives', 'hull-walk'].concat(
  ['bell-curve', 'cutting-torch', 'cheat-death'].map((name) => `house-${name}`),
);
const FIXED = {
  target: ['first', 'weakest', 'random'],
  risky: ['never', 'always'],
  pass: ['allies', 'foes', 'last-word'],
  spend_void_at: [0, 2, 4],
  split: ['never', 'even'],
  reload_at: [1],
  duck: [false],
  heal_at: [0, 3],
  style: ['plain', 'cautious', 'reckless'],
};
/** TRIALS=20000 prints the figures that the docs give. */
const TRIALS = Number(process.env.TRIALS ?? 600);

async function meanWinRate(set) {
  let sum = 0;
  for (const name of EXAMPLES) {
    const scenario = await loadScenario(`scenarios/death-in-space/${name}.yaml`, { set });
    sum += (await sample(scenario, { trials: TRIALS }))['crew.win'].value;
  }
  return sum / EXAMPLES.length;
}

test('no one fixed tactic beats the default over the examples taken together', { timeout: 600_000 }, async () => {
  const rates = { default: await meanWinRate({}) };
  for (const [key, values] of Object.entries(FIXED)) {
    for (const value of values) rates[`${key}: ${value}`] = await meanWinRate({ [`sides.crew.tactics.${key}`]: value });
  }
  if (process.env.TRIALS) console.table(rates);
  const noise = 0.3 / Math.sqrt(TRIALS);
  expect(Object.keys(rates).filter((name) => rates[name] > rates.default + noise)).toEqual([]);
});
