import type { Log } from '../../../sim/index.ts';
import type { Ship } from '../ships/ship.ts';

const DECLARATIONS = [
  '',
  'sets a ramming course',
  'jumps into LuxSpace, out of harm',
  'pulls a high-grav turn',
  'holds still to aim',
  'deadens all its systems',
];

export class SkirmishLog {
  constructor(private readonly log: Log) {}

  lead(ship: Ship, alone: boolean): void {
    this.log.say(`${ship.name} has the initiative${alone ? ', and acts alone' : ''}.`);
  }

  declare(ship: Ship): void {
    this.log.say(`${ship.name} ${DECLARATIONS[ship.flying]}.`);
  }

  ram(ship: Ship, enemy: Ship, dealt: number, taken: number): void {
    const left = `${enemy.name} has ${enemy.hp} HP left, and ${ship.name} ${ship.hp}`;
    this.log.say(`${ship.name} rams for ${dealt} damage and takes ${taken}: ${left}.`);
  }

  wrecked(ship: Ship): void {
    this.log.say(`${ship.name} is wrecked.`);
  }
}
