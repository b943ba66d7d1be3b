import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../../../study/index.ts';
import { exact, expectSameNumbers, mistakes, open, played, sample } from '../../../test/kit.ts';

const GUN = 'hypervelocity-projectiles';
const scenario = (kind, more) => ({ system: 'death-in-space', kind, ...more });
const adventure = (party, encounters, more = {}) =>
  scenario('adventure', { tactics: 'plain', party, encounters, ...more });
const result = async (...script) => (await played(...script)).metrics;

const NIKO = { name: 'Niko', tec: 1, hp: 4, weapon: 'pistol' };
const ISA = { name: 'Isa', svy: 2, hp: 5, weapon: 'melee' };
const ALONE = { members: [{ name: 'Niko', hp: 2 }] };

/** A biter with 1 HP and DR 12 that does 1 damage, and goes second. */
const biter = (more = {}) => ({
  kind: 'combat',
  setup: { first: 'party', max_rounds: 20 },
  against: { members: [{ hp: 1, damage: '1', pc: false }] },
  ...more,
});

describe("an adventure of one scene gives that scene's own numbers", () => {
  const ship = { ship: 'hauler', modules: [GUN, 'military-ai'], condition: 3 };
  const crew = [
    { name: 'Niko', tec: 1, station: GUN },
    { name: 'Isa', svy: 2, station: 'pilot' },
  ];
  const gang = { members: [{ npc: 'the-gang', count: 2 }] };
  const raider = { modules: [GUN, 'emp-harpoon'] };
  const npcRaider = { ...raider, pc: false };
  const trips = { trips: 5, maneuvers: 1, to: 'far' };

  test.each([
    ['combat', { against: gang }, { sides: { party: { members: [NIKO, ISA] }, enemy: gang } }, 'party.win'],
    ['skirmish', { against: raider }, { sides: { party: { ...ship, crew }, enemy: npcRaider } }, 'party.win'],
    [
      'check',
      { ability: 'svy', setup: { count: 3, need: 2 } },
      { setup: { ability: 2, count: 3, need: 2 } },
      'success',
    ],
    [
      'repair',
      { setup: { hours_available: 20 } },
      { setup: { ship: 'hauler', condition: 3, hours_available: 20 } },
      'success',
    ],
    ['voyage', { setup: trips }, { setup: { ...ship, ...trips, svy: 2 } }, 'arrive'],
  ])('%s', async (kind, scene, alone, headline) => {
    const party = { members: [NIKO, ISA], ...ship };
    const { own, within: whole } = await expectSameNumbers(scenario(kind, alone), party, scene);
    expect(whole.success.value).toBe(own[headline].value);
    expect(whole.success.value).toBeGreaterThan(0.1);
    expect(whole.success.value).toBeLessThan(0.9);
  });
});

test('an enemy ship without a crew is flown by non-player characters', async () => {
  const { base } = await open(
    adventure({ ...ALONE, ship: 'hauler' }, [{ kind: 'skirmish', against: { modules: [GUN] } }]),
  );
  expect(base.assumptions).toContainEqual(expect.stringContaining('enemy has non-player characters'));
});

test("a combat scene's cover, anchoring and oxygen hold for each member who can use them", async () => {
  const ground = { cover: 'partial', anchored: true, oxygen: 1 };
  const setup = { zero_g: true, vacuum: true };
  const enemy = { members: [{ npc: 'the-gang', count: 2 }] };
  const bearer = { name: 'Bo', armor: 'riot-shield' };
  const party = {
    members: [
      { ...NIKO, ...ground },
      { ...bearer, anchored: true },
    ],
  };
  await expectSameNumbers(
    scenario('combat', { setup, sides: { party, enemy } }),
    { members: [NIKO, bearer] },
    { setup, against: enemy, ...ground },
  );
});

test('a voyage says that it heals nobody', async () => {
  const { base } = await open(adventure({ ...ALONE, ship: 'hauler' }, [{ kind: 'voyage' }]));
  expect(base.assumptions).toContainEqual(expect.stringContaining('only a rest scene'));
});

describe('short adventures, worked out by hand', () => {
  // Each attack hits on 12 or more. The sides take turns, and Niko, who strikes first, needs one hit.
  const HIT = 9 / 20;
  const ANOTHER_ROUND = (1 - HIT) ** 2;
  const WINS_UNHURT = HIT / (1 - ANOTHER_ROUND);
  const winsLosing = (hp) => (1 - WINS_UNHURT) ** hp * WINS_UNHURT;
  const wins = (hp) => 1 - (1 - WINS_UNHURT) ** hp;
  const simple = { rules: { void_cap: 0, turn_order: 'sides' } };

  test('two fights with full recovery between give the product of the two chances', async () => {
    const metrics = await exact(adventure(ALONE, [biter(), { rest: 'safe-haven' }, biter()], simple));
    expect(metrics.success).toBeCloseTo(wins(2) ** 2, 8);
  });

  test('with no rest, the second fight starts with the wounds of the first', async () => {
    const metrics = await exact(adventure(ALONE, [biter({ name: 'A' }), biter({ name: 'B' })], simple));
    const success = winsLosing(0) * wins(2) + winsLosing(1) * wins(1);
    expect(metrics.success).toBeCloseTo(success, 8);
    expect(metrics['B.reached']).toBeCloseTo(wins(2), 8);
    expect(metrics['B.party.arrival.hp']).toBeCloseTo(2 * winsLosing(0) + winsLosing(1), 8);
    expect(metrics['B.first_death']).toBeCloseTo((wins(2) - success) * (1 - HIT), 8);
    expect(metrics['party.Niko.dead']).toBeCloseTo((1 - success) * (1 - HIT), 8);
  });

  test('damage, then a repair', async () => {
    const raid = {
      kind: 'skirmish',
      goal: 'survive',
      setup: { first: 'enemy', max_rounds: 1 },
      against: { modules: [GUN], crew: [{ station: GUN, pc: false }] },
    };
    const repair = { name: 'Fix', kind: 'repair', if: 'party.condition < 5', setup: { hours_available: 15 } };
    const metrics = await exact(adventure({ ...ALONE, ship: 'starting-spacecraft', holos: 400 }, [raid, repair]));
    // Half the shots hit DR 11, and a quarter of those do top damage.
    const damaged = 1 / 8;
    expect(metrics['Fix.played']).toBeCloseTo(damaged, 9);
    expect(metrics.success).toBeCloseTo(1 - damaged * (5 / 20), 9);
    expect(metrics.cost).toBeCloseTo(250 * damaged, 9);
    expect(metrics['party.holos']).toBeCloseTo(400 - 250 * damaged, 9);
    expect(metrics.hours).toBeCloseTo(1 / 6 + 10.5 * damaged, 9);
    expect(metrics['party.frame']).toBeCloseTo(100 - 25 / 2, 9);
    expect(metrics['party.condition']).toBeCloseTo(5, 9);
  });
});

describe('the order of scenes', () => {
  const check = (more = {}) => ({ kind: 'check', ability: 'tec', ...more });
  const PASS = 9 / 20;

  test('a scene can repeat, or happen by chance', async () => {
    const property = fc.asyncProperty(fc.integer({ min: 1, max: 3 }), fc.nat(100), async (repeat, percent) => {
      const metrics = await exact(adventure(ALONE, [check({ repeat, chance: percent / 100 })]));
      expect(metrics.success).toBeCloseTo((1 - (percent / 100) * (1 - PASS)) ** repeat, 9);
    });
    await fc.assert(property, { seed: 1, numRuns: 10 });
  });

  test('a scene can depend on an earlier one, whose failure is no failure if it is optional', async () => {
    const scenes = [check({ name: 'Lock', optional: true }), check({ name: 'Door', if: '!Lock.success' })];
    const metrics = await exact(adventure(ALONE, scenes));
    expect(metrics['Door.played']).toBeCloseTo(1 - PASS, 9);
    expect(metrics.success).toBeCloseTo(1 - (1 - PASS) ** 2, 9);
  });

  test('a party can be kept in a file of its own', async () => {
    const metrics = await sample(await loadScenario('scenarios/death-in-space/adventure-evening.yaml'), {
      trials: 200,
    });
    expect(metrics['Airlock.party.arrival.hp'].value).toBe(22);
    expect(metrics['party.Ravi.dead'].value).toBeGreaterThan(0);
  });
});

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

  test('default tactics keep fuel back when more scenes follow', async () => {
    const trip = { name: 'Trip', kind: 'voyage', setup: { weeks: '9' }, tactics: 'balanced' };
    const party = { ...ALONE, ship: 'hauler' };
    expect(await result(adventure(party, [trip]), [6])).toMatchObject({ 'party.fuel': 1 });
    expect(await result(adventure(party, [trip, { kind: 'repair' }]), [6])).toMatchObject({ 'party.fuel': 3 });
  });
});

test.each([
  [ALONE, { kind: 'voyage' }, 'needs a ship'],
  [ALONE, biter({ anchored: true }), 'without zero_g'],
  [ALONE, biter({ oxygen: 2 }), 'without vacuum'],
  [ALONE, { kind: 'check', who: 'Nico' }, 'did you mean "Niko"'],
  [{ ...ALONE, ship: 'hauler' }, { kind: 'repair', setup: { condition: 1 } }, 'the party brings it'],
  [{ members: [{ station: 'pilott' }], ship: 'hauler' }, { rest: 'night' }, 'did you mean "pilot"'],
  [{ members: [{ station: 'pilot' }] }, { rest: 'night' }, 'without a ship'],
])('%j cannot play %j', async (party, scene, message) => {
  expect(await mistakes(adventure(party, [scene]))).toEqual([expect.stringContaining(message)]);
});
