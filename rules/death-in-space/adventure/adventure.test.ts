import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../../../study/index.ts';
import { exact, expectSameNumbers, mistakes, open, sample } from '../../../test/kit.ts';
import { ALONE, adventure, biter, GUN, ISA, NIKO, scenario } from '../../../test/kits/death-in-space-adventure.ts';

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
  const refuelled = { ...trips, launch: 'low', refuel: true };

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
    ['voyage', { setup: refuelled }, { setup: { ...ship, ...refuelled, svy: 2 } }, 'arrive'],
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
