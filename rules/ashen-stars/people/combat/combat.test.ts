import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exact, played, sample } from '../../../../test/kit.ts';
import { after, fight, KILL, SCUFFLE } from '../../../../test/kits/ashen-stars-combat.ts';

test("the moleman fight goes as in the book, down to the Autonomic Avenger's spare point", async () => {
  const laser = { athletics: 6, scuffling: 6, scuffling_pattern: [3, 2], weapon: 'baton', gun: 'none' };
  const moleman = { health: 7, scuffling: 12, scuffling_damage: 2, hit_threshold: 4, gun: 'none' };
  const source = fight({ ...laser, gear: ['deflector', 'autonomic-avenger'] }, moleman, {
    setup: { aggressor: 'them' },
    theirs: { tactics: { spend: 2 } },
  });
  expect(await after(source, [2, 4, 3, 5])).toMatchObject({ us: { health: 2 }, them: { health: 2 } });
  const { us, them, needed, metrics } = await after(source, [2, 4, 3, 5, 5, 2, 3, 2, 4, 3, 6, 2, 6]);
  expect(needed).toEqual([4, 4, 4, 5, 4, 5]);
  expect([us.health, us.scuffling, them.health]).toEqual([-7, 1, -6]);
  expect(metrics).toMatchObject({ draw: 1, 'ending.mutual': 1 });
});

test.each([1, 2, 3, 5])('under nld_hits: %i it takes that many sure hits to drop someone', async (nld_hits) => {
  const sides = {
    us: { members: [{ boost: 9 }], tactics: { attack: 'shooting', setting: 'nld' } },
    them: { members: [{ gun: 'none', scuffling_damage: -9 }] },
  };
  const odds = await exact({ system: 'ashen-stars', kind: 'combat', tactics: 'plain', rules: { nld_hits }, sides });
  expect(odds.rounds).toBeCloseTo(nld_hits, 9);
});

describe('hitting', () => {
  test.each([
    ['Athletics below 8', {}, { athletics: 7 }, {}, 3],
    ['Athletics 8', {}, {}, {}, 4],
    ['a tavak', {}, { species: 'tavak' }, {}, 5],
    ['the exposed', {}, {}, { theirs: { cover: 'exposed' } }, 3],
    ['full cover', {}, {}, { theirs: { cover: 'full' } }, 5],
    ['full cover in a scuffle', { gun: 'none' }, {}, { theirs: { cover: 'full' } }, 4],
    ['a deflector in a scuffle', { gun: 'none' }, { gear: ['deflector'] }, {}, 5],
    ['a deflector under fire', {}, { gear: ['deflector'] }, {}, 4],
    ['anyone, with an Ocular Input Analyzer,', { gear: ['ocular-input-analyzer'] }, {}, {}, 3],
  ])('%s needs the right result', async (_, us, them, more, threshold) => {
    expect((await after(fight(us, them, more), [1])).needed).toEqual([threshold]);
  });

  test('surprise adds 2 in the first round only', async () => {
    expect((await after(fight({}, {}, { setup: { surprise: 'them' } }), [1, 1, 1])).needed).toEqual([6, 4, 4]);
  });

  test("an ambush is the players' test, against Alertness or Stealth", async () => {
    const lion = { npc: 'apex-predator-lion' };
    expect((await after(fight({}, lion, { setup: { ambush: 'us' } }), [5, 1, 1])).needed).toEqual([4, 6]);
    expect((await after(fight({}, lion, { setup: { ambush: 'them' } }), [4, 1, 1])).needed).toEqual([6, 4]);
  });

  test('without an aggressor the higher pool goes first, then the first side', async () => {
    const first = async (shooting) => {
      const source = fight({ name: 'A', shooting: 3 }, { name: 'B', shooting }, { setup: { aggressor: undefined } });
      return (await after(source, [1])).lines[0][0];
    };
    expect([await first(3), await first(4)]).toEqual(['A', 'B']);
  });

  test('a pistol must close to 25 metres while a rifle fires', async () => {
    const { lines } = await after(fight({}, { gun: 'disruption-rifle' }, { setup: { range: 60 } }), [1, 1, 1]);
    expect(lines.filter((line) => line.includes('closes')).join()).toMatch(/40 metres.*20 metres\.$/);
  });

  test('a Handgun adds 2 to its first shot only', async () => {
    const { lines } = await after(fight({ gear: ['handgun'] }, {}), [1, 1, 1]);
    expect([lines[1], lines[5]]).toEqual(['That is 3 against 4: a miss.', 'That is 1 against 4: a miss.']);
  });

  test('an Attack Pattern rises by 1 after a miss', async () => {
    const { us } = await after(fight({ shooting: 12, shooting_pattern: [2, 4] }, {}), [1, 1, 1]);
    expect(us.shooting).toBe(12 - 2 - 5);
  });

  test('a Fritz-baton knocks out a deflector', async () => {
    const source = fight({ weapon: 'fritz-baton', gun: 'none' }, { gear: ['deflector'] });
    expect((await after(source, [5, 1, 1, 1])).needed).toEqual([5, 4, 4]);
  });

  test('SlickSkin gains what the opponent spends', async () => {
    const source = fight({ scuffling: 5, gun: 'none' }, { gear: ['slickskin'] }, { ours: { tactics: { spend: 2 } } });
    expect((await after(source, [1])).them.scuffling).toBe(2);
  });
});

describe('damage on a die of 4', () => {
  test.each([
    ['a fist', {}, {}, { ours: SCUFFLE }, 3],
    ['a sword against armour', { weapon: 'sword' }, { armor: 2 }, { ours: SCUFFLE }, 3],
    ['Popclaws', { gear: ['popclaws'] }, {}, { ours: SCUFFLE }, 5],
    ["a Motobooster's kick", { gear: ['motobooster'] }, {}, { ours: SCUFFLE }, 4],
    ["a tavak's claws", { species: 'tavak' }, {}, { ours: SCUFFLE }, 5],
    ['a stat block given a knife', { npc: 'jaggar-knight', weapon: 'knife' }, {}, { ours: SCUFFLE }, 4],
    ['a pistol at point blank', { shooting: 1 }, {}, { ours: KILL, setup: { point_blank: true } }, 7],
    ['a pistol on a lipovore', { shooting: 1 }, { npc: 'lipovore' }, { ours: KILL }, 3],
    ["a pistol on a sh'ard", { shooting: 1 }, { npc: 'shard' }, { ours: KILL }, 0],
    ["a firearm on a sh'ard", { gun: 'ancient-firearm' }, { npc: 'shard' }, {}, 1],
    ['a floor under armour', {}, { armor: 9 }, { ours: SCUFFLE, rules: { min_damage: 1 } }, 1],
  ])('%s', async (_, us, them, more, damage) => {
    expect((await after(fight(us, them, more), [6, 4])).metrics['them.damage']).toBe(damage);
  });
});

describe('injury', () => {
  test('straining by 1 at -2 makes the Consciousness roll certain', async () => {
    const source = fight({ gun: 'none' }, { health: 3 }, { theirs: { tactics: { strain: 2 } } });
    expect((await after(source, [6, 6, 1])).them).toMatchObject({ health: -3, down: false });
  });

  test('a minor creature dies at 0 Health, unless disruption did it', async () => {
    const dog = { npc: 'pack-predator-dog' };
    expect((await after(fight({ gun: 'none' }, dog), [6, 4])).them).toMatchObject({ down: true, dead: true });
    expect((await after(fight({ shooting: 1 }, dog, { ours: KILL }), [6, 4])).them).toMatchObject({
      down: true,
      dead: false,
    });
  });

  test('an insureshield drops but never kills', async () => {
    const { them } = await after(fight({ scuffling_damage: 20, gun: 'none', gear: ['insureshield'] }, {}), [6, 6]);
    expect(them).toMatchObject({ down: true, dead: false, health: -5 });
  });

  test('the free blow follows a drop to 0', async () => {
    const source = fight({ gun: 'none' }, { health: 5 }, { rules: { free_blow: true } });
    expect((await after(source, [6, 6, 3, 6])).them.health).toBe(-2);
  });

  test('a medic gives up an attack to heal 2 Health a point', async () => {
    const source = fight({ gun: 'none' }, [{}, { medic: 5 }], { theirs: { tactics: { first_aid_at: 4 } } });
    const { theirs } = await after(source, [6, 6, 1, 1]);
    expect([theirs[0].health, theirs[1].medic]).toEqual([8, 2]);
  });

  test('a Keratinized Epidermis ignores one blow, then takes 2 off', async () => {
    const { them } = await after(fight({ gun: 'none' }, { gear: ['keratinized-epidermis'] }), [6, 6, 1, 6, 6]);
    expect(them.health).toBe(5);
  });

  test('Refractive Skin turns Athletics into Health', async () => {
    const { them } = await after(fight({ shooting: 1 }, { gear: ['refractive-skin'] }, { ours: KILL }), [6, 4]);
    expect([them.health, them.athletics]).toEqual([8, 3]);
  });

  test('Regenerate restores 2 a round', async () => {
    expect((await after(fight({ gun: 'none' }, { gear: ['regenerate'] }), [6, 6, 1, 1])).them.health).toBe(5);
  });

  test('a Berserker fights on when wounded, and gets one last turn when killed', async () => {
    const source = fight({ scuffling_damage: 10, gun: 'none' }, { gear: ['berserker'], gun: 'none' });
    expect((await after(source, [6, 5])).them).toMatchObject({ health: -7, standing: true, scuffling: 15 + 8 });
    const { metrics } = await played(source, [6, 5, 1, 6, 1, 4, 2]);
    expect(metrics).toMatchObject({ 'us.damage': 2 - 1 + 4, 'them.deaths': 1 });
  });

  test('a tavak who sees a comrade wounded may go into a frenzy, and shoots to kill', async () => {
    const source = fight({ scuffling_damage: 10, gun: 'none' }, [{}, { species: 'tavak' }]);
    const { us, needed } = await after(source, [6, 5, 3, 6, 2, 1]);
    expect([us.health, needed[2]]).toEqual([5, 3]);
  });
});

describe('NLD', () => {
  test('a popper stops one hit, the next lowers Hit Threshold, and the third drops', async () => {
    const { them, needed } = await after(fight({}, { poppers: 1 }), [6, 1, 6, 1, 3]);
    expect([needed[2], needed[4], them.down, them.health]).toEqual([4, 3, true, 8]);
  });

  test('one hit drops Health 3, and starred Health under the ruling', async () => {
    expect((await after(fight({}, { npc: 'gangster' }), [6])).them.down).toBe(true);
    expect((await after(fight({}, { npc: 'thug' }), [6])).them.down).toBe(false);
    expect((await after(fight({}, { npc: 'thug' }, { rules: { starred_health: 'one-hit' } }), [6])).them.down).toBe(
      true,
    );
  });

  test('without a point to switch, the gun stays on NLD; a tavak needs none', async () => {
    expect((await after(fight({}, {}, { ours: KILL }), [6])).them.nulled).toBe(true);
    expect((await after(fight({ species: 'tavak' }, {}, { ours: KILL }), [6, 1])).them.health).toBe(6);
  });

  test('a Frequency Transducer turns lethal fire into NLD', async () => {
    const { them } = await after(fight({ shooting: 1 }, { gear: ['frequency-transducer'] }, { ours: KILL }), [6]);
    expect(them).toMatchObject({ nulled: true, health: 8 });
  });

  test('a grenade nulls its target and whoever fails to dodge', async () => {
    const source = fight({ grenades: 1 }, { npc: 'gangster', count: 3 }, { ours: { tactics: { grenade_at: 1 } } });
    expect((await after(source, [3, 3, 4])).theirs.map(({ down }) => down)).toEqual([true, true, false]);
  });

  test.each([
    ['crick-cracker', { poppers: 3 }, { poppers: 0, nulled: false }],
    ['aversionizer', {}, { standing: false, down: false }],
    ['beaconator', {}, { marks: { beaconed: true } }],
    ['serenitizer-sensei', {}, { marks: { softened: true } }],
  ])('a %s works on a hit', async (accessory, them, outcome) => {
    expect((await after(fight({ gear: [accessory] }, them), [6])).them).toMatchObject(outcome);
  });

  test('only one accessory works on a shot', async () => {
    const { needed } = await after(fight({ gear: ['distractor-beam', 'beaconator'] }, {}), [6, 1, 1]);
    expect(needed).toEqual([4, 5, 3]);
  });

  test('a Serenitizer Archer takes away the lethal setting', async () => {
    const { us } = await after(fight({ gear: ['serenitizer-archer'] }, { shooting: 4 }, { theirs: KILL }), [6, 6]);
    expect(us).toMatchObject({ nulled: true, health: 8 });
  });

  test('an arc zapper nulls the next foe on an odd die', async () => {
    const source = fight({ shooting: 1, gear: ['arc-zapper'] }, [{}, {}], { ours: KILL });
    expect((await after(source, [6, 1, 3])).theirs[1].nulled).toBe(true);
    expect((await after(source, [6, 1, 4])).theirs[1].nulled).toBe(false);
  });

  test('typical gear counts only under the ruling, and leaves the printed Hit Threshold alone', async () => {
    const hit = (npc_gear) => after(fight({ gun: 'none' }, { npc: 'mercenary' }, { rules: { npc_gear } }), [6, 6]);
    expect(await hit('all')).toMatchObject({ needed: [4], them: { health: 8, grenades: 2, poppers: 1 } });
    expect(await hit('poppers')).toMatchObject({ them: { health: 3, grenades: 0, poppers: 1 } });
    expect((await hit('none')).them.poppers).toBe(0);
  });
});

describe('flight', () => {
  const rout = (pursue) =>
    fight({}, { npc: 'gangster', count: 2 }, { ours: { tactics: { pursue } }, theirs: { tactics: { flee_at: 1 } } });

  test('a side that flees unpursued loses at once', async () => {
    expect((await played(rout(false), [6, 1])).metrics).toMatchObject({ 'us.win': 1, 'ending.fled': 1, rounds: 1 });
  });

  test('a chase is an Athletics contest, and the caught fight on', async () => {
    expect((await played(rout(true), [6, 1, 4, 3])).metrics['ending.fled']).toBe(1);
    expect((await played(rout(true), [6, 1, 3, 6])).metrics).toMatchObject({ 'ending.beaten': 1, 'them.all_down': 1 });
  });
});

test('an effect that takes Health drops its victim', async () => {
  const effects = [{ when: 'before-strike', do: 'enemy.health -= 20' }];
  expect((await played(fight({ effects }, {}), [1])).metrics).toMatchObject({ 'us.win': 1, 'them.deaths': 1 });
});

test("a weapon's effects work for whoever carries it", async () => {
  const effects = [{ when: 'deals-damage', if: 'attack == scuffle', do: 'damage += margin' }];
  const source = {
    ...fight({ weapon: 'vibroblade', gun: 'none' }, {}),
    weapons: { vibroblade: { from: 'sword', effects } },
  };
  expect((await after(source, [6, 1])).them.health).toBe(4);
});

test('one against one is solved exactly, as sampling finds it', async () => {
  const npcs = fc.constantFrom('gangster', 'thug', 'apex-predator-lion', 'nanogon-humanoid', 'lipovore');
  const property = fc.asyncProperty(npcs, fc.nat(8), async (npc, shooting) => {
    const source = { ...fight({ shooting, scuffling: 3 }, { npc }), tactics: 'balanced' };
    const [solved, sampled] = [await exact(source), await sample(source, { trials: 4000 })];
    expect(Math.abs(solved['us.win'] - sampled['us.win'].value)).toBeLessThan(0.035);
  });
  await fc.assert(property, { seed: 1, numRuns: 5 });
});
