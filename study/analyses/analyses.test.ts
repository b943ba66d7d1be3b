import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { csvIn, rowsOf, salvo, scratch } from '../../test/command.ts';
import { byName, open, sample, sampleQuestion } from '../../test/kit.ts';
import { toy } from '../../test/kits/toy.ts';
import { balance, loadScenario, rank, replay, roll, run, tune, Workers, weigh } from '../index.ts';
import { loadPlugins } from '../plugins.ts';
import { parseScenario } from '../scenario/load.ts';

const workers = new Workers(2);
afterAll(() => workers.close());

const SHIPS = `system: ashen-stars
kind: skirmish
sides:
  lasers: { ship: runner, goal: cripple-for-boarding }
  raiders: { ship: runner, goal: cripple-for-boarding }
`;
const GANG = `system: death-in-space
kind: combat
sides:
  crew: { members: [{ name: Niko, tec: 1, hp: 9, weapon: pistol }, { name: Bowie, bdy: 2, hp: 12, weapon: shotgun }] }
  gang: { members: [{ npc: the-gang, count: 2 }] }
`;
const duels = await loadPlugins(['docs/examples/rocket-duel.ts']);
const duel = (more = '') =>
  parseScenario(`system: rocket-duel\nkind: duel\nsides: { red: {}, blue: {} }\n${more}`, { shelf: duels });

describe('rank', () => {
  test('its matrix, scores and first-seat advantage are those of the match-ups run singly', async () => {
    const [{ matrix, standings, firstSeat, cycles }] = (
      await rank(await duel(), { vary: 'hull=2,5,12', method: 'exact' })
    ).rankings;
    const redWins = async (red, blue) => {
      const scenario = await duel(`sweep: { sides.red.hull: [${red}], sides.blue.hull: [${blue}] }`);
      return (await run(scenario, { method: 'exact' })).answers[0].outcomes[0].estimates[0].value;
    };
    expect(matrix[1][0].value).toBeCloseTo(((await redWins(5, 2)) + 1 - (await redWins(2, 5))) / 2, 8);
    expect(standings.map(({ entry, outclassedBy }) => [entry, outclassedBy])).toEqual([
      ['12', []],
      ['5', ['12']],
      ['2', ['5', '12']],
    ]);
    expect(standings[0].score.value).toBeCloseTo((matrix[2][0].value + matrix[2][1].value) / 2, 12);
    expect(firstSeat.value).toBeGreaterThan(0.52);
    expect(cycles).toEqual([]);
  });

  test('about 95% of its intervals hold the exact score, draws and all', async () => {
    const scenario = await duel('setup: { max_rounds: 3 }');
    const scoreOf = async (options) =>
      (await rank(scenario, { vary: 'hull=2,4', ...options })).rankings[0].standings[0].score;
    const { value } = await scoreOf({ method: 'exact' });
    let held = 0;
    for (let seed = 0; seed < 300; seed++) {
      const { low, high } = await scoreOf({ trials: 600, seed });
      held += +(low <= value && value <= high);
    }
    expect(held / 300).toBeGreaterThan(0.91);
    expect(held / 300).toBeLessThan(0.985);
  });

  test('each cell of the matrix has the precision asked for, and no more than it needs', async () => {
    const options = { vary: 'ship=hammer,rampart,runner', precision: 0.002, workers };
    const [{ matrix }] = (await rank(await open(SHIPS), options)).rankings;
    const widths = [matrix[0][1], matrix[0][2], matrix[1][2]].map(({ low, high }) => (high - low) / 2);
    expect(Math.max(...widths)).toBeLessThanOrEqual(0.002);
    expect(Math.min(...widths)).toBeGreaterThan(0.0018);
  });

  test('it finds a rock-paper-scissors cycle', async () => {
    const hands = ['fire', 'maneuver', 'override'];
    const entries = hands.map(
      (mode, i) => `${mode}-ship: { from: runner, ${mode}_dish: 5, ${hands[(i + 1) % 3]}_take: -9 }`,
    );
    const scenario = await open(`${SHIPS}ships: { ${entries} }`);
    const [{ cycles }] = (await rank(scenario, { vary: 'ship=own', trials: 1000, workers })).rankings;
    expect(cycles).toEqual([['fire-ship', 'maneuver-ship', 'override-ship']]);
  });

  test('it points out an overriding stat in a sweep, and refuses a sweep of what it ranks', async () => {
    const ranked = async (sweep) =>
      rank(await open(`${SHIPS}sweep: { ${sweep} }`), { vary: 'ship=miser,hammer', trials: 10, workers });
    expect((await ranked('sides.lasers.output: [4, 14]')).record.warnings[0]).toContain('sides.lasers.output');
    await expect(ranked('sides.lasers.ship: all')).rejects.toThrow('cannot be swept too');
  });

  test('it can be swept, shows how a variant reorders the field, gives prices and points out an overriding stat', async () => {
    const more = 'sweep: { sides.lasers.pool: [6, 8] }\nvariants: { buff: { ships.miser.fire_dish: 9 } }';
    const out = join(scratch(), 'out');
    const { rankings, record } = await rank(await open(SHIPS + more, ['sides.raiders.output=9']), {
      vary: 'ship=miser,hammer',
      trials: 1000,
      workers,
      out,
    });
    expect(rankings.map(({ variant, values }) => [variant, ...Object.values(values)])).toEqual([
      ['base', 6],
      ['buff', 6],
      ['base', 8],
      ['buff', 8],
    ]);
    expect(rankings[1].standings[0]).toMatchObject({ entry: 'miser', rank: 1, baseRank: 2, prices: { upkeep: 3 } });
    expect(rankings[1].standings[0].change.value).toBeCloseTo(
      rankings[1].standings[0].score.value - rankings[0].standings[1].score.value,
      9,
    );
    expect(record.warnings[0]).toContain('sides.raiders.output');
    expect(rowsOf(csvIn(out)['matrix.csv'])).toHaveLength(16);
  });

  test.each([
    [GANG, 'weapon=melee,chain-gun', 'chain-gun'],
    [
      GANG.replace(/crew: .*/, 'crew: { members: [{ npc: the-gang, count: 2 }] }'),
      'npc=the-workers,apsis-ape',
      'apsis-ape',
    ],
    [SHIPS, 'tactics.spend=0,3', '3'],
  ])("it ranks members' keys and tactics too: %#", async (text, vary, best) => {
    expect((await rank(await open(text), { vary, trials: 1000, workers })).rankings[0].standings[0].entry).toBe(best);
  });
});

test('balancing Output at least halves the spread of the twelve classes, and writes a catalogue that loads', async () => {
  const folder = scratch({ 'new.yaml': `${SHIPS}ships: out/ships.yaml` });
  const { spread, adjustments } = await balance(await open(SHIPS), {
    vary: 'ship',
    balance: 'output=4..16',
    trials: 2000,
    workers,
    out: join(folder, 'out'),
  });
  expect(spread.after).toBeLessThanOrEqual(spread.before / 2);
  const { ships } = (await loadScenario(join(folder, 'new.yaml'))).base.written;
  expect(ships).toEqual(Object.fromEntries(adjustments.map(({ entry, after }) => [entry, { output: after.stat }])));
});

describe('tune', () => {
  test.each([
    [SHIPS, 'sides.lasers.output', 'lasers.win', 0.7],
    [GANG, 'sides.crew.members.Niko.hp', 'crew.any_death', 0.2],
  ])(
    'it lands where a full sweep of 30 does, on at most a third of the trials: %#',
    async (text, path, metric, target) => {
      const swept = await run(await open(`${text}sweep: { ${path}: 1..30 }`), { metric, workers, method: 'sample' });
      const miss = ({ outcomes }) => Math.abs(byName(outcomes[0].estimates)[metric].value - target);
      const [nearest] = swept.answers.toSorted((a, b) => miss(a) - miss(b));
      const tuned = await tune(await open(text), { vary: `${path}=1..30`, target: `${metric}=${target}`, workers });
      expect(tuned).toMatchObject({ best: { setting: nearest.values[path] }, reachable: true, monotonic: true });
      expect(tuned.record.timings.trials).toBeLessThanOrEqual(swept.record.timings.trials / 3);
    },
  );

  test('it says when the target is out of reach, and when the response is not monotonic', async () => {
    const tuned = await tune(await toy({ target: 10, at_most: 12 }), {
      vary: 'setup.count=1..8',
      target: 'success=90%',
    });
    expect(tuned).toMatchObject({ best: { setting: 3 }, reachable: false, monotonic: false });
  });
});

test('weigh gives what a paired variant gives, also for stats that come from a catalogue', async () => {
  const { stats, rulings } = await weigh(await open(SHIPS), { trials: 1000, seed: 'test', workers });
  const variants = 'variants: { more: { sides.lasers.output: 15 }, ruled: { rules.closing_bonus: winner } }';
  const [, more, ruled] = sampleQuestion((await open(SHIPS + variants)).question(), 1000).outcomes;
  expect(stats.find(({ path }) => path === 'sides.lasers.output')).toMatchObject({
    value: 14,
    more: more.differences[0],
  });
  expect(rulings.find(({ path }) => path === 'rules.closing_bonus')).toMatchObject({
    alternative: 'winner',
    difference: ruled.differences[0],
  });
  const sizes = stats.map(({ less, more }) => Math.max(Math.abs(less?.value ?? 0), Math.abs(more?.value ?? 0)));
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
});

test.each([
  ['{ system: belta, kind: check, setup: { weapons: 1, gunners: 2 } }', 'setup.defence', 'setup.hull'],
  ['{ system: ashen-stars, kind: check, setup: { type: contest } }', 'setup.spend', 'setup.pool'],
])('weigh gives no value to what is unset in %s', async (text, unset, set) => {
  const paths = (await weigh(await open(text), { trials: 100, workers })).stats.map(({ path }) => path);
  expect([paths.includes(unset), paths.includes(set)]).toEqual([false, true]);
});

test('tune, weigh and replay work on an adventure', async () => {
  const scenario = await open(`system: death-in-space
kind: adventure
party: { members: [{ name: Niko, tec: 1, hp: 4, weapon: pistol }, { name: Bowie, bdy: 2, hp: 7, weapon: shotgun }] }
encounters:
  - { name: Airlock, kind: combat, against: { members: [{ npc: the-gang }] } }
  - { name: Nest, kind: combat, against: { members: [{ npc: the-gang }] } }`);
  const options = { trials: 1000, workers };
  const tuned = await tune(scenario, {
    vary: 'encounters.Nest.against.members.0.count=1..5',
    target: 'success=1%',
    ...options,
  });
  expect(tuned.best.setting).toBeGreaterThan(2);
  const { stats } = await weigh(scenario, options);
  const weights = Object.fromEntries(stats.map((weight) => [weight.path, weight]));
  expect(weights['party.members.Niko.hp'].more.value).toBeGreaterThan(0);
  expect(weights['party.members.Bowie.count'].value).toBe(1);
  expect(weights['party.members.Niko.wounds']?.value ?? 0).toBe(0);
  expect(weights['encounters.Nest.against.members.the-gang.count'].more.value).toBeLessThan(0);
  const { lines } = await replay(scenario, { where: 'Nest.first_death' });
  expect(lines.filter(({ kind }) => kind === 'scene').map(({ text }) => text)).toEqual(['Airlock', 'Nest']);
});

describe('replay', () => {
  const valuesOf = ({ metrics }) => Object.fromEntries(metrics.map(({ name, value }) => [name, value]));

  test('--where finds the first trial like that', async () => {
    const scenario = await open(GANG);
    const found = await replay(scenario, { where: 'crew.Niko.dead and rounds > 3', seed: 'test' });
    expect(valuesOf(found)['crew.Niko.dead']).toBe(1);
    expect(valuesOf(found).rounds).toBeGreaterThan(3);
    const first = await replay(scenario, { where: 'crew.all_dead', seed: 'test' });
    expect((await sample(scenario, { trials: first.trial + 1 }))['crew.all_dead'].value).toBe(1 / (first.trial + 1));
    await expect(replay(scenario, { where: 'crew.all_ded' })).rejects.toThrow('did you mean "crew.all_dead"');
    await expect(replay(await toy(), { where: 'total > 6' })).rejects.toThrow('none has total > 6');
  });

  test('--typical is no draw where those are rare, though neither side wins half the time', async () => {
    const { metrics } = await replay(await loadScenario('scenarios/shadows-of-ares/house-swingy-dice.yaml'), {
      typical: true,
    });
    expect(valuesOf({ metrics }).draw).toBe(0);
  });

  test('--typical finds one from the middle', async () => {
    expect(valuesOf(await replay(await toy({ count: 4, target: 10 }), { typical: true }))).toEqual({
      success: 1,
      total: 14,
    });
  });
});

test('roll compares distributions', () => {
  const [d4, d2] = roll('1d4', '1d2');
  expect([d4.beats[1], d2.beats[0], d4.outcomes[1].atLeast, d2.deviation]).toEqual([5 / 8, 1 / 8, 0.75, 0.5]);
});

test.each([
  ['rank a.yaml --vary ship=hammer,runner,miser', /is strongest|lead.*first seat|Neither seat/s],
  ['rank a.yaml --vary ship=hammer,runner,miser --balance output=4..16', /points apart.*ships: out.ships.yaml/s],
  ['tune a.yaml --vary sides.lasers.output=1..9 --target lasers.win=99%', /out of reach.*← nearest/s],
  ['weigh a.yaml', /One less +One more/],
])('salvo %s prints its view, and its folder repeats it', async (args, view) => {
  const folder = scratch({ 'a.yaml': SHIPS });
  expect((await salvo(folder, `${args} --trials 400 --out out`)).stdout).toMatch(view);
  const again = JSON.parse((await salvo(folder, 'run out --out again --json')).stdout);
  expect([again.folder, csvIn(folder, 'again')]).toEqual(['again', csvIn(folder, 'out')]);
});
