import { describe, expect, test } from 'vitest';
import { played } from '../../../../test/kit.ts';
import { duel, lone, play, ROCKS } from '../../../../test/kits/ashen-stars-skirmish.ts';

const spending = (spend, more = {}) => ({ tactics: { spend, ...more } });

describe('initiative', () => {
  const leader = async (red, blue, faces = [], setup = {}) => {
    const { story } = await play(duel({ maneuver_dish: undefined, ...red }, blue, {}, setup), faces);
    return story
      .match(/(Red|Blue)'s ship has (the initiative|surprise)/)
      .slice(1)
      .join(' ');
  };

  test('goes to the better Maneuver, and on a tie to the enemy', async () => {
    expect(await leader({}, { ship: 'hammer' })).toBe('Red the initiative');
    expect(await leader({}, {})).toBe('Blue the initiative');
  });

  test.each([
    ['runner', 2],
    ['rampart', 1],
  ])('costs a Hammer against a %s %i Helm Control (p. 87)', async (ship, cost) => {
    const hammer = { ship: 'hammer', maneuver_dish: undefined, tactics: { buy_initiative: true } };
    const { red, story } = await play(duel(hammer, { ship }), []);
    expect(red.posts[1].points).toBe(8 - cost);
    expect(story).toContain("Red's ship has the initiative");
  });

  test('an ambush needs Helm Control against 6', async () => {
    const setup = { surprise: 'red', surprise_test: 'ambush' };
    expect(await leader({ tactics: { surprise_spend: 2 } }, {}, [4], setup)).toBe('Red surprise');
    expect(await leader({ tactics: { surprise_spend: 2 } }, {}, [3], setup)).toBe('Blue the initiative');
  });

  test('Sense Trouble avoids surprise', async () => {
    const setup = { surprise: 'red', surprise_test: 'sense-trouble' };
    expect(await leader({}, { tactics: { surprise_spend: 2 } }, [2], setup)).toBe('Blue the initiative');
    expect(await leader({}, { tactics: { surprise_spend: 2 } }, [1], setup)).toBe('Red surprise');
  });
});

describe('a showdown', () => {
  test.each([
    ['fire', 'red', 2],
    ['fire', 'blue', 2],
    ['maneuver', 'blue', 1],
    ['trickbag', 'blue', 3],
  ])('in %s won by %s gives %i from a base of 2 (p. 90)', async (mode, winner, points) => {
    const hammer = { ship: 'hammer', maneuver_dish: -1, tactics: { modes: [mode], buy_initiative: true } };
    const ships = await play(duel(hammer, { ship: 'rampart' }), winner === 'red' ? [4, 3] : [2, 4]);
    expect(ships[winner].points).toBe(points);
  });

  test('that ties goes to the larger spend, and with equal spends is rolled again', async () => {
    expect((await play(duel(spending(3), spending(2)), [4, 5])).red.points).toBe(2);
    expect((await play(duel(), [3, 3, 1, 2])).blue.points).toBe(1);
  });

  test('on dice that always tie goes to the attacker', async () => {
    const { metrics } = await played(duel({}, {}, { test_die: '3' }), []);
    expect(metrics).toMatchObject({ 'red.win': 1, stalemate: 0 });
  });

  test('that is egged gives the defender +3, and a point more for winning', async () => {
    const { blue } = await play(duel({ tactics: { modes: ['fire'] } }), [4, 3, 4, 3, 4, 2]);
    expect(blue.points).toBe(2);
  });

  test.each([
    ['rows', true],
    ['cycle', false],
  ])('under %s, a mode used twice is still egged once the row is full: %s', async (egging, isEgged) => {
    const tactics = { modes: ['fire', 'fire', 'maneuver', 'override', 'trickbag'] };
    const { red } = await play(duel({ tactics }, {}, { egging, cripple_points: 99 }), Array(9).fill([1, 6]).flat());
    expect(red.eggs(0) === 1).toBe(isEgged);
  });

  test('earns a point more for surprise only in the first attack', async () => {
    const { red } = await play(duel({}, {}, {}, { surprise: 'red' }), [4, 3, 4, 3]);
    expect(red.points).toBe(3 + 1);
  });

  test.each([
    ['either', 2],
    ['winner', 1],
  ])('with the loser near its goal, under %s, gives %i', async (closing_bonus, points) => {
    const { blue } = await play(duel({}, { goal: 'destroy' }, { closing_bonus, cripple_points: 3 }), [3, 4]);
    expect(blue.points).toBe(points);
  });

  test('draws on Output within the cap, at its cost', async () => {
    const source = duel({ tactics: { output_spend: 5 } }, {}, { output_spend_cap: 3, output_cost: 2 });
    const { red, story } = await play(source, [1, 1]);
    expect(red.output).toBe(14 - 6);
    expect(story).toContain('1 + 3 spent = 4');
  });

  test('may be rerolled once for 4 Naval Tactics, by the enemy only under the ruling', async () => {
    const rerolls = { tactics: { reroll_at: 2 } };
    const { red } = await play(duel(rerolls), [1, 4, 2]);
    expect([red.points, red.posts[3].points]).toEqual([0, 4]);
    expect((await play(duel({}, rerolls), [4, 1, 5])).blue.points).toBe(1);
    expect((await play(duel({}, rerolls, { npc_naval_tactics: false }), [4, 1])).red.points).toBe(3);
  });

  test('is fought by a stand-in when the post is vacant', async () => {
    const crew = [{ post: 'pilot', battle_console: 3 }];
    expect((await play(duel({ crew, ...spending(2, { stand_ins: true }) }), [3, 4])).red.points).toBe(2);
    expect((await play(duel({ crew, ...spending(2) }), [3, 4])).red.points).toBe(0);
  });
});

describe('a rocked ship', () => {
  test('tests its crew against the award, and loses a point of a spec', async () => {
    const { blue } = await play(duel({ fire_dish: 1 }, lone(), ROCKS), [6, 1, 4, 3]);
    expect([blue.crew[0].health, blue.specs[3]]).toEqual([5, 1]);
  });

  test('may leave someone straining to stay conscious (p. 73)', async () => {
    const straining = { ...lone({ health: 2 }), tactics: { strain: 2 } };
    expect((await play(duel({}, straining, ROCKS), [6, 1, 1, 5, 1])).blue.crew[0]).toMatchObject({
      health: -5,
      down: false,
    });
    expect((await play(duel({}, lone({ health: 2 }), ROCKS), [6, 1, 1, 5, 2])).blue.crew[0].down).toBe(true);
  });

  test('loses once its whole crew is down, under the ruling', async () => {
    const { metrics } = await play(duel({}, lone({ health: 0 }), { ...ROCKS, crew_out_loses: true }), [6, 1, 1, 6]);
    expect(metrics).toMatchObject({ 'red.win': 1, 'ending.crew_out': 1, 'blue.all_down': 1 });
  });

  test('cannot mend damage from before the fight, which counts in its Condition', async () => {
    const { red, metrics } = await play(duel({ degraded: ['fire-dish', 'fire-dish'] }), [6, 1]);
    expect(red.points).toBe(4 - 2);
    expect(metrics).toMatchObject({ 'red.degraded': 2, 'red.condition': 1 });
  });

  test('mends fresh damage only at +8', async () => {
    const wrench = { crew: [{ post: 'wrench' }], tactics: { mend: 'maneuver-take', wrench_spend: 8 } };
    const { story } = await play(duel({}, wrench, ROCKS), [6, 1, 6, 3, 4, 4]);
    expect(story).toContain('4 + 8 spent against 12, a success');
  });

  test("buys its wrench one reroll with 4 Naval Tactics, keeping the wrench's spend", async () => {
    const scramble = async (pool, faces, rules) => {
      const crew = [{ post: 'wrench' }, { post: 'stratco', pool }];
      const tactics = { mend: 'maneuver-take', wrench_spend: 8, reroll_wrench: true };
      const { blue } = await play(duel({}, { crew, tactics }, { ...ROCKS, ...rules }), [6, 1, 6, 6, 3, 4, ...faces]);
      return { degraded: blue.pointsDegraded(), left: blue.crew[1].main.points };
    };
    expect(await scramble(8, [4])).toEqual({ degraded: 0, left: 8 });
    expect(await scramble(8, [3, 4])).toEqual({ degraded: 0, left: 4 });
    expect(await scramble(8, [3, 3])).toEqual({ degraded: 1, left: 4 });
    expect(await scramble(8, [3, 3, 4], { reroll_limit: 2 })).toEqual({ degraded: 0, left: 0 });
    expect(await scramble(3, [3])).toEqual({ degraded: 1, left: 3 });
    expect(await scramble(8, [3], { npc_naval_tactics: false })).toEqual({ degraded: 1, left: 8 });
  });

  test('has its downed treated and back on their feet only under the ruling', async () => {
    const crew = [{ post: 'gunner', health: 2 }, { post: 'medic' }];
    const blue = { crew, tactics: { heal_at: 8, medic_spend: 4 } };
    const faces = [6, 1, 1, 5, 1, 6, 3, 4];
    expect((await play(duel({}, blue, ROCKS), faces)).metrics['blue.down']).toBe(1);
    expect((await play(duel({}, blue, { ...ROCKS, medic_revives: true }), faces)).metrics['blue.down']).toBe(0);
  });
});

describe('goals', () => {
  test('a datascrape needs an Override win, and then costs the players a Public Relations test', async () => {
    const source = (modes) =>
      duel({ public_relations: 0, tactics: { modes } }, { goal: 'datascrape' }, { datascrape_points: 1 });
    expect((await play(source(['fire']), [1, 6])).isOver).toBe(false);
    const { metrics } = await play(source(['override']), [1, 6, 5]);
    expect(metrics).toMatchObject({ 'blue.win': 1, 'blue.surplus': 2, 'red.reputation_lost': 1 });
  });

  test.each([
    ['all', 4],
    ['half', 2],
    ['none', 0],
  ])('changing to escape keeps %s of the points', async (goal_change_keeps, points) => {
    const { red } = await play(duel({ tactics: { flee_at: 1 } }, {}, { goal_change_keeps }), [6, 1, 3, 4, 3, 4]);
    expect([red.points, red.target]).toEqual([points, 6]);
  });

  test('a rake degrades two specs, and a slash four with a die of damage for each of the enemy', async () => {
    expect((await play(duel({ goal: 'rake' }, {}, { rake_points: 1 }), [4, 3])).metrics['blue.condition']).toBe(2);
    const { metrics } = await play(duel({ goal: 'slash' }, lone(), { slash_points: 1 }), [4, 3, 5]);
    expect(metrics).toMatchObject({ 'blue.degraded': 4, 'blue.damage': 5, 'ending.escaped': 1 });
  });

  test('a disabled enemy is offline for an interval, and one more for each surplus point', async () => {
    const { metrics } = await play(duel({ goal: 'disable-weapons' }, {}, { disable_weapons_points: 4 }), [4, 3, 6, 1]);
    expect(metrics).toMatchObject({ 'red.points': 6, 'blue.offline': 3, 'ending.disabled': 1 });
  });

  const destroying = (red, blue, rules) => duel({ goal: 'destroy', ...red }, blue, { destroy_points: 4, ...rules });

  test('a ship that breaks up kills those who fail by 3, and harms those who fail by less', async () => {
    const { metrics } = await play(destroying({}, { crew: [{ count: 3 }] }), [6, 1, 4, 2, 3, 1, 2]);
    expect(metrics).toMatchObject({ 'ending.destroyed': 1, 'blue.damage': 3, 'blue.deaths': 1 });
  });

  test('the shuttle needs 6, or 4 if everyone came early, or all die', async () => {
    const source = destroying({}, { ...lone(), shuttle_craft: 0 });
    expect((await play(source, [6, 1, 6, 4])).metrics['blue.all_dead']).toBe(0);
    expect((await play(source, [6, 1, 5, 5])).metrics['blue.all_dead']).toBe(1);
  });

  test('an enemy overshot by more than 3 explodes, unless a tractor beam slows it', async () => {
    expect((await play(destroying({ fire_dish: 4 }, lone()), [6, 1])).metrics['blue.all_dead']).toBe(1);
    const merciful = { fire_dish: 4, bolt_ons: ['tractor-beam'], tactics: { allow_evacuation: true } };
    expect((await play(destroying(merciful, lone()), [6, 1, 1, 6, 6])).metrics['blue.deaths']).toBe(0);
  });

  test('a ship without weapons is finished off against 6, in as many shots as it takes', async () => {
    const red = { goal: 'disable-weapons', tactics: { finish_off: true } };
    const { metrics } = await play(duel(red, lone(), { disable_weapons_points: 4 }), [6, 1, 5, 5, 6, 6, 6]);
    expect(metrics).toMatchObject({ 'ending.destroyed': 1, 'blue.offline': 0 });
  });
});

describe('uneven fights', () => {
  test('crippling three ships knocks them out at 18, 24 and 30 (p. 99)', async () => {
    const worth = (points) =>
      duel({ effects: [{ when: 'showdown-won', do: `award = ${points}` }] }, { escorts: ['miser', 'miser'] });
    const after = async (points) => {
      const { metrics } = await play(worth(points), [6, 1]);
      return metrics['blue.escorts_lost'] + metrics['red.win'];
    };
    expect(await Promise.all([17, 18, 23, 24, 29, 30].map(after))).toEqual([0, 1, 1, 2, 2, 3]);
  });

  test('each enemy ship shifts the result and the award, and the best spec among them counts', async () => {
    const { blue } = await play(duel({}, { escorts: ['hammer'] }), [4, 3]);
    expect(blue.points).toBe(1 + 2 + 3);
  });

  test('allies shift both targets, and a rocking costs one', async () => {
    const { red, blue } = await play(duel({ allies: 2, ...lone() }, { fire_dish: 5 }, ROCKS), [1, 5, 6]);
    expect([red.target, blue.target, blue.points, red.allies]).toEqual([6, 18, 1 + 5 - 3, 1]);
  });

  test('a large vessel raises the target, and can be avoided for a toll', async () => {
    const runaway = { goal: 'escape', tactics: { slip_away: true } };
    expect((await play(duel({}, { ship: 'naval-cruiser' }), [])).red.target).toBe(12 + 35);
    const { red, metrics } = await play(duel({ ...runaway, pool: 3 }, { ship: 'naval-cruiser' }), [1]);
    expect([red.output, metrics['red.win'], metrics.rounds]).toEqual([12, 1, 0]);
  });
});

test('a Voodoo keeps its worse specs even when reconfiguring fails', async () => {
  const voodoo = { ship: 'voodoo', systems_design: 0, reconfigure: { upgrade: ['fire-dish'], degrade: ['fire-take'] } };
  expect((await play(duel(voodoo), [4])).red.specs.slice(0, 2)).toEqual([1, 1]);
  expect((await play(duel(voodoo), [3])).red.specs.slice(0, 2)).toEqual([0, 1]);
});

describe('crew traits', () => {
  test('a boost adds to the result but is no spend', async () => {
    expect((await play(duel(lone({ boost: 1 })), [3, 4, 4, 4])).red.points).toBe(2);
  });

  test('Dauntless refreshes an emptied pool on a 1, once', async () => {
    const { red } = await play(duel({ ...lone({ dauntless: true }), ...spending(8) }), [1, 1, 1, 1, 1]);
    expect([red.posts[0].points, red.crew[0].dauntless]).toEqual([0, false]);
  });

  test("Probability Override rerolls another's failure, never one's own", async () => {
    const tactics = { probability_override: 'always' };
    const crew = [{ post: 'gunner' }, { probability_override: 4 }];
    expect((await play(duel({ crew, tactics }), [1, 4, 5])).red.points).toBe(2);
    expect((await play(duel({ ...lone({ probability_override: 4 }), tactics }), [1, 4])).red.points).toBe(0);
  });

  test('a Biofueler gives 2 Athletics or 1 Health for each Output', async () => {
    const { red } = await play(duel({ ...lone({ biofueler: true, athletics: 4 }), tactics: { biofuel: 5 } }), [4, 3]);
    expect([red.output, red.crew[0].athletics.points, red.crew[0].health]).toEqual([19, 0, 5]);
  });

  test('Regenerate restores Health as each attack begins', async () => {
    const { blue } = await play(duel({}, lone({ regenerate: 2 }), ROCKS), [6, 1, 1, 5, 4, 3]);
    expect(blue.crew[0].health).toBe(5);
  });
});
