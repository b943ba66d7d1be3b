import type { Dice } from '../dice/dice.ts';
import type { Pool } from '../dice/pool.ts';
import { SeededDice } from '../dice/seeded.ts';
import { DONE } from '../model.ts';
import { type Seat, Table, type TableOptions } from '../table.ts';
import { Fields } from './fields.ts';

const STEPS = { firstLook: 16, least: 60, shareOfBudget: 0.02, most: 50_000 };
/** No one step may stand for more than this share of the budget: a lucky one would mislead. */
const MOST_OF_BUDGET = 0.05;
/** The estimate mostly grows with the sample, so one of this many budgets is not worth refining. */
const HOPELESS = 3;

interface Census {
  readonly states: number;
  readonly steps: number;
}

/**
 * Roughly the least that solving would take, from a few sampled trials: the states by how rarely one is met twice
 * (Chao, 1984), and the steps by how many ways each one's dice could fall. The solver would learn it far later.
 */
export function census(seat: Seat, budget: number, options: TableOptions): Census {
  const dice = new CountingDice();
  const table = new Table(seat, dice, options);
  const fields = new Fields([...table.model.state, ...table.effects.state]);
  const visits = new Map<number, number>();
  let ways = 0;
  const estimate = (): Census => {
    const [once, twice] = [1, 2].map((times) => [...visits.values()].filter((count) => count === times).length);
    const states = visits.size + (once * (once - 1)) / (2 * (twice + 1));
    return { states, steps: (states * ways) / visits.size };
  };
  const most = Math.min(STEPS.most, Math.max(STEPS.least, budget * STEPS.shareOfBudget));
  for (let played = 0, trial = 0, over = true; played < most; played++) {
    if (over) {
      dice.seeded.startTrial(2 * trial++);
      table.start();
    }
    const state = fields.read();
    dice.ways = 1;
    over = table.advance() === DONE;
    if (!visits.has(state)) ways += Math.min(dice.ways, budget * MOST_OF_BUDGET);
    visits.set(state, (visits.get(state) ?? 0) + 1);
    const isDue = played >= STEPS.firstLook && (played & (played - 1)) === 0;
    if (isDue && estimate().steps > HOPELESS * budget) break;
  }
  return estimate();
}

class CountingDice implements Dice {
  readonly seeded = new SeededDice('census');
  ways = 1;

  die(sides: number): number {
    this.ways *= sides;
    return this.seeded.die(sides);
  }

  roll(pool: Pool): number {
    this.ways *= pool.outcomes.length;
    return this.seeded.roll(pool);
  }

  reaches(pool: Pool, need: number): boolean {
    if (need > pool.min && need <= pool.max) this.ways *= 2;
    return this.seeded.reaches(pool, need);
  }

  // Any fair dice will do here, so one stream serves the whole trial.
  turn(): void {}
  startScene(): void {}
  startRound(): void {}
}
