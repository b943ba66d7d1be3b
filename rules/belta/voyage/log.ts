import type { Log } from '../../../sim/index.ts';
import { NEBULA, RAPTORS, TRANSMISSIONS } from './encounters.ts';
import type { Traveller } from './model.ts';

const MEETINGS = [
  'nothing: that entry of the table is blank',
  'a gravity well',
  'a Lux tide',
  'a trader',
  'a school of Lux Pisceans',
  'a systems failure',
  'a raider',
  'transmissions',
  'a Pre-Verse lighthouse',
  'an abandoned ship',
  'a nebula',
  'a black hole',
  'Lux-raptors',
];

export class VoyageLog {
  constructor(
    private readonly log: Log,
    private readonly ship: Traveller,
  ) {}

  setOut(): void {
    this.log.say(`The ship enters LuxSpace with ${this.ship.fuel} fuel.`);
  }

  unit(days: number, fuel: number): void {
    const { unitsLeft, fuel: left } = this.ship;
    this.log.say(`A unit takes ${days} days and ${fuel} fuel, leaving ${left} fuel and ${unitsLeft} more to fly.`);
  }

  watch(isEncounter: boolean): void {
    this.log.say(isEncounter ? 'There is something out there.' : 'All is quiet.');
  }

  meet(encounter: number): void {
    this.log.say(`The ship meets ${MEETINGS[encounter]}.`);
  }

  detail(encounter: number, roll: number): void {
    if (encounter === RAPTORS) this.log.say(`The pack is ${roll} strong.`);
    else if (encounter === NEBULA) this.log.say(`The roll for its systems is ${roll}.`);
    else if (encounter === TRANSMISSIONS) this.log.say(`The roll for their value is ${roll}.`);
    else this.log.say(`Pulling clear takes ${roll} fuel.`);
  }

  valuable(): void {
    this.log.say('They are worth something.');
  }

  delay(days: number): void {
    this.log.say(`Mending the systems takes ${days} days.`);
  }

  tide(outcome: 'ends' | 'repeat-unit' | 'nothing'): void {
    if (outcome === 'nothing') this.log.say('The LuxNav holds the course.');
    else this.log.say(outcome === 'ends' ? 'The ship is lost.' : 'The ship is lost, and must fly the unit again.');
  }

  stranded(): void {
    this.log.say('The ship is stranded for want of fuel.');
  }

  arrive(): void {
    this.log.say(`The ship arrives with ${this.ship.fuel} fuel.`);
  }
}
