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

const TRIALS = Number(process.env.TRIALS ?? 600);

/** Means over the examples and both seats, for a side on default tactics but for this one. */
async function outcome(tactics = {}) {
  const mean = { win: 0, deaths: 0, permanent: 0, progressed: 0 };
  const seats = Object.entries(EXAMPLES).flatMap(([example, enemy]) => ['squad', enemy].map((side) => [example, side]));
  for (const [example, side] of seats) {
    const written = Object.entries({ style: 'balanced', ...tactics });
    const set = Object.fromEntries(written.map(([key, value]) => [`sides.${side}.tactics.${key}`, value]));
    const scenario = await loadScenario(`scenarios/shadows-of-ares/${example}.yaml`, { set });
    const metrics = await sample(scenario, { trials: TRIALS });
    for (const measure of Object.keys(mean)) mean[measure] += metrics[`${side}.${measure}`].value / seats.length;
  }
  if (process.env.TRIALS) console.log(JSON.stringify(tactics), ...Object.values(mean).map((value) => value.toFixed(3)));
  return mean;
}

const byDefault = await outcome();
const SLOW = 600_000;

test(
  'no fixed way to choose targets wins more often than the default over the examples',
  async () => {
    for (const target of TARGETING) expect((await outcome({ target })).win, target).toBeLessThanOrEqual(byDefault.win);
  },
  SLOW,
);

test(
  'no other medic lets fewer wounds turn critical',
  async () => {
    for (const tactics of [{ medic: 'best-trained' }, { medic: 'self' }, { treat: false }]) {
      expect((await outcome(tactics)).progressed).toBeGreaterThan(byDefault.progressed);
    }
  },
  SLOW,
);

test(
  'no fixed point of giving up wins more often than the default without more permanent wounds',
  async () => {
    const limits = [2, 3, 4, 5, 6, 99].map((yield_at) => ({ yield_at }));
    const better = [];
    for (const tactics of [...limits, { yield_on_critical: true }, { yield_on_critical: false }]) {
      const { win, permanent } = await outcome(tactics);
      if (win > byDefault.win && permanent <= byDefault.permanent) better.push(tactics);
    }
    expect(better).toEqual([]);
  },
  SLOW,
);

test.each([
  [3, 3],
  [9, 6],
])('against one who gives up at %i wounds, the default bears %i', async (yield_at, borne) => {
  // Every roll is a partial success, which wounds both.
  const sides = { red: { members: [{}], tactics: { yield_at } }, blue: { members: [{}] } };
  const rules = { partial_on: 2, full_on: 98, wild_on: 99, regular_penalty: 0 };
  const scenario = { system: 'shadows-of-ares', kind: 'combat', rules, setup: { first: 'blue' }, sides };
  expect((await sample(scenario, { trials: 20 }))['blue.damage'].value).toBe(borne);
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

test.each([
  [{ style: 'balanced' }, [{ name: 'Bo' }], ['Bo']],
  [{ style: 'balanced' }, [], []],
  [{ style: 'balanced', medic: 'self' }, [{ name: 'Bo' }], []],
  [{ style: 'plain' }, [{ name: 'Bo' }], ['Ada']],
])('under %j and with %j at hand, a medic driven insane is treated by %j', async (tactics, others, medics) => {
  const sides = {
    red: { members: [{ violence: 3, weapon: 'neural-beamer' }], tactics: { target: 'first', yield_at: 9 } },
    blue: {
      members: [{ name: 'Ada', medicine: 9 }, ...others],
      tactics: { ...tactics, yield_at: 9, yield_on_critical: false, treat: true },
    },
  };
  const scenario = { system: 'shadows-of-ares', kind: 'combat', setup: { max_rounds: 2 }, sides };
  // Ada takes a wound and then a critical one to the mind, while her side misses. She fails to heal the critical one.
  const misses = sides.blue.members.flatMap(() => [1, 2]);
  const fight = [3, 3, 4, 5, 20, ...misses, 6, 6, 5, 5, 20, ...misses];
  const { metrics, lines } = await played(scenario, [...fight, 1, 2, ...medics.flatMap(() => [6, 6])]);
  const afterwards = lines.slice(lines.findIndex((line) => line.includes('drives them insane')));
  expect(afterwards.flatMap((line) => /^(\w+) treats/.exec(line)?.[1] ?? [])).toEqual(medics);
  expect(metrics).toMatchObject({ 'blue.insane': 1, 'blue.healed': medics.length });
});
