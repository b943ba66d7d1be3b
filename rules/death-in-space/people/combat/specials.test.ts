import { describe, expect, test } from 'vitest';
import { open, sample } from '../../../../test/kit.ts';
import { fight, npc, pc, scenarioOf } from '../../../../test/kits/death-in-space-combat.ts';

const creature = (id, more) => ({ name: 'X', npc: id, ...more });
/** The creature opens. */
const attackBy = (id, crew, faces, options = {}) =>
  fight(crew, [creature(id)], faces, { setup: { first: 'foes' }, ...options });

test('an apsis ape acts first on 2 in 3, and attacks twice', async () => {
  const opens = async (face, rest) =>
    (await attackBy('apsis-ape', [pc('A')], [face, ...rest], { setup: { first: 'random' } })).attackers;
  expect(await opens(4, [2, 2, 2])).toBe('XXA');
  expect(await opens(5, [2])).toBe('A');
});

test("a massworm's victim makes a BDY check or takes a second wound", async () => {
  expect((await attackBy('aurora-massworm', [pc('A')], [9, 2, 12])).crew[0].hp).toBe(8);
  expect((await attackBy('aurora-massworm', [pc('A')], [9, 2, 11, 5])).crew[0]).toMatchObject({ hp: 3, voidPoints: 1 });
});

test('a memory stolen by a harpy costs the next turn', async () => {
  const options = { foeTactics: { steal_memories: 'always' }, steps: 1 };
  const { story, metrics } = await attackBy('neon-harpy', [pc('A')], [11], options);
  expect(story).toContain('A spends the turn recovering');
  expect(metrics['crew.memories_lost']).toBe(1);
});

describe('a roche spider', () => {
  test('hypnotizes on a miss too, and the stupor takes one turn', async () => {
    expect((await attackBy('roche-spider', [pc('A')], [2, 11, 2, 2])).attackers).toBe('XXA');
  });

  test('can be ruled to hypnotize only on a hit', async () => {
    const { story } = await attackBy('roche-spider', [pc('A')], [2, 2], { rules: { stupor_on: 'hit' } });
    expect(story).not.toContain('nightmare');
  });
});

test('a biodrone attacks up to three, and nobody twice', async () => {
  const targets = async (names, faces) =>
    (
      await attackBy(
        'gravity-biodrone',
        [...names].map((name) => pc(name)),
        faces,
      )
    ).story.match(/(?<=X attacks )\w/g);
  expect(await targets('ABCD', [2, 2, 2, 2])).toEqual(['A', 'B', 'C']);
  expect(await targets('AB', [2, 2, 2])).toEqual(['A', 'B']);
});

describe('a hive decayer', () => {
  const bitesAndSwallows = (rounds) => [12, 1, 2, 2, 2, 2, 11, rounds];
  const crew = [pc('A'), pc('B', { weapon: 'marksman-barrel' })];

  test('swallows the one that it hit, who dies after 1d6 rounds', async () => {
    const { metrics } = await attackBy('hive-decayer', crew, [...bitesAndSwallows(1), 2]);
    expect(metrics).toMatchObject({ 'crew.A.dead': 1, 'crew.damage': 10 });
  });

  test('gives its victim up when it falls', async () => {
    const faces = [...bitesAndSwallows(3), 2, 15, 3, 1];
    const { metrics, story } = await fight(crew, [creature('hive-decayer', { hp: 3 })], faces, {
      setup: { first: 'foes' },
    });
    expect(story).toContain('A is cut free');
    expect(metrics).toMatchObject({ 'crew.win': 1, 'crew.down': 0 });
  });

  test('wins when it has swallowed everyone', async () => {
    const { metrics } = await attackBy('hive-decayer', [pc('A')], [12, 1, 2, 2, 11, 6], { steps: 1 });
    expect(metrics).toMatchObject({ 'foes.win': 1, 'crew.all_dead': 1 });
  });
});

describe('oort flies', () => {
  test('attack everyone, and only fire and explosives hurt them', async () => {
    const crew = [pc('A', { weapon: 'chain-gun' }), pc('B', { weapon: 'grenade' })];
    const { attackers, foes } = await attackBy('oort-flies', crew, [2, 2, 15, 15, 1, 2]);
    expect([attackers, foes[0].hp]).toEqual(['XXAB', 7]);
  });

  test('are passed over by default, for a foe whom the weapon can hurt', async () => {
    const options = { style: 'balanced', tactics: { risky: 'never' } };
    const { story } = await fight([pc('A')], [creature('oort-flies'), npc('Y', { hp: 99 })], [2], options);
    expect(story).toContain('A attacks Y');
  });

  test('bring a warning when nobody can hurt them', async () => {
    const { base } = await open(JSON.stringify(scenarioOf([pc('A')], [creature('oort-flies')])));
    expect([...base.warnings].join()).toContain('Only fire and explosives');
  });
});

describe('mutations and injections', () => {
  const mutant = (mutation, more) => [pc('A', { mutations: [mutation], void_points: 1, ...more })];
  const tactics = { mutate: true };

  test('damper skin stops fists but not bullets', async () => {
    const foes = [npc('X'), npc('Y', { weapon: 'pistol' })];
    expect((await fight(mutant('vibration-damper-skin'), foes, [2, 15, 15, 3], { tactics })).crew[0].hp).toBe(7);
  });

  test('a crystal membrane gives attackers disadvantage', async () => {
    expect((await fight(mutant('crystal-membrane'), [npc('X')], [2, 19, 2], { tactics })).crew[0].hp).toBe(10);
  });

  test('a feedback loop has a felling blow rolled afresh, and costs a memory', async () => {
    const options = { tactics, setup: { first: 'foes' } };
    const { crew, metrics } = await fight(mutant('feedback-loop', { hp: 1 }), [npc('X')], [15, 1, 2], options);
    expect([crew[0].hp, crew[0].voidPoints, metrics['crew.memories_lost']]).toEqual([1, 0, 1]);
  });

  test('boosted metabolism heals 1d4 for an action', async () => {
    const options = { tactics: { mutate: true, heal_at: 5 } };
    const { crew, attackers } = await fight(mutant('boosted-metabolism', { wounds: 5 }), [npc('X')], [3, 2], options);
    expect([crew[0].hp, attackers]).toEqual([8, 'X']);
  });

  test('an injection restores everything, and corrupts on a 1', async () => {
    const crew = [pc('A', { wounds: 9, injections: 1 })];
    const after = await fight(crew, [npc('X')], [1, 4], { tactics: { heal_at: 1 } });
    expect([after.crew[0].hp, after.metrics['crew.corruptions']]).toEqual([10, 1]);
  });
});

test('an effect can keep a member from going down', async () => {
  const effects = [{ when: 'going-down', do: 'self.hp = 3', uses: 1 }];
  expect((await fight([pc('A')], [npc('X', { hp: 1, effects })], [12, 1])).foes[0]).toMatchObject({
    hp: 3,
    down: false,
  });
});

test('effects on a weapon hold for whoever carries it, and can set a tactic', async () => {
  const weapons = { pistol: { effects: [{ when: 'turn-start', do: 'self.tactics.risky = always' }] } };
  const run = (options) =>
    sample(JSON.stringify(scenarioOf([pc('A', { weapon: 'pistol' })], [npc('X')], options)), { trials: 500 });
  expect(await run({ weapons })).toEqual(await run({ tactics: { risky: 'always' } }));
});
