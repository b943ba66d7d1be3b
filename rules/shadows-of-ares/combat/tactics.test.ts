import { expect, test } from 'vitest';
import { loadScenario } from '../../../study/index.ts';
import { played, sample } from '../../../test/kit.ts';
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
  expect((await played(scenario, [6, 6, 5, 5])).metrics['blue.deaths']).toBe(1);
  expect((await played({ ...scenario, tactics: { treat: true } }, [6, 6, 5, 5, 6, 6])).metrics['blue.deaths']).toBe(1);
});
