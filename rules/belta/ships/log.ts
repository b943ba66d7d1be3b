import type { Log } from '../../../sim/index.ts';
import type { Console } from './console.ts';
import type { Ship } from './ship.ts';

const ATTACKS = ['', 'fires its weapons', 'hacks', 'sends in its drones'];

export class VolleyLog {
  private edge = '';
  private marksBefore = 0;

  constructor(
    private readonly log: Log,
    private readonly ship: Ship,
    private readonly enemy: Ship,
  ) {}

  /** Before a roll changes the console's marks. */
  note(station: Console, edge: number, count: number): void {
    const net = station.net(edge, count);
    const dice = `${count} ${count === 1 ? 'die' : 'dice'}`;
    this.edge = net === 0 ? '' : `, ${dice}, ${Math.abs(net)} ${net > 0 ? 'with advantage' : 'at a disadvantage'}`;
    this.marksBefore = station.marks;
  }

  attack(from: number, roll: number): void {
    const { ship } = this;
    this.log.say(`${ship.name} ${ATTACKS[from]}${this.edge}: ${roll}.${this.marks(ship.consoles[from])}`);
  }

  defence(roll: number): void {
    const { name, hullDefence, pilot } = this.enemy;
    const sum = `${roll} + hull ${hullDefence} = ${roll + hullDefence}`;
    this.log.say(`${name} defends${this.edge}: ${sum}.${this.marks(pilot)}`);
  }

  hullAlone(): void {
    this.log.say(`${this.enemy.name} rolls no dice, and defends with ${this.enemy.hullDefence}.`);
  }

  miss(): void {
    this.log.say('The defence holds.');
  }

  hit(damage: number): void {
    this.log.say(`${this.enemy.name} takes ${damage} damage, and has ${this.enemy.hp} HP left.`);
  }

  private marks({ marks }: Console): string {
    return marks === this.marksBefore ? '' : ` The console now has ${marks} ${marks === 1 ? 'mark' : 'marks'}.`;
  }
}
