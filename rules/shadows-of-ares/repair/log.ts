import { RollLog } from '../rolls/log.ts';
import type { Job } from './job.ts';

export class RepairLog extends RollLog {
  strip({ name }: Job, isScrap: boolean): void {
    this.roll(`${name} strips ${isScrap ? 'scrap, converting a component' : 'a donor'}`);
  }

  salvage(survivors: number, parts: number, hasWanted: boolean): void {
    this.log.say(`${survivors} of ${parts} components survive, ${hasWanted ? 'with' : 'without'} the wanted one.`);
  }

  build({ name }: Job): void {
    this.roll(`${name} puts the item together`);
  }

  built({ level, failureRate }: Job): void {
    this.log.say(`It works, at level ${level} and failure rate ${failureRate}.`);
  }

  useless(): void {
    this.log.say('What comes of it is useless.');
  }

  nothingLeft(): void {
    this.log.say('There is nothing more to strip.');
  }

  needless(): void {
    this.log.say('The item is not broken, and is left alone.');
  }
}
