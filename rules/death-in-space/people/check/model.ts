import {
  type Dice,
  type Measure,
  type Model,
  NEXT_ROUND,
  type Sheet,
  type Step,
  type Table,
} from '../../../../sim/index.ts';
import { SUCCESS } from '../../../shared/measures.ts';
import { CORRUPTIONS } from '../../checks.ts';
import type { Character } from './character.ts';
import { Infection } from './infection.ts';
import type { CheckPlan } from './plan.ts';
import { Reaction } from './reaction.ts';
import { Roller } from './roller.ts';
import { Series } from './series.ts';
import { Suffocation } from './suffocation.ts';

const SUCCESSES: Measure = { name: 'successes', label: 'Checks passed', unit: 'checks' };
const VOID_POINTS: Measure = { name: 'void_points', label: 'Void points held', unit: 'void points' };
const ANY_CORRUPTION: Measure = { name: 'any_corruption', label: 'Is corrupted' };

const DRUG_NAMES = { subtiliteminn: 'Subtiliteminn', 'cyochrome-pe': 'Cyochrome Pe', other: 'a dose' };

/** One of the things that `setup.test` names. Its own number and boolean fields are state. */
export interface Test {
  readonly maxRounds: number;
  readonly succeeded: boolean;
  /** How long it has taken, if it is a matter of days. */
  readonly days?: number;
  start(): void;
  step(dice: Dice): Step;
  /** Writes the metrics that only this test has. */
  report(out: Sheet): void;
}

const TESTS = { ability: Series, reaction: Reaction, infection: Infection, suffocation: Suffocation };

export class CheckModel implements Model {
  readonly maxRounds: number;
  readonly state: readonly object[];
  readonly counters = [];
  readonly character: Character;
  readonly test: Test;
  protected readonly roller: Roller;
  private readonly drug: string | undefined;
  private readonly rollsChecks: boolean;

  constructor(plan: CheckPlan, table: Table) {
    const { test, drug } = plan.setup;
    this.roller = new Roller(plan, table);
    this.character = this.roller.character;
    this.test = new TESTS[test](plan, this.roller);
    this.maxRounds = this.test.maxRounds;
    this.state = [this.character, this.test];
    this.drug = drug === 'none' ? undefined : DRUG_NAMES[drug];
    this.rollsChecks = test !== 'reaction';
  }

  start(): void {
    this.character.reset();
    this.test.start();
  }

  opening(dice: Dice): Step {
    const { character, drug } = this;
    if (drug !== undefined && this.roller.body.takeDrug(character.name, drug, dice)) character.corrupt();
    return NEXT_ROUND;
  }

  step(dice: Dice): Step {
    return this.test.step(dice);
  }

  track(out: Sheet): void {
    if (!this.rollsChecks) return;
    out.about();
    out.count(SUCCESSES, this.character.successes);
    out.count(VOID_POINTS, this.character.voidPoints);
  }

  report(out: Sheet): void {
    out.about();
    out.chance(SUCCESS, this.test.succeeded);
    this.track(out);
    if (this.rollsChecks) {
      out.count(CORRUPTIONS, this.character.corruptions);
      out.chance(ANY_CORRUPTION, this.character.corruptions > 0);
    }
    this.test.report(out);
  }
}
