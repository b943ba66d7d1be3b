import { type Dice, DONE, type Measure, type Pool, poolOf, type Sheet, type Step } from '../../../../sim/index.ts';
import type { Test } from './model.ts';
import { type CheckPlan, REACTIONS } from './plan.ts';
import type { Roller } from './roller.ts';

const OUTCOMES: Measure[] = REACTIONS.map((name) => ({ name: `outcome.${name}`, label: `They are ${name}` }));

/** How a stranger takes to the crew (p. 37). */
export class Reaction implements Test {
  readonly maxRounds = 1;
  private reaction = 0;
  private readonly wanted: number;
  private readonly modifier: number;
  private readonly die: Pool;
  private readonly thresholds: readonly number[];

  constructor(
    { rules, setup }: CheckPlan,
    private readonly roller: Roller,
  ) {
    this.wanted = REACTIONS.indexOf(setup.at_least);
    this.modifier = setup.modifier;
    this.die = poolOf(rules.reaction_die);
    this.thresholds = [rules.unfriendly_from, rules.uncertain_from, rules.talkative_from, rules.helpful_from];
  }

  get succeeded(): boolean {
    return this.reaction >= this.wanted;
  }

  start(): void {
    this.reaction = 0;
  }

  step(dice: Dice): Step {
    const rolled = dice.roll(this.die) + this.modifier;
    const total = this.roller.character.on.reaction?.(undefined, rolled) ?? rolled;
    for (let i = 0; i < this.thresholds.length; i++) if (total >= this.thresholds[i]) this.reaction = i + 1;
    this.roller.log?.reaction(total, REACTIONS[this.reaction]);
    return DONE;
  }

  report(out: Sheet): void {
    for (let i = 0; i < OUTCOMES.length; i++) out.chance(OUTCOMES[i], this.reaction === i);
  }
}
