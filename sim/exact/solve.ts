import { AGAIN, DONE } from '../model.ts';
import type { Seat, TableOptions } from '../table.ts';
import { addWeight, curveRow, type Weights } from '../weights.ts';
import { census } from './census.ts';
import { Graph, MOST_STATES, type Move, type State, TooMuchWork } from './graph.ts';

export interface Solution {
  /** By metric. */
  readonly distributions: Weights[];
  /** By `curveRow`. */
  readonly curves: Weights[];
  /** The probability of the lines of play that were cut off. */
  readonly unexplored: number;
}

export interface Refusal {
  readonly refused: string;
}

const MOST_UNEXPLORED = 1e-9;
const NEGLIGIBLE_STATE = 1e-17;
const NEGLIGIBLE_REST = 1e-13;
/** Memory sets this. */
const MOST_HELD = 5_000_000;
/** Carrying one probability along a known move costs about this share of playing a step. */
const CARRY_COST = 1 / 16;

/**
 * Exact odds for any model: carries the probability of every state forward, a step at a time, merging equal states.
 * The budget is in steps, not seconds, so that whether a scenario is solved is the same on every machine.
 */
export function solve(seat: Seat, budget: number, options: TableOptions = {}): Solution | Refusal {
  const { states, steps } = census(seat, budget, options);
  if (states > MOST_STATES || steps > budget) {
    const about = (count: number): string => Number(count.toPrecision(1)).toLocaleString('en');
    return { refused: `it has some ${about(states)} states or more, which would take ${about(steps)} steps` };
  }
  try {
    return new Solver(new Graph(seat, budget, options)).solve();
  } catch (error) {
    if (error instanceof TooMuchWork) return { refused: error.message };
    throw error;
  }
}

/** The chance of being in a state. Counters stay out of states: each output's total so far rides along here. */
class Flow {
  chance = 0;
  /** By output; the chance that is not listed lies on a total of 0. */
  readonly totals: Weights[] = [];

  /** Gives how many probabilities it carried. */
  add(from: Flow, { chance, gains }: Move): number {
    let carried = 1;
    this.chance += from.chance * chance;
    for (let output = 0, end = gains?.length ?? from.totals.length; output < end; output++) {
      const gain = gains?.[output] ?? 0;
      if (gain === 0 && !from.totals[output]) continue;
      carried += from.spread(output, gain, chance, this.totals, output);
    }
    return carried;
  }

  /** Adds this flow's distribution of one output, shifted and scaled, to `rows[row]`. Gives its size. */
  spread(output: number, shift: number, scale: number, rows: Weights[], row: number): number {
    let atZero = this.chance;
    for (const [total, chance] of this.totals[output] ?? []) {
      atZero -= chance;
      if (chance > NEGLIGIBLE_STATE) addWeight(rows, row, total + shift, chance * scale);
    }
    // Anything smaller is rounding left by the subtraction.
    if (atZero > this.chance * 1e-12) addWeight(rows, row, shift, atZero * scale);
    return 1 + (this.totals[output]?.size ?? 0);
  }
}

type Flows = Map<State, Flow>;

class Solver {
  private readonly distributions: Weights[] = [];
  private readonly curves: Weights[] = [];
  private unexplored = 0;
  /** Roughly how many probabilities this round's flows hold. */
  private held = 0;

  constructor(private readonly graph: Graph) {}

  solve(): Solution {
    let going: Flows = new Map([[this.graph.first, Object.assign(new Flow(), { chance: 1 })]]);
    for (let round = 0; going.size > 0; round++) {
      this.held = 0;
      const [next, ended]: Flows[] = [new Map(), new Map()];
      while (going.size > 0) going = this.step(going, round, next, ended);
      this.record(ended, round, true);
      this.record(next, round, false);
      going = next;
    }
    if (this.unexplored >= MOST_UNEXPLORED) throw new TooMuchWork('too many unlikely lines of play add up');
    return { distributions: this.distributions, curves: this.curves, unexplored: this.unexplored };
  }

  /** Moves every flow one step, and gives those that have more to play in this round. */
  private step(going: Flows, round: number, next: Flows, ended: Flows): Flows {
    const again: Flows = new Map();
    let rest = 0;
    for (const { chance } of going.values()) rest += chance;
    for (const [state, from] of going) {
      if (from.chance < NEGLIGIBLE_STATE || rest < NEGLIGIBLE_REST) {
        this.unexplored += from.chance;
        continue;
      }
      let carried = 0;
      for (const move of this.graph.movesFrom(state, round)) {
        const flows = move.step === AGAIN ? again : move.step === DONE ? ended : next;
        const known = flows.get(move.to);
        const flow = known ?? new Flow();
        const size = flow.add(from, move);
        carried += size;
        if (known) continue;
        flows.set(move.to, flow);
        this.held += size;
        if (this.held > MOST_HELD) throw new TooMuchWork('its totals can come out in too many ways');
      }
      this.graph.spend(carried * CARRY_COST);
    }
    return again;
  }

  private record(flows: Flows, round: number, ended: boolean): void {
    const { metrics, tracks } = this.graph.layout;
    const row = curveRow(tracks.length, round, ended);
    for (const [state, flow] of flows) {
      const scores = this.graph.score(state, round);
      let carried = 0;
      for (let output = ended ? 0 : metrics.length; output < scores.length; output++) {
        const track = output - metrics.length;
        if (track < 0) carried += flow.spread(output, scores[output], 1, this.distributions, output);
        else carried += flow.spread(output, scores[output], 1, this.curves, row + track);
      }
      this.graph.spend(carried * CARRY_COST);
    }
  }
}
