import type { Log } from '../../../../sim/index.ts';
import type { Bench } from './bench.ts';

export class RepairLog {
  private readonly part: string;

  constructor(
    private readonly log: Log,
    private readonly bench: Bench,
    isVehicle: boolean,
  ) {
    this.part = isVehicle ? 'vehicle part' : 'component';
  }

  fits(fits: boolean, price: number): void {
    const part = price > 0 ? `${this.part} bought for ${price} holos` : this.part;
    this.log.say(`The crew ${fits ? 'fit' : 'fail the TEC check, and waste'} a ${part}.`);
  }

  paysShop(price: number): void {
    this.log.say(`The crew pay the shop ${price} holos.`);
  }

  cannotPay(): void {
    this.log.say(`The crew cannot pay for another point with ${this.bench.purse.holos} holos.`);
  }

  gainsPoint(): void {
    this.log.say(`The ${this.bench.name} is up to condition ${this.bench.condition}.`);
  }

  salvages(): void {
    this.log.say(`The ${this.bench.name} yields ${this.parts(this.bench.parts)}.`);
  }

  recovers(): void {
    this.log.say(`In a few calm hours the frame is patched up to ${this.bench.frame}%.`);
  }

  revives(frame: number): void {
    this.log.say(`No longer broken, the ${this.bench.name} has its frame at ${frame}%.`);
  }

  hasRecovered(): void {
    this.log.say('The frame has already had its one recovery roll for this damage.');
  }

  isBroken(): void {
    this.log.say('A broken ship regains no frame.');
  }

  works(parts: number, minutes: number, byShop: boolean): void {
    const hours = Number((minutes / 60).toFixed(2));
    this.log.say(`The ${byShop ? "shop's" : "crew's"} work on ${this.parts(parts)} takes ${hours} h.`);
  }

  ends(isDone: boolean, isInTime: boolean): void {
    if (!isDone) this.log.say('The job falls short.');
    else this.log.say(isInTime ? 'The job is done.' : 'The job is done, but too late.');
  }

  private parts(count: number): string {
    return `${count} ${this.part}${count === 1 ? '' : 's'}`;
  }
}
