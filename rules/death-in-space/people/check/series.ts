import { type Dice, DONE, type Measure, NEXT_ROUND, type Sheet, type Step } from '../../../../sim/index.ts';
import { Wear } from '../../checks.ts';
import type { Test } from './model.ts';
import { type CheckPlan, EDGES } from './plan.ts';
import type { Roller } from './roller.ts';
import { EVERYTHING, NOTHING, SOMETHING } from './tactics.ts';

const TOOL_BROKEN: Measure = { name: 'tool_broken', label: 'The tool breaks' };
const NO_TOOL = -1;

/** Ability checks in a row, opposed or not (p. 37), perhaps with a tool that wears (p. 42). */
export class Series implements Test {
  readonly maxRounds: number;
  private checksLeft = 0;
  private toolCondition = 0;
  private readonly need: number;
  private readonly opponentEdge: number;
  private readonly setup: CheckPlan['setup'];
  private readonly wear: Wear;

  constructor(
    { rules, setup }: CheckPlan,
    private readonly roller: Roller,
  ) {
    this.setup = setup;
    this.maxRounds = setup.count;
    this.need = setup.need ?? setup.count;
    this.opponentEdge = EDGES.indexOf(setup.opponent_edge) - 1;
    this.wear = new Wear(rules);
  }

  get succeeded(): boolean {
    return this.roller.character.successes >= this.need;
  }

  start(): void {
    this.checksLeft = this.setup.count;
    this.toolCondition = this.setup.tool_condition ?? NO_TOOL;
  }

  step(dice: Dice): Step {
    if (this.toolCondition === 0) return DONE;
    this.roller.check(dice, this.stakes(), this.target(dice));
    if (this.toolCondition > 0) {
      const worn = this.wear.roll(dice);
      if (worn) this.toolCondition = Math.max(0, this.toolCondition - this.wear.loss);
      this.roller.log?.tool(worn, this.toolCondition);
    }
    return --this.checksLeft > 0 && this.toolCondition !== 0 ? NEXT_ROUND : DONE;
  }

  report(out: Sheet): void {
    out.chance(TOOL_BROKEN, this.toolCondition === 0);
  }

  private stakes(): number {
    const missing = this.need - this.roller.character.successes;
    if (missing <= 0 || missing > this.checksLeft) return NOTHING;
    return missing === this.checksLeft ? EVERYTHING : SOMETHING;
  }

  private target(dice: Dice): number {
    const { die, character, log } = this.roller;
    const { opponent, initiator } = this.setup;
    if (opponent === undefined) return die.target;
    const rolled = die.roll(dice, this.opponentEdge) + opponent;
    log?.opponent(this.opponentEdge, rolled);
    const total = character.on['opponent-rolled']?.(undefined, rolled) ?? rolled;
    return initiator ? total : total + 1;
  }
}
