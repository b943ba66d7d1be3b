import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exact, mistakes, played, sample, told } from '../../../test/kit.ts';

const GAME = { system: 'ashen-stars', tactics: 'plain' };
const adventure = (party, encounters, rules = {}) => ({ ...GAME, kind: 'adventure', rules, party, encounters });
const MAGGIE = { name: 'Maggie', health: 20, scuffling: 2, weapon: 'sword', gun: 'none' };
const DOG = { members: [{ npc: 'pack-predator-wolf' }] };
const dogfight = (name) => ({ name, kind: 'combat', tactics: { spend: 2 }, setup: { max_rounds: 1 }, against: DOG });

/** The enemy strikes first and rolls 6, then this much damage on a 1; the first Laser then drops it with a 6. */
const mauling = (damage) => ({
  kind: 'combat',
  setup: { aggressor: 'enemy' },
  against: { members: [{ npc: 'gangster', scuffling_damage: damage - 1, gun: 'none' }] },
});
const MAULED = [6, 1, 6];
const withMedic = (medic) => ({ members: [{ name: 'A' }, { name: 'B', medic }] });

describe("one scene gives that scene's own numbers", () => {
  const against = { ship: 'hammer', goal: 'destroy' };
  const fight = (us, enemy) => ({ sides: { party: us, enemy } });
  test.each([
    ['combat', { members: [MAGGIE] }, { against: DOG }, fight({ members: [MAGGIE] }, DOG)],
    ['skirmish', { ship: 'speeder' }, { goal: 'slash', against }, fight({ ship: 'speeder', goal: 'slash' }, against)],
    ['hazard', { ship: 'hauler' }, { setup: { difficulty: 9 } }, { setup: { ship: 'hauler', difficulty: 9 } }],
    ['check', {}, { setup: { type: 'contest' } }, { setup: { type: 'contest' } }],
    ['repair', { degraded: ['fire-dish', 'fire-dish', 'fire-take'] }, {}, { setup: { points: 3, specs: 2 } }],
  ])('%s', async (kind, party, scene, alone) => {
    const options = { trials: 500, set: { tactics: 'balanced' } };
    const within = await sample(adventure(party, [{ name: 'It', kind, ...scene }]), options);
    const own = Object.values(await sample({ ...GAME, kind, ...alone }, options));
    expect(own.map(({ name }) => within[`It.${name}`].value)).toEqual(own.map(({ value }) => value));
  });
});

test('two fights with downtime between them give the product of their chances', async () => {
  const once = (await exact(adventure({ members: [MAGGIE] }, [dogfight('One')]))).success;
  const rested = await exact(
    adventure({ members: [MAGGIE] }, [dogfight('One'), { rest: 'downtime' }, dogfight('Two')]),
  );
  const tired = await exact(adventure({ members: [MAGGIE] }, [dogfight('One'), dogfight('Two')]));
  expect(rested.success).toBeCloseTo(once ** 2, 9);
  expect(tired.success).toBeLessThan(once ** 2 - 0.02);
});

test('damage and then a repair come to what is worked out by hand', async () => {
  // With no points: a 1-3 is rocked and tests again, which one round does not allow, and a 4-6 escapes rocked.
  // The wrench cannot mend at Difficulty 8. In dock, Condition 1 makes it Difficulty 5, with two tries.
  const party = { bigcreds: 10, members: [{ post: 'pilot', helm_control: 0, health: 30 }] };
  const storm = { kind: 'hazard', setup: { max_rounds: 1 } };
  const answer = await exact(adventure(party, [storm, { kind: 'repair' }]));
  expect(answer.success).toBeCloseTo((1 / 2) * (1 - (4 / 6) ** 2));
  expect(answer.cost).toBeCloseTo((1 / 2) * (5 + (4 / 6) * 5));
  expect(answer['party.degraded']).toBeCloseTo(1 - answer.success);
  expect(answer['party.bigcreds']).toBeCloseTo(10 - answer.cost);
});

test('points spent in one scene are missing from the next', async () => {
  const property = fc.asyncProperty(fc.nat(8), fc.nat(5), async (athletics, spend) => {
    const climb = { kind: 'check', setup: { spend, difficulty: 6 } };
    const answer = await exact(adventure({ members: [{ athletics }] }, [climb, climb]));
    const first = Math.min(athletics, spend);
    expect(answer.success).toBeCloseTo(((1 + first) * (1 + Math.min(athletics - first, spend))) / 36);
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
});

test('Health, pools and poppers carry from fight to fight', async () => {
  const party = { members: [{ name: 'A', shooting: 3, poppers: 1 }] };
  const shootout = { kind: 'combat', tactics: { spend: 3 }, against: { members: [{ npc: 'gangster', shooting: 9 }] } };
  const { lines } = await played(adventure(party, [shootout, shootout]), [6, 1, 6, 3]);
  expect(lines.filter((line) => /popper|is nulled|^A fires/.test(line)).slice(0, 5)).toEqual([
    'A burns out a popper.',
    'A fires NLD at Gangster, spending 3 and rolling 1.',
    'Gangster is nulled.',
    'A is nulled.',
    'A fires NLD at Gangster, spending 0 and rolling 3.',
  ]);
  expect(
    (await played(adventure(party, [mauling(2), mauling(3)]), [...MAULED, ...MAULED])).metrics['party.health'],
  ).toBe(3);
});

describe('rest', () => {
  test('a medic heals only the latest injury', async () => {
    const scenes = [mauling(2), mauling(4), { rest: 'medic' }];
    const { metrics } = await played(adventure(withMedic(9), scenes), [...MAULED, ...MAULED]);
    expect(metrics).toMatchObject({ 'party.A.health': 6, 'Medic.healed': 4, 'party.pools': 16 + 7, hours: 0 });
  });

  test('first aid is told as the spend, and then one line for each patient', async () => {
    const { lines } = await played(adventure(withMedic(9), [mauling(6), { rest: 'medic' }]), MAULED);
    expect(lines.filter((line) => /first aid|recovers/.test(line))).toEqual([
      'B spends 3 Medic on first aid.',
      'A recovers to 8 Health.',
    ]);
  });

  test('the days that a repair takes are days of rest', async () => {
    const docked = async (damage, medic, days) => {
      const dock = { kind: 'repair', setup: { points: 1, days, boost: 9 } };
      return (await played(adventure(withMedic(medic), [mauling(damage), dock]), [...MAULED, 6])).metrics;
    };
    expect((await docked(7, 0, 0.5))['party.A.health']).toBe(1);
    expect((await docked(7, 0, 3))['party.A.health']).toBe(7);
    expect((await docked(7, 0, 14))['party.A.health']).toBe(8);
    expect(await docked(15, 2, 1)).toMatchObject({ 'party.A.health': 3, 'party.fit': 2 });
    expect((await docked(15, 0, 14))['party.A.dead']).toBe(1);
  });

  test('a day restores 2 Health', async () => {
    const { metrics } = await played(
      adventure(withMedic(0), [mauling(7), { rest: 'days', setup: { days: 2 } }]),
      MAULED,
    );
    expect(metrics).toMatchObject({ 'party.A.health': 5, hours: 48 });
  });

  test('the seriously wounded need 2 Medic and the sick bay, or bleed to death', async () => {
    const stay = (medic, rest) => played(adventure(withMedic(medic), [mauling(15), { rest }]), MAULED);
    expect((await stay(2, 'time-out')).metrics).toMatchObject({ 'party.A.health': -7, 'party.fit': 1 });
    expect((await stay(2, 'sick-bay')).metrics).toMatchObject({ 'party.A.health': 1, 'party.fit': 2, hours: 4 });
    expect((await stay(1, 'time-out')).metrics['party.A.health']).toBe(-11);
    expect((await stay(1, 'sick-bay')).metrics['party.A.dead']).toBe(1);
  });

  test('the seriously wounded sit out the next fight, and are no casualty of it', async () => {
    const scenes = [mauling(15), { ...mauling(1), name: 'Next' }];
    const { metrics } = await played(adventure(withMedic(2), scenes), [...MAULED, ...MAULED]);
    expect(metrics).toMatchObject({ 'party.B.health': 7, 'Next.party.down': 0, success: 1 });
  });

  const abilities = ['athletics', 'filch', 'shooting', 'scuffling', 'medic'];
  const spender = { members: [Object.fromEntries(abilities.map((ability) => [ability, 9]))] };
  const spends = abilities.map((ability, i) => ({ kind: 'check', ability, setup: { difficulty: 0, spend: i + 1 } }));
  const regained = async (scenes, rules) =>
    (await exact(adventure(spender, scenes, { test_die: '1', ...rules })))['R.refreshed'];

  test('a time-out refreshes the four emptiest pools, or those asked for', async () => {
    expect(await regained([...spends, { name: 'R', rest: 'time-out' }])).toBe(2 + 3 + 4 + 5);
    const asked = { name: 'R', rest: 'time-out', tactics: { refresh: ['athletics'] } };
    expect(await regained([...spends, asked], { time_out_pools: 2 })).toBe(1 + 5);
  });

  test('two scenes must come between time-outs', async () => {
    const between = (scenes) => regained([{ rest: 'time-out' }, ...scenes, { name: 'R', rest: 'time-out' }]);
    expect([await between(spends.slice(0, 1)), await between(spends.slice(0, 2))]).toEqual([0, 3]);
  });
});

describe('the ship', () => {
  const beaten = (goal) => ({
    name: 'Fight',
    kind: 'skirmish',
    goal: 'destroy',
    against: { goal, pool: 99, tactics: { spend: 9 } },
  });

  test('disabled engines must be repaired before the next hazard', async () => {
    const storm = { name: 'Storm', kind: 'hazard', setup: { difficulty: 0 } };
    const fix = { kind: 'repair', setup: { job: 'disabled', boost: 30 } };
    const through = async (scenes) => (await sample(adventure({}, scenes), { trials: 200 }))['Storm.through'].value;
    expect(await through([beaten('disable-engines'), storm])).toBe(0);
    expect(await through([beaten('disable-engines'), fix, storm])).toBeGreaterThan(0.9);
  });

  test('a ship with disabled weapons can fly a hazard, but cannot fight until they are repaired', async () => {
    const storm = { name: 'Storm', kind: 'hazard', setup: { difficulty: 0 } };
    const fix = { kind: 'repair', setup: { job: 'disabled', boost: 30 } };
    const again = { name: 'Again', kind: 'skirmish', against: {} };
    const run = (scenes) => sample(adventure({}, [beaten('disable-weapons'), ...scenes]), { trials: 200 });
    const unrepaired = await run([storm, again]);
    expect(unrepaired['Storm.through'].value).toBe(1);
    expect(unrepaired['party.disabled'].value).toBe(1);
    expect(unrepaired['Again.rounds'].value).toBe(0);
    expect((await run([fix, again]))['Again.rounds'].value).toBeGreaterThan(1);
  });

  test('being crippled ends the adventure, and its damage raises Condition', async () => {
    const answer = await sample(adventure({}, [beaten('cripple'), { rest: 'medic' }]), { trials: 200 });
    expect(answer['Medic.reached'].value).toBe(0);
    expect(answer['party.condition'].value).toBeGreaterThan(1);
    expect(answer['party.condition'].value).toBe(answer['Fight.party.condition'].value);
  });

  test('an upgrade tells in the next skirmish, and waits until damage is mended', async () => {
    const upgrade = { name: 'Refit', kind: 'repair', setup: { job: 'upgrade', points: 4, boost: 9 } };
    const duel = { name: 'Duel', kind: 'skirmish', against: {} };
    const run = (party, scenes) => sample(adventure(party, scenes), { trials: 1000 });
    const [stock, refitted] = [await run({}, [duel]), await run({}, [upgrade, duel])];
    expect(refitted['Duel.through'].value).toBeGreaterThan(stock['Duel.through'].value + 0.1);
    expect((await run({ degraded: ['fire-take'] }, [upgrade]))['Refit.tests'].value).toBe(0);
  });
});

describe("a skirmish's side tests", () => {
  const ENEMY = { pool: 99, tactics: { spend: 9 } };
  const fight = (scene, against) => ({ kind: 'skirmish', optional: true, ...scene, against: { ...ENEMY, ...against } });
  const ambush = fight({
    setup: { surprise: 'enemy', surprise_test: 'sense-trouble', max_rounds: 1 },
    tactics: { surprise_spend: 5 },
  });
  const refit = fight({ reconfigure: { upgrade: ['fire-dish'], degrade: ['fire-take'] }, setup: { max_rounds: 1 } });
  const scrape = fight({}, { goal: 'datascrape' });
  const wreck = fight({}, { goal: 'destroy' });
  const TOLD = {
    sense_trouble: 'watches for trouble',
    systems_design: 'reconfigures the ship',
    public_relations: 'answers the leaked story',
    shuttle_craft: 'launches the shuttle',
  };
  const spends = async (ability, members, scenes) => {
    const rules = { rock_threshold: 99, evacuation_difficulty: 0 };
    const lines = await told(adventure({ ship: 'voodoo', members }, scenes, rules));
    const tests = lines.filter((line) => line.includes(TOLD[ability]));
    return tests.map((line) => Number(line.match(/(\d+) spent/)?.[1] ?? 0));
  };

  test.each([
    ['sense_trouble', ambush, [5, 3, 2]],
    ['systems_design', refit, [7, 3, 0]],
    ['public_relations', scrape, [7, 3, 0]],
  ])('%s comes out of the fullest pool', async (ability, scene, expected) => {
    expect(await spends(ability, [{ [ability]: 3 }, { [ability]: 7 }], [scene, scene, scene])).toEqual(expected);
  });

  test('the shuttle is flown on the points left, and not on those of the dead', async () => {
    const members = [{ name: 'Zaan', shuttle_craft: 9 }, { shuttle_craft: 2 }];
    const flight = { kind: 'check', ability: 'shuttle_craft', setup: { spend: 4 } };
    expect(await spends('shuttle_craft', members, [flight, wreck])).toEqual([5]);
    const killer = { npc: 'gangster', scuffling_damage: 40, gun: 'none', boost: 9 };
    const killing = { ...mauling(1), who: ['Zaan'], optional: true, against: { members: [killer] } };
    expect(await spends('shuttle_craft', members, [killing, wreck])).toEqual([2]);
  });

  test('a test that is not made costs nothing', async () => {
    const members = [{ athletics: 0, sense_trouble: 1, systems_design: 2, public_relations: 4, shuttle_craft: 8 }];
    const answer = await sample(adventure({ members }, [fight({}, { goal: 'cripple' })]), { trials: 20 });
    expect(answer['party.pools'].value).toBe(15);
  });
});

test('the crew has one lucky shot, from its highest pool', async () => {
  const shot = { kind: 'check', ability: 'shooting', setup: { type: 'lucky-shot', spend: 4 } };
  const answer = await exact(adventure({ members: [{ business_affairs: 12 }] }, [shot, shot]));
  expect(answer).toMatchObject({ success: expect.closeTo(0.5), 'party.pools': expect.closeTo(16) });
});

test('the default keeps points back when more scenes follow', async () => {
  const climb = (name) => ({ name, kind: 'check', setup: { difficulty: 5 }, optional: true });
  const answer = await exact({ ...adventure({}, [climb('First'), climb('Last')]), tactics: 'balanced' });
  expect([answer['First.spent'], answer['Last.spent']]).toEqual([expect.closeTo(3), expect.closeTo(4)]);
});

test('what comes from the party cannot be written in a scene', async () => {
  const scenes = [{ kind: 'check', who: 'Magie', setup: { pool: 3 } }];
  expect((await mistakes(adventure({ members: [MAGGIE] }, scenes))).join()).toMatch(
    /(?=.*Maggie)(?=.*comes from the party)/,
  );
});

describe("a member's own effects", () => {
  const knack = (name, when = 'after-roll') => [{ name, when, do: 'roll += 1' }];
  const members = [
    { name: 'A', systems_repair: 9, effects: knack('Knack of A') },
    { name: 'B', systems_repair: 1, effects: knack('Knack of B') },
  ];
  const knacks = async (scenes, faces) => {
    const { lines } = await played(adventure({ members, degraded: ['fire-dish'] }, scenes), faces);
    return lines.flatMap((line) => line.match(/^Knack of (.)/)?.[1] ?? []);
  };

  test.each([{ kind: 'check', ability: 'systems_repair' }, { kind: 'repair' }])(
    'go with whoever makes a $kind',
    async (scene) => {
      expect(await knacks([scene], [6])).toEqual(['A']);
      expect(await knacks([mauling(15), scene], [...MAULED, 6])).toEqual(['B']);
    },
  );

  test('work for each who rolls in a zero-sum contest', async () => {
    expect(await knacks([{ kind: 'check', setup: { type: 'zero-sum' } }], [6, 1])).toEqual(['A', 'B']);
  });
});
