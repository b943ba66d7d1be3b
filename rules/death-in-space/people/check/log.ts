import type { Log } from '../../../../sim/index.ts';
import { edgeInWords } from '../../checks.ts';
import type { Character } from './character.ts';

export class CheckLog {
  constructor(
    private readonly log: Log,
    private readonly character: Character,
  ) {}

  check(edge: number, target: number, passed: boolean): void {
    const { ability } = this.character;
    const bonus = ability < 0 ? ability : `+${ability}`;
    this.tell(`rolls at ${bonus}${edgeInWords(edge)}, needing ${target}, and ${passed ? 'succeeds' : 'fails'}`);
  }

  opponent(edge: number, total: number): void {
    this.log.say(`The opponent rolls ${total}${edgeInWords(edge)}.`);
  }

  reroll(): void {
    this.tell('will not give up');
  }

  tool(worn: boolean, condition: number): void {
    if (!worn) this.log.say('The tool holds.');
    else this.log.say(condition > 0 ? `The tool wears to condition ${condition}.` : 'The tool breaks.');
  }

  reaction(total: number, reaction: string): void {
    this.log.say(`The reaction is ${total}: ${reaction}.`);
  }

  exposure(resisted: boolean): void {
    this.tell(resisted ? 'escapes infection' : 'is infected');
  }

  cured(days: number): void {
    this.tell(`is rid of it on day ${days}`);
  }

  lost(): void {
    this.tell('is lost to the void, and turns into a port fanatic');
  }

  limb(plague: boolean): void {
    if (plague) this.tell('has failed too often: the plague itself corrupts them, and a limb turns translucent');
    else this.tell('loses the bitten limb');
  }

  breath(minutes: number): void {
    this.tell(`can hold a breath for ${minutes} min`);
  }

  rescued(): void {
    this.tell('gets air in time');
  }

  suffocates(): void {
    this.tell('suffocates');
  }

  private tell(deed: string): void {
    this.log.say(`${this.character.name} ${deed}.`);
  }
}
