import { type Dice, type Log, type Pool, poolOf } from '../../../sim/index.ts';
import type { BodyRules } from './body-rules.ts';

/** Overload (p. 37), lack of oxygen (p. 47) and addictive substances (p. 108). Times are given in combat rounds. */
export class Body {
  private readonly airless: Pool;
  private readonly unconscious: Pool;
  private readonly drugDie: Pool;

  constructor(
    private readonly rules: BodyRules,
    private readonly log: Log | undefined,
  ) {
    this.airless = poolOf(rules.airless_minutes);
    this.unconscious = poolOf(rules.unconscious_minutes);
    this.drugDie = poolOf(rules.drug_die);
  }

  isOverloaded(load: number | undefined, bdy: number): boolean {
    return load !== undefined && load > this.rules.item_slots + bdy;
  }

  roundsIn(seconds: number): number {
    return Math.ceil(Math.max(0, seconds) / this.rules.round_seconds) | 0;
  }

  /** How long someone stays conscious once the air in a suit or a hull is gone. */
  runOutOfAir(name: string, dice: Dice): number {
    const minutes = dice.roll(this.airless);
    this.log?.say(`${name} is out of air, and can stay conscious for ${minutes} min.`);
    return this.roundsIn(60 * minutes);
  }

  /** How long someone unconscious lasts without air before the BDY checks begin. */
  passOut(name: string, dice: Dice, wasUnconscious = false): number {
    const minutes = dice.roll(this.unconscious);
    this.log?.say(
      `${name} ${wasUnconscious ? 'is out of air' : 'passes out for lack of air'}, and will last ${minutes} min before the BDY checks begin.`,
    );
    return this.roundsIn(60 * minutes);
  }

  /** Gives whether the dose corrupts. */
  takeDrug(name: string, drug: string, dice: Dice): boolean {
    const corrupts = !dice.reaches(this.drugDie, this.rules.drug_corrupts_at + 1);
    this.log?.say(`${name} takes ${drug}${corrupts ? ', and the void finds a way in' : ''}.`);
    return corrupts;
  }
}
