import { expect, test } from 'vitest';
import { solvedAnswer } from '../../test/kit.ts';
import { layoutOf } from '../layout.ts';
import { AGAIN, NEXT_ROUND } from '../model.ts';
import { solve } from './solve.ts';

/** Each round a coin is tossed until it shows heads, which no number of tosses makes sure of. */
const tossing = (maxRounds) => () => ({
  maxRounds,
  state: [],
  counters: [],
  start() {},
  step: (dice) => (dice.die(2) === 1 ? AGAIN : NEXT_ROUND),
  track() {},
  report: (out) => out.chance({ name: 'never', label: 'Never happens' }, false),
});

test('the lines of play that were cut off widen the answer by their chance', () => {
  const solution = solve(tossing(10), 1e6);
  // A round is left after 44 tails, the first run that is rarer than 1e-13.
  expect(solution.unexplored / 2 ** -44).toBeCloseTo(10, 6);
  const question = { values: {}, cases: [{ variant: 'base', layout: layoutOf(tossing(10)()) }] };
  const [never] = solvedAnswer(question, [solution]).outcomes[0].estimates;
  expect(never).toMatchObject({ value: 0, low: 0, high: solution.unexplored });
});

test('a scenario is refused once they come to one in a thousand million', () => {
  expect(solve(tossing(17_000), 1e7).unexplored).toBeLessThan(1e-9);
  expect(solve(tossing(18_000), 1e7)).toEqual({ refused: 'too many unlikely lines of play add up' });
});
