import type { Style } from '../../shared/tactics.ts';
import {
  CONSOLES,
  type ConsolePlan,
  type DiceRules,
  DRONES,
  diceAt,
  HACKING,
  PILOT,
  WEAPONS,
} from '../ships/console.ts';
import type { Hand } from '../ships/outfit.ts';

export interface Seating {
  /** Stat dice by console; undefined where the ship lacks it. */
  readonly stats: readonly (number | undefined)[];
  readonly style: Style;
  /** Where the tactics send everyone who may sit anywhere. */
  readonly post?: (typeof CONSOLES)[number];
  /** The enemy's usual defence, in dice. */
  readonly defenceInDice: number;
  readonly rules: DiceRules;
}

/** Seats the crew for the whole fight (l. 23): first those with a console, and then the rest, one by one. */
export function seat(crew: readonly Hand[], seating: Seating): ConsolePlan[] {
  const seats = seating.stats.map((stat = 0) => ({ stat, crew: 0, skilled: 0, marks: 0 }));
  const isFree = (hand: Hand): number => Number(hand.console === 'any');
  for (const hand of crew.toSorted((a, b) => isFree(a) - isFree(b))) {
    for (let i = 0; i < hand.count; i++) {
      const named = hand.console === 'any' ? seating.post : hand.console;
      const taken = seats[named ? CONSOLES.indexOf(named) : bestSeat(seats, seating)];
      taken.crew++;
      taken.skilled += Number(hand.skilled);
    }
  }
  return seats;
}

function bestSeat(seats: readonly ConsolePlan[], { stats, style, defenceInDice, rules }: Seating): number {
  if (style === 'plain') return WEAPONS;
  if (seats[PILOT].crew === 0) return PILOT;
  if (style === 'cautious' && seats[PILOT].crew < seats[WEAPONS].crew) return PILOT;
  // Every attack meets a whole defence, so dice do most in one place. An empty console is worth opening only if it
  // would beat that defence by more than the dice that the same person adds elsewhere.
  const dice = (at: number): number => diceAt(seats[at], rules);
  const fitted = [WEAPONS, HACKING, DRONES].filter((at) => stats[at] !== undefined);
  const empty = fitted.find((at) => at !== WEAPONS && seats[at].crew === 0 && dice(at) > defenceInDice);
  return empty ?? fitted.reduce((best, at) => (dice(at) > dice(best) ? at : best));
}
