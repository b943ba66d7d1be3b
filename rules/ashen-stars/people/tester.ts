import {
  type Dice,
  type Events,
  type Hooks,
  type Pool,
  settable,
  type Table,
  type WrittenEffect,
} from '../../../sim/index.ts';
import { ownEffects } from '../../shared/own-effects.ts';
import { BY_STYLE } from '../../shared/tactics.ts';

export interface TesterPlan {
  readonly name: string;
  readonly pool: number;
  /** Or `BY_STYLE`. */
  readonly spend: number;
  readonly boost: number;
}

const DIFFICULTY = { difficulty: { about: 'The Difficulty; 0 in a showdown or a zero-sum contest' } };
const MARGIN = { margin: { about: 'The result less the Difficulty' } };

export const TEST_EVENTS = {
  values: {
    pool: settable<Tester>('pool', 'Points left in the ability', { min: 0 }),
    boost: settable<Tester>('boost', 'Added to every result'),
    'tactics.spend': settable<Tester>('spend', 'Points to spend on each test; -1 leaves it to the style', {
      min: BY_STYLE,
    }),
  },
  events: {
    'before-roll': {
      about: 'Someone is about to test an ability, and has not yet spent',
      alone: true,
      inHand: {
        name: 'difficulty',
        about:
          "The Difficulty, before a repair's time and parts; in a showdown or zero-sum contest 0, taken off the result",
      },
    },
    'after-roll': {
      about: 'The die of a test has been rolled',
      alone: true,
      inHand: { name: 'roll', about: 'The die, before spends and boosts' },
      details: DIFFICULTY,
    },
    'roll-passed': { about: 'A test against a Difficulty succeeds', alone: true, details: MARGIN },
    'roll-failed': { about: 'A test against a Difficulty fails', alone: true, details: MARGIN },
  },
} satisfies Events<Tester>;

/** Someone who tests one ability, in a check or a repair (pp. 67-70). */
export class Tester {
  pool = 0;
  /** In an adventure, a comrade may be in no state to take part. */
  isPresent = true;
  /** In an adventure, the position in the party. */
  member = -1;
  boost: number;
  spend: number;
  /** In an adventure, the member's. */
  name: string;
  private readonly on: Hooks<Events<Tester, keyof typeof TEST_EVENTS.events>>;

  constructor(
    private readonly plan: TesterPlan,
    effects: readonly WrittenEffect[],
    private readonly die: Pool,
    private readonly table: Table,
  ) {
    this.name = plan.name;
    this.boost = plan.boost;
    this.spend = plan.spend;
    const own = ownEffects(table, TEST_EVENTS, this);
    this.on = table.effects.bind(TEST_EVENTS, this, [...effects, ...own]);
    this.start();
  }

  start(): void {
    this.pool = this.plan.pool;
    this.boost = this.plan.boost;
    this.isPresent = true;
    this.member = -1;
  }

  /** The Difficulty once effects have had their say. */
  face(difficulty: number): number {
    return this.on['before-roll']?.(this, difficulty) ?? difficulty;
  }

  /** Spends up to this many points, and gives how many. */
  pay(points: number): number {
    const paid = Math.min(points, this.pool);
    this.pool -= paid;
    return paid;
  }

  /** The die plus boosts and `bonus`. */
  roll(bonus: number, difficulty: number, dice: Dice): number {
    const roll = dice.roll(this.die);
    this.table.log?.say(`${this.name} rolls ${roll}.`);
    return (this.on['after-roll']?.(this, roll, difficulty) ?? roll) + bonus + this.boost;
  }

  /** What a toll test costs after this result: the shortfall if it is within `limit` and the pool, else nothing. */
  payToll(result: number, difficulty: number, limit: number): number {
    const shortfall = difficulty - result;
    return shortfall > 0 && shortfall <= Math.min(limit, this.pool) ? this.pay(shortfall) : 0;
  }

  /** Gives the margin. */
  judge(result: number, difficulty: number, spent: number): number {
    const margin = result - difficulty;
    const verdict = margin >= 0 ? 'a success' : 'a failure';
    this.table.log?.say(`With ${spent} spent that is ${result} against Difficulty ${difficulty}: ${verdict}.`);
    this.on[margin >= 0 ? 'roll-passed' : 'roll-failed']?.(this, 0, margin);
    return margin;
  }
}
