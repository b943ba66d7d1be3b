import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mistakes, open } from '../../../test/kit.ts';
import { duel } from '../../../test/kits/ashen-stars-skirmish.ts';
import { SPECS, specKey } from './terms.ts';

const built = (ship, rules) => ({
  ...duel({ ship: 'own', maneuver_dish: undefined }, {}, rules),
  ships: { own: ship },
});
const costs = (points) => `The custom ship own is scratch-built, for ${points} build points.`;

async function verdict(ship, rules) {
  const { assumptions, warnings } = (await open(built(ship, rules))).base;
  return [...assumptions, ...warnings].find((sentence) => sentence.includes('custom'));
}

test("the book's custom ship costs 0 build points (p. 113)", async () => {
  const specs = Object.fromEntries(SPECS.map((spec) => [specKey(spec), 2]));
  expect(await verdict({ ...specs, output: 11, cargo: -1, upkeep: 8 })).toBe(costs(0));
});

test('raising Dishing It and Taking It together costs nothing', async () => {
  const mode = fc.constantFrom('fire', 'maneuver', 'override', 'trickbag');
  const isFree = async (name, by) => (await verdict({ [`${name}_dish`]: by, [`${name}_take`]: by })) === costs(0);
  await fc.assert(fc.asyncProperty(mode, fc.integer({ min: -2, max: 2 }), isFree), { seed: 1, numRuns: 20 });
});

test('a custom ship that breaks the building rules only warns', async () => {
  expect([...(await open(built({ fire_dish: 3, output: 9 }))).base.warnings]).toEqual([
    'The custom ship own breaks the building rules: fire_dish 3 is outside -2 to 2; output 9 has no price; ' +
      'it costs 9 build points and may cost at most 0.',
  ]);
});

test('house rules set the prices and the limits', async () => {
  const prices = { build_spec_price: 4, build_condition_refund: 5, build_output_values: [9], build_output_prices: [1] };
  const rules = { ...prices, build_spec_limit: 3, build_budget: 8 };
  expect(await verdict({ fire_dish: 3, output: 9, condition: 1 }, rules)).toBe(costs(3 * 4 + 1 - 5));
});

test('a table needs a price for each value', async () => {
  expect(await mistakes(duel({}, {}, { build_cargo_prices: [1] }))).toEqual([
    expect.stringContaining('build_cargo_prices must be as long as build_cargo_values'),
  ]);
});
