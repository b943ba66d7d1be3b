import type { Callee } from './callees.ts';

/** In pieces of code. V8 compiles a function anew whenever it first takes a rare path, and does not optimise a very long one at all. */
const MOST_SIZE = { usually: 10_000, withManyPaths: 5000 };
/** A routine this short, with all that it calls, is always written out. */
const TINY = 80;
const RAREST = 0.01;
/** More code than this, run by one call, would give V8 time to swap a loop (see `LOOPS_AROUND`). */
const MOST_RUN = 80_000;
/** Of a long routine, about so much runs. */
const MOST_RUN_EACH = 2000;

/** Whether a call that is made this often is written out in its caller's place. */
export type Inlines = (callee: Callee, often: number) => boolean;

export const onlyTiny: Inlines = ({ size }) => size <= TINY;

/** For one function: its most frequent calls, as far as there is room. */
export function inliningFor(root: Callee, hasManyPaths: boolean): Inlines {
  for (let least = RAREST; least * TINY < MOST_RUN; least *= 2) {
    const inlines: Inlines = (callee, often) =>
      onlyTiny(callee, often) || (often >= least && often * Math.min(callee.size, MOST_RUN_EACH) <= MOST_RUN);
    let room = hasManyPaths ? MOST_SIZE.withManyPaths : MOST_SIZE.usually;
    const take = ({ routine, calls }: Callee, times: number): void => {
      room -= routine.code.size;
      for (const { callee, often } of calls.values())
        if (room >= 0 && inlines(callee, times * often)) take(callee, times * often);
    };
    take(root, 1);
    if (room >= 0) return inlines;
  }
  return onlyTiny;
}
