import { describe, expect, test } from 'vitest';
import { exact, mistakes, played } from '../../../../test/kit.ts';
import { after, fight } from '../../../../test/kits/ashen-stars-combat.ts';

describe('entities', () => {
  test('any disruption kills a dermoid', async () => {
    expect((await after(fight({}, { npc: 'dermoid' }), [6])).them.dead).toBe(true);
  });

  test('NLD refills a klorn', async () => {
    const source = fight([{ weapon: 'sword', scuffling: 1, gun: 'none' }, {}], { npc: 'end-klorn' });
    expect((await after(source, [6, 6])).them.health).toBe(48);
    expect((await after(source, [6, 6, 6])).them.health).toBe(52);
  });

  test('a slain all-shredder rises as an end-klorn', async () => {
    const { them } = await after(fight({ scuffling_damage: 40, gun: 'none' }, { npc: 'klorn-all-shredder' }), [6, 6]);
    expect(them).toMatchObject({ health: 52, shooting: 12, standing: true });
  });

  test('a lipovore shrugs off NLD and never dies', async () => {
    expect((await after(fight({}, { npc: 'lipovore' }), [6])).them.nulled).toBe(false);
    const { them } = await after(fight({ scuffling_damage: 40, gun: 'none' }, { npc: 'lipovore' }), [6, 6]);
    expect(them).toMatchObject({ down: true, dead: false });
  });

  test('a nanogon falls only to a margin of 3, and executes those it has beaten', async () => {
    const source = fight({ health: 3 }, { npc: 'nanogon-device' });
    expect((await played(source, [5])).metrics['them.deaths']).toBe(1);
    expect((await played(source, [4, 6])).metrics).toMatchObject({ 'us.deaths': 1, 'us.damage': 0 });
  });

  test("a mynatid's venom takes 8 a round until a comrade spends 3 Medic", async () => {
    const source = fight(
      [{ health: 30 }, { medic: 3 }],
      { npc: 'mynatid' },
      { ours: { tactics: { first_aid_at: -9 } } },
    );
    const { ours } = await after(source, [1, 1, 6, 1, 1, 1, 1]);
    expect(ours[0].health).toBe(30 - 4 - 8 - 4);
    expect(ours[1].medic).toBe(0);
  });

  test('venom that nobody treats kills after the fight', async () => {
    const source = fight({ health: 30 }, { npc: 'mynatid', health: 3 }, { setup: { aggressor: 'them' } });
    expect((await played(source, [6, 1, 6])).metrics).toMatchObject({ 'us.win': 1, 'us.deaths': 1 });
  });

  test('a kch-thk pays 4 Athletics to face a mynatid, or fights as if hurt', async () => {
    expect((await after(fight({ species: 'kch-thk' }, { npc: 'mynatid' }), [1])).us.athletics).toBe(4);
    expect((await after(fight({ species: 'kch-thk', athletics: 3 }, { npc: 'mynatid' }), [1])).needed).toEqual([5]);
  });

  test("a mutant canine's bite leaves its victim as if hurt", async () => {
    expect((await after(fight({}, { npc: 'mutant-canine' }), [1, 6, 1, 1])).needed).toEqual([4, 4, 5]);
  });

  test('a circle of transformations is refused', async () => {
    const source = { ...fight({}, { npc: 'end-klorn' }), npcs: { 'end-klorn': { becomes: 'klorn-far-tracker' } } };
    expect(await mistakes(source)).toEqual([expect.stringContaining('circle')]);
  });
});

describe('exposure', () => {
  const idle = { test_die: '0' };
  const exposed = (exposure, max_rounds, more) =>
    exact(fight({ exposure, ...more }, {}, { rules: idle, setup: { max_rounds } }));

  test('a moderate shock takes 2 Health and four actions, three of which Athletics can buy back', async () => {
    const shocked = (tactics) => after(fight({}, { exposure: 'moderate-shock' }, { theirs: { tactics } }), [1]);
    expect((await shocked('plain')).them).toMatchObject({ health: 6, lostActions: 4 });
    expect((await shocked('balanced')).them).toMatchObject({ lostActions: 2, athletics: 2 });
  });

  test('fire burns every round until it is put out', async () => {
    const source = fight({ exposure: 'partial-fire' }, {}, { ours: { tactics: { douse: true } } });
    expect((await after(source, [2, 3, 1, 2, 4, 1, 1])).us.health).toBe(4);
  });

  test('an Athletics test avoids it', async () => {
    const source = fight({}, {}, { ours: { exposure: 'nerve-gas', avoid_difficulty: 4 } });
    expect((await after(source, [4, 1])).us.health).toBe(8);
    expect((await after(source, [3, 1])).us.health).toBe(1);
  });

  test('suffocation waits two minutes, drains Athletics, then Health', async () => {
    expect((await exposed('suffocation', 24 + 4, { athletics: 2 }))['us.damage']).toBe(0);
    expect((await exposed('suffocation', 24 + 4 + 3, { athletics: 2 }))['us.damage']).toBe(3);
  });

  test('vacuum deals a die, and knocks out after ten seconds', async () => {
    expect(await exposed('vacuum', 9)).toMatchObject({ 'us.damage': expect.closeTo(3.5), rounds: expect.closeTo(3) });
  });
});
