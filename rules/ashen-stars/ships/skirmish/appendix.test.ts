import { expect, test } from 'vitest';
import { AGAIN, DONE } from '../../../../sim/index.ts';
import { scripted } from '../../../../test/kit.ts';

// Appendix II, pp. 269-279. The book shorts the Morricone a point in attack 2 and gives it back in attack 13; the
// totals here are the right ones. Its gunner and the Harvester's stratco need pools of 10 to spend as printed.

const PASS = [4];
const failsFor = (damage) => [1, damage];
/** A Casualty Report in the order gunner, pilot, hailer, stratco, wrench, medic. */
const casualties = (failures = {}) =>
  [0, 1, 2, 3, 4, 5].flatMap((at) => (failures[at] ? failsFor(failures[at]) : PASS));
const bid = (spend, output_spend = 0, more = {}) => ({ spend, output_spend, ...more });

const ATTACKS = [
  { m: bid(3), h: bid(2), dice: [5, 3], totals: [1, 0] },
  { m: bid(3), h: bid(2), dice: [5, 1], totals: [3, 0] },
  {
    m: bid(3, 0, { degrade: 'maneuver-take' }),
    h: bid(2),
    dice: [5, 4, ...casualties({ 2: 5, 4: 2 })],
    totals: [6, 0],
    told: "Harvester's Maneuver (Taking It) degrades to 1.",
  },
  { m: bid(2, 1), h: bid(2, 3, { medic_spend: 2 }), dice: [4, 5], totals: [6, 2], told: 'hailer, now on 9 Health' },
  {
    m: bid(2, 2, { degrade: 'override-take' }),
    h: bid(3),
    dice: [1, 2, ...casualties({ 3: 6 })],
    totals: [9, 2],
    told: 'on the tie-break',
  },
  {
    m: bid(3, 2),
    h: bid(3, 0, { medic_spend: 3, wrench_spend: 3 }),
    dice: [5, 6, 3],
    totals: [10, 2],
    told: '3 + 3 spent against 6, a success',
  },
  { m: bid(4, 2), h: bid(6), dice: [2, 4], totals: [10, 4] },
  {
    m: bid(4),
    h: bid(4, 0, { degrade: 'maneuver-take', wrench_spend: 3 }),
    dice: [1, 6, ...casualties({ 0: 4, 1: 4 }), 5],
    totals: [10, 7],
    told: "Harvester's Override (Taking It) is back to -1.",
  },
  {
    m: bid(4, 0, { degrade: 'maneuver-take', medic_spend: 2 }),
    h: bid(3),
    dice: [6, 1, ...casualties()],
    totals: [14, 7],
    told: 'pilot, now on 8 Health',
  },
  { m: bid(1, 2), h: bid(0, 3, { degrade: 'override-take' }), dice: [2, 5, ...casualties()], totals: [14, 10] },
  {
    m: bid(7, 2, { wrench_spend: 4 }),
    h: bid(3, 2, { reroll_at: 2 }),
    dice: [1, 2, 6, 5],
    totals: [14, 11],
    told: "Morricone's Maneuver (Taking It) is back to 0.",
  },
  { m: bid(1, 3), h: bid(0), dice: [5, 3], totals: [16, 11] },
  { m: bid(1), h: bid(0), dice: [2, 1, ...casualties({ 0: 6, 3: 4 })], totals: [19, 11], told: '1 from the stratco' },
];

/** One side's decisions, as an effect for each attack. */
const decisions = (side) =>
  ATTACKS.map((attack, at) => ({
    when: 'before-showdown',
    if: `round == ${at + 1}`,
    do: Object.entries({ medic_spend: 0, wrench_spend: 0, reroll_at: 0, ...attack[side] })
      .map(([tactic, value]) => `self.tactics.${tactic} = ${value}`)
      .join('; '),
  }));

const crewWith = (own) =>
  ['gunner', 'pilot', 'hailer', 'stratco', 'wrench', 'medic'].map((post) => ({ post, ...own[post] }));

const APPENDIX_II = {
  system: 'ashen-stars',
  kind: 'skirmish',
  tactics: { style: 'plain', transfer: true, athletics_spend: 2, heal_at: 7 },
  setup: { surprise: 'morricone' },
  sides: {
    morricone: {
      ship: 'runner',
      goal: 'cripple-for-boarding',
      crew: crewWith({
        gunner: { pool: 10, health: 12 },
        stratco: { pool: 12 },
        wrench: { pool: 11 },
        medic: { pool: 10 },
      }),
      tactics: { modes: ['trickbag', 'fire', 'maneuver', 'override', 'fire', 'maneuver', 'override'] },
      effects: decisions('m'),
    },
    harvester: {
      ship: 'porcupine',
      goal: 'destroy',
      crew: crewWith({ hailer: { health: 10 }, stratco: { pool: 10 } }),
      tactics: { modes: ['override', 'trickbag', 'fire', 'maneuver', 'maneuver', 'override'] },
      effects: decisions('h'),
    },
  },
};

test('the Morricone beats the Harvester attack by attack', async () => {
  const { table, model, dice, lines, metrics } = await scripted(APPENDIX_II, []);
  let step = table.advance();
  for (const [at, attack] of ATTACKS.entries()) {
    dice.left.push(...attack.dice);
    lines.length = 0;
    do step = table.advance();
    while (step === AGAIN);
    const seen = { left: dice.left, totals: model.ships.map(({ points }) => points) };
    expect(seen, `attack ${at + 1}`).toEqual({ left: [], totals: attack.totals });
    if (attack.told) expect(lines.join('\n')).toContain(attack.told);
  }
  expect(step).toBe(DONE);
  expect(model.ships.map(({ output }) => output)).toEqual([0, 0]);
  expect(model.ships[1].crew.map(({ health }) => health)).toEqual([2, 8, 9, 4, 6, 8]);
  expect(metrics()).toMatchObject({
    'morricone.win': 1,
    'ending.boarded': 1,
    rounds: 13,
    'morricone.rocked': 2,
    'harvester.rocked': 4,
    'morricone.damage': 8,
    'harvester.damage': 23,
  });
});
