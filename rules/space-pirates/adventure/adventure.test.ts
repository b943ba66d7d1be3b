import { describe, expect, test } from 'vitest';
import { exact, expectSameNumbers, mistakes, open, played, sample } from '../../../test/kit.ts';
import { pools } from '../../../test/witnesses/space-pirates/faces.ts';

const system = 'space-pirates';
const ann = { name: 'Ann', mercenary: 4, tech: 3, trader: 2 };
const adventure = (party, encounters, more = {}) => ({ system, kind: 'adventure', party, encounters, ...more });
const outcome = async (party, encounters, rolls) =>
  (await played(adventure(party, encounters, { tactics: 'plain' }), pools(rolls))).metrics;

const brawl = { kind: 'combat', against: { members: [{ npc: 'thug' }] } };
const feat = (difficulty, profile = 'mercenary') => ({ kind: 'check', profile, setup: { difficulty }, optional: true });
const ship = { damage_points: 10, shields: 4, aux_energy: 5 };
/** One round against a ship without a pilot. Ann has no pilot's dice either, so she fires first. */
const raid = {
  kind: 'skirmish',
  setup: { max_rounds: 1 },
  against: { damage_points: 9, mercenary: 9 },
  optional: true,
};

describe('one scene gives the numbers of that scene alone', () => {
  const members = [
    { name: 'Pia', pilot: 6, pirate_dice: 1 },
    { name: 'Tom', tech: 6, pirate_dice: 2 },
    { name: 'Gus', mercenary: 6, count: 2, toughness: 2 },
  ];
  const party = { members, ship: { ship: 'hyper-ship', damage: 7 } };
  const enemy = { ship: 'old-cargo-vessel', pirate_dice: 2 };
  const thugs = { members: [{ npc: 'thug', count: 3 }] };

  test.each([
    {
      scene: { kind: 'skirmish', against: enemy },
      alone: { sides: { party: { ...party.ship, pirate_dice: 3 }, enemy } },
    },
    { scene: { kind: 'combat', against: thugs }, alone: { sides: { party: { members }, enemy: thugs } } },
    {
      scene: { kind: 'check', profile: 'tech', setup: { difficulty: 5 } },
      alone: { setup: { name: 'Tom', dice: 6, pirate_dice: 2, difficulty: 5 } },
    },
    {
      scene: { kind: 'repair', setup: { max_attempts: 3 } },
      alone: { setup: { name: 'Tom', tech: 6, pirate_dice: 2, ...party.ship, max_attempts: 3 } },
    },
  ])('$scene.kind', async ({ scene, alone }) => {
    const { own, within } = await expectSameNumbers({ system, kind: scene.kind, ...alone }, party, scene);
    expect(within.success.value).toBe((own.success ?? own['party.win']).value);
  });
});

test('two fights with full recovery between them give the product of their chances', async () => {
  const one = (await exact(adventure({ members: [ann] }, [brawl]))).success;
  const two = (await exact(adventure({ members: [ann] }, [brawl, { rest: 'day' }, brawl]))).success;
  expect(two).toBeCloseTo(one * one, 9);
});

test('two fights with no rest match a count by hand', async () => {
  // One die each: Ann wins outright 1 time in 4, and by a tie 2 in 4, which takes her only point of toughness.
  const duel = { kind: 'combat', against: { members: [{ mercenary: 1 }] } };
  const { success } = await exact(adventure({ members: [{ mercenary: 1, toughness: 1 }] }, [duel, duel]));
  expect(success).toBeCloseTo((1 / 4) * (3 / 4), 9);
});

test('damage, then a repair, match a count by hand', async () => {
  // Two dice do 0, 1 or 2 damage. Two dice repair it 1 time in 4; a failure mends 1 of 2 and none of 1.
  const scenes = [
    { ...raid, against: { damage_points: 9, mercenary: 2 } },
    { kind: 'repair', if: 'party.damage > 0' },
  ];
  const results = await exact(adventure({ members: [{ tech: 2 }], ship: { damage_points: 5 } }, scenes));
  expect(results['Repair.played']).toBeCloseTo(3 / 4, 9);
  expect(results['party.damage']).toBeCloseTo((3 / 4) * (3 / 4), 9);
});

describe('toughness', () => {
  test('carries over in the profile that lost it, and at 0 that profile cannot act', async () => {
    const metrics = await outcome({ members: [ann] }, [feat(4), feat(1, 'tech'), feat(1), brawl], '0/4 1/3');
    expect(metrics).toMatchObject({ 'Check 2.through': 1, 'Check 3.through': 0, 'Combat.enemy.win': 1, success: 0 });
    expect(metrics['party.Ann.down']).toBe(1);
  });

  test('at 0 leaves an unnamed check or repair to the best of those who can act', async () => {
    const members = [ann, { name: 'Bo', tech: 2, toughness: 7 }];
    const spent = feat(4, 'tech');
    const eased = { ...feat(2, 'tech'), setup: { difficulty: 2, bonus: 1 } };
    expect(await outcome({ members }, [spent, eased], '0/3 1/3')).toMatchObject({ 'party.Bo.toughness': 6 });
    const damaged = { members, ship: { ...ship, damage: 1 } };
    expect(await outcome(damaged, [spent, { kind: 'repair' }], '0/3 2/2')).toMatchObject({ 'party.damage': 0 });
    expect(await outcome({ members }, [spent, { ...eased, who: 'Ann' }], '0/3')).toMatchObject({
      'Check 2.through': 0,
    });
  });

  test('at 0 is restored with a pirate die by one who must act', async () => {
    const metrics = await outcome({ members: [{ ...ann, pirate_dice: 1 }] }, [feat(4), brawl], '0/4 2/4 0/4');
    expect(metrics).toMatchObject({ success: 1, 'party.Ann.toughness': 2, 'party.pirate_dice': 0 });
  });

  test.each([
    [[{ rest: 'break' }], 2, 0],
    [[{ rest: 'break', repeat: 3 }, { rest: 'hour' }], 2, 1],
    [[{ rest: 'day' }], 4, 24],
    [[{ rest: 'hour', setup: { length: 12 }, repeat: 2 }], 4, 24],
    [[{ rest: 'day', setup: { length: 9 } }], 7, 216],
  ])('comes back 2 at the one break and 2 a day: %j', async (rests, toughness, hours) => {
    const metrics = await outcome({ members: [{ ...ann, toughness: 7 }] }, [feat(7), ...rests], '0/4');
    expect(metrics).toMatchObject({ 'party.Ann.toughness': toughness, hours });
  });
});

describe('the ship', () => {
  const party = { members: [ann], ship };
  const drained = { ...raid, tactics: { aux: 'agility' } };

  test('keeps its damage, shields and auxiliary energy from battle to battle', async () => {
    const metrics = await outcome(party, [drained, drained], '0/4 3/3 0/3 6/9 0/4 3/3 0/2 1/9');
    expect(metrics).toMatchObject({ 'party.damage': 3, 'party.aux_energy': 0, 'Skirmish 2.party.damage': 1 });
  });

  test('regains 2 shield points and 2 energy an hour, and nothing at a break', async () => {
    const metrics = await outcome(party, [drained, { rest: 'break' }, { rest: 'hour' }], '0/4 3/3 0/3 6/9');
    expect(metrics).toMatchObject({ 'Hour.party.arrival.shields': 0, 'party.shields': 2, 'party.aux_energy': 4 });
    expect(metrics['party.damage']).toBe(2);
  });

  test('is rid of a quirk after the battle', async () => {
    const quirky = { members: [ann], ship: { ...ship, quirks: [{ face: 6, shields: -3, aux_energy: -9 }] } };
    expect(await outcome(quirky, [raid], '1/1 0/4 1/9')).toMatchObject({ 'party.shields': 3, 'party.aux_energy': 5 });
  });

  test('gets no shot from a gunner who has no toughness', async () => {
    expect((await outcome(party, [feat(4), raid], '0/4 0/9'))['Skirmish.enemy.damage']).toBe(0);
  });

  test('ends the adventure if destroyed, even in an optional scene', async () => {
    const metrics = await outcome({ members: [ann], ship: { damage_points: 2 } }, [raid, brawl], '0/4 5/9');
    expect(metrics).toMatchObject({ 'Combat.reached': 0, success: 0 });
  });

  test('is boarded from only after a win by boarding, by pirates who carry their bruises', async () => {
    const scenes = [
      { ...raid, goal: 'board', setup: { max_rounds: 2 } },
      { ...brawl, if: 'Skirmish.party.boarded' },
    ];
    const boarded = await outcome(party, scenes, '0/4 1/4 0/9 0/4 3/4 2/4 0/4');
    expect(boarded).toMatchObject({ 'Combat.played': 1, 'party.Ann.toughness': 2 });
    expect((await outcome(party, scenes, '0/4 1/4 0/9 0/4 2/4 0/9'))['Combat.played']).toBe(0);
  });
});

describe('a post whose holder cannot act', () => {
  const crew = [
    { name: 'Pia', pilot: 6 },
    { name: 'Tom', tech: 6, pilot: 5 },
    { name: 'Gus', mercenary: 6 },
  ];
  const ed = { name: 'Ed', pilot: 3, tech: 2, mercenary: 4, toughness: 6 };
  const play = (members, scenes, rolls) =>
    played(adventure({ members, ship }, scenes, { tactics: 'plain' }), pools(rolls));

  test('goes to the best member who is free and can act', async () => {
    const members = [...crew, { name: 'Di', pilot: 1 }, ed];
    const { lines } = await play(members, [feat(4, 'pilot'), raid], '0/6 1/3 0/6 0/3 0/9');
    expect(lines).toContain('Pia has no toughness left, so Ed stands in at the helm.');
    const drained = { ...raid, tactics: { aux: 'shields' } };
    const { metrics } = await play(members, [feat(4, 'tech'), drained], '0/6 1/6 0/6 2/2 0/6 0/9');
    expect(metrics['party.aux_energy']).toBe(3);
  });

  test('stays empty if the scene names the holder, or nobody is free', async () => {
    const rolls = '0/6 0/6 0/9';
    const named = await play([...crew, ed], [feat(4, 'pilot'), { ...raid, pilot: 'Pia' }], rolls);
    const short = await play(crew, [feat(4, 'pilot'), raid], rolls);
    for (const { lines } of [named, short]) expect(lines).toContain('party dodges with 0 dice: 0 hits.');
  });

  test('takes no stand-in who has no dice for it, and who could fire', async () => {
    const members = [...crew, { ...ed, pilot: 0 }];
    const { lines } = await play(members, [feat(4, 'pilot'), feat(4), raid], '0/6 0/6 0/4 0/9');
    expect(lines).toContain('Gus has no toughness left, so Ed stands in at a gun.');
  });

  test("at a gun passes on the gunner's part in boarding, and its bruises", async () => {
    const boarding = { ...raid, goal: 'board' };
    const { metrics, lines } = await play([...crew, ed], [feat(4), boarding], '0/6 1/6 0/4 2/4 0/6 0/9');
    expect(lines).toContain('Ed falls short by 1 and has 5 toughness left.');
    expect(metrics).toMatchObject({ 'party.Ed.toughness': 5, 'party.Gus.toughness': 0 });
  });
});

describe('a replay', () => {
  const linesOf = async (scenes, rolls) =>
    (await played(adventure({ members: [ann], ship }, scenes, { tactics: 'plain' }), pools(rolls))).lines;
  const stalemate = 'Neither side has won by the last round: a stalemate.';

  test('tells the toughness that is really lost', async () => {
    expect(await linesOf([feat(7)], '0/4')).toContain('Ann loses 4 toughness and has none left.');
  });

  test('tells who sits out a conflict', async () => {
    expect(await linesOf([feat(4), brawl], '0/4')).toContain('Ann has no toughness left and sits this out.');
  });

  test('tells of each empty post', async () => {
    const scenes = [feat(4), feat(4, 'tech'), feat(4, 'pilot'), { ...raid, goal: 'board' }];
    expect(await linesOf(scenes, '0/4 0/3 0/9')).toEqual(
      expect.arrayContaining([
        'Ann has no toughness left, so the post at the helm stays empty.',
        'Ann has no toughness left, so the post at the power controls stays empty.',
        'Ann has no toughness left, so the post at a gun stays empty.',
        'Ann has no toughness left to board with.',
      ]),
    );
  });

  test('closes a scene that is a stalemate, and no other draw, by saying so', async () => {
    expect((await linesOf([raid], '0/4 0/9')).at(-1)).toBe(stalemate);
    const stubborn = { members: [{ npc: 'thug', pirate_dice: 1 }], tactics: { escalate: true } };
    const scuffle = { ...brawl, setup: { max_rounds: 1 }, against: stubborn };
    expect((await linesOf([scuffle], '1/4 0/4')).at(-1)).toBe(stalemate);
    const bomb = { damage_points: 1, mercenary: 9, effects: [{ when: 'destroyed', do: 'enemy.damage_points = 0' }] };
    expect(await linesOf([{ ...raid, against: bomb }], '1/4')).not.toContain(stalemate);
  });
});

test('pirate dice spent in a battle are gone for the next scene', async () => {
  const party = { members: [{ ...ann, pirate_dice: 1 }, { pirate_dice: 2 }], ship };
  const metrics = await outcome(party, [{ ...raid, gunners: ['Ann'], tactics: { spend: 2 } }], '0/8 0/9');
  expect(metrics['party.pirate_dice']).toBe(1);
});

test('default tactics keep pirate dice back when more scenes follow', async () => {
  const party = { members: [{ ...ann, mercenary: 6, pilot: 6, pirate_dice: 3 }], ship: 'hyper-ship' };
  const skiff = { kind: 'skirmish', against: { damage_points: 15, pilot: 4, mercenary: 4 } };
  const mugging = { ...brawl, setup: { attacker: 'enemy' } };
  for (const first of [feat(2), mugging, skiff]) {
    const spent = async (...later) => {
      const results = await sample(adventure(party, [{ ...first, name: 'First' }, ...later]), { trials: 2000 });
      return results['First.pirate_dice'] ?? results['First.party.pirate_dice'];
    };
    expect((await spent(brawl)).high, first.kind).toBeLessThan((await spent()).low);
  }
});

test('a lost haggle leaves the party free to go on, and a lost brawl does not', async () => {
  const haggle = { kind: 'combat', setup: { profile: 'trader' }, against: { members: [{ trader: 1 }] } };
  const metrics = await outcome({ members: [ann] }, [haggle, brawl, feat(1)], '0/2 1/1 0/4 1/4');
  expect(metrics).toMatchObject({ 'Combat 2.played': 1, 'Check.reached': 0 });
});

test('a scene is refused a ship that the party lacks, an unknown member and what carries over', async () => {
  const scenes = [raid, { ...brawl, who: ['Anne'] }, { ...feat(1), setup: { difficulty: 1, toughness: 9 } }];
  const found = (await mistakes(adventure({ members: [ann] }, scenes))).join('\n');
  expect(found).toMatch(/needs a ship/);
  expect(found).toMatch(/did you mean "Ann"/);
  expect(found).toMatch(/toughness does not apply/);
});

test.each([
  ['dice', { ...feat(1), setup: { difficulty: 1, dice: 9 } }],
  ['tech', { kind: 'repair', setup: { tech: 9 } }],
  ['reliability', { kind: 'repair', setup: { reliability: 1 } }],
])("a scene cannot replace the party's own %s", async (key, scene) => {
  expect(await mistakes(adventure({ members: [ann], ship }, [scene]))).toEqual([
    expect.stringContaining(`${key} does not apply`),
  ]);
});

describe("a member's own effects", () => {
  test('go with whoever stands in', async () => {
    const knack = (dice, points) => [
      { when: 'before-check', do: `dice += ${dice}` },
      { when: 'repaired', do: `points = ${points}` },
    ];
    const members = [
      { ...ann, effects: knack(1, 1) },
      { name: 'Bo', tech: 2, effects: knack(5, 3) },
    ];
    const party = { members, ship: { ...ship, damage: 4 } };
    expect(await outcome(party, [{ kind: 'repair' }], '2/4')).toMatchObject({ 'party.damage': 3 });
    expect(await outcome(party, [feat(4, 'tech'), { kind: 'repair' }], '0/4 2/7')).toMatchObject({ 'party.damage': 1 });
  });

  test('that need an enemy are left out of a check', async () => {
    const members = [{ ...ann, effects: [{ when: 'hurt', do: 'enemy.toughness -= 1; loss = 0' }] }];
    expect(await outcome({ members }, [feat(1)], '0/4')).toMatchObject({ 'party.Ann.toughness': 3 });
  });

  test('that are left out are warned of once, if their owner may roll', async () => {
    const bo = { ...ann, name: 'Bo', effects: [{ name: 'Thorns', when: 'hurt', do: 'enemy.toughness -= 1' }] };
    const party = { members: [ann, bo], ship: { ...ship, damage: 4 } };
    const warnings = async (...scenes) => (await open(adventure(party, scenes))).warnings;
    const leftOut = ['Bo\'s effect "Thorns" is left out of a check or repair: unknown value "enemy.toughness".'];
    expect(await warnings(brawl, feat(1), feat(2))).toEqual(leftOut);
    expect(await warnings({ kind: 'repair' })).toEqual(leftOut);
    expect(await warnings(brawl, { ...feat(1), who: 'Ann' })).toEqual([]);
  });
});
