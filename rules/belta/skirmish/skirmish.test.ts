import { describe, expect, test } from 'vitest';
import { mistakes, open, played, told } from '../../../test/kit.ts';

const PILOT = [{ console: 'pilot' }];
/** Each ship rolls one die to attack, and two to defend. */
const fight = (red = {}, blue = {}, rules = {}, rounds = 1) => ({
  system: 'belta',
  kind: 'skirmish',
  tactics: 'plain',
  rules,
  setup: { max_rounds: rounds },
  sides: { red: { crew: PILOT, ...red }, blue: { crew: PILOT, ...blue } },
});
const flying = (manoeuvre, more = {}) => ({ ...more, tactics: { manoeuvre, every: 9 } });
const [RED_LEADS, BLUE_LEADS] = [3, 4];
const MISS = [2, 2, 2];
const damage = async (...play) => {
  const { metrics } = await played(...play);
  return [metrics['red.damage'], metrics['blue.damage']];
};

describe('attacks', () => {
  test('damage is the excess over the pilot roll and the hull value', async () => {
    expect(await damage(fight({ weapons: 3 }), [RED_LEADS, 6, 6, 5, 2, 3, ...MISS])).toEqual([0, 6]);
  });

  test('hull_defence: points adds only the points', async () => {
    const scenario = fight({}, { hull: 2 }, { hull_defence: 'points' });
    expect(await damage(scenario, [RED_LEADS, 6, 1, 1, ...MISS])).toEqual([0, 2]);
  });

  test('the fight ends the moment a ship is at 0, and damage counts only what it had', async () => {
    const { metrics } = await played(fight({ hp: 2 }, { weapons: 3 }), [BLUE_LEADS, 6, 6, 6, 2, 2]);
    expect(metrics).toMatchObject({ 'blue.win': 1, 'red.damage': 2, 'ending.wrecked': 1, rounds: 1 });
  });

  test('a fight at the round limit is a stalemate and a draw, whoever is ahead', async () => {
    const { metrics } = await played(fight({ weapons: 2 }), [RED_LEADS, 6, 6, 2, 2, ...MISS]);
    expect(metrics).toMatchObject({ stalemate: 1, draw: 1, 'red.win': 0, 'blue.damage': 2 });
  });

  test('hacking comes before rams and weapons, and drones last', async () => {
    const crew = [...PILOT, { console: 'hacking' }, { console: 'drones' }];
    const red = flying('ram', { crew, upgrades: ['hacking-console', 'drone-bay'] });
    const { lines } = await played(fight(red), [BLUE_LEADS, ...new Array(14).fill(2)]);
    const deeds = lines.flatMap((line) => line.match(/^\w+ (hacks|rams|fires|sends)/)?.[0] ?? []);
    expect(deeds).toEqual(['red hacks', 'red rams', 'blue fires', 'red fires', 'red sends']);
  });

  test('an upgrade console with nobody at it does not attack', async () => {
    expect(await damage(fight({ upgrades: ['drone-bay'], drone_dice: 9 }), [1, ...MISS, ...MISS])).toEqual([0, 0]);
  });

  test('each additional weapon adds a stat die', async () => {
    const red = { upgrades: ['additional-weapons', 'additional-weapons'] };
    expect(await damage(fight(red), [RED_LEADS, 4, 4, 4, 2, 2, ...MISS])).toEqual([0, 2]);
  });

  test('under additional_weapons: damage it adds a d6 to a hit, whose 1 leaves no mark', async () => {
    const scenario = fight({ weapons: 2, upgrades: ['additional-weapons'] }, {}, { additional_weapons: 'damage' }, 2);
    expect(await damage(scenario, [1, 6, 6, 2, 2, 1, ...MISS, 1, 2, ...MISS, ...MISS])).toEqual([0, 3]);
  });

  test('under initiative: exclusive only the leader manoeuvres and attacks', async () => {
    expect(await damage(fight(flying('ram'), {}, { initiative: 'exclusive' }), [BLUE_LEADS, ...MISS])).toEqual([0, 0]);
  });
});

describe('manoeuvres', () => {
  test('a ram deals its hull value, costs the smaller one, and leaves the guns free', async () => {
    expect(await damage(fight(flying('ram', { hull: 2 })), [1, ...MISS, ...MISS])).toEqual([6, 9]);
  });

  test('under ram_self: difference it costs the gap', async () => {
    const scenario = fight(flying('ram', { hull: 2 }), {}, { ram_self: 'difference' });
    expect(await damage(scenario, [1, ...MISS, ...MISS])).toEqual([3, 9]);
  });

  test('a ram that wrecks both ships is a draw', async () => {
    const { metrics } = await played(fight(flying('ram', { hp: 6 }), { hp: 5 }), [1]);
    expect(metrics).toMatchObject({ both_out: 1, draw: 1, stalemate: 0 });
  });

  test('it takes someone at the pilot console', async () => {
    expect(await damage(fight(flying('ram', { crew: [] })), [1, ...MISS, 2, 2])).toEqual([0, 0]);
  });

  test('a jump stops all attacks and rams, and next round the hull defends alone', async () => {
    const scenario = fight(flying('jump'), flying('ram', { weapons: 2 }), {}, 2);
    expect(await damage(scenario, [1, RED_LEADS, ...MISS, 5, 5])).toEqual([4, 0]);
  });

  test('under jump_fire the jumper still attacks', async () => {
    expect(await damage(fight(flying('jump', { weapons: 2 }), {}, { jump_fire: true }), [1, 6, 6, 2, 2])).toEqual([
      0, 2,
    ]);
  });

  const edges = async (red, faces, rules = {}) => {
    const { lines } = await played(fight(red, { crew: [{ console: 'weapons' }] }, rules, 2), new Array(faces).fill(2));
    return lines.flatMap(
      (line) =>
        line
          .match(/^(\w+) (fires|defends).*(with advantage|disadvantage)/)
          ?.slice(1)
          .join(' ') ?? [],
    );
  };
  const crew = [...PILOT, { console: 'weapons' }];

  test('a high-grav turn helps its defence, and then hampers attack and defence', async () => {
    expect(await edges(flying('high-grav-turn', { crew }), 19)).toEqual([
      'red defends with advantage',
      'red fires disadvantage',
      'red defends disadvantage',
    ]);
  });

  test('holding helps its attacks, and then hampers its defence', async () => {
    expect(await edges(flying('hold', { crew }), 18)).toEqual(['red fires with advantage', 'red defends disadvantage']);
  });

  test('a deadened ship hampers enemy attacks for a round, and makes none for two', async () => {
    expect(await edges(flying('deaden', { crew }), 11)).toEqual(['blue fires disadvantage']);
  });

  test('under deaden_defence: hull it rolls no defence in either round', async () => {
    const scenario = fight(flying('deaden'), { weapons: 2 }, { deaden_defence: 'hull' }, 2);
    expect(await damage(scenario, [1, 4, 4, 1, 5, 5])).toEqual([6, 0]);
  });

  test.each([
    ['first_round and every say when it is flown', { first_round: 2, every: 3 }, {}, 2],
    ['ram_limit stops further rams', {}, { ram_limit: 1 }, 1],
    ['repeat_manoeuvres: false allows every other round', {}, { repeat_manoeuvres: false }, 3],
  ])('%s', async (_, schedule, rules, rams) => {
    const scenario = fight({ hp: 99, tactics: { manoeuvre: 'ram', ...schedule } }, { hp: 99 }, rules, 5);
    expect(await damage(scenario, new Array(35).fill(2))).toEqual([6 * rams, 6 * rams]);
  });
});

describe('effects', () => {
  test('an effect adds a die, and another sets the manoeuvre', async () => {
    const effects = [
      { when: 'before-attack', do: 'dice += 1', uses: 1 },
      { when: 'hit', do: 'self.tactics.manoeuvre = ram' },
    ];
    expect(await damage(fight({ effects }, {}, {}, 2), [1, 6, 6, 2, 2, ...MISS, 1, ...MISS, ...MISS])).toEqual([6, 8]);
  });

  test('an effect that takes the last hit protection wins, unless another restores it', async () => {
    const red = { effects: [{ when: 'start-of-round', do: 'enemy.hp = 0' }] };
    const blue = { effects: [{ when: 'wrecked', do: 'self.hp = 1', uses: 1 }] };
    const { metrics } = await played(fight(red, blue, {}, 5), [1, ...MISS, ...MISS]);
    expect(metrics).toMatchObject({ 'red.win': 1, rounds: 2 });
  });
});

describe('loading', () => {
  test('crew cannot sit at a console that the ship lacks', async () => {
    expect(await mistakes(fight({ crew: [{ console: 'drones' }] }))).toEqual([
      expect.stringContaining('add drone-bay'),
    ]);
  });

  test('a ship without a crew is given one, and an overfull or harmless one is warned of', async () => {
    const { base } = await open(fight({ crew: undefined }, { upgrades: new Array(4).fill('spacesuits') }));
    expect(base.assumptions.join()).toContain('red has a crew of four');
    expect(base.warnings.join()).toMatch(/blue has 4 upgrades in 3 slots.*No attack by blue/);
  });
});

test('the replay gives all the dice of a roll, and how many of them have an edge', async () => {
  const gunner = { weapons: 4, crew: [{ console: 'weapons', skilled: true }] };
  const lines = await told(fight(gunner));
  expect(lines).toContainEqual(expect.stringContaining('red fires its weapons, 5 dice, 1 with advantage:'));
});
