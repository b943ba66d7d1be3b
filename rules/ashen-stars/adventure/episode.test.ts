import { describe, expect, test } from 'vitest';
import { played, sample, told } from '../../../test/kit.ts';

const adventure = (members, encounters) => ({
  system: 'ashen-stars',
  kind: 'adventure',
  tactics: 'plain',
  party: { members },
  encounters,
});
const DOWNTIME = { rest: 'downtime' };

/** The enemy strikes first, for this much on a damage roll of 1. One NLD hit drops it. */
const mauling = (name, damage) => ({
  name,
  kind: 'combat',
  setup: { aggressor: 'enemy' },
  against: { members: [{ npc: 'gangster', scuffling_damage: damage - 1, gun: 'none' }] },
});
const [BLOW, MISS, HIT] = [[6, 1], 1, 6];

describe.each([
  ['keratinized-epidermis', [...BLOW, HIT]],
  ['regenerate', [...BLOW, MISS, MISS, HIT]],
])('%s', (gear, fight) => {
  const healthAfter = async (scenes, faces) =>
    (await played(adventure([{ gear: [gear] }], scenes), faces)).metrics['party.health'];
  const [first, second] = [mauling('First', 2), mauling('Second', 2)];

  test('works once an episode', async () => {
    expect(await healthAfter([first], fight)).toBe(8);
    expect(await healthAfter([first, second], [...fight, ...fight])).toBe(6);
    expect(await healthAfter([first, DOWNTIME, second], [...fight, ...fight])).toBe(8);
  });

  test('is kept through a fight that does not need it', async () => {
    expect(await healthAfter([first, second], [MISS, HIT, ...fight])).toBe(8);
  });
});

test('Regenerate that was used aboard ship is spent on the ground', async () => {
  const members = [{ post: 'pilot', helm_control: 0, health: 30, gear: ['regenerate'] }];
  const storm = { kind: 'hazard', setup: { difficulty: 9, max_rounds: 2 }, optional: true };
  const scenario = adventure(members, [storm, mauling('Fight', 2)]);
  let regenerated = 0;
  for (let trial = 0; trial < 20; trial++) {
    const lines = await told(scenario, trial);
    const fight = lines.indexOf('Fight');
    const [aboard, ashore] = [lines.slice(0, fight), lines.slice(fight)].map((part) => /regenerates/.test(part));
    if (aboard) expect(ashore).toBe(false);
    regenerated += +aboard;
  }
  expect(regenerated).toBeGreaterThan(5);
});

test("each comrade seriously wounded in the episode adds to the Difficulty of a tavak's frenzy", async () => {
  const members = [{ name: 'A' }, { name: 'B' }, { name: 'Tavak', species: 'tavak', medic: 4 }];
  const difficulties = async (...between) => {
    const fight = [...BLOW, 6, HIT];
    const scenes = [mauling('First', 15), ...between, mauling('Second', 15)];
    const { lines } = await played(adventure(members, scenes), [...fight, ...fight]);
    return lines.flatMap((line) => line.match(/frenzy against Difficulty (\d)/)?.[1] ?? []);
  };
  expect(await difficulties()).toEqual(['4', '5']);
  expect(await difficulties(DOWNTIME)).toEqual(['4', '4']);
});

describe('a trip', () => {
  const trip = { name: 'Trip', kind: 'check', ability: 'helm_control', setup: { type: 'travel' }, optional: true };
  const wounding = (medic) =>
    played(adventure([{ name: 'A' }, { name: 'B', medic }], [mauling('Fight', 15), trip]), [...BLOW, HIT, 6]);

  test('is the death of someone who is still bleeding, and time for the stabilized to mend', async () => {
    const [untended, tended] = [await wounding(0), await wounding(2)];
    expect(untended.metrics['party.A.dead']).toBe(1);
    expect(untended.lines).toEqual(expect.arrayContaining(['B rolls 6.', 'A bleeds to death.']));
    expect(tended.metrics['party.A.health']).toBeGreaterThan(0);
    expect(tended.lines).toContain('B spends 2 Medic to stabilize A.');
  });

  test('cannot be made without engines', async () => {
    const fight = { name: 'Fight', kind: 'skirmish', optional: true, against: { goal: 'disable-engines', pool: 30 } };
    const answer = await sample(
      adventure(
        [{ post: 'pilot', health: 99, helm_control: 30 }],
        [fight, { ...trip, setup: { type: 'travel', spend: 9 } }],
      ),
      { trials: 200 },
    );
    expect(answer['Fight.enemy.win'].value).toBeGreaterThan(0.5);
    expect(answer['Trip.through'].value).toBeCloseTo(1 - answer['Fight.enemy.win'].value, 9);
  });
});
