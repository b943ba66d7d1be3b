import { asIs, type Dice, fold, Mistake, type Pool, poolOf, scored, sum, times } from '../../../sim/index.ts';

export const CONSOLES = ['pilot', 'weapons', 'hacking', 'drones'] as const;
export const [PILOT, WEAPONS, HACKING, DRONES] = CONSOLES.keys();

/** What tactics do to a roll, as bits: it can have both. */
export const EDGES = ['none', 'advantage', 'disadvantage'] as const;
export const [NO_EDGE, ADVANTAGE, DISADVANTAGE] = EDGES.keys();

/** A roll is one number: its total, shifted past the count of 1s that it kept. */
const ONES_BITS = 5;
const ONES = (1 << ONES_BITS) - 1;
export const MOST_DICE = 30;

/** A table of n dice costs about n³ times a die's outcomes times their range. This is safely within what is allowed. */
const TABLE_BUDGET = 9_000_000;

export const totalOf = (outcome: number): number => outcome >> ONES_BITS;

export interface DiceRules {
  readonly point_dice: number;
  readonly crew_dice: number;
}

export interface ConsoleRules extends DiceRules {
  readonly console_die: string;
  readonly advantage_rolls: number;
  readonly mark_on: number;
  readonly marks_per_one: number;
  readonly tactic_dice: 'crew' | 'all';
  readonly ones: 'fight' | 'next-roll' | 'none';
  readonly ones_count: 'each' | 'once';
  readonly mark_limit?: number;
}

export interface ConsolePlan {
  readonly stat: number;
  readonly crew: number;
  /** Among the crew. */
  readonly skilled: number;
  readonly marks: number;
}

/** l. 30-31 */
export function diceAt({ stat, crew }: Pick<ConsolePlan, 'stat' | 'crew'>, rules: DiceRules): number {
  return stat * rules.point_dice + crew * rules.crew_dice;
}

/** Every handful of one sort of die, each tabulated when it is first rolled. */
class Handfuls {
  private static readonly known = new Map<string, Handfuls>();
  private readonly pools: (Pool | undefined)[] = new Array((MOST_DICE + 1) * (2 * MOST_DICE + 1)).fill(undefined);
  /** So many can surely be tabulated together. */
  readonly atOnce: number;
  private readonly plain: Pool;
  private readonly higher: Pool;
  private readonly lower: Pool;

  static of({ console_die, mark_on, advantage_rolls }: ConsoleRules): Handfuls {
    const key = `${console_die} ${mark_on} ${advantage_rolls}`;
    const handfuls = Handfuls.known.get(key) ?? new Handfuls(console_die, mark_on, advantage_rolls);
    Handfuls.known.set(key, handfuls);
    return handfuls;
  }

  private constructor(
    private readonly notation: string,
    markOn: number,
    rolls: number,
  ) {
    const die = poolOf(notation);
    const pack = (face: number): number => (face << ONES_BITS) + Number(face <= markOn);
    this.atOnce = Math.max(1, Math.floor(Math.cbrt(TABLE_BUDGET / (die.outcomes.length * (die.max - die.min + 1)))));
    this.plain = scored(die, pack);
    this.higher = fold<number>(times(rolls, die), die.min, Math.max, pack);
    this.lower = fold<number>(times(rolls, die), die.max, Math.min, pack);
  }

  /** `count` dice, of which `net` have advantage or, if it is negative, disadvantage. */
  readonly pool = asIs((count: number, net: number): Pool => {
    const at = count * (2 * MOST_DICE + 1) + MOST_DICE + net;
    return this.pools[at] ?? this.tabulate(at, count, net);
  });

  private tabulate(at: number, count: number, net: number): Pool {
    const twice = Math.abs(net);
    const dice = [...times(twice, net > 0 ? this.higher : this.lower), ...times(count - twice, this.plain)];
    try {
      this.pools[at] = sum(dice);
      return this.pools[at];
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      throw new Mistake(
        `a console rolls ${count} dice of ${this.notation}, which can fall too many ways to tabulate; use a smaller rules.console_die, or fewer dice from stats and crew`,
      );
    }
  }
}

/** A console with its crew, and the marks that its 1s have left (l. 30-39). */
export class Console {
  marks = 0;
  readonly dice: number;
  readonly isManned: boolean;
  private readonly handfuls: Handfuls;
  /** The most dice in one draw. */
  private readonly atOnce: number;
  /** By edge: the dice with advantage, less those with disadvantage, before any marks. */
  private readonly nets: readonly number[];
  private readonly marksLast: boolean;
  private readonly onesARoll: number;
  private readonly marksAOne: number;
  private readonly mostMarks: number;

  constructor(
    private readonly plan: ConsolePlan,
    rules: ConsoleRules,
  ) {
    this.dice = diceAt(plan, rules);
    const skilled = plan.skilled * rules.crew_dice;
    const touched = rules.tactic_dice === 'all' ? this.dice : plan.crew * rules.crew_dice;
    this.isManned = plan.crew > 0;
    this.nets = [skilled, touched, skilled - touched, 0];
    this.marksLast = rules.ones === 'fight';
    this.onesARoll = rules.ones === 'none' ? 0 : rules.ones_count === 'once' ? 1 : ONES;
    this.marksAOne = rules.marks_per_one;
    // Two marks take a die from advantage to disadvantage, and more do nothing.
    this.mostMarks = rules.mark_limit ?? Math.max(1, 2 * this.dice);
    this.handfuls = Handfuls.of(rules);
    this.atOnce = Math.max(this.dice, this.handfuls.atOnce);
    // A die too wide for the console's own dice is refused now.
    this.pool(0);
  }

  start(): void {
    this.marks = this.plan.marks;
  }

  /** Marks cancel advantages first, and then put dice at a disadvantage (l. 34). */
  net(edge: number, count = this.dice): number {
    return Math.min(count, Math.max(0 - count, this.nets[edge] - this.marks));
  }

  pool(net: number, count = this.dice): Pool {
    return this.handfuls.pool(count, net);
  }

  roll(dice: Dice, edge: number, count: number): number {
    const net = this.net(edge, count);
    const outcome = count > this.atOnce ? this.rollInParts(dice, count, net) : dice.roll(this.pool(net, count));
    const added = Math.min(outcome & ONES, this.onesARoll) * this.marksAOne;
    this.marks = Math.min((this.marksLast ? this.marks : 0) + added, this.mostMarks);
    return totalOf(outcome);
  }

  /** Effects can add more wide dice, such as exploding ones, than one table holds. Outcomes add up, 1s and all. */
  private rollInParts(dice: Dice, count: number, net: number): number {
    let outcome = 0;
    let netLeft = net;
    for (let left = count; left > 0; left -= this.atOnce) {
      const part = Math.min(left, this.atOnce);
      const partNet = Math.min(part, Math.max(0 - part, netLeft));
      outcome += dice.roll(this.pool(partNet, part));
      netLeft -= partNet;
    }
    return outcome;
  }
}
