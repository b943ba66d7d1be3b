import { expect, test } from 'vitest';
import { exact, expectSameNumbers, mistakes, played, sample } from '../../../test/kit.ts';

const system = 'shadows-of-ares';
const adventure = (party, encounters, more = {}) => ({ system, kind: 'adventure', party, encounters, ...more });
const play = (party, scenes, ...faces) => played(adventure(party, scenes), faces.flat());
const BIRDIE = { name: 'Birdie', violence: 2, medicine: 3, weapon: 'handgun', failure_rate: 5 };
const ALONE = { members: [{ ...BIRDIE, construction: 3, deconstruction: 3 }] };
const THUG = { members: [{ name: 'Thug', violence: 3 }], tactics: { yield_at: 1, treat: false } };
const FIGHT = { kind: 'combat', against: THUG };
// With 3 added.
const [FAIL, PARTIAL, FULL, WILD] = [
  [1, 2],
  [2, 3],
  [3, 4],
  [6, 6],
];
const [LIMB, CHEST, HOLDS, BREAKS] = [[4, 5], [5, 5], 5, 4];

test("one fight gives that fight's own numbers", () => {
  const party = { medkit: 1, members: [BIRDIE, { count: 2, violence: 1 }] };
  const enemy = { members: [{ count: 3, violence: 3, weapon: 'neural-beamer' }] };
  return expectSameNumbers({ system, kind: 'combat', sides: { party, enemy } }, party, { against: enemy });
});

test("one check gives that check's own numbers, rolled by the best trained", () => {
  const radio = { equipment: 'radio-transceiver', failure_rate: 4 };
  const members = [BIRDIE, { name: 'Wires', training: [{ item: 'Radio', level: 2 }] }];
  const party = { members, equipment: [{ name: 'Radio', ...radio }] };
  return expectSameNumbers({ system, kind: 'check', setup: { ...radio, training: 2 } }, party, { item: 'radio' });
});

test("one repair gives that repair's own numbers", () => {
  const setup = { equipment: 'vac-suit', donor: 'sword', donors: 2, max_uses: 9 };
  return expectSameNumbers({ system, kind: 'repair', setup: { ...setup, construction: 3, deconstruction: 3 } }, ALONE, {
    setup,
  });
});

test('a wound that was only stopped hinders the next scene, until Medicine heals it', async () => {
  const wounded = [PARTIAL, LIMB, LIMB, HOLDS, FULL];
  const check = { name: 'Climb', kind: 'check' };
  const without = await play(ALONE, [FIGHT, check], ...wounded, 4, 4);
  expect(without.metrics).toMatchObject({ 'Climb.party.arrival.wounds': 1, 'Climb.success': 0 });
  const { metrics } = await play(
    ALONE,
    [FIGHT, { rest: 'medicine', setup: { tries: 2 } }, check],
    ...wounded,
    FULL,
    4,
    5,
    4,
    4,
  );
  expect(metrics).toMatchObject({ 'Medicine.party.healed': 1, 'party.wounds': 0, success: 1 });
});

test('without a lull, wounds stay open for the next scene to treat', async () => {
  const scenes = [
    { ...FIGHT, setup: { lull: false } },
    { rest: 'medicine', setup: { care_delay: 6 } },
  ];
  const { metrics } = await play(ALONE, scenes, PARTIAL, LIMB, LIMB, HOLDS, WILD);
  expect(metrics).toMatchObject({ 'Combat.party.progressed': 0, 'Medicine.party.progressed': 1, 'party.wounds': 1 });
});

test('a medic who goes insane during a rest treats no lingering wound', async () => {
  const against = { ...THUG, members: [{ ...THUG.members[0], weapon: 'neural-beamer' }] };
  const scenes = [
    { kind: 'combat', against, setup: { lull: false }, repeat: 2 },
    { rest: 'medicine', setup: { critical_tries: 0, care_interval: 6 } },
  ];
  const party = { members: [{ name: 'Birdie', violence: 3, medicine: 5 }] };
  const scenario = adventure(party, scenes, { rules: { progressed_permanent: true } });
  // Of two open wounds the first is stopped, and the second turns permanent.
  const { metrics } = await played(scenario, [PARTIAL, LIMB, LIMB, FULL, CHEST, CHEST, PARTIAL, FAIL].flat());
  expect(metrics).toMatchObject({ 'party.insane': 1, 'Medicine.party.healed': 0 });
});

test('a broken weapon stays broken until it is rebuilt, with the failure rate of that Construction', async () => {
  const second = { ...FIGHT, name: 'Second' };
  const { lines } = await play(ALONE, [FIGHT, second], FULL, LIMB, BREAKS, 4, 4, LIMB);
  expect(lines).toContain('Birdie attacks Thug: 8 + 2 = 10, a full success.');

  const mend = { kind: 'repair', item: 'Birdie handgun', if: 'party.broken.birdie_handgun' };
  const mended = await play(ALONE, [FIGHT, mend, second], FULL, LIMB, BREAKS, FULL, PARTIAL, FULL, LIMB, 3);
  expect(mended.lines).toContain("Birdie's handgun holds: 3 against failure rate 3.");
});

test('an item that is whole is left alone, and a broken one cannot be used', async () => {
  const use = { kind: 'check', item: 'Birdie handgun', repeat: 2 };
  const { metrics } = await play(ALONE, [{ kind: 'repair', item: 'Birdie handgun' }, use], WILD, BREAKS);
  expect(metrics).toMatchObject({ 'Repair.through': 1, 'Check 1.through': 1, 'Check 2.through': 0 });
});

test('training from a double 1 counts from the next scene', async () => {
  const { lines, metrics } = await play(
    ALONE,
    [{ ...FIGHT, repeat: 2 }],
    1,
    1,
    HOLDS,
    FAIL,
    FULL,
    LIMB,
    HOLDS,
    FULL,
    LIMB,
    HOLDS,
  );
  expect(lines.flatMap((line) => line.match(/^Birdie attacks.* \+ (\d)/)?.[1] ?? [])).toEqual(['3', '3', '4']);
  expect(metrics['party.training_gained']).toBe(1);
});

test('a fight teaches as many levels as house rules say, up to the cap', async () => {
  const gained = async (rules) =>
    (await played(adventure(ALONE, [FIGHT], { rules }), [1, 1, HOLDS, FAIL, FULL, LIMB, HOLDS].flat())).metrics[
      'party.training_gained'
    ];
  expect(await gained({ training_gain: 2 })).toBe(2);
  expect(await gained({ training_gain: 9 })).toBe(3);
});

test('the dead stay dead, and are no casualty of later fights', async () => {
  const party = { members: [{ name: 'Dimin' }, { name: 'Stratta', violence: 3 }] };
  const first = {
    ...FIGHT,
    name: 'First',
    setup: { first: 'enemy', care_delay: 1 },
    against: { ...THUG, tactics: { ...THUG.tactics, target: 'first' } },
  };
  const { metrics } = await play(party, [first, { ...FIGHT, name: 'Second' }], WILD, CHEST, FULL, LIMB, FULL, LIMB);
  expect(metrics).toMatchObject({
    'First.first_death': 1,
    'party.Dimin.dead': 1,
    'Second.party.deaths': 0,
    success: 1,
  });
});

test('without `who`, the best of those who are still able rolls', async () => {
  const party = {
    members: [
      { name: 'Dimin', construction: 3 },
      { name: 'Stratta', violence: 3, construction: 1 },
    ],
  };
  const setup = { first: 'enemy', care_delay: 1 };
  const fatal = { ...FIGHT, setup, against: { ...THUG, tactics: { ...THUG.tactics, target: 'first' } } };
  const after = (scene, ...faces) => play(party, [fatal, scene], WILD, CHEST, FULL, LIMB, ...faces);
  const check = { kind: 'check', roll: 'construction' };
  for (const scene of [check, { kind: 'repair', setup: { task: 'construct', equipment: 'sword' } }]) {
    expect((await after(scene, 3, 4)).lines).toContainEqual(expect.stringMatching(/^Stratta .*7 \+ 1 = 8/));
  }
  expect((await after({ ...check, who: 'Dimin' })).metrics.success).toBe(0);
});

test("a scene cannot replace a member's training", async () => {
  expect(await mistakes(adventure(ALONE, [{ kind: 'check', setup: { skill: 2 } }]))).toEqual([
    expect.stringContaining('skill does not apply'),
  ]);
});

test('two fights that the party can only win unhurt give the product of the two chances', async () => {
  const party = { members: [{ name: 'Stratta', violence: 2 }] };
  const tactics = { yield_at: 1, treat: false };
  const once = await exact({ system, kind: 'combat', sides: { party: { ...party, tactics }, enemy: THUG } });
  const twice = await exact(adventure(party, [{ ...FIGHT, tactics, repeat: 2 }]));
  expect(twice.success).toBeCloseTo(once['party.win'] ** 2, 8);
});

test('an unknown item or member is named, with the nearest', async () => {
  expect(await mistakes(adventure(ALONE, [{ kind: 'check', item: 'Birdie gun', who: 'Bird' }]))).toEqual(
    expect.arrayContaining([
      expect.stringContaining('"Birdie handgun"'),
      expect.stringContaining('did you mean "Birdie"'),
    ]),
  );
});

test('with more to come, the wounded leave a fight that is as good as won a wound sooner', async () => {
  const against = { ...THUG, tactics: { target: 'first' } };
  const fight = { name: 'First', kind: 'combat', against, setup: { max_rounds: 2 } };
  const down = async (...later) => {
    const scenario = adventure({ members: [{ count: 4, violence: 0 }] }, [fight, ...later], { rules: { wild_on: 99 } });
    return (await sample(scenario, { trials: 500 }))['First.party.Martian 1.down'].value;
  };
  expect(await down(FIGHT)).toBeGreaterThan(2 * (await down()));
});

test.each([
  ['before-check', { kind: 'check', roll: 'construction' }],
  ['before-construction', { kind: 'repair', setup: { task: 'construct', equipment: 'sword' } }],
])('one who stands in brings their own effects on %s', async (when, scene) => {
  const knack = (bonus) => [{ when, do: `bonus += ${bonus}` }];
  const members = [
    { name: 'Dimin', construction: 3, effects: knack(10) },
    { name: 'Stratta', violence: 3, construction: 1, effects: knack(20) },
  ];
  const against = { ...THUG, tactics: { ...THUG.tactics, target: 'first' } };
  const fatal = { ...FIGHT, setup: { first: 'enemy', care_delay: 1 }, against };
  expect((await play({ members }, [scene], 3, 4)).lines).toContainEqual(expect.stringMatching(/^Dimin .*7 \+ 13/));
  const { lines } = await play({ members }, [fatal, scene], WILD, CHEST, FULL, LIMB, 3, 4);
  expect(lines).toContainEqual(expect.stringMatching(/^Stratta .*7 \+ 21/));
});
