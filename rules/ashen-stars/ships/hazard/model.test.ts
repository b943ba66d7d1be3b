import { expect, test } from 'vitest';
import { exact, played } from '../../../../test/kit.ts';

const hazard = (setup, tactics = {}) => ({
  system: 'ashen-stars',
  kind: 'hazard',
  tactics: { style: 'plain', ...tactics },
  setup: { crew: [{ post: 'pilot' }], ...setup },
});

test('a margin of 3 clears a hazard untouched', async () => {
  const { metrics } = await played(hazard({}, { spend: 1, output_spend: 1 }), [5]);
  expect(metrics).toMatchObject({ success: 1, clean: 1, tests: 1, rocked: 0 });
});

test('a smaller margin gets through rocked, and a failure tests again', async () => {
  const { metrics } = await played(hazard({}), [3, 3, 2, 1, 6, 4, 1]);
  expect(metrics).toMatchObject({ success: 1, clean: 0, tests: 2, rocked: 2, damage: 2, degraded: 2, condition: 1 });
});

test('the die never picks Override', async () => {
  const specs = [1, 2, 3, 4, 5, 6].map(async (face) => (await played(hazard({}), [4, 6, face])).lines.at(-2));
  expect(
    (await Promise.all(specs)).map((line) =>
      line
        .match(/(\w+) \((\w)/)
        .slice(1)
        .join(' '),
    ),
  ).toEqual(['Fire', 'Maneuver', 'Trickbag'].flatMap((mode) => [`${mode} D`, `${mode} T`]));
});

test('the wrench tries at once against the Difficulty + 4, if that could succeed', async () => {
  const crew = [{ post: 'wrench' }];
  const mended = await played(hazard({ crew }, { wrench_spend: 1, wrench_output: 1 }), [4, 6, 1, 6]);
  expect(mended.metrics.degraded).toBe(0);
  expect((await played(hazard({ crew }, { wrench_spend: 1 }), [4, 6, 1])).metrics.degraded).toBe(1);
});

test('a ship that could not pass on a 6 with all it has is stranded', async () => {
  const { metrics } = await played(hazard({ difficulty: 10, pool: 1, output: 2 }), []);
  expect(metrics).toMatchObject({ success: 0, stranded: 1, tests: 0 });
});

test('a downed pilot adds nothing and takes no penalty', async () => {
  const source = hazard({ crew: [{ post: 'pilot', health: -6 }] }, { spend: 4, output_spend: 1 });
  expect((await played(source, [6])).lines[0]).toContain('6 + 1 spent against 4');
});

test('the default pilot makes sure of a clean escape, or comes as near as the pools allow', async () => {
  const clean = async (setup) => (await exact(hazard({ max_rounds: 1, ...setup }, { style: 'balanced' }))).clean;
  expect(await clean({ pool: 4, output: 2 })).toBeCloseTo(1);
  expect(await clean({ pool: 2, output: 1 })).toBeCloseTo(3 / 6);
});

test('no fixed spend gets through a bad minefield more often than the default', async () => {
  const setup = { difficulty: 9, pool: 3, output: 2, crew: [{ post: 'pilot', health: 99, athletics: 0 }] };
  const rules = { casualty_damage: '0', rock_degrades: 0 };
  const success = async (tactics) => (await exact({ ...hazard({ ...setup, max_rounds: 5 }, tactics), rules })).success;
  const best = await success({ style: 'balanced' });
  for (const spend of [0, 1, 2, 3]) {
    for (const output_spend of [0, 1, 2])
      expect(await success({ spend, output_spend })).toBeLessThanOrEqual(best + 1e-9);
  }
});

test("a class's effects work in a hazard unless they need an enemy", async () => {
  const effects = [
    { when: 'rocked', if: 'enemy.points >= 12', do: 'self.output += 1d6' },
    { when: 'rocked', do: 'difficulty = 1' },
  ];
  const source = { ...hazard({ ship: 'hero' }), ships: { hero: { from: 'runner', effects } } };
  expect((await played(source, [4, 1, 1])).metrics).toMatchObject({ rocked: 1, damage: 0 });
});

test.each([
  [1, 'Override (Dishing It)'],
  [8, 'Fire (Taking It)'],
])('under a die and a table of your own, %i degrades %s', async (face, spec) => {
  const rules = { hazard_spec_die: '1d8', hazard_specs: ['override-dish', 'fire-take'] };
  expect((await played({ ...hazard({}), rules }, [4, 6, face])).lines.at(-2)).toContain(spec);
});
