import { describe, expect, test } from 'vitest';
import { exact, open, played, sample, told } from '../../../test/kit.ts';
import { ALONE, adventure, biter, GUN, NIKO, result } from '../../../test/kits/death-in-space-adventure.ts';

describe('what carries over', () => {
  const TWO = {
    members: [
      { name: 'Niko', hp: 1, tec: 3 },
      { name: 'Isa', hp: 9, tec: 1, svy: 2 },
    ],
  };
  const ambush = biter({ setup: { first: 'enemy' } });
  /** The biter fells Niko, who makes a death check, and Isa finishes it. */
  const fallOfNiko = (deathCheck) => [12, deathCheck, 12, 1, 1];

  test('the unconscious sit out the next fight, and a night wakes them; the dead stay dead', async () => {
    const next = await result(adventure(TWO, [ambush, biter({ name: 'B' })]), [...fallOfNiko(12), 12, 1, 1]);
    expect(next).toMatchObject({ 'party.Niko.down': 1, 'B.party.Niko.down': 0, 'B.party.arrival.able': 1, success: 1 });
    const rested = adventure(TWO, [ambush, { rest: 'night' }]);
    expect(await result(rested, [...fallOfNiko(12), 1])).toMatchObject({ 'party.able': 2 });
    expect(await result(rested, fallOfNiko(11))).toMatchObject({ 'party.able': 1, 'party.deaths': 1 });
  });

  test('the best of the others makes the check of one who is down', async () => {
    const scenes = [ambush, { kind: 'check', ability: 'tec' }];
    expect(await result(adventure(TWO, scenes), [...fallOfNiko(12), 10])).toMatchObject({
      success: 0,
      'party.void_points': 1,
    });
  });

  test.each([{}, { vacuum: true }, { drug: 'cyochrome-pe' }])(
    'someone unconscious has no conscious time without air, given %j',
    async (more) => {
      const air = { name: 'Air', kind: 'check', who: 'Niko', setup: { test: 'suffocation', rescue: 2, ...more } };
      const faces = [...fallOfNiko(12), ...('drug' in more ? [20] : []), 1, 11];
      const { metrics, lines } = await played(adventure(TWO, [ambush, air]), faces);
      expect(lines).toContain('Niko is unconscious, and nobody can stand in.');
      expect(lines).toContain('Niko is out of air, and will last 1 min before the BDY checks begin.');
      expect(metrics).toMatchObject({ 'Air.fatal': 1, 'Air.through': 0 });
    },
  );

  test.each(['infection', 'suffocation'])(
    "a dead member's %s check is not passed, and does not hold the others up",
    async (test) => {
      const peril = { name: 'Peril', kind: 'check', who: 'Niko', setup: { test } };
      const { metrics, lines } = await played(adventure(TWO, [ambush, peril]), fallOfNiko(11));
      expect(lines).toContain('Niko is dead, so there is no check to make.');
      expect(metrics).toMatchObject({ 'Peril.success': 0, 'Peril.through': 1, 'Peril.fatal': 0, success: 1 });
    },
  );

  test("a stubborn punk's rerolls last for the whole adventure", async () => {
    const party = { members: [{ name: 'Punk', stubborn: true }] };
    const checks = [{ kind: 'check', ability: 'tec', optional: true, repeat: 3, tactics: { reroll: 'first-failure' } }];
    const chances = async (rules) => {
      const metrics = await result({ ...adventure(party, checks), rules }, [1, 20, 1, ...(rules ? [20] : []), 1]);
      return [1, 2, 3].map((n) => metrics[`Check ${n}.through`]);
    };
    expect(await chances()).toEqual([1, 0, 0]);
    expect(await chances({ stubborn_rerolls: 2 })).toEqual([1, 1, 0]);
  });

  test('someone idle takes the station of one who is down', async () => {
    const party = {
      members: [{ ...TWO.members[0], station: GUN }, TWO.members[1]],
      ship: 'starting-station',
      modules: [GUN],
    };
    const raid = { kind: 'skirmish', setup: { first: 'party' }, against: { frame: 10, crew: [{}] } };
    const { metrics, lines } = await played(adventure(party, [ambush, raid]), [...fallOfNiko(12), 10, 1, 6]);
    expect(lines).toContain('Isa stands in for Niko.');
    expect(metrics.success).toBe(1);
  });

  test.each([
    ['check', 'after-check', { kind: 'check', ability: 'tec' }, [10]],
    [
      'station',
      'after-crew-roll',
      { kind: 'skirmish', setup: { first: 'party' }, against: { frame: 10, crew: [{}] } },
      [10, 1, 6],
    ],
  ])('one who stands in at a %s brings their own effects', async (_, when, scene, faces) => {
    const [niko, isa] = TWO.members.map((member) => ({
      ...member,
      effects: [{ name: `Knack of ${member.name}`, when, do: 'roll += 1' }],
    }));
    const party = { members: [{ ...niko, station: GUN }, isa], ship: 'starting-station', modules: [GUN] };
    const knacks = async (...script) => {
      const { lines } = await played(...script);
      return lines.filter((line) => line.startsWith('Knack'));
    };
    const stoodIn = await knacks(adventure(party, [ambush, scene]), [...fallOfNiko(12), ...faces]);
    // In the fight Niko's is on the death check.
    expect(stoodIn.slice(when === 'after-check' ? 1 : 0)).toEqual([expect.stringContaining('Knack of Isa (Isa)')]);
    expect(await knacks(adventure(party, [scene]), faces)).toEqual([expect.stringContaining('Knack of Niko (Niko)')]);
  });

  test("an effect that needs a fight's values is warned of wherever its owner may make a check", async () => {
    const effects = [
      { when: 'after-check', if: 'self.hp < 3', do: 'roll += 1' },
      { when: 'after-check', do: 'roll += 1' },
      { when: 'hit', do: 'damage += 1' },
    ];
    const party = { members: [TWO.members[0], { ...TWO.members[1], effects }] };
    const warnings = async (scene) => (await open(adventure(party, [ambush, scene]))).warnings;
    expect(await warnings({ kind: 'check', ability: 'tec', who: 'Niko' })).toEqual([
      'Isa\'s effect on after-check is left out of a check: unknown value "self.hp".',
    ]);
    expect(await warnings({ kind: 'check', who: 'Niko', setup: { test: 'infection' } })).toEqual([]);
  });

  test.each([
    [
      "a member's",
      '[{ when: check-passed, do: self.void_points += 1 },\n  { when: hit, do: damage += self.luck }]',
      '[]',
      6,
    ],
    ["the party's", '[]', '[{ when: hit, do: damage += 1 },\n  { when: after-check, do: roll += self.hp }]', 7],
  ])('a mistake in %s effect is placed there, whichever scene finds it', async (_, own, shared, line) => {
    const text = [
      'system: death-in-space',
      'kind: adventure',
      'encounters: [{ kind: combat, against: { members: [{ npc: the-gang }] } }, { kind: check, ability: tec }]',
      'party: {',
      `  members: [{ name: Niko, effects: ${own} }],`,
      `  effects: ${shared} }`,
    ].join('\n');
    await expect(open(text)).rejects.toThrow(new RegExp(`^[^:]*:${line}:\\d+: unknown value`));
  });

  test('one who stands in is hindered by their own load, and by no other', async () => {
    const choking = { kind: 'check', who: 'Niko', setup: { test: 'suffocation', ability: -20, rescue: 99 } };
    const passes = async (...loads) => {
      const members = TWO.members.map((member, at) => ({ ...member, load: loads[at] }));
      return (await exact(adventure({ members }, [choking, { name: 'Lock', kind: 'check', ability: 'tec' }])))[
        'Lock.through'
      ];
    };
    expect([await passes(30, 0), await passes(0, 30)]).toEqual([expect.closeTo(1 / 2), expect.closeTo(1 / 4)]);
  });

  test('void points carry over', async () => {
    const check = (name) => ({ name, kind: 'check' });
    const metrics = await result(
      adventure(ALONE, [check('One'), check('Two'), biter({ name: 'Three' })]),
      [1, 1, 12, 1, 1],
    );
    expect(metrics).toMatchObject({
      'Two.void_points': 2,
      'Three.party.arrival.void_points': 2,
      'party.void_points': 2,
    });
  });

  test('ammunition and weapon wear carry over, and can be bought and repaired', async () => {
    const party = { members: [{ ...NIKO, shots: 1, clips: 1 }], components: 2, holos: 100 };
    const fight = [11, 1, 1, 1];
    expect(await result(adventure(party, [biter()]), fight)).toMatchObject({
      'party.ammunition': 5,
      'party.weapon_wear': 1,
    });
    const scenes = [biter(), { rest: 'night', setup: { restock: true } }, { kind: 'repair', weapon_of: 'Niko' }];
    expect(await result(adventure(party, scenes), [...fight, 3])).toMatchObject({
      'party.ammunition': 10,
      'party.weapon_wear': 0,
      'party.components': 1,
      'party.holos': 75,
      cost: 25,
    });
  });

  test('a corruption from a check can make the wounds of a later fight worse', async () => {
    const party = { members: [{ name: 'Niko', hp: 5, void_points: 2 }] };
    const scenes = [{ kind: 'check', ability: 'tec', optional: true, tactics: { spend_void_at: 1 } }, ambush];
    const metrics = await result(adventure(party, scenes), [1, 1, 1, 11, 12, 12, 1, 1]);
    expect(metrics).toMatchObject({ 'party.corruptions': 1, 'party.void_points': 1, 'party.hp': 3 });
  });

  test('a corruption in a fight is carried on', async () => {
    const party = { members: [{ name: 'Niko', hp: 5, void_points: 2 }] };
    const scenes = [biter({ tactics: { spend_void_at: 2 } })];
    const metrics = await result(adventure(party, scenes), [1, 1, 1, 5, 1, 1, 12, 1, 1]);
    expect(metrics).toMatchObject({ 'party.corruptions': 1, 'party.void_points': 1 });
  });

  test('a night heals 1d8 + BDY, and at least 1', async () => {
    const night = (bdy) => adventure({ members: [{ name: 'Niko', hp: 20, wounds: 15, bdy }] }, [{ rest: 'night' }]);
    expect(await result(night(2), [4])).toMatchObject({ 'party.hp': 11, hours: 8 });
    expect(await result(night(-3), [2])).toMatchObject({ 'party.hp': 6 });
  });

  test('frame recovery is rolled once for the same damage, a safe haven restores all, and a wreck gets neither', async () => {
    const ship = { ...ALONE, ship: 'hauler', frame: 20 };
    const twice = [{ rest: 'frame-recovery' }, { rest: 'night' }];
    expect(await result(adventure(ship, twice), [3])).toMatchObject({ 'party.frame': 50 });
    expect(await result(adventure(ship, twice, { rules: { recovery_repeats: true } }), [3, 1])).toMatchObject({
      'party.frame': 60,
    });
    expect(await result(adventure(ship, [{ rest: 'safe-haven' }]), [])).toMatchObject({ 'party.frame': 100 });
    expect(await result(adventure({ ...ship, condition: 0 }, [{ rest: 'safe-haven' }]), [])).toMatchObject({
      'party.frame': 20,
    });
  });

  test('a roll for frame recovery takes as long in a repair as in a rest', async () => {
    const hours = async (scene, faces, rules = {}) =>
      (await result(adventure({ ...ALONE, ship: 'hauler', frame: 20 }, [scene], { rules }), faces)).hours;
    const job = { kind: 'repair', setup: { job: 'recover', rests: 3 } };
    expect(await hours({ rest: 'frame-recovery' }, [3])).toBe(3);
    expect(await hours(job, [3])).toBe(3);
    expect(await hours(job, [3, 6], { recovery_repeats: true })).toBe(6);
  });

  test('a boarder who drifts off is lost for the later scenes', async () => {
    const members = [
      { name: 'Niko', station: 'thrower' },
      { name: 'Isa', station: 'boarder' },
    ];
    const party = { members, ship: 'starting-station', output: 7, modules: ['thrower'] };
    const raid = {
      kind: 'skirmish',
      goal: 'survive',
      setup: { first: 'party', max_rounds: 1 },
      against: { crew: [{}] },
    };
    const metrics = await result(adventure(party, [raid, { rest: 'safe-haven' }]), [2, 6]);
    expect(metrics).toMatchObject({ 'party.Isa.dead': 1, 'party.able': 1 });
  });

  test.each([
    [{}, 10],
    [{ revived_frame: 40 }, 40],
  ])('under the rules %j, a ship repaired from 0 frame has %i', async (rules, frame) => {
    const wreck = adventure({ ...ALONE, ship: 'hauler', frame: 0 }, [{ kind: 'repair' }], { rules });
    expect((await sample(wreck, { trials: 20 }))['party.frame'].value).toBe(frame);
  });

  test('salvaged parts go into the next repair', async () => {
    const scenes = [
      { kind: 'repair', setup: { job: 'dismantle', ship: 'nano-pod', condition: 1 } },
      { kind: 'repair' },
    ];
    const metrics = await result(adventure({ ...ALONE, ship: 'hauler', condition: 4 }, scenes), [1, 2, 3, 4]);
    expect(metrics).toMatchObject({ 'party.vehicle_parts': 1, 'party.condition': 5, cost: 0, hours: 9 });
  });

  test('a module damaged by a disaster stays out of use until a repair', async () => {
    const party = { members: [{ name: 'Niko', station: GUN }], ship: 'starting-station', modules: [GUN], frame: 60 };
    const raid = { kind: 'skirmish', optional: true, setup: { first: 'enemy', max_rounds: 1 } };
    const hit = { ...raid, against: { modules: [GUN], crew: [{ station: GUN, pc: false }] } };
    const shot = { ...raid, name: 'Shot', against: { crew: [{}] } };
    expect(await result(adventure(party, [hit, shot]), [11, 1, 11, 6])).toMatchObject({ 'Shot.enemy.damage': 0 });
    const mended = await result(adventure(party, [hit, { kind: 'repair' }, shot]), [11, 1, 11, 6, 5, 11, 1, 6]);
    expect(mended).toMatchObject({ 'Shot.enemy.damage': 10 });
  });

  test('fuel carries over from a voyage, and is bought back as far as the holos go', async () => {
    const scenes = [
      { kind: 'voyage', setup: { weeks: '1', launch: 'high' } },
      { rest: 'safe-haven', setup: { refuel: true } },
    ];
    const metrics = await result(adventure({ ...ALONE, ship: 'hauler', holos: 120 }, scenes), [6]);
    expect(metrics).toMatchObject({ 'party.fuel': 4, 'party.holos': 20, hours: 7 * 24 + 8 });
  });

  test('a voyage that refuels does so before its first trip too, unless the ship is broken', async () => {
    const party = { ...ALONE, ship: 'starting-spacecraft', fuel: 2, holos: 1000 };
    const trip = { kind: 'voyage', repeat: 2, setup: { weeks: '1', launch: 'average', refuel: true } };
    const { metrics, lines } = await played(adventure(party, [trip]), [6, 6]);
    expect(lines[0]).toBe('The crew buy 4 fuel for 200 holos.');
    expect(metrics).toMatchObject({ success: 1, cost: 300, 'party.holos': 700, 'party.fuel': 4 });
    expect(await result(adventure({ ...party, condition: 0 }, [trip]), [])).toMatchObject({ success: 0, cost: 0 });
  });

  test('a ship lost between dimensions ends the adventure even in an optional voyage, and a stranded one does not', async () => {
    const jump = { kind: 'voyage', optional: true, setup: { journey: 'between-systems', by: 'bridging' } };
    const from = (fuel) => adventure({ ...ALONE, ship: 'hauler', fuel }, [jump, { rest: 'night' }]);
    expect(await result(from(2), [1, 6])).toMatchObject({ success: 0, 'Night.reached': 0, 'party.deaths': 0 });
    expect((await exact(from(2))).success).toBeCloseTo(35 / 36, 9);
    expect(await result(from(1), [])).toMatchObject({ success: 1, 'Voyage.stranded': 1 });
  });

  test('default tactics keep fuel back when more scenes follow', async () => {
    const trip = { name: 'Trip', kind: 'voyage', setup: { weeks: '9' }, tactics: 'balanced' };
    const party = { ...ALONE, ship: 'hauler' };
    expect(await result(adventure(party, [trip]), [6])).toMatchObject({ 'party.fuel': 1 });
    expect(await result(adventure(party, [trip, { kind: 'repair' }]), [6])).toMatchObject({ 'party.fuel': 3 });
  });
});

describe('a replay tells', () => {
  const linesOf = async (party, scenes, faces) => (await played(adventure(party, scenes), faces)).lines;

  test('of the frame that a repaired wreck gets', async () => {
    const wreck = { ...ALONE, ship: 'hauler', frame: 0 };
    expect(await told(adventure(wreck, [{ kind: 'repair' }]))).toContain(
      'No longer broken, the hauler has its frame at 10%.',
    );
  });

  test('of a counted clip that is loaded after a fight or a restocking, and of no other', async () => {
    const reloads = async (clips, ...later) => {
      const lines = await linesOf({ members: [{ ...NIKO, shots: 1, clips }] }, [biter(), ...later], [11, 1, 1, 6]);
      return lines.filter((line) => line.includes('reload'));
    };
    const restock = { rest: 'night', setup: { restock: true } };
    expect(await reloads(2)).toEqual(["Niko's weapon is reloaded from the spares (1 left)."]);
    expect(await reloads(0, restock)).toEqual(["Niko's weapon is reloaded from the spares (0 left)."]);
    expect(await reloads(undefined)).toEqual([]);
  });

  test('why a second frame recovery does nothing', async () => {
    const twice = { kind: 'repair', repeat: 2, setup: { job: 'recover' } };
    expect((await linesOf({ ...ALONE, ship: 'hauler', frame: 20 }, [twice], [3])).slice(-2)).toEqual([
      'The frame has already had its one recovery roll for this damage.',
      'The job falls short.',
    ]);
  });

  test('that the plague corrupts someone whom the void has just spared', async () => {
    const setup = { test: 'infection', infection: 'vector-parasite', infected: true };
    const plague = { kind: 'check', setup, tactics: { spend_void_at: 2 } };
    const lines = await linesOf(ALONE, [plague], [1, 1, 1, 1, 6, 20, 20, 20]);
    expect(lines[lines.indexOf('The void spares Niko.') + 1]).toContain('the plague itself corrupts');
  });
});
