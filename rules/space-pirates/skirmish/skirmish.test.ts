import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exact, mistakes, open, played, sample } from '../../../test/kit.ts';
import { pools } from '../../../test/witnesses/space-pirates/faces.ts';

/** Without pilots nobody rolls for initiative or dodges, and red leads. Blue has no dice unless given some. */
const battle = (red, blue, rules = {}, setup = {}) => ({
  system: 'space-pirates',
  kind: 'skirmish',
  tactics: 'plain',
  rules,
  setup: { max_rounds: 1, ...setup },
  sides: { red: { damage_points: 10, mercenary: 4, ...red }, blue: { damage_points: 10, ...blue } },
});
const outcome = async (scenario, rolls) => (await played(scenario, pools(rolls))).metrics;
const warnings = async (scenario) => (await open(scenario)).base.warnings.join('\n');

test("the book's mugging of a cargo vessel puts 4 on its shields and 2 on the ship", async () => {
  const pirates = { pilot: 5, agility: 4, mercenary: 5, weapon: 'plasma-cannon' };
  const cargo = { pilot: 3, agility: 4, mercenary: 7, shields: 4 };
  const faces = '2 6 7 8 8  3 6 9  1 2 3 7 5 5 6  1 3 5 7 8 8 9 10  2 4 6 7 7 8 8 9 10  2 3 4 4 7 7 9';
  const { metrics, lines } = await played(battle(pirates, cargo), faces.split(/ +/).map(Number));
  expect(metrics).toMatchObject({ 'blue.damage': 2, 'red.damage': 0 });
  expect(lines).toContain('A hit for 6, 4 of it on the shields (0 left): blue has 8 damage points left.');
});

describe('initiative', () => {
  test('is rolled again on a tie, and a ship at 0 does not fire back', async () => {
    const metrics = await outcome(
      battle({ pilot: 1, damage_points: 1 }, { pilot: 1, mercenary: 1 }),
      '1/1 1/1 0/1 1/1 0/1 1/1',
    );
    expect(metrics).toMatchObject({ 'blue.win': 1, 'ending.destroyed': 1 });
  });

  test('is rolled each round under that ruling', async () => {
    const scenario = battle({ pilot: 1, mercenary: 0 }, {}, { initiative: 'each-round' }, { max_rounds: 2 });
    const { lines } = await played(scenario, pools('1/1 0/1 1/1 0/1'));
    expect(lines.filter((line) => line === 'red has the initiative.')).toHaveLength(2);
  });

  test('goes to the first side if the dice cannot differ', async () => {
    const results = await exact(battle({ pilot: 2, mercenary: 3 }, { pilot: 2, damage_points: 1 }, { hit_on: 1 }));
    expect(results['red.win']).toBeCloseTo(1, 9);
  });
});

describe('shooting', () => {
  test('one dodge stands against a shot from each gunner who has a weapon', async () => {
    const scenario = battle({ gunners: 3, weapons: 2, damage_modifier: 2 }, { agility: 3 });
    expect((await outcome(scenario, '1/3 4/4 2/4'))['blue.damage']).toBe(8);
  });

  test('a shot that equals the dodge does nothing, or has the margin ruled', async () => {
    expect((await outcome(battle({}, { agility: 3 }), '2/3 2/4'))['blue.damage']).toBe(0);
    expect((await outcome(battle({}, { agility: 3 }, { tie_margin: 1 }), '2/3 2/4'))['blue.damage']).toBe(1);
  });

  test("a weapon replaces the ship's own, and a stat beside it overrides that", async () => {
    const armed = { ship: 'hyper-ship', pilot: 0, agility: 0, gunners: 1, weapon: 'dual-laser-cannon' };
    expect((await outcome(battle(armed, {}), '2/6'))['blue.damage']).toBe(4);
    expect((await outcome(battle({ ...armed, damage_modifier: 1 }, {}), '2/6'))['blue.damage']).toBe(2);
  });

  test('one pool of pirate dice serves shots and dodges', async () => {
    const red = { pirate_dice: 3, tactics: { spend: 2, spend_dodge: 2 } };
    expect((await outcome(battle(red, {}), '0/8 0/2'))['red.pirate_dice']).toBe(3);
  });

  test('damage taken earlier weakens the ship and is not counted again', async () => {
    expect(await outcome(battle({}, { damage: 8 }), '4/4')).toMatchObject({ 'red.win': 1, 'blue.damage': 2 });
  });
});

describe('auxiliary power', () => {
  const powered = (tactics, more) => ({ tech: 5, aux_energy: 9, tactics, ...more });

  test('adds a dodge die for each hit, while there is room', async () => {
    const metrics = await outcome(battle({}, powered({ aux: 'agility' }, { agility: 8 })), '4/5 0/10 0/4');
    expect(metrics['blue.aux_spent']).toBe(2);
  });

  test('in the shields is spent even if nothing hits, and lapses', async () => {
    const scenario = battle({}, powered({ aux: 'shields', aux_max: 3 }), {}, { max_rounds: 2 });
    expect(await outcome(scenario, '5/5 0/4 1/5 4/4')).toMatchObject({ 'blue.aux_spent': 4, 'blue.damage': 3 });
  });

  test('refills the shields up to their rating under recharge, and stays', async () => {
    const scenario = battle(
      {},
      powered({ aux: 'shields' }, { shields: 2 }),
      { aux_shields: 'recharge' },
      { max_rounds: 3 },
    );
    expect(await outcome(scenario, '2/4 5/5 0/4 3/4')).toMatchObject({ 'blue.aux_spent': 2, 'blue.damage': 1 });
  });

  test('goes by default into agility against heavy guns, and into shields where the rules favour them', async () => {
    const first = async (rules, rolls) => {
      const blue = powered('balanced', { agility: 4, aux_energy: 2, damage_points: 2 });
      return (await played(battle({ mercenary: 8, damage_modifier: 4 }, blue, rules), pools(rolls))).lines;
    };
    expect(await first({}, '2/5 0/6 0/8')).toContain('blue diverts 2 into agility; 0 left.');
    expect(await first({ aux_shield_points: 5 }, '2/5 0/4 0/8')).toContain('blue diverts 2 into the shields; 0 left.');
  });
});

describe('boarding', () => {
  const raider = { goal: 'board', boarders: 2, toughness: 2 };

  test('waits for the last shield point, and wins if anyone gets across', async () => {
    expect((await outcome(battle(raider, { shields: 2 }), '1/4')).stalemate).toBe(1);
    const metrics = await outcome(battle(raider, { shields: 2 }), '2/4 3/4 1/4');
    expect(metrics).toMatchObject({ 'red.boarded': 1, 'red.across': 1, 'red.Boarder 2.down': 1, 'ending.boarded': 1 });
  });

  test('is barred by a temporary shield point', async () => {
    const blue = { tech: 1, aux_energy: 1, tactics: { aux: 'shields' } };
    expect((await outcome(battle(raider, blue), '1/1 0/4')).stalemate).toBe(1);
  });

  test("is barred by the boarders' own shields under that ruling", async () => {
    expect((await outcome(battle({ ...raider, shields: 1 }, {}, { boarding_shields: 'both' }), '0/4')).stalemate).toBe(
      1,
    );
  });

  test('is not tried by one who has no toughness left', async () => {
    const metrics = await outcome(battle(raider, {}, {}, { max_rounds: 2 }), '0/4 0/4 2/4 0/4 3/4');
    expect(metrics).toMatchObject({ 'red.across': 1, rounds: 2 });
  });

  test('by a named crew uses each profile at its post', async () => {
    const crew = [
      { name: 'Ann', mercenary: 2, post: 'gunner' },
      { name: 'Bo', mercenary: 5, post: 'boarder' },
    ];
    const metrics = await outcome(battle({ goal: 'board', crew, mercenary: undefined }, {}), '1/2 3/5');
    expect(metrics).toMatchObject({ 'blue.damage': 1, 'red.boarded': 1, 'red.Bo.down': 0 });
  });

  test('that is impossible gets a warning', async () => {
    expect(await warnings(battle(raider, {}, {}, { adjacent: false }))).toMatch(
      /red cannot board, as the ships are not/,
    );
    expect(await warnings(battle(raider, { ship: 'meteor-kraken' }))).toMatch(/blue is no ship/);
    expect(await warnings(battle(raider, {}))).toMatch(/blue has no means to attack/);
  });
});

test('a quirk on the face rolled holds throughout, and shields stop at 0', async () => {
  const blue = { agility: 3, shields: 2, quirks: [{ face: 7, agility: -2, shields: -5 }] };
  expect((await played(battle({}, blue), [7, ...pools('0/1 3/4')])).metrics).toMatchObject({
    'blue.quirk': 1,
    'blue.damage': 3,
  });
  expect((await played(battle({}, blue), [8, ...pools('0/3 3/4')])).metrics).toMatchObject({
    'blue.quirk': 0,
    'blue.damage': 1,
  });
});

test('a quirk that can never occur gets a warning', async () => {
  expect(await warnings(battle({ quirks: [{ face: 11 }] }, {}))).toMatch(/quirk on 11, which 1d10 never shows/);
});

describe('kraken', () => {
  const kraken = { ship: 'meteor-kraken', count: 3, damage_points: 2 };
  const hunter = { pilot: 1, gunners: 2, weapons: 2, damage_points: 30 };

  test('are shot one after another: excess is lost, the next dodges anew, and only the living attack', async () => {
    const metrics = await outcome(battle(hunter, kraken), '1/1 0/7 0/10 4/4 2/10 3/4 0/1 1/7 2/7');
    expect(metrics).toMatchObject({ 'blue.damage': 3, 'red.damage': 9 });
  });

  test('dodge on agility alone under that ruling', async () => {
    const scenario = battle(hunter, { ...kraken, count: 1 }, { kraken_dodge: 'agility' });
    expect((await outcome(scenario, '1/1 0/7 0/6 2/4'))['red.win']).toBe(1);
  });

  test('cannot be made of a ship, whose crew and shields would do nothing', async () => {
    expect(await mistakes(battle({}, { ship: 'hyper-ship', fight: 5 }))).toEqual([
      expect.stringMatching(/has no crew/),
    ]);
  });

  test('take no crew or tactics, and ships take no count', async () => {
    const found = await mistakes(battle({ count: 2 }, { ...kraken, pilot: 3, tactics: { spend: 1 } }));
    expect(found.join('\n')).toMatch(/no rule for fleets[\s\S]*pilot does not apply[\s\S]*spend does not apply/);
  });
});

describe('effects', () => {
  test('that destroy both ships make a draw', async () => {
    const blue = { damage_points: 1, effects: [{ when: 'destroyed', do: 'enemy.damage_points = 0' }] };
    expect(await outcome(battle({}, blue), '1/4')).toMatchObject({ draw: 1, stalemate: 0, 'ending.destroyed': 1 });
  });

  test('can change damage and set a tactic', async () => {
    const red = { effects: [{ when: 'hit', if: 'margin >= 2', do: 'damage *= 2' }] };
    const blue = { tech: 1, aux_energy: 1, effects: [{ when: 'under-fire', do: 'self.tactics.aux = shields' }] };
    expect((await outcome(battle(red, blue), '1/1 2/4'))['blue.damage']).toBe(3);
  });
});

test("a catalogue ship without a crew is given one like the book's", async () => {
  const scenario = { ...battle({}, { ship: 'skiff' }), ships: { skiff: { damage_points: 8 } } };
  expect((await open(scenario)).base.assumptions).toContain('The crew of blue has pilot 6, tech 6 and mercenary 6.');
});

test('no style spends more than the ship has', async () => {
  const ships = fc.record({
    aux_energy: fc.nat(6),
    pirate_dice: fc.nat(4),
    goal: fc.constantFrom('board', 'destroy'),
    tactics: fc.constantFrom('cautious', 'balanced', 'reckless'),
  });
  const property = fc.asyncProperty(ships, async (red) => {
    const scenario = battle({ ship: 'hyper-ship', ...red }, { ship: 'old-cargo-vessel' }, {}, { max_rounds: 30 });
    const results = await sample(scenario, { trials: 200 });
    expect(results['red.aux_spent'].value).toBeLessThanOrEqual(red.aux_energy);
    expect(results['red.pirate_dice'].value).toBeLessThanOrEqual(red.pirate_dice);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a side with no ship and none of pilot, tech and mercenary is warned that they are 0', async () => {
  expect(await warnings(battle({}, {}))).toContain('blue has no crew');
  expect(await warnings(battle({}, { pilot: 0 }))).not.toContain('has no crew');
});
