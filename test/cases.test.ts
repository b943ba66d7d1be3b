import { readdirSync, readFileSync } from 'node:fs';
import papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../study/index.ts';
import { exact, sample } from './kit.ts';

const SIGMAS = 5;

describe.each(readdirSync('test/cases'))('reference cases of %s', (game) => {
  const text = readFileSync(`test/cases/${game}/expected.csv`, 'utf8');
  const rows = papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

  test.each([...new Set(rows.map((row) => row.case))])('%s', async (name) => {
    const scenario = await loadScenario(`test/cases/${game}/${name}.yaml`);
    const sampled = await sample(scenario, { trials: 100_000 });
    const solved = ['check', 'repair', 'voyage'].includes(scenario.kind) ? await exact(scenario) : undefined;
    for (const { metric, value, std_error } of rows.filter((row) => row.case === name)) {
      const rounding = 1e-6 * Math.max(1, Math.abs(value));
      const allowed = SIGMAS * Math.hypot(sampled[metric].stdError, std_error) + rounding;
      expect(Math.abs(sampled[metric].value - value), metric).toBeLessThanOrEqual(allowed);
      if (solved) expect(Math.abs(solved[metric] - value), `${metric}, exact`).toBeLessThanOrEqual(rounding);
    }
  });
});
