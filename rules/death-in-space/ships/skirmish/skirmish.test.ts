import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exact, played, scripted } from '../../../../test/kit.ts';

const GUN = 'hypervelocity-projectiles';
const npc = (station, more = {}) => ({ station, pc: false, ...more });
const armed = (module, more = {}) => ({ output: 7, modules: [module], crew: [npc(module)], ...more });
const idle = (more = {}) => ({ output: 7, crew: [{ pc: false }], ...more });
const flown = (tactics, more = {}) => ({ output: 7, crew: [npc('pilot')], tactics, ...more });

/** Two starting spacecraft (DR 11), of which `a` opens, for one round unless told. */
const fight = (a, b, setup = {}, rules = {}) => ({
  system: 'death-in-space',
  kind: 'skirmish',
  tactics: 'plain',
  rules,
  setup: { first: 'a', max_rounds: 1, ...setup },
  sides: { a, b },
});
const CLOSE = { distance: 'boarding' };
const result = async (...script) => (await played(...script)).metrics;
/** The last face of most scripts: a wear roll that costs nothing. */
const NO_WEAR = 6;

describe('order and movement', () => {
  test('a tied roll for the first turn is rolled again', async () => {
    const { lines } = await played(fight(flown(), flown(), { first: 'opposed' }), [7, 7, 3, 9]);
    expect(lines).toContain('b opens, at firing distance.');
  });

  test('dice that always tie do not hang the roll for the first turn', async () => {
    const metrics = await exact(
      fight(armed(GUN, { frame: 10 }), armed(GUN, { frame: 10 }), { first: 'opposed' }, { check_die: '15' }),
    );
    expect(metrics['a.win']).toBeCloseTo(0.5);
  });

  test.each([
    ['stays', 12, 'firing', 0],
    ['stays', 11, undefined, 1],
    ['one-step', 11, 'identification', 1],
  ])('a double move under %s on a %i reaches %s for %i fuel', async (failed_maneuver, roll, distance, fuel) => {
    const scenario = fight(flown({ risky: 'always' }), idle(), { distance: 'detection' }, { failed_maneuver });
    const { metrics, lines } = await played(scenario, [roll, NO_WEAR]);
    expect(lines.find((line) => line.includes('closes'))).toBe(distance && `a closes to ${distance} distance.`);
    expect(metrics['a.fuel']).toBe(fuel);
  });

  test('fleeing must beat the other pilot, costs fuel on a tie, and causes no wear', async () => {
    const scenario = fight(flown({ flee_at: 100 }), flown());
    expect(await result(scenario, [10, 11])).toMatchObject({ 'a.fled': 1, 'b.win': 1, 'ending.escaped': 1 });
    expect(await result(scenario, [10, 10])).toMatchObject({ 'a.fled': 0, 'a.fuel': 1 });
  });

  test('under one-step, a ship escapes only from detection distance', async () => {
    const scenario = fight(flown({ flee_at: 100 }), idle(), { max_rounds: 9 }, { flee_result: 'one-step' });
    expect(await result(scenario, [1, 2, 1, 2, 1, 2])).toMatchObject({ 'a.fled': 1, rounds: 3 });
  });

  test('an empty tank leaves a ship adrift, unless modules need no fuel', async () => {
    const a = armed(GUN, { fuel: 0 });
    expect(await result(fight(a, idle()), [])).toMatchObject({ 'a.adrift': 1, 'b.win': 1, rounds: 0 });
    expect(await result(fight(a, idle(), {}, { modules_need_fuel: false }), [11, 1, NO_WEAR])).toMatchObject({
      'b.damage': 10,
    });
  });

  test('a frame without a tank is never adrift', async () => {
    expect(await result(fight(idle({ ship: 'black-hole-crawler' }), idle()), [])).toMatchObject({ stalemate: 1 });
  });
});

describe('guns', () => {
  const gun = (b = {}, rules = {}) => fight(armed(GUN), idle(b), {}, rules);

  test('a tie with the DR hits, and top damage costs a condition', async () => {
    expect(await result(gun(), [10, NO_WEAR])).toMatchObject({ 'b.damage': 0 });
    expect(await result(gun(), [11, 3, NO_WEAR])).toMatchObject({ 'b.damage': 30, 'b.condition_lost': 0 });
    expect(await result(gun(), [11, 4, NO_WEAR])).toMatchObject({ 'b.damage': 40, 'b.condition_lost': 1 });
  });

  test('a natural 20 is no sure hit, and doubles the dice only under ship_criticals', async () => {
    expect(await result(gun({ dr: 21 }), [20, NO_WEAR])).toMatchObject({ 'b.damage': 0 });
    const critical = await result(gun({}, { ship_criticals: true, disaster_threshold: 0 }), [20, 4, 3, NO_WEAR]);
    expect(critical).toMatchObject({ 'b.damage': 70, 'b.condition_lost': 0 });
  });

  test('hull plating is rolled for the attack', async () => {
    expect(await result(gun({ modules: ['hull-plating'] }), [3, 13, NO_WEAR])).toMatchObject({ 'b.damage': 0 });
    expect(await result(gun({ modules: ['hull-plating'] }), [2, 13, 1, NO_WEAR])).toMatchObject({ 'b.damage': 10 });
  });

  test("the military AI adds 2 to the turn's first roll only, or to the one that the tactic names", async () => {
    const a = { modules: [GUN, 'military-ai'], crew: [npc('pilot'), npc(GUN)] };
    const scenario = (ai_bonus) =>
      fight({ ...a, tactics: { risky: 'always', ai_bonus } }, idle(), { distance: 'detection' });
    expect(await result(scenario('first'), [10, 10, 6, 6])).toMatchObject({ 'a.fuel': 0, 'b.damage': 0 });
    expect(await result(scenario('module'), [12, 9, 1, 6, 6])).toMatchObject({ 'b.damage': 10 });
  });

  test('bunker busters and torpedoes work only on a station, torpedoes from any distance', async () => {
    const station = idle({ ship: 'starting-station' });
    const far = { distance: 'detection' };
    expect(await result(fight(armed('isotope-bunker-buster'), idle()), [])).toMatchObject({ 'b.damage': 0 });
    expect(await result(fight(armed('isotope-bunker-buster'), station), [11, 10, NO_WEAR])).toMatchObject({
      'b.broken': 1,
    });
    expect(await result(fight(armed('isotope-bunker-buster'), station, far), [])).toMatchObject({ 'b.damage': 0 });
    expect(await result(fight(armed('deep-space-torpedoes'), station, far), [11, 2, NO_WEAR])).toMatchObject({
      'b.damage': 20,
    });
  });

  test('a drill drone starts at 30% frame, with a gun of its own', async () => {
    const drone = { ship: 'drill-drone', crew: [npc('gun')] };
    expect(await result(fight(drone, armed(GUN)), [11, 3, 8, 3, NO_WEAR])).toMatchObject({
      'b.damage': 30,
      'a.broken': 1,
    });
  });

  test('a miss gives a void point, and failing with one spent may corrupt', async () => {
    const a = armed(GUN, { crew: [{ station: GUN, void_points: 1 }], tactics: { spend_void_at: 2 } });
    expect(await result(fight(a, idle(), { max_rounds: 2 }), [1, 2, 3, 1, NO_WEAR])).toMatchObject({
      'a.corruptions': 1,
    });
  });

  test('any 1 on the wear dice costs one condition in all', async () => {
    const a = { modules: [GUN, GUN], crew: [npc(GUN), npc(GUN)] };
    expect(await result(fight(a, idle()), [1, 1, 1, 1])).toMatchObject({ 'a.condition_lost': 1 });
  });

  test('a named AI refuses its station on a 1', async () => {
    const scenario = fight({ modules: [GUN, 'named-ai'], crew: [{ station: GUN, ai: true }] }, idle());
    expect(await result(scenario, [1])).toMatchObject({ 'b.damage': 0 });
    expect(await result(scenario, [2, 11, 1, NO_WEAR])).toMatchObject({ 'b.damage': 10 });
  });
});

describe('disasters', () => {
  const struck = (faces, b = {}, rules = {}, setup = CLOSE) =>
    result(fight(armed(GUN), idle({ frame: 60, ...b }), setup, rules), [11, 1, ...faces, NO_WEAR]);

  test.each([
    [[1], { 'b.damage': 20, 'b.condition_lost': 1 }],
    [[3, 2], { 'b.adrift': 1, 'b.fuel': 6, 'b.condition_lost': 0, 'a.damage': 20 }],
    [[4], { 'b.condition_lost': 1 }],
    [[5], { 'b.condition_lost': 1, 'a.damage': 10 }],
    [[6], { 'b.condition_lost': 0 }],
    [[7], { 'b.condition_lost': 1 }],
    [[8], { 'b.fled': 1, 'b.fuel': 1, 'b.condition_lost': 1, 'a.win': 1 }],
    [[9], { 'b.condition_lost': 0, 'b.disaster': 1 }],
    [[10], { 'b.condition_lost': 1 }],
    [[12, 12, 4], { 'b.condition_lost': 1 }],
  ])('a roll of %j', async (faces, expected) => {
    expect(await struck(faces)).toMatchObject(expected);
  });

  test('an oxygen explosion lowers the maximum condition, which a worn ship does not feel', async () => {
    expect(await struck([1], { condition: 3 })).toMatchObject({ 'b.condition_lost': 0 });
  });

  test('an exploding tank spares a ship at firing distance', async () => {
    expect(await struck([3], {}, {}, {})).toMatchObject({ 'a.damage': 0, 'b.adrift': 1 });
  });

  test('a shutdown costs the next turn, and a damaged gun does not fire', async () => {
    expect(await struck([2], armed(GUN))).toMatchObject({ 'a.damage': 0, 'b.condition_lost': 1 });
    expect(await struck([11, 2], armed(GUN, { modules: ['bar', GUN] }))).toMatchObject({ 'a.damage': 0 });
  });

  test('the military AI goes with the main computer', async () => {
    expect(await struck([6, 9, NO_WEAR], armed(GUN, { modules: [GUN, 'military-ai'] }))).toMatchObject({
      'a.damage': 0,
    });
  });

  test('a fire extinguishing system saves the condition lost to fire or a breach, and no other', async () => {
    const lost = async (row) => (await struck([row], { modules: ['fire-extinguishing-system'] }))['b.condition_lost'];
    expect([await lost(5), await lost(7), await lost(4)]).toEqual([0, 0, 1]);
  });

  test('a second hit brings another only under every-hit', async () => {
    const twice = { max_rounds: 2 };
    expect(await struck([4, 11, 1], {}, {}, twice)).toMatchObject({ 'b.condition_lost': 1 });
    expect(await struck([4, 11, 1, 4], {}, { disaster_trigger: 'every-hit' }, twice)).toMatchObject({
      'b.condition_lost': 2,
    });
  });

  test('`disasters` says what each roll brings, and a roll past its end counts round it', async () => {
    const rules = { disasters: ['roll-again', 'runaway', 'heating'] };
    expect(await struck([1, 2], {}, rules)).toMatchObject({ 'b.fled': 1 });
    expect(await struck([6], {}, rules)).toMatchObject({ 'b.fled': 0, 'b.condition_lost': 0 });
  });

  test('a die that only rolls 12 does not roll for ever', async () => {
    expect(await struck([], {}, { disaster_die: '12' })).toMatchObject({ 'b.disaster': 1 });
  });
});

describe('boarding and the other modules', () => {
  const withBoarder = (module, more = {}) => armed(module, { crew: [npc(module), npc('boarder')], ...more });

  test.each([
    ['modified-asteroid-drill', { svy: 2 }, 10],
    ['mobile-drill-arm', { tec: 2 }, 10],
    ['monodispatcher', { tec: 2 }, 9],
  ])('a %s with %j boards on %i', async (module, ability, roll) => {
    const scenario = fight(armed(module, { crew: [npc(module, ability)] }), idle(), CLOSE);
    expect(await result(scenario, [roll, NO_WEAR])).toMatchObject({ 'b.boarded': 1, 'a.win': 1 });
    expect(await result(scenario, [roll - 1, NO_WEAR])).toMatchObject({ 'b.boarded': 0 });
  });

  test('an EMP harpoon takes turns away, and rests through the next turn', async () => {
    const { lines } = await played(
      fight(armed('emp-harpoon'), armed(GUN), { ...CLOSE, max_rounds: 3 }),
      [11, 2, 1, 1, 6, 6],
    );
    expect(lines.filter((line) => line.includes('loses its turn'))).toHaveLength(2);
    expect(lines.filter((line) => line.includes('uses the emp harpoon'))).toHaveLength(2);
  });

  test('mines go off one a round until none is left, and top damage costs no condition', async () => {
    const scenario = fight(
      idle({ modules: ['kinetic-mines'] }),
      idle(),
      { ...CLOSE, max_rounds: 4 },
      { disaster_threshold: 0 },
    );
    expect(await result(scenario, [2, 4, 4])).toMatchObject({ 'b.damage': 80, 'b.condition_lost': 0 });
  });

  test('a harpoon holds a ship until the hook is welded off', async () => {
    const scenario = fight(armed('shotgun-harpoon'), flown({ flee_at: 100 }), { ...CLOSE, max_rounds: 3 });
    expect(await result(scenario, [11, 11, 1, 1, 20, NO_WEAR])).toMatchObject({ 'b.fled': 1, rounds: 3 });
  });

  test('a boarder jumps to a held ship and welds through', async () => {
    const scenario = fight(withBoarder('shotgun-harpoon'), idle(), { ...CLOSE, max_rounds: 2 });
    expect(await result(scenario, [11, 20, 12, 10, NO_WEAR])).toMatchObject({ 'b.boarded': 1, rounds: 2 });
    expect(await result(scenario, [11, 20, 12, 11, NO_WEAR])).toMatchObject({ 'b.boarded': 0 });
    expect(await result(scenario, [10, 10, NO_WEAR])).toMatchObject({ 'b.boarded': 0 });
  });

  test('a losing pilot does not flee by style while a boarder is welding in', async () => {
    const raider = withBoarder('shotgun-harpoon', { frame: 10, tactics: 'cautious' });
    const [ship] = (await scripted(fight(raider, armed(GUN), CLOSE), [])).model.ships;
    expect(ship.tactics.flees()).toBe(true);
    ship.crew[1].welding = 5;
    expect(ship.tactics.flees()).toBe(false);
  });

  test('grapeshot leaves holes that a boarder climbs straight through', async () => {
    const metrics = await result(fight(withBoarder('grapeshot-carronade'), idle(), CLOSE), [11, 12, NO_WEAR]);
    expect(metrics).toMatchObject({ 'b.boarded': 1, 'b.damage': 0 });
  });

  test('a thrown boarder who is missed or cannot hold on drifts off', async () => {
    const scenario = fight(withBoarder('thrower'), idle());
    expect(await result(scenario, [10, NO_WEAR])).toMatchObject({ 'a.overboard': 1 });
    expect(await result(scenario, [11, 11, NO_WEAR])).toMatchObject({ 'a.overboard': 1 });
    expect(await result(scenario, [11, 12, 5, NO_WEAR])).toMatchObject({ 'a.overboard': 0, 'b.boarded': 1 });
  });

  test('grapplers tear a ship that tries to escape, whether or not it does', async () => {
    const a = flown({ range: 'boarding', risky: 'always' }, { modules: ['hull-grapplers'] });
    const metrics = await result(fight(a, flown({ flee_at: 100 })), [12, 3, 20, 1, NO_WEAR]);
    expect(metrics).toMatchObject({ 'b.damage': 30, 'b.fled': 0 });
  });

  test('a hacker locks the enemy out of a gun, at a disadvantage against anti-hacking', async () => {
    const hack = (modules) => fight(armed('radio-network'), armed(GUN, { modules }));
    expect(await result(hack(['bar', GUN]), [12, NO_WEAR])).toMatchObject({ 'a.damage': 0 });
    expect(await result(hack(['anti-hacking-systems', GUN]), [12, 11, 11, 1, 6, 6])).toMatchObject({ 'a.damage': 10 });
  });

  test('a stealth hull starts at boarding distance and opens, unless a driller echo finds it', async () => {
    const scenario = (modules) =>
      fight(idle({ modules }), armed('stealth-hull'), { distance: 'detection', first: 'opposed' });
    expect((await played(scenario([]), [12, NO_WEAR])).lines).toContain('b opens, at boarding distance.');
    expect((await played(scenario(['driller-echo']), [2, 1])).lines).toContain('a opens, at detection distance.');
  });
});

describe('effects', () => {
  test('an effect can save a broken ship', async () => {
    const b = idle({ frame: 10, effects: [{ when: 'broken', do: 'self.frame = 10', uses: 1 }] });
    const metrics = await result(fight(armed(GUN), b, { max_rounds: 3 }), [11, 1, 11, 1, NO_WEAR]);
    expect(metrics).toMatchObject({ 'b.broken': 1, rounds: 2 });
  });

  test('an effect that empties the frame ends the fight at once', async () => {
    const a = armed(GUN, { effects: [{ when: 'ship-turn', do: 'enemy.frame = 0' }] });
    expect(await result(fight(a, armed(GUN), { max_rounds: 3 }), [])).toMatchObject({ 'a.win': 1, rounds: 1 });
  });

  test("a module's effects belong to whoever works it", async () => {
    const scenario = {
      ...fight({ modules: ['lance', GUN], crew: [npc('lance'), npc(GUN)] }, idle()),
      modules: { lance: { from: GUN, effects: [{ when: 'gun-hit', do: 'damage += 5' }] } },
    };
    expect(await result(scenario, [11, 1, 11, 1, 6, 6])).toMatchObject({ 'b.damage': 25 });
  });
});

describe('default tactics', () => {
  const gunboat = { modules: [GUN], crew: [npc('pilot'), npc(GUN)], tactics: 'balanced' };

  test('a gunboat fires before it backs away from a boarder', async () => {
    const { table, lines } = await scripted(fight(gunboat, armed('mobile-drill-arm')), [1, NO_WEAR]);
    table.finish();
    expect(lines.slice(1, 3)).toEqual([expect.stringContaining('fires'), 'a pulls back to identification distance.']);
  });

  test('an unarmed ship runs from an armed one', async () => {
    expect(await result(fight(flown('balanced'), armed(GUN)), [1, 2])).toMatchObject({ 'a.fled': 1 });
  });

  test('the last fuel is not risked on a double move', async () => {
    const { lines } = await played(fight({ ...gunboat, fuel: 1 }, armed(GUN), { distance: 'detection' }), []);
    expect(lines).toContain('a closes to identification distance.');
  });
});

test("one shot hits as often as the d20 reaches the DR, whatever the gunner's TEC", async () => {
  const property = fc.asyncProperty(
    fc.integer({ min: -3, max: 6 }),
    fc.integer({ min: 0, max: 30 }),
    async (tec, dr) => {
      const metrics = await exact(fight(armed(GUN, { crew: [npc(GUN, { tec })] }), idle({ dr })));
      expect(metrics['b.damage']).toBeCloseTo((25 * Math.max(0, Math.min(20, 21 - dr + tec))) / 20, 9);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
