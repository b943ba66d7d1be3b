import {
  AGAIN,
  type Dice,
  DONE,
  LIMITS,
  NEXT_ROUND,
  type Pool,
  poolOf,
  type Sheet,
  type Step,
} from '../../../../sim/index.ts';
import { reportCasualties } from '../../../shared/measures.ts';
import type { Character } from './character.ts';
import type { Test } from './model.ts';
import type { CheckPlan } from './plan.ts';
import type { Roller } from './roller.ts';
import { EVERYTHING } from './tactics.ts';

/** A wait for air: conscious, then unconscious, then a BDY check a round (p. 47). Success is being alive at its end. */
export class Suffocation implements Test {
  readonly maxRounds = LIMITS.rounds;
  /** Until the rescue. */
  private roundsLeft = 0;
  private readonly roundsWithoutAir: number;
  private readonly heldBreath: Pool | undefined;
  private readonly victims: readonly Character[];

  constructor(
    private readonly plan: CheckPlan,
    private readonly roller: Roller,
  ) {
    const { rules, setup } = plan;
    const supply = setup.oxygen * rules.oxygen_minutes * (setup.engineered_lungs ? rules.lungs_factor : 1);
    this.roundsWithoutAir = roller.body.roundsIn(60 * (setup.rescue - supply));
    this.heldBreath = setup.drug === 'cyochrome-pe' ? poolOf(rules.cyochrome_minutes) : undefined;
    this.victims = [roller.character];
  }

  get succeeded(): boolean {
    const { dead, absent } = this.roller.character;
    return !dead && !absent;
  }

  start(): void {
    this.roundsLeft = this.roundsWithoutAir;
  }

  step(dice: Dice): Step {
    const { character, log } = this.roller;
    if (this.roundsLeft === 0) {
      log?.rescued();
      return DONE;
    }
    if (!character.down) {
      this.holdOn(dice);
      return AGAIN;
    }
    this.roundsLeft--;
    if (this.roller.check(dice, EVERYTHING)) return NEXT_ROUND;
    character.dead = true;
    this.roundsLeft = 0;
    log?.suffocates();
    return DONE;
  }

  report(out: Sheet): void {
    reportCasualties(out, undefined, this.victims);
  }

  private holdOn(dice: Dice): void {
    const { character, body, log } = this.roller;
    const { rules, setup } = this.plan;
    if (character.isUnconscious) {
      character.down = true;
      this.outlasts(body.passOut(character.name, dice, character.isUnconscious));
      return;
    }
    if (this.heldBreath) {
      const minutes = dice.roll(this.heldBreath);
      log?.breath(minutes);
      if (this.outlasts(body.roundsIn(60 * minutes))) return;
    }
    if (this.outlasts(setup.vacuum ? rules.vacuum_rounds : body.runOutOfAir(character.name, dice))) return;
    character.down = true;
    this.outlasts(body.passOut(character.name, dice));
  }

  /** Lets so many rounds go by, and gives whether the rescue has come. */
  private outlasts(rounds: number): boolean {
    this.roundsLeft = Math.max(0, this.roundsLeft - rounds);
    return this.roundsLeft === 0;
  }
}
