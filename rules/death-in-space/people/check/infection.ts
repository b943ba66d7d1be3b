import { type Dice, DONE, type Measure, NEXT_ROUND, type Sheet, type Step } from '../../../../sim/index.ts';
import { reportCasualties } from '../../../shared/measures.ts';
import type { Character } from './character.ts';
import type { Test } from './model.ts';
import { type CheckPlan, INFECTIONS } from './plan.ts';
import type { Roller } from './roller.ts';
import { EVERYTHING, SOMETHING } from './tactics.ts';

const INFECTED: Measure = { name: 'infected', label: 'Is infected' };
const DAYS: Measure = { name: 'days', label: 'Time ill', unit: 'days' };
const LIMBS: Measure = { name: 'limbs', label: 'Limbs lost or changed', unit: 'limbs' };
const [ANARCHY_PROGRAM, VECTOR_PARASITE, ANTFOLK_BITE] = INFECTIONS.keys();

/** A BDY check a day, until the illness is over or has done its harm (pp. 95-96). Success is coming through whole. */
export class Infection implements Test {
  /** An illness that house rules make incurable is called off here. */
  readonly maxRounds = 1000;
  private infected = false;
  private over = false;
  days = 0;
  private limbs = 0;
  private readonly illness: number;
  private readonly infectedAtStart: boolean;
  private readonly cureAt: number;
  private readonly harmAt: number;
  private readonly victims: readonly Character[];

  constructor(
    { rules, setup }: CheckPlan,
    private readonly roller: Roller,
  ) {
    this.illness = INFECTIONS.indexOf(setup.infection);
    this.infectedAtStart = setup.infected || this.illness === ANTFOLK_BITE;
    this.cureAt = this.illness === ANTFOLK_BITE ? rules.antfolk_successes : rules.infection_successes;
    this.harmAt = rules.infection_failures;
    this.victims = [roller.character];
  }

  get succeeded(): boolean {
    return this.over && this.limbs === 0 && !this.roller.character.dead;
  }

  start(): void {
    this.infected = this.infectedAtStart;
    this.over = false;
    this.days = this.limbs = 0;
  }

  step(dice: Dice): Step {
    if (this.infected) this.passDay(dice);
    else this.resist(dice);
    return this.over ? DONE : NEXT_ROUND;
  }

  report(out: Sheet): void {
    out.chance(INFECTED, this.infected);
    out.count(DAYS, this.days);
    out.count(LIMBS, this.limbs);
    reportCasualties(out, undefined, this.victims);
  }

  private resist(dice: Dice): void {
    const { roller } = this;
    this.over = roller.check(dice, SOMETHING);
    this.infected = !this.over;
    roller.log?.exposure(this.over);
    // The series counts only the daily checks.
    roller.character.failures = 0;
  }

  private passDay(dice: Dice): void {
    const { character, log } = this.roller;
    const isLastChance = (character.failures + 1) % this.harmAt === 0;
    this.days++;
    if (!this.roller.check(dice, isLastChance ? EVERYTHING : SOMETHING) && isLastChance) this.harm();
    if (this.over || character.successes < this.cureAt) return;
    this.over = true;
    log?.cured(this.days);
  }

  private harm(): void {
    const { character, log } = this.roller;
    const isPlague = this.illness === VECTOR_PARASITE;
    this.over = !isPlague;
    if (this.illness === ANARCHY_PROGRAM) {
      character.down = character.dead = true;
      log?.lost();
      return;
    }
    this.limbs++;
    log?.limb(isPlague);
    if (isPlague) character.corrupt();
  }
}
