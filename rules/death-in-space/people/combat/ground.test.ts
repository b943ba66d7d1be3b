import { describe, expect, test } from 'vitest';
import { fight, npc, pc } from '../../../../test/kits/death-in-space-combat.ts';

const gunner = pc('A', { weapon: 'pistol' });

describe('cover', () => {
  const covered = [npc('X', { cover: 'partial' })];

  test('partial cover gives ranged attacks disadvantage, and melee only if so ruled', async () => {
    expect((await fight([gunner], covered, [19, 2])).story).toContain('2 with disadvantage');
    expect((await fight([pc('A')], covered, [2])).story).toContain('2 against');
    expect((await fight([pc('A')], covered, [19, 2], { rules: { cover_against: 'all' } })).foes[0].hp).toBe(10);
  });

  test('a void point against cover gives a plain roll, and is spent', async () => {
    const { crew } = await fight([{ ...gunner, void_points: 1 }], covered, [2], { tactics: { spend_void_at: 1 } });
    expect(crew[0].voidPoints).toBe(0);
  });

  test('a shield bearer cannot attack or be shot, and partly covers the next', async () => {
    const { story, attackers } = await fight([gunner], [npc('X', { armor: 'riot-shield' }), npc('Y')], [19, 2, 2]);
    expect(story).toContain('A attacks Y with the pistol: 2 with disadvantage');
    expect(attackers).toBe('AY');
  });

  test('with everyone in full cover, a gunner goes round it bare-handed', async () => {
    expect((await fight([gunner], [npc('X', { cover: 'full' })], [2])).story).toContain('A attacks X bare-handed');
  });

  test('one who ducks while reloading cannot be shot', async () => {
    const crew = [{ ...gunner, shots: 0, cover: 'partial' }, pc('B')];
    const { story } = await fight(crew, [npc('X', { weapon: 'pistol' })], [2, 2], { tactics: { duck: true } });
    expect(story).toContain('X attacks B');
  });
});

describe('distance', () => {
  test('a melee fighter moves 15 m a turn, and attacks on arriving', async () => {
    const { story, attackers } = await fight([gunner], [npc('X')], [2, 2], { setup: { distance: 30 } });
    expect(story).toMatch(/X closes to 15 m.\nX runs 15 m to A/);
    expect(attackers).toBe('AX');
  });

  test('a gunner falls back as far as there is room', async () => {
    const options = { setup: { distance: 15, room: 10 }, tactics: { fall_back: 'always' }, steps: 1 };
    expect((await fight([gunner], [npc('X')], [2], options)).story).toMatch(/falls back 10 m[^$]*X closes to 10 m/);
  });

  test('a melee fighter out of reach cannot counterattack', async () => {
    const options = { setup: { distance: 5 }, tactics: { risky: 'always' } };
    expect((await fight([gunner], [npc('X')], [2], options)).story).not.toContain('counterattacks');
  });
});

describe('offworld', () => {
  test('in zero gravity, firing costs the next turn unless anchored', async () => {
    const { story } = await fight([gunner], [npc('X')], [2, 2, 2, 2], { setup: { zero_g: true } });
    expect(story).toContain('A spends the turn recovering');
    const held = await fight([{ ...gunner, anchored: true }], [npc('X')], [2, 2, 2, 2], { setup: { zero_g: true } });
    expect(held.story).not.toContain('recovering');
  });

  test('each wound costs a suit a step of oxygen, and without any one lasts 1d6 minutes', async () => {
    const foes = [npc('X', { armor: 'light-eva', oxygen: 1 })];
    const { foes: after, metrics } = await fight([gunner], foes, [12, 2, 2, 3], { setup: { vacuum: true } });
    expect([metrics['foes.oxygen_lost'], after[0].plight.breath]).toEqual([1, 17]);
  });

  test('without a suit one passes out after a round, and dies unless an ally is left', async () => {
    const { metrics } = await fight([pc('A')], [npc('X', { armor: 'none' })], [2, 2, 4], {
      setup: { vacuum: true },
      steps: 1,
    });
    expect(metrics).toMatchObject({ 'crew.win': 1, rounds: 1, 'foes.X.dead': 1, 'foes.damage': 0 });
  });
});

describe('traps', () => {
  const hpAfter = async (setup, faces, rules) =>
    (await fight([pc('A'), pc('B'), pc('C')], [npc('X')], faces, { setup, rules })).crew.map(({ hp }) => hp);

  test('a pipe bomb strikes the first member, and a jump mine each', async () => {
    expect(await hpAfter({ trap: 'pipe-bomb' }, [1, 2, 3])).toEqual([4, 10, 10]);
    expect(await hpAfter({ trap: 'jump-mine' }, [1, 2, 3])).toEqual([9, 8, 7]);
  });

  test('a tesla spike strikes 1d3 members, each with a die fewer', async () => {
    expect(await hpAfter({ trap: 'tesla-spike' }, [2, 3, 3, 3, 3, 3])).toEqual([1, 4, 10]);
  });

  test('a pressure plate fails on a 6, and an echo wire cuts as it triggers', async () => {
    expect(await hpAfter({ trap: 'cooker', trigger: 'pressure-plate' }, [6, 2])).toEqual([10, 10, 10]);
    expect(await hpAfter({ trap: 'cooker', trigger: 'echo-wire' }, [4, 5])).toEqual([1, 10, 10]);
  });

  test('a DEX check avoids it if so ruled, with disadvantage in zero gravity', async () => {
    expect(await hpAfter({ trap: 'cooker' }, [12], { trap_save: 'dex' })).toEqual([10, 10, 10]);
    expect(await hpAfter({ trap: 'cooker', zero_g: true }, [12, 11, 8], { trap_save: 'dex' })).toEqual([2, 10, 10]);
  });

  test('a flash blinds, and an electroshock stuns', async () => {
    const flash = await fight([pc('A')], [npc('X')], [1, 19, 2], { setup: { trap: 'photoreceptor-flash' } });
    const shock = await fight([pc('A')], [npc('X')], [10, 11, 1], { setup: { trap: 'electroshock-projectiles' } });
    expect(flash.story).toContain('2 with disadvantage');
    expect(shock.crew[0].lostTurns).toBe(3);
  });

  test('a trap can end the fight before round 1', async () => {
    const { metrics } = await fight([pc('A', { hp: 1 })], [npc('X')], [1, 1], { setup: { trap: 'cooker' } });
    expect(metrics).toMatchObject({ 'foes.win': 1, rounds: 0 });
  });
});

describe('rolled characters', () => {
  const [HP, BDY, DEX, EVEN] = [5, [1, 4], [3, 2], [1, 1, 1, 1]];
  const rolled = (...bonus) =>
    fight([{ name: 'A', random: true }], [npc('X')], [HP, ...BDY, ...DEX, ...EVEN, ...bonus]);

  test('abilities are 1d4 - 1d4, and a sum of 0 gets no bonus', async () => {
    const { crew } = await fight([{ random: true }], [npc('X')], [HP, 1, 2, ...DEX, ...EVEN]);
    expect(crew[0]).toMatchObject({ hp: 5, bdy: -1, dex: 1, dr: 13 });
  });

  test('a negative sum brings hit points, a suit or a pistol', async () => {
    expect((await rolled(2)).crew[0].hp).toBe(8);
    expect((await rolled(3, 2, 2)).story).toContain('X attacks A bare-handed: 2 against DR 15');
    expect((await rolled(4, 2)).story).toContain('A attacks X with the pistol');
  });

  test('or a follower, who fights right after its owner', async () => {
    const { crew, foes } = await rolled(5, 3, 2, 12, 5);
    expect(crew.map(({ standing }) => standing)).toEqual([true, true, false]);
    expect([crew[1].hp, crew[1].dr, foes[0].hp]).toEqual([3, 13, 5]);
    expect((await rolled(6, 6)).crew[2]).toMatchObject({ standing: true, hp: 6, dr: 12, pc: false });
  });
});
