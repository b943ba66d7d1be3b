import { expect, test } from 'vitest';
import { loadScenario } from '../../study/index.ts';
import { exact, sample } from '../../test/kit.ts';

const TRIALS = Number(process.env.TRIALS ?? 2000);

const combinations = (choices) =>
  Object.entries(choices).reduce(
    (all, [key, values]) => all.flatMap((chosen) => values.map((value) => ({ ...chosen, [key]: value }))),
    [{}],
  );

/** The players' mean chance to win over these examples, without their variants and sweeps. */
async function winRates(examples, tactics) {
  const scenarios = await Promise.all(examples.map((name) => loadScenario(`scenarios/space-pirates/${name}.yaml`)));
  const rates = [];
  for (const each of tactics) {
    let total = 0;
    for (const { base } of scenarios) {
      const [side] = Object.keys(base.written.sides);
      const results = await sample(base.written, { trials: TRIALS, set: { [`sides.${side}.tactics`]: each } });
      total += results[`${side}.win`].value;
    }
    rates.push(total / scenarios.length);
  }
  return rates;
}

test.each([
  {
    kind: 'skirmish',
    examples: ['zamtor-attacks', 'meteor-kraken', 'board-tanaka', 'house-grazing-hits', 'house-torpedo-tubes'],
    fixed: combinations({
      style: ['plain'],
      aux: ['agility', 'shields'],
      aux_max: [2, 10],
      spend: [0, 1],
      spend_dodge: [0, 1],
      spend_boarding: [0, 2],
    }),
  },
  {
    kind: 'combat',
    examples: ['thugs-on-two-eyed-jack', 'haggle-with-tanaka', 'house-pirate-luck'],
    fixed: combinations({
      style: ['plain'],
      spend: [0, 1, 3],
      reserve: [0, 1],
      escalate: [true, false],
      heal_at: [0, 2],
    }),
  },
])('no fixed tactic or other style beats the default over the $kind examples', async ({ examples, fixed }) => {
  const styles = ['plain', 'cautious', 'reckless'].map((style) => ({ style }));
  const [balanced, ...others] = await winRates(examples, [{ style: 'balanced' }, ...styles, ...fixed]);
  const best = Math.max(...others.slice(styles.length));
  if (process.env.TRIALS) {
    console.log(
      { balanced, styles: others.slice(0, styles.length), best },
      fixed[others.indexOf(best) - styles.length],
    );
  }
  expect(balanced).toBeGreaterThan(Math.max(...others));
});

const duel = (ours, rules = {}) => ({
  system: 'space-pirates',
  kind: 'combat',
  rules,
  sides: { us: { members: [{ mercenary: 4, pirate_dice: 3 }], tactics: ours }, them: { members: [{ mercenary: 5 }] } },
});

test.each([{}, { pirate_die_bonus: 1, pirate_die_healing: 3 }, { tie: 'attacker-loses', escalation_cost: 2 }])(
  'against an enemy without pirate dice the default plays a conflict best, under %o',
  async (rules) => {
    const balanced = (await exact(duel('balanced', rules)))['us.win'];
    for (const fixed of combinations({ spend: [0, 1, 3], reserve: [0, 2], escalate: [true], heal_at: [0, 2] })) {
      // The slack is what the default thinks an unspent pirate die is worth.
      expect(balanced + 0.005).toBeGreaterThan((await exact(duel(fixed, rules)))['us.win']);
    }
  },
);
