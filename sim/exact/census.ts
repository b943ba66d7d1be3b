import { SeededDice } from '../dice/seeded.ts';
import { DONE } from '../model.ts';
import { type Seat, Table, type TableOptions } from '../table.ts';
import { Fields } from './fields.ts';

/**
 * Roughly the least number of states that a model has, from how rarely sampled trials meet the same one twice
 * (Chao's estimator, 1984). It tells in a few steps what the solver would find out only after very many.
 */
export function estimateStates(seat: Seat, steps: number, options: TableOptions): number {
  const dice = new SeededDice('census');
  const table = new Table(seat, dice, options);
  const fields = new Fields([...table.model.state, ...table.effects.state]);
  const visits = new Map<number, number>();
  for (let trial = 0, left = steps; left > 0; trial += 2) {
    dice.startTrial(trial);
    table.start();
    for (let over = false; !over && left > 0; left--) {
      over = table.advance() === DONE;
      const state = fields.read();
      visits.set(state, (visits.get(state) ?? 0) + 1);
    }
  }
  const [once, twice] = [1, 2].map((times) => [...visits.values()].filter((count) => count === times).length);
  return visits.size + (once * (once - 1)) / (2 * (twice + 1));
}
