import { expect, test } from 'vitest';
import { exact, expectSameNumbers, mistakes, played } from '../../../test/kit.ts';

const adventure = (party, encounters, more = {}) => ({
  system: 'belta',
  kind: 'adventure',
  party,
  encounters,
  ...more,
});
const SHIP = { ship: 'weapons-build', upgrades: ['additional-weapons'] };
const RAIDER = { ship: 'pilot-build' };

test("one skirmish gives that skirmish's own numbers", () =>
  expectSameNumbers({ system: 'belta', kind: 'skirmish', sides: { party: SHIP, enemy: RAIDER } }, SHIP, {
    against: RAIDER,
  }));

test("one voyage gives that voyage's own numbers, with the rest of the crew awake", () => {
  const ship = { ship: 'pilot-build', upgrades: ['deepsleep-quarters'] };
  const setup = { units: 3, asleep: 3 };
  return expectSameNumbers({ system: 'belta', kind: 'voyage', setup: { ...ship, ...setup, awake: 1 } }, ship, {
    setup,
  });
});

test("one volley gives that volley's own numbers, with the party at the guns", () =>
  expectSameNumbers(
    { system: 'belta', kind: 'check', setup: { weapons: 3, gunners: 3, skilled_gunners: 1, hull: 2 } },
    SHIP,
    {
      setup: { hull: 2 },
    },
  ));

test('a volley counts fittings as house rules say', async () => {
  const damageOf = async (party, rules) =>
    (await exact(adventure(party, [{ name: 'Volley', kind: 'check' }], { rules })))['Volley.damage'];
  expect(await damageOf(SHIP, { fitting_points: 3 })).toBeCloseTo(await damageOf({ ...SHIP, weapons: 4 }, {}), 9);
});

const UNARMED = { weapons: 0, pilot: 0, crew: [{ console: 'pilot' }] };
const RAMMING = { kind: 'skirmish', tactics: { manoeuvre: 'ram' }, against: { ...UNARMED, hp: 6 } };

test('hit protection carries over, and refuelling does not restore it', async () => {
  const scenes = [{ ...RAMMING, repeat: 2 }, { rest: 'refuel' }, { ...RAMMING, name: 'Last' }];
  const { metrics } = await played(adventure(UNARMED, scenes, { tactics: 'plain' }), [1, 1, 1]);
  expect(metrics).toMatchObject({ 'Last.party.arrival.hp': 6, 'Last.both_out': 1, 'party.hp': 0, success: 0 });
});

test('the party starts with the hit protection that house rules give it', async () => {
  const { metrics } = await played(adventure(UNARMED, [RAMMING], { rules: { hp_multiplier: 5 } }), [1]);
  expect(metrics['party.hp']).toBe(24);
});

test('a volley that the party takes is felt in the next scene', async () => {
  const scenes = [{ kind: 'check', party: 'defends', setup: { weapons: 2 } }, RAMMING];
  expect((await played(adventure(UNARMED, scenes), [6, 6, 2, 1])).metrics['party.hp']).toBe(18 - 4 - 6);
});

test('fuel carries over until the tank is filled, and the days add up', async () => {
  const party = { crew: [{ console: 'pilot', count: 3 }] };
  const leg = { kind: 'voyage', setup: { units: 1 } };
  expect((await played(adventure(party, [leg, leg]), [1])).metrics).toMatchObject({ success: 0, 'party.fuel': 5 });
  const { metrics } = await played(adventure(party, [leg, { rest: 'refuel', setup: { days: 3 } }, leg]), [1, 1]);
  expect(metrics).toMatchObject({ success: 1, 'Refuel.refuelled': 7, days: 72 + 3 + 72 });
});

test('a lost ship ends the adventure even in an optional voyage, and a stranded one does not', async () => {
  const scenes = [{ kind: 'voyage', optional: true, setup: { units: 1 } }, { rest: 'refuel' }];
  const from = (fuel) => adventure({ fuel, crew: [{ console: 'pilot' }] }, scenes);
  expect((await played(from(9), [6, 2])).metrics).toMatchObject({ success: 0, 'Voyage.lost': 1, 'Refuel.reached': 0 });
  expect((await exact(from(9))).success).toBeCloseTo(35 / 36, 9);
  expect((await played(from(0), [])).metrics).toMatchObject({ success: 1, 'Voyage.stranded': 1 });
});

test('two fights with full repairs between them give the product of the two chances', async () => {
  const rules = { console_die: '1d3', hull_base: 1, ones: 'none' };
  const party = { pilot: 0, weapons: 2, crew: [{ console: 'pilot' }] };
  const more = { rules, tactics: 'plain' };
  const once = await exact({ system: 'belta', kind: 'skirmish', ...more, sides: { party, enemy: party } });
  const fight = { kind: 'skirmish', against: party };
  const twice = await exact(adventure(party, [fight, { rest: 'refuel', setup: { repair: 9 } }, fight], more));
  expect(twice.success).toBeCloseTo(once['party.win'] ** 2, 8);
});

test("a scene cannot set the party's fuel", async () => {
  expect(await mistakes(adventure({}, [{ kind: 'voyage', setup: { fuel: 3 } }]))).toHaveLength(1);
});
