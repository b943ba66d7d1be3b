import type { Log } from '../../../sim/index.ts';
import { counted, rolled, tellStalemate } from '../words.ts';
import type { Fighter } from './fighter.ts';

export class ConflictLog {
  constructor(private readonly log: Log) {}

  sitsOut({ name }: Fighter): void {
    this.log.say(`${name} has no toughness left and sits this out.`);
  }

  meet(attacker: Fighter, defender: Fighter): void {
    this.log.say(`${attacker.name} takes on ${defender.name}.`);
  }

  roll({ name }: Fighter, dice: number, pirateDice: number, hits: number): void {
    this.log.say(`${name} rolls ${rolled(dice, pirateDice, hits)}.`);
  }

  fixed({ name, fixedHits }: Fighter): void {
    this.log.say(`${name} stands at ${counted(fixedHits, 'hit')}.`);
  }

  tie(attacker: Fighter, wins: boolean): void {
    this.log.say(
      wins ? `A tie: ${attacker.name} gains the goal, at a price.` : `A tie counts against ${attacker.name}.`,
    );
  }

  escalate({ name }: Fighter, loss: number): void {
    this.log.say(`${name} loses by ${loss}, and escalates the conflict.`);
  }

  beaten({ name, down }: Fighter): void {
    this.log.say(down ? `${name} is out.` : `${name} is beaten.`);
  }

  stalemate(): void {
    tellStalemate(this.log);
  }

  victory(side: string): void {
    this.log.say(`Victory for ${side}.`);
  }
}
