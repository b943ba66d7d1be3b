import { expect, test } from 'vitest';
import { loadScenario } from '../../../../study/index.ts';
import { byName, sampleQuestion } from '../../../../test/kit.ts';

const EXAMPLES = ['plating-or-ai', 'salvager-ambush', 'harpoon-and-jump', 'drill-drone'];
const TRIALS = Number(process.env.TRIALS ?? 2000);
/** About two standard errors of a paired difference at 2,000 trials. */
const NOISE = 0.01;

const FIXED = {
  range: ['boarding', 'firing', 'identification'],
  risky: ['never', 'always'],
  flee_at: [0, 20, 40],
  spend_void_at: [0, 1, 2, 4],
  pilot_acts: ['first', 'last'],
  ai_bonus: ['first', 'pilot', 'module'],
  style: ['plain', 'cautious', 'reckless'],
};

/** How often the crew win, and how often they lose their ship, over the examples. */
async function outcome(tactics) {
  const mean = { wins: 0, losesShip: 0 };
  for (const name of EXAMPLES) {
    const scenario = await loadScenario(`scenarios/death-in-space/${name}.yaml`, {
      set: { 'sides.crew.tactics': tactics },
    });
    const metrics = byName(sampleQuestion({ values: {}, cases: [scenario.base] }, TRIALS).outcomes[0].estimates);
    mean.wins += metrics['crew.win'].value / EXAMPLES.length;
    for (const fate of ['broken', 'boarded', 'adrift'])
      mean.losesShip += metrics[`crew.${fate}`].value / EXAMPLES.length;
  }
  if (process.env.TRIALS)
    console.log(JSON.stringify(tactics), (100 * mean.wins).toFixed(1), (100 * mean.losesShip).toFixed(1));
  return mean;
}

// Fleeing counts as the enemy's win, so a tactic is better only if it wins more without losing the ship more often.
test('no one fixed tactic beats the default over the examples', async () => {
  const byDefault = await outcome({ style: 'balanced' });
  const better = [];
  for (const [tactic, values] of Object.entries(FIXED)) {
    for (const value of values) {
      const { wins, losesShip } = await outcome({ [tactic]: value });
      if (wins > byDefault.wins + NOISE && losesShip < byDefault.losesShip + NOISE) better.push(`${tactic}: ${value}`);
    }
  }
  expect(better).toEqual([]);
}, 600_000);
