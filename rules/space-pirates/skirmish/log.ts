import { inWords, type Log } from '../../../sim/index.ts';
import { counted, rolled, tellHealing, tellStalemate } from '../words.ts';
import type { Boarder, Quirk, Ship } from './ship.ts';

export class BattleLog {
  constructor(readonly log: Log) {}

  quirkTest({ name }: Ship, face: number): void {
    this.log.say(`${name} rolls ${face} on its quirk list.`);
  }

  quirk(ship: Ship, { name = 'A quirk', face: _, ...changes }: Quirk): void {
    const told = Object.entries(changes).filter(([, change]) => change !== 0);
    const list = told.map(([stat, change]) => `${inWords(stat)} ${change > 0 ? '+' : ''}${change}`).join(', ');
    this.log.say(`${name} strikes ${ship.name}: ${list || 'nothing changes'}.`);
  }

  roll(who: string, does: string, dice: number, pirateDice: number, hits: number): void {
    this.log.say(`${who} ${does} with ${rolled(dice, pirateDice, hits)}.`);
  }

  leads({ name }: Ship): void {
    this.log.say(`${name} has the initiative.`);
  }

  divert({ name, auxEnergy }: Ship, agility: number, shields: number): void {
    const uses = [agility > 0 && `${agility} into agility`, shields > 0 && `${shields} into the shields`];
    this.log.say(`${name} diverts ${uses.filter(Boolean).join(' and ') || 'nothing'}; ${auxEnergy} left.`);
  }

  shot({ name, plan }: Ship, dice: number, pirateDice: number, hits: number): void {
    this.roll(name, plan.isCreature ? 'attacks' : 'fires', dice, pirateDice, hits);
  }

  miss(grazes: boolean): void {
    this.log.say(grazes ? 'That only equals the dodge, and does no damage.' : 'A miss.');
  }

  hit({ name, shields, hull }: Ship, damage: number, absorbed: number): void {
    const shielded = absorbed > 0 ? `, ${absorbed} of it on the shields (${shields} left)` : '';
    this.log.say(`A hit for ${damage}${shielded}: ${name} has ${counted(hull, 'damage point')} left.`);
  }

  destroyed({ name, plan, left }: Ship): void {
    if (!plan.isCreature) this.log.say(`${name} is destroyed.`);
    else this.log.say(left > 0 ? `One of ${name} is slain; ${left} left.` : `The last of ${name} is slain.`);
  }

  heal({ name, toughness }: Boarder): void {
    tellHealing(this.log, name, toughness);
  }

  crossing({ name, toughness }: Boarder, shortfall: number): void {
    const failure = `falls short by ${shortfall} and has ${toughness || 'no'} toughness left`;
    this.log.say(`${name} ${shortfall === 0 ? 'gets across' : failure}.`);
  }

  stalemate(): void {
    tellStalemate(this.log);
  }

  boarded(target: Ship, across: number): void {
    this.log.say(`${target.name} is boarded by ${counted(across, 'pirate')}.`);
  }
}
