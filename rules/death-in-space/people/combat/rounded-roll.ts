import { asIs, type Dice, type Pool, scored } from '../../../../sim/index.ts';
import { ADVANTAGE, type CheckDie, DISADVANTAGE, NO_EDGE } from '../../checks.ts';

/**
 * The attack roll, rounded down to the least natural roll that has the same result. It then falls four ways, not
 * twenty, which is what lets a duel be solved. A draw gives the same result here as on the die itself.
 */
export class RoundedRoll {
  private readonly pools = [DISADVANTAGE, NO_EDGE, ADVANTAGE].map(() => new Map<number, Pool>());

  constructor(
    private readonly die: CheckDie,
    private readonly criticalFrom: number,
  ) {}

  /** `need` is the least natural roll that reaches the target's DR. */
  roll(dice: Dice, edge: number, need: number): number {
    return dice.roll(this.pool(edge, need));
  }

  private readonly pool = asIs(
    (edge: number, need: number): Pool => this.pools[edge + 1].get(need) ?? this.tabulate(edge, need),
  );

  private tabulate(edge: number, need: number): Pool {
    const die = this.die.pool(edge);
    const steps = [die.min, need, this.criticalFrom, die.max];
    const pool = scored(die, (natural) => Math.max(...steps.filter((step) => step <= natural)));
    this.pools[edge + 1].set(need, pool);
    return pool;
  }
}
