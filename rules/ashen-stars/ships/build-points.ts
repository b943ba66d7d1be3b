import { LIMITS } from '../../../sim/index.ts';
import type { Desk } from '../../shared/game.ts';
import { list, type Output, whole } from '../../shared/keys.ts';
import type { ShipEntry } from './catalogue.ts';
import { SPECS, specKey, worsening } from './terms.ts';

const page = 'pp. 111-113';
const SIGNED = { min: -LIMITS.stat };
const values = (stat: string) => list(`The ${stat} that a custom ship may have`, whole('A value', SIGNED), { page });
const prices = (stat: string) =>
  list(`Build points for each of \`build_${stat}_values\`; below 0, a refund`, whole('A price', SIGNED), { page });

/** These price a custom ship and decide a warning, never the odds. */
export const BUILD_RULES = {
  build_budget: whole('The most build points that a custom ship may cost', { ...SIGNED, page }).default(0),
  build_spec_price: whole('Build points for each step of a spec', { page }).default(3),
  build_spec_limit: whole("No custom ship's spec is past this, either way", { page }).default(2),
  build_condition_refund: whole('Build points refunded for each point of Condition', { page }).default(2),
  build_output_values: values('Output').default([4, 5, 6, 8, 10, 11, 12, 13]),
  build_output_prices: prices('output').default([-4, -3, -2, 0, 2, 3, 4, 5]),
  build_cargo_values: values('Cargo').default([-2, -1, 0, 1, 2]),
  build_cargo_prices: prices('cargo').default([-2, -1, 0, 1, 2]),
  build_upkeep_values: values('Upkeep').default([3, 4, 5, 6, 7, 8, 10, 12]),
  build_upkeep_prices: prices('upkeep').default([8, 6, 4, 2, 0, -2, -3, -4]),
};

export type BuildRules = Output<typeof BUILD_RULES>;

const TABLED = ['output', 'cargo', 'upkeep'] as const;

/** Says what a scratch-built ship costs, or which building rules it breaks. */
export function inspect(ship: ShipEntry, rules: BuildRules, desk: Desk): void {
  for (const stat of TABLED) {
    const [values, prices] = [`build_${stat}_values`, `build_${stat}_prices`] as const;
    if (rules[values].length !== rules[prices].length) {
      desk.problem(['rules', prices], `${prices} must be as long as ${values}`);
    }
  }
  if (!ship.scratch_built) return;
  const { points, faults } = appraise(ship, rules);
  if (faults.length > 0) desk.warn(`The custom ship ${ship.id} breaks the building rules: ${faults.join('; ')}.`);
  else desk.assume(`The custom ship ${ship.id} is scratch-built, for ${points} build points.`);
}

/** What a scratch-built ship costs, leaving out any value that has no price, and the building limits that it breaks. */
function appraise(ship: ShipEntry, rules: BuildRules): { points: number; faults: string[] } {
  const { build_budget: budget, build_spec_limit: limit } = rules;
  const faults: string[] = [];
  let points = 0 - rules.build_condition_refund * Math.max(0, ship.condition);
  if (ship.condition < 0) faults.push(`condition ${ship.condition} has no price`);
  for (const [spec, key] of SPECS.map(specKey).entries()) {
    points -= rules.build_spec_price * worsening(spec) * ship[key];
    if (Math.abs(ship[key]) > limit) faults.push(`${key} ${ship[key]} is outside ${0 - limit} to ${limit}`);
  }
  for (const stat of TABLED) {
    const price = rules[`build_${stat}_prices`][rules[`build_${stat}_values`].indexOf(ship[stat])];
    if (price === undefined) faults.push(`${stat} ${ship[stat]} has no price`);
    points += price ?? 0;
  }
  if (points > budget) {
    faults.push(`it costs ${points} build point${points === 1 ? '' : 's'} and may cost at most ${budget}`);
  }
  return { points, faults };
}
