import type { Log } from '../../../sim/index.ts';
import type { Rolls } from './rolls.ts';

const TIERS = ['a failure', 'a partial success', 'a full success', 'a wild success'];

/** What every kind tells alike. */
export class RollLog {
  constructor(
    protected readonly log: Log,
    private readonly rolls: Rolls,
  ) {}

  roll(attempt: string): void {
    const { natural, total, tier } = this.rolls;
    const bonus = total - natural;
    const sum = bonus === 0 ? `${total}` : `${natural} ${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)} = ${total}`;
    this.log.say(`${attempt}: ${sum}, ${TIERS[tier]}.`);
  }

  wear(thing: string, failureRate: number, broke: boolean): void {
    this.log.say(
      `${thing} ${broke ? 'breaks' : 'holds'}: ${this.rolls.breakRoll} against failure rate ${failureRate}.`,
    );
  }

  learns(name: string, levels: number): void {
    this.log.say(
      `${name} learns from the double 1, and gains ${levels === 1 ? 'a level' : `${levels} levels`} of training.`,
    );
  }

  unable(name: string, isOut: boolean): void {
    this.log.say(isOut ? `${name} is past doing it.` : 'The equipment is broken, so there is no roll.');
  }
}
