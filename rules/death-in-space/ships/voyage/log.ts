import { inWords, type Log } from '../../../../sim/index.ts';
import type { Craft } from './craft.ts';
import { ENCOUNTERS } from './plan.ts';

const MALFUNCTIONS = {
  cryosleep: [
    'A cryopod fails, and the void corrupts its sleeper',
    'A cryopod fails, and its sleeper ages',
    'A cryopod fails, and its sleeper has nightmares',
    'A cryopod fails, and its sleeper lies awake',
    "A cryopod fails, and its sleeper's hair grows long and white",
    'A cryopod fails, and its sleeper mutates',
  ],
  bridging: [
    'The bridger hits something',
    'The bridger ends up in dead space',
    'The bridger is thrown into the past',
    'The void seeps into the bridger',
    "The bridger's arrival shuts down the system's electronics",
    'The bridger falls between dimensions',
  ],
};

function timeOf(hours: number): string {
  return hours > 0 && hours < 24 ? `${hours} h` : `${Number((hours / 24).toFixed(1))} day${hours === 24 ? '' : 's'}`;
}

export class VoyageLog {
  constructor(
    private readonly log: Log,
    private readonly craft: Craft,
  ) {}

  refuels(fuel: number, price: number): void {
    if (fuel > 0) this.log.say(`The crew buy ${fuel} fuel for ${price} holos.`);
  }

  departs(burnt: number, hours: number): void {
    const { name, trips, fuel } = this.craft;
    const burning = burnt > 0 ? `, burning ${burnt} fuel` : '';
    this.log.say(`The ${name} sets out on trip ${trips + 1}${burning}: ${timeOf(hours)}, with ${fuel} fuel left.`);
  }

  maneuvers(passed: boolean): void {
    this.log.say(`A risky maneuver ${passed ? 'succeeds' : `fails (${this.craft.fuel} fuel left)`}.`);
  }

  strains(worn: boolean): void {
    if (worn) this.wearsOut();
    else this.log.say('The strain does no harm.');
  }

  wearsOut(): void {
    this.log.say(`Something gives way, and the ${this.craft.name} is at condition ${this.craft.condition}.`);
  }

  meets(type: number): void {
    this.log.say(`An encounter: ${inWords(ENCOUNTERS[type])}.`);
  }

  isQuiet(): void {
    this.log.say('Nothing happens.');
  }

  malfunction(by: keyof typeof MALFUNCTIONS, row: number): void {
    this.log.say(`${MALFUNCTIONS[by][row]}.`);
  }

  isDelayed(hours: number): void {
    this.log.say(`Finding the way takes ${timeOf(hours)}.`);
  }

  arrives(): void {
    this.log.say(`The ${this.craft.name} arrives.`);
  }

  endsEarly(): void {
    const { name, stranded, lost } = this.craft;
    if (lost) this.log.say(`The ${name} is lost with it.`);
    else this.log.say(`The ${name} ${stranded ? 'has too little fuel to go on' : 'is broken'}.`);
  }
}
