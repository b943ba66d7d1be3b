import { describe, expect, test } from 'vitest';
import { sample, told } from '../../../../test/kit.ts';
import { duel, play, ROCKS } from '../../../../test/kits/ashen-stars-skirmish.ts';

const RUNNER = { ship: 'runner', goal: 'cripple-for-boarding' };
const FIXED = {
  style: 'plain',
  athletics_spend: 2,
  heal_at: 4,
  medic_spend: 2,
  wrench_spend: 3,
};
const skirmish = (sides, rules = {}) => ({ system: 'ashen-stars', kind: 'skirmish', rules, sides });

/** The default tactics' chance in a mirror match, averaged over both seats. */
async function against(spend, output_spend, trials, rules = {}) {
  const fixed = (...modes) => ({ ...RUNNER, tactics: { ...FIXED, spend, output_spend, modes } });
  const seatings = [
    { fixed: fixed('fire', 'trickbag', 'override', 'maneuver'), smart: RUNNER },
    { smart: RUNNER, fixed: fixed('trickbag', 'fire', 'override', 'maneuver') },
  ];
  const runs = await Promise.all(seatings.map((sides) => sample(skirmish(sides, rules), { trials })));
  return (runs[0]['smart.win'].value + runs[1]['smart.win'].value) / 2;
}

const SPENDS = [0, 1, 2, 3, 4];
const outputSpends = async (rules) => {
  const stories = await Promise.all(SPENDS.map((trial) => told(skirmish({ red: RUNNER, blue: RUNNER }, rules), trial)));
  return stories
    .flat()
    .flatMap((line) => line.match(/spends.* (\d+) Output/)?.[1] ?? [])
    .map(Number);
};

describe('default tactics', () => {
  test.each(SPENDS)('win 55 or more mirror matches in 100 against spend %i, with any output_spend', async (spend) => {
    const trials = Number(process.env.TRIALS ?? (spend < 3 ? 200 : 2000));
    const chances = await Promise.all(SPENDS.map((output) => against(spend, output, trials)));
    if (process.env.TRIALS) console.log(`spend ${spend}:`, ...chances.map((chance) => (100 * chance).toFixed(1)));
    expect(Math.min(...chances)).toBeGreaterThanOrEqual(0.55);
  });

  test('give the wrench the Output that a cap keeps from the showdowns', async () => {
    const sides = { red: { ...RUNNER, output: 20, tactics: { wrench_spend: 0 } }, blue: RUNNER };
    const boostedRepairs = async (rules) => {
      const stories = await Promise.all([0, 1, 2, 3, 4, 5].map((trial) => told(skirmish(sides, rules), trial)));
      return stories.flat().filter((line) => /^Red's wrench scrambles to repair: \d \+/.test(line)).length;
    };
    expect(await boostedRepairs({ output_spend_cap: 1 })).toBeGreaterThan(await boostedRepairs({}));
    expect(await against(4, 1, 2000, { output_spend_cap: 1 })).toBeGreaterThan(0.5);
  });

  test('ration dearer Output so that it lasts', async () => {
    const spends = await outputSpends({ output_cost: 3 });
    expect(spends.length).toBeGreaterThan(SPENDS.length * 2 * 2);
    expect(Math.max(...spends)).toBeLessThanOrEqual(12);
    expect(await against(4, 2, 2000, { output_cost: 3 })).toBeGreaterThan(0.55);
  });

  test('open with the strongest mode, and repeat it only where egging is free', async () => {
    const hammer = { ship: 'hammer', goal: 'destroy', pool: 30 };
    const attacks = async (rules) =>
      (await told(skirmish({ red: hammer, blue: { ...RUNNER, ship: 'hauler' } }, rules))).filter((line) =>
        line.startsWith("Red's ship attacks"),
      );
    const [first, second] = await attacks({});
    expect(first).toBe("Red's ship attacks with Fire.");
    expect(second).not.toContain('Fire');
    expect((await attacks({ egg_bonus: 0, egg_award: 0 }))[1]).toContain('Fire, egging it');
  });

  test.each([
    ['balanced', 'destroy', true],
    ['balanced', 'cripple-for-boarding', false],
    ['cautious', 'cripple-for-boarding', true],
    ['reckless', 'destroy', false],
  ])('when %s and losing to an enemy out to %s, run: %s', async (tactics, goal, runs) => {
    const sides = { red: { ship: 'miser', tactics }, blue: { goal, pool: 12, tactics: 'reckless' } };
    expect((await sample(skirmish(sides), { trials: 300 }))['red.fled'].value > 0).toBe(runs);
  });

  test('do not degrade a Taking It whose award would stay at the floor', async () => {
    const red = { tactics: { style: 'balanced', spend: 0, output_spend: 0, modes: ['override', 'fire'] } };
    const blue = { fire_take: -6, trickbag_dish: 2, crew: [{ post: 'gunner' }] };
    expect((await play(duel(red, blue, ROCKS), [6, 1, 6])).story).toContain('Trickbag (Dishing It) degrades to 1');
  });
});
