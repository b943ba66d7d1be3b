import type { RepairPlan } from './repair.ts';

/** What an attempt at a repair takes and gives. */
export class RepairTable {
  /** The toughness that each missing hit takes (l. 7). */
  readonly cost: number;
  private readonly roundsUp: boolean;

  constructor(private readonly rules: RepairPlan['rules']) {
    this.cost = rules.repair_toughness ? rules.toughness_per_hit : 0;
    this.roundsUp = rules.repair_rounding === 'up';
  }

  /** l. 56-69 */
  hitsNeeded(damage: number): number {
    const { repair_damage_from: from, repair_hits: hits } = this.rules;
    let row = from.length - 1;
    while (row > 0 && damage < from[row]) row--;
    return hits[row];
  }

  /** l. 54 */
  repairedByFailure(damage: number): number {
    return ((damage * this.rules.failed_repair_percent + (this.roundsUp ? 99 : 0)) / 100) | 0;
  }
}
