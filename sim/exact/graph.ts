import { type Layout, layoutOf } from '../layout.ts';
import { DONE, type Step } from '../model.ts';
import { Scorecard } from '../sheet.ts';
import { type Seat, Table, type TableOptions } from '../table.ts';
import { EnumeratingDice } from './enumerating.ts';
import { Fields } from './fields.ts';

export interface State {
  readonly values: readonly number[];
  /** The moves out of it in any ordinary round, once known. */
  moves?: readonly Move[];
  /** Whether a trial can go on from it, and it has not been played yet. */
  waiting?: boolean;
}

export interface Move {
  readonly to: State;
  readonly step: Step;
  chance: number;
  /** What the move adds through counters to each metric and then each track, if anything. */
  readonly gains: readonly number[] | undefined;
}

export class TooMuchWork extends Error {}

/** Memory, rather than time, sets this one. */
export const MOST_STATES = 400_000;
const MOST_NUMBERS_KEPT = 40_000_000;
/** Every step saves and restores the whole state, so one with more fields than this counts as several. */
const FIELDS_A_STEP = 400;

/** A model's states and the moves between them, found by playing each step once for every way its dice can fall. */
export class Graph {
  readonly layout: Layout;
  readonly first: State;
  private readonly dice = new EnumeratingDice();
  private readonly table: Table;
  private readonly fields: Fields;
  private readonly counters: Fields;
  private readonly card: Scorecard;
  private readonly states = new Map<number, State[]>();
  private readonly counts = { states: 0, waiting: 0, played: 0, steps: 0, numbers: 0 };

  constructor(
    seat: Seat,
    private budget: number,
    options: TableOptions,
  ) {
    const table = new Table(seat, this.dice, options);
    const phase = {
      get over() {
        return table.clock.over;
      },
      set over(over) {
        table.clock.over = over;
      },
    };
    this.table = table;
    this.layout = layoutOf(table.model);
    this.fields = new Fields([phase, ...table.model.state, ...table.effects.state]);
    this.counters = new Fields(table.model.counters);
    this.card = new Scorecard(new Float64Array(this.layout.metrics.length + this.layout.tracks.length));
    this.first = this.current();
  }

  spend(steps: number): void {
    this.budget -= steps;
    if (this.budget < 0) throw new TooMuchWork(`it has ${this.counts.states} states or more, and too many ways on`);
  }

  /** Large models use up memory before steps. */
  private keep(numbers: readonly number[]): number[] {
    this.counts.numbers += numbers.length;
    if (this.counts.numbers > MOST_NUMBERS_KEPT)
      throw new TooMuchWork(`its ${this.counts.states} states fill the memory allowed`);
    return [...numbers];
  }

  movesFrom(state: State, round: number): readonly Move[] {
    const { table } = this;
    const isOrdinary = round > 0 && round < table.model.maxRounds;
    if (isOrdinary && state.moves) return state.moves;
    table.roundWasRead = false;
    const moves = this.play(state, round);
    if (isOrdinary && !table.roundWasRead) state.moves = moves;
    this.refuseIfHopeless();
    return moves;
  }

  /** The metrics and then the tracks of a state, without what counters add. The next call reuses the array. */
  score(state: State, round: number): Float64Array {
    this.fields.write(state.values);
    this.counters.write();
    return this.read(round);
  }

  private read(round: number): Float64Array {
    this.card.at = 0;
    this.table.model.report(this.card, round);
    this.table.model.track(this.card);
    return this.card.values;
  }

  private play(state: State, round: number): Move[] {
    const { table, dice, counters, counts } = this;
    const found = new Map<State, { move: Move; counted: number[] }[]>();
    if (state.waiting) counts.waiting--;
    state.waiting = false;
    counts.played++;
    do {
      this.spend(Math.max(1, state.values.length / FIELDS_A_STEP));
      counts.steps++;
      this.fields.write(state.values);
      counters.write();
      table.clock.round = round;
      table.steps = 0;
      const step = table.advance();
      const to = this.current();
      counters.read();
      const ways = found.get(to) ?? [];
      const same = ways.find(({ move, counted }) => move.step === step && counters.equal(counted));
      if (same) same.move.chance += dice.chance;
      else {
        ways.push({ counted: [...counters.values], move: this.move(to, step) });
        found.set(to, ways);
      }
    } while (dice.nextWay());
    return [...found.values()].flatMap((ways) => ways.map(({ move }) => move));
  }

  private move(to: State, step: Step): Move {
    if (step !== DONE && to.waiting === undefined) {
      to.waiting = true;
      this.counts.waiting++;
    }
    let gains: number[] | undefined;
    if (this.counters.values.some((value) => value !== 0)) {
      const withCounters = [...this.read(0)];
      const without = this.score(to, 0);
      gains = this.keep(withCounters.map((value, i) => value - without[i]));
    }
    return { to, step, chance: this.dice.chance, gains };
  }

  private current(): State {
    const hash = this.fields.read();
    const alike = this.states.get(hash);
    const known = alike?.find(({ values }) => this.fields.equal(values));
    if (known) return known;
    if (++this.counts.states > MOST_STATES) throw new TooMuchWork(`it has over ${MOST_STATES} states`);
    const state = { values: this.keep(this.fields.values), moves: undefined, waiting: undefined };
    if (alike) alike.push(state);
    else this.states.set(hash, [state]);
    return state;
  }

  /** States multiply quickly in a large fight, so those already waiting show early that the budget cannot last. */
  private refuseIfHopeless(): void {
    const { states, waiting, played, steps } = this.counts;
    if (played >= 20 && (waiting * steps) / played > this.budget) {
      throw new TooMuchWork(`its first ${steps} steps already lead to ${states} different states`);
    }
  }
}
