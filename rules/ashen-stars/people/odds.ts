import { type Pool, poolOf } from '../../../sim/index.ts';
import type { Style } from '../../shared/tactics.ts';

const SURE = 0.9;
const THRIFTY = 0.8;
const EVEN = 0.5;
const tables = new WeakMap<Pool, Float64Array>();

/** What a player knows of the test die, for deciding on spends. */
export class Odds {
  readonly die: Pool;
  private readonly atLeast: Float64Array;

  constructor(notation: string) {
    this.die = poolOf(notation);
    this.atLeast = tables.get(this.die) ?? tabulate(this.die);
    tables.set(this.die, this.atLeast);
  }

  /** The chance of rolling this or more. */
  of(needed: number): number {
    if (needed > this.die.max) return 0;
    return needed <= this.die.min ? 1 : this.atLeast[needed - this.die.min];
  }

  /** The roll that a style counts on getting, and so buys a test down to. */
  rollCountedOn(style: Style, moreFollow: boolean): number {
    const wanted = style === 'reckless' ? EVEN : moreFollow && style === 'balanced' ? THRIFTY : SURE;
    return this.die.outcomes.filter((roll) => this.of(roll) >= wanted - 1e-9).at(-1) ?? this.die.min;
  }

  /** What buys the roll `needed` down to `countedOn`, as far as the pool goes; nothing if all of it gives no chance. */
  spendFor(needed: number, countedOn: number, pool: number): number {
    return needed - pool > this.die.max ? 0 : Math.max(0, Math.min(pool, needed - countedOn));
  }
}

function tabulate({ min, max, outcomes, chances }: Pool): Float64Array {
  const atLeast = new Float64Array(max - min + 1);
  for (const [i, outcome] of outcomes.entries()) atLeast[outcome - min] = chances[i];
  for (let at = atLeast.length - 2; at >= 0; at--) atLeast[at] += atLeast[at + 1];
  return atLeast;
}
