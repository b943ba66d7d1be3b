import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exact, mistakes, sample } from '../../../../test/kit.ts';
import { fight, npc, pc, scenarioOf } from '../../../../test/kits/death-in-space-combat.ts';

const gunner = pc('A', { weapon: 'pistol' });
const shotgunner = pc('A', { weapon: 'shotgun' });
const risky = { risky: 'always' };

describe('attacks', () => {
  test('the corporate mercenary hits DR 12 on a roll of 10 or more', async () => {
    const mercenary = [{ npc: 'corporate-mercenary' }];
    expect((await fight(mercenary, [npc('X')], [10, 7])).foes[0].hp).toBe(3);
    expect((await fight(mercenary, [npc('X')], [9])).story).toContain('11 against DR 12, a miss');
  });

  test('melee adds BDY and all else TEC, and printed DR stands whatever DEX is', async () => {
    const foes = [{ npc: 'apsis-ape', dex: 5 }];
    const attack = async (weapon) => (await fight([pc('A', { bdy: 3, tec: 1, weapon })], foes, [2])).story;
    expect(await attack('melee')).toContain('5 against DR 14');
    expect(await attack('throwing')).toContain('3 against DR 14');
  });

  test('armor counts only against its own types', async () => {
    const against = async (weapon, rules) =>
      (await fight([pc('A', { weapon })], [npc('X', { armor: 'flak-jacket' })], [2], { rules })).story;
    expect(await against('pistol')).toContain('DR 14');
    expect(await against('raid-rifle')).toContain('DR 12');
    expect(await against('raid-rifle', { small_arms: 'pistols-and-rifles' })).toContain('DR 14');
  });

  test('a critical and a risky hit each add one die, or all of them again', async () => {
    const foes = [npc('X', { hp: 30 })];
    expect((await fight([shotgunner], foes, [20, 1, 1, 1, 1], { tactics: risky })).foes[0].hp).toBe(26);
    expect((await fight([shotgunner], foes, [20, 2, 2, 2, 2], { rules: { extra_die: 'all' } })).foes[0].hp).toBe(22);
  });

  test('a natural 20 hits any DR, unless ruled otherwise', async () => {
    const foes = [npc('X', { dr: 30 })];
    expect((await fight([gunner], foes, [20, 1, 2])).foes[0].hp).toBe(7);
    expect((await fight([gunner], foes, [20], { rules: { natural_20_hits: false } })).foes[0].hp).toBe(10);
  });

  test('a risky miss gives the target a counterattack and the choice of who is next', async () => {
    const { attackers } = await fight([gunner, pc('B')], [npc('X')], [2, 2, 2], { tactics: risky });
    expect(attackers).toBe('AXX');
  });

  test('an empty gun makes no counterattack', async () => {
    const foes = [npc('X', { weapon: 'pistol', shots: 0 })];
    const { story } = await fight([gunner], foes, [2], { tactics: risky, steps: 1 });
    expect(story).not.toContain('counterattacks');
    expect(story).toContain('X reloads');
  });

  test("top damage wears the target's weapon, and a broken one leaves bare hands", async () => {
    const { story, metrics } = await fight([gunner], [npc('X', { weapon: 'throwing' })], [12, 6, 2]);
    expect(story).toContain('X attacks A bare-handed');
    expect(metrics['foes.condition_lost']).toBe(1);
  });

  test('with no shot and no clip left, one fights bare-handed', async () => {
    const crew = [pc('A', { weapon: 'grenade', clips: 1 })];
    const { story, metrics } = await fight(crew, [npc('X')], [2, 2, 2, 2, 2]);
    expect(story.match(/A attacks X [^:]*/g)).toEqual([
      'A attacks X with the grenade',
      'A attacks X with the grenade',
      'A attacks X bare-handed',
    ]);
    expect(metrics['crew.reloads']).toBe(0);
  });

  test('divided dice spill over once the first target would fall, or go round evenly', async () => {
    const crew = [pc('A', { weapon: 'chain-gun' })];
    const foes = [npc('X', { hp: 5 }), npc('Y', { dr: 18 }), npc('Z')];
    const hpAfter = async (split, faces) =>
      (await fight(crew, foes, faces, { tactics: { split } })).foes.map((f) => f.hp);
    expect(await hpAfter('spill', [15, 3, 2, 4, 12])).toEqual([0, 10, 6]);
    expect(await hpAfter('even', [15, 1, 5, 2])).toEqual([2, 10, 5]);
  });

  test('an overloaded attacker has disadvantage', async () => {
    expect((await fight([pc('A', { bdy: 1, load: 14 })], [npc('X')], [19, 2])).story).toContain('3 with disadvantage');
    expect((await fight([pc('A', { bdy: 1, load: 13 })], [npc('X')], [2])).story).toContain('3 against');
  });
});

describe('the void', () => {
  test('a miss gives a player character a point, up to the cap, and nobody else any', async () => {
    const { crew, foes } = await fight([pc('A'), pc('B', { void_points: 4 })], [npc('X')], [2, 2, 2]);
    expect([...crew, ...foes].map(({ voidPoints }) => voidPoints)).toEqual([1, 4, 0]);
  });

  test('corruption 11 adds 1 to every later wound', async () => {
    const options = { tactics: { spend_void_at: 1 } };
    const { crew, metrics } = await fight([pc('A', { void_points: 3 })], [npc('X')], [2, 3, 2, 11, 12, 1], options);
    expect([crew[0].voidPoints, crew[0].hp, metrics['crew.corruptions']]).toEqual([2, 8, 1]);
  });
});

describe('turn order', () => {
  const order = async (options, turns = 8) =>
    (await fight([pc('A'), pc('B')], [npc('X'), npc('Y')], new Array(turns).fill(2), options)).attackers;

  test('passing to allies gives each side two turns running', async () => expect(await order()).toBe('ABXYXYAB'));

  test('passing to foes hands the turn over while any has yet to act', async () => {
    expect(await order({ tactics: { pass: 'foes' } })).toBe('AXYBAXYB');
  });

  test('fixed sides ignore tactics', async () => {
    expect(await order({ rules: { turn_order: 'sides' }, tactics: { pass: 'foes' } })).toBe('ABXYABXY');
  });

  test('by default, three or more keep the last word against a lone foe', async () => {
    const options = { style: 'balanced', tactics: { risky: 'never', spend_void_at: 0 } };
    const { attackers } = await fight([pc('A'), pc('B'), pc('C')], [npc('X')], new Array(8).fill(2), options);
    expect(attackers).toBe('ABXCABXC');
  });
});

describe('death and morale', () => {
  const frail = (name, more) => npc(name, { hp: 1, ...more });

  test('at 0 hit points anyone is down, and dies unless a BDY check succeeds', async () => {
    const fate = async (roll) => (await fight([pc('A')], [frail('X', { bdy: 2 })], [12, 1, roll])).metrics;
    expect(await fate(10)).toMatchObject({ 'foes.X.down': 1, 'foes.X.dead': 0, 'ending.cut_down': 1 });
    expect(await fate(9)).toMatchObject({ 'foes.X.dead': 1, 'crew.win': 1 });
  });

  test('a void point gives a death check advantage, and a stubborn punk rolls it again', async () => {
    const foes = [pc('X', { hp: 1, void_points: 1, stubborn: true })];
    const { metrics } = await fight([pc('A')], foes, [12, 1, 3, 4, 5, 12], { foeTactics: { void_for_death: true } });
    expect(metrics['foes.deaths']).toBe(0);
  });

  test('half a side down tests morale, and those who roll over it flee unharmed', async () => {
    const { metrics } = await fight([pc('A')], [frail('X'), npc('Y', { ml: 7 })], [12, 1, 12, 4, 4]);
    expect(metrics).toMatchObject({ 'ending.routed': 1, 'foes.routed': 1, 'foes.down': 1, 'foes.all_down': 0 });
  });

  test("a leader's fall tests morale, with one roll for the group if so ruled", async () => {
    const foes = [frail('X', { leader: true }), npc('Y', { ml: 6 }), npc('Z', { ml: 7 })];
    const after = await fight([pc('A')], foes, [12, 1, 12, 3, 4], { rules: { morale: 'group' } });
    expect(after.foes.map(({ standing }) => standing)).toEqual([false, false, true]);
  });

  test('a lone enemy tests morale at half its hit points, once', async () => {
    const { story } = await fight([gunner, pc('B')], [npc('X', { ml: 7 })], [12, 5, 1, 1, 12, 1]);
    expect(story.match(/tests morale/g)).toHaveLength(1);
  });

  test('after the fight, a used weapon wears on a 1', async () => {
    const { metrics } = await fight([gunner, pc('B', { weapon: 'pistol' })], [frail('X')], [12, 2, 12, 1]);
    expect(metrics['crew.condition_lost']).toBe(1);
  });

  test('the absent take no part, and are no casualties', async () => {
    const { metrics } = await fight([pc('A')], [npc('W', { absent: true }), frail('X')], [12, 1, 1]);
    expect(metrics).toMatchObject({ 'foes.deaths': 1, 'foes.all_dead': 1, 'foes.W.dead': 0 });
  });
});

describe('exact odds', () => {
  const duel = (a, x, options) => JSON.stringify(scenarioOf([a], [x], options));

  test('in a duel to the first wound, the odds are those of the series ABBA', async () => {
    const hits = fc.integer({ min: -5, max: 5 });
    const property = fc.asyncProperty(hits, hits, async (ours, theirs) => {
      const [p, q] = [(9 + ours) / 20, (9 + theirs) / 20];
      const wins = (p + (1 - p) * (1 - q) ** 2 * p) / (1 - ((1 - p) * (1 - q)) ** 2);
      const solved = await exact(duel(npc('A', { hp: 1, bdy: ours }), npc('X', { hp: 1, bdy: theirs })));
      expect(solved['crew.win']).toBeCloseTo(wins, 8);
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  test('an effect that reads the attack roll and changes nothing leaves every trial as it was', async () => {
    const run = (effects) =>
      sample(duel(gunner, { npc: 'the-gang' }, { style: 'balanced', effects }), { trials: 2000 });
    expect(await run([{ when: 'after-attack', do: 'roll += 0' }])).toEqual(await run([]));
  });
});

test.each([
  [{ random: true, bdy: 1 }, 'bdy does not apply to a rolled character'],
  [{ npc: 'the-gang', void_points: 1 }, 'void_points does not apply to a non-player character'],
  [{ weapon: 'melee', clips: 2 }, 'clips does not apply'],
  [{ weapon: 'pistol', shots: 6 }, 'shots can be at most 5'],
  [{ hp: 4, wounds: 4 }, 'wounds can be at most 3'],
  [{ oxygen: 3 }, 'oxygen does not apply'],
  [{ anchored: true }, 'anchored does not apply'],
  [{ absent: true }, 'a side needs a member who is not absent'],
  [{ armor: 'stab-proof', mutations: ['crystal-membrane'] }, 'does not work under armor'],
  [{ damage: '100d2' }, 'too large a roll'],
])('the member %j is refused', async (member, message) => {
  expect(await mistakes(JSON.stringify(scenarioOf([member], [npc('X')])))).toEqual([expect.stringContaining(message)]);
});
