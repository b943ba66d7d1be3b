import { expect, test } from 'vitest';
import { loadScenario } from '../../../study/index.ts';
import { open, played, sample, told } from '../../../test/kit.ts';
import { TARGETING } from '../../shared/targeting.ts';

const EXAMPLES = {
  trigger: 'muscle',
  believers: 'believers',
  'house-swingy-dice': 'scavengers',
  'house-mining-laser': 'scavengers',
  'house-armour': 'guards',
};

/** Over the examples and both seats, for a side on default tactics but for this one. */
async function mean(measure, tactics = {}) {
  const values = [];
  for (const [example, enemy] of Object.entries(EXAMPLES)) {
    for (const side of ['squad', enemy]) {
      const written = Object.entries({ style: 'balanced', ...tactics });
      const set = Object.fromEntries(written.map(([key, value]) => [`sides.${side}.tactics.${key}`, value]));
      const scenario = await loadScenario(`scenarios/shadows-of-ares/${example}.yaml`, { set });
      values.push((await sample(scenario, { trials: 600 }))[`${side}.${measure}`].value);
    }
  }
  return values.reduce((sum, value) => sum + value) / values.length;
}

test('no fixed way to choose targets wins more often than the default over the examples', async () => {
  const byDefault = await mean('win');
  for (const target of TARGETING) expect(await mean('win', { target }), target).toBeLessThanOrEqual(byDefault);
});

test('no other medic lets fewer wounds turn critical', async () => {
  const byDefault = await mean('progressed');
  for (const tactics of [{ medic: 'best-trained' }, { medic: 'self' }, { treat: false }]) {
    expect(await mean('progressed', tactics)).toBeGreaterThan(byDefault);
  }
});

test.each([
  ['one who can still wound more often than not fights on through a critical wound', 6, 'blue.win'],
  ['one who cannot gives up', 5, 'red.win'],
])('%s', async (_, violence, winner) => {
  const sides = {
    red: { members: [{ violence: 3 }], tactics: { yield_at: 1 } },
    blue: { members: [{ violence }] },
  };
  const faces = [6, 6, 3, 3, ...(winner === 'blue.win' ? [5, 5, 3, 3] : [])];
  const { metrics } = await played(
    { system: 'shadows-of-ares', kind: 'combat', tactics: { treat: false }, sides },
    faces,
  );
  expect(metrics[winner]).toBe(1);
});

test('a medic who cannot possibly succeed does not roll, unless told to', async () => {
  const sides = { red: { members: [{ violence: 3 }] }, blue: { members: [{}] } };
  const scenario = { system: 'shadows-of-ares', kind: 'combat', sides };
  const { metrics, lines } = await played(scenario, [6, 6, 5, 5]);
  expect(metrics['blue.deaths']).toBe(1);
  expect(lines).toContainEqual(expect.stringContaining('does not try to treat their own wound'));
  expect((await played({ ...scenario, tactics: { treat: true } }, [6, 6, 5, 5, 6, 6])).metrics['blue.deaths']).toBe(1);
});

test.each([
  ['balanced', false],
  ['plain', true],
])('under %s tactics, the dead still get or give care: %s', async (style, expected) => {
  const sides = {
    red: { members: [{ violence: 6, count: 3 }] },
    blue: { members: [{ name: 'Ada', medicine: 2 }, { name: 'Bo' }] },
  };
  const scenario = await open({
    system: 'shadows-of-ares',
    kind: 'combat',
    tactics: { style, yield_at: 4, yield_on_critical: false },
    sides,
  });
  const stories = await Promise.all(Array.from({ length: 100 }, (_, trial) => told(scenario, trial)));
  const afterDeath = stories.flatMap((lines) =>
    lines
      .join('\n')
      .split(/Ada's critical wound .* kills them/)
      .slice(1),
  );
  expect(afterDeath.length).toBeGreaterThan(10);
  expect(afterDeath.some((story) => /Ada treats|treats Ada/.test(story))).toBe(expected);
});
