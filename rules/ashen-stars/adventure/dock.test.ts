import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exact, mistakes, played, sample } from '../../../test/kit.ts';
import { DEVICES } from '../ships/skirmish/devices.ts';

const LANCE = {
  effects: [
    { when: 'showdown-won', do: 'award += 2' },
    { when: 'damaged', do: 'damage = 0' },
  ],
};
const adventure = (party, encounters, more = {}) => ({
  system: 'ashen-stars',
  kind: 'adventure',
  bolt_ons: { lance: LANCE },
  party,
  encounters,
  ...more,
});
const work = (job, setup, scene) => ({ kind: 'repair', setup: { job, boost: 30, ...setup }, optional: true, ...scene });
const install = (bolt_on, setup) => work('install', { bolt_on, ...setup });
const uninstall = (bolt_on, setup) => work('uninstall', { bolt_on, ...setup });
const BOTCHED = { boost: 0, spend: 0, max_tests: 1 };
const IDLE = { rest: 'medic' };
const DUEL = { name: 'Duel', kind: 'skirmish', against: { goal: 'slash' }, optional: true };

/** Every number of the last scene, a skirmish. Its dice depend on its place, so compare like with like. */
async function duelAfter(party, scenes, duel = DUEL) {
  const answer = await sample(adventure(party, [...scenes, duel], { rules: { toll_difficulty: 9 } }), { trials: 200 });
  return Object.values(answer).flatMap(({ name, value }) => (name.startsWith('Duel.') ? [[name, value]] : []));
}

describe('a bolt-on', () => {
  test.each(['whomper', 'sparkler', 'kinetic-trougher', 'lance'])('such as the %s tells once installed', async (id) => {
    const [without, withIt] = [await duelAfter({}, [IDLE]), await duelAfter({ bolt_ons: [id] }, [IDLE])];
    expect(withIt).not.toEqual(without);
    expect(await duelAfter({}, [install(id)])).toEqual(withIt);
    expect(await duelAfter({}, [install(id, BOTCHED)])).toEqual(without);
    expect(await duelAfter({ bolt_ons: [id] }, [uninstall(id)])).toEqual(without);
    expect(await duelAfter({ bolt_ons: [id] }, [uninstall(id, BOTCHED)])).toEqual(withIt);
  });

  test('is aboard if the last work on it was to install it', async () => {
    const ids = fc.constantFrom(...DEVICES, 'lance');
    const property = fc.asyncProperty(ids, fc.array(fc.boolean(), { maxLength: 3 }), async (id, installs) => {
      const scenes = [true, ...installs].map((isInstall) => (isInstall ? install(id) : uninstall(id)));
      const party = { bolt_ons: (installs.at(-1) ?? true) ? [id] : [] };
      expect(await duelAfter({}, scenes)).toEqual(
        await duelAfter(
          party,
          scenes.map(() => IDLE),
        ),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });

  test('that is already aboard takes no time or money', async () => {
    const answer = await exact(adventure({}, [install('peacefist'), install('peacefist')]));
    expect(answer).toMatchObject({ cost: expect.closeTo(7), hours: expect.closeTo(14 * 24) });
  });

  test('that was never installed cannot tow', async () => {
    const tow = { ...DUEL, goal: 'cripple-for-towing' };
    const after = async (setup) => Object.fromEntries(await duelAfter({}, [install('tractor-beam', setup)], tow));
    const [fitted, botched] = [await after({}), await after(BOTCHED)];
    expect(fitted['Duel.through']).toBeGreaterThan(0.1);
    expect(botched).toMatchObject({ 'Duel.through': 0, 'Duel.party.win': fitted['Duel.party.win'] });
  });
});

test('a downgrade stands: it is no damage, and no repair undoes it', async () => {
  const scenes = [work('downgrade', {}, { downgrade: 'fire-take' }), work('spec')];
  // Styles judge the length of a fight by the specs that the party set out with.
  const duel = { ...DUEL, tactics: 'plain', against: { tactics: 'plain' } };
  const downgraded = await duelAfter({}, scenes, duel);
  expect(downgraded).toEqual(await duelAfter({ fire_take: 1 }, [IDLE, IDLE], duel));
  expect(downgraded).not.toEqual(await duelAfter({}, [IDLE, IDLE], duel));
});

test('an upgrade of Condition is felt in the next skirmish', async () => {
  const upgraded = await duelAfter({}, [work('upgrade', { upgrade: 'condition' })]);
  expect(upgraded).toEqual(await duelAfter({ condition: -1 }, [IDLE]));
});

test.each([
  ['fire-dish', { fire_dish: 2 }, 3],
  ['fire-take', { fire_take: -4 }, 1],
  ['condition', { condition: 2 }, 3],
])('the limit on upgrading %s holds over all scenes', async (upgrade, party, steps) => {
  const answer = await exact(adventure(party, [work('upgrade', { upgrade, points: 2 }, { repeat: 2 })]));
  expect(answer.cost).toBeCloseTo(15 * steps);
});

test('Condition stays down after a success that leaves the spec degraded', async () => {
  const party = { degraded: ['fire-dish', 'fire-dish', 'fire-dish'] };
  const once = { kind: 'repair', optional: true, repeat: 2, setup: { max_tests: 1, spend: 0 } };
  const { lines, metrics } = await played(adventure(party, [once]), [6, 1]);
  expect(lines.flatMap((line) => line.match(/against Difficulty (\d)/)?.[1] ?? [])).toEqual(['5', '4']);
  expect(metrics).toMatchObject({ 'party.degraded': 2, 'party.condition': 0 });
});

test('the limit on Cargo holds over all scenes', async () => {
  const party = { members: [{ systems_design: 16 }] };
  expect((await exact(adventure(party, [work('cargo', { points: 2, boost: undefined }, { repeat: 2 })]))).cost).toBe(
    30,
  );
});

test('missed Upkeep is paid at the rate that refits have left', async () => {
  const owed = async (...refits) =>
    (await exact(adventure({}, [...refits, work('missed-upkeep', { missed: 2 }, { name: 'Debt' })])))['Debt.cost'];
  const upgrade = work('upgrade', { upgrade: 'output' });
  expect(await owed(upgrade, install('whomper'))).toBeCloseTo((await owed()) + 2 * 3);
  expect(await owed(work('downgrade', {}, { downgrade: 'fire-take' }))).toBeCloseTo((await owed()) - 3);
});

test('house rules set how far an upgrade goes, and what damage does to Condition', async () => {
  const upgrades = [work('upgrade', { upgrade: 'condition' }, { repeat: 3 })];
  const rules = { upgrade_step: 2, condition_per_spec: 3 };
  expect((await exact(adventure({ condition: 4 }, upgrades, { rules })))['party.condition']).toBeCloseTo(0);
  expect((await exact(adventure({ degraded: ['fire-dish'] }, [IDLE], { rules })))['party.condition']).toBe(3);
});

test('Output is whole again for the next scene, upgrades included', async () => {
  const storm = (difficulty) => ({ kind: 'hazard', setup: { difficulty }, tactics: { output_spend: 99 } });
  const party = { output: 8, members: [{ post: 'pilot', helm_control: 0 }] };
  const scenes = [storm(6), storm(6), work('upgrade', { upgrade: 'output' }), { name: 'Last', ...storm(9) }];
  expect((await exact(adventure(party, scenes)))['Last.clean']).toBeCloseTo(1);
});

test.each([
  [work('install'), 'say what to install'],
  [uninstall('whomper'), 'has no whomper, and no earlier scene installs one'],
  [work('downgrade'), 'say which spec'],
  [work('spec', {}, { downgrade: 'fire-dish' }), 'downgrade does not apply to the job spec'],
])('%j is refused', async (scene, cause) => {
  expect(await mistakes(adventure({}, [scene]))).toEqual([expect.stringContaining(cause)]);
});
