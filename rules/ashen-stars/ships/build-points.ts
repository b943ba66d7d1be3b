import type { ShipEntry } from './catalogue.ts';
import { SPECS, specKey, worsening } from './terms.ts';

// Custom ships, pp. 111-113.
const SPEC_PRICE = 3;
const SPEC_LIMIT = 2;
const CONDITION_REFUND = 2;
const PRICES: Record<'output' | 'cargo' | 'upkeep', Record<string, number>> = {
  output: { 4: -4, 5: -3, 6: -2, 8: 0, 10: 2, 11: 3, 12: 4, 13: 5 },
  cargo: { '-2': -2, '-1': -1, 0: 0, 1: 1, 2: 2 },
  upkeep: { 3: 8, 4: 6, 5: 4, 6: 2, 7: 0, 8: -2, 10: -3, 12: -4 },
};

/** What a scratch-built ship costs, leaving out any value that has no price, and the building limits that it breaks. */
export function appraise(ship: ShipEntry): { points: number; faults: string[] } {
  const faults: string[] = [];
  let points = 0 - CONDITION_REFUND * Math.max(0, ship.condition);
  if (ship.condition < 0) faults.push(`condition ${ship.condition} has no price`);
  for (const [spec, key] of SPECS.map(specKey).entries()) {
    points -= SPEC_PRICE * worsening(spec) * ship[key];
    if (Math.abs(ship[key]) > SPEC_LIMIT) faults.push(`${key} ${ship[key]} is outside -${SPEC_LIMIT} to ${SPEC_LIMIT}`);
  }
  for (const key of ['output', 'cargo', 'upkeep'] as const) {
    const price = PRICES[key][ship[key]];
    if (price === undefined) faults.push(`${key} ${ship[key]} has no price`);
    points += price ?? 0;
  }
  if (points > 0) faults.push(`it costs ${points} build point${points === 1 ? '' : 's'} and may cost at most 0`);
  return { points, faults };
}
