import { RollLog } from '../rolls/log.ts';
import type { Fighter } from './fighter.ts';
import { isRegular, placeOf, VITAL, VITAL_MENTAL } from './wounds.ts';

const BODY = ['the eyes, ears or mouth', 'the body or a limb', 'the chest, gut or head'];
const MIND = ['their identity', 'their focus', 'their self-control or sense of reality'];

function whose(medic: Fighter, patient: Fighter): string {
  return medic === patient ? 'their own' : `${patient.name}'s`;
}

export class CombatLog extends RollLog {
  first(side: string): void {
    this.log.say(`The toss goes to ${side}.`);
  }

  violence(fighter: Fighter, enemy: Fighter): void {
    const weapon = fighter.isArmed ? ` with the ${fighter.plan.weapon?.name}` : '';
    this.roll(`${fighter.name} attacks ${enemy.name}${weapon}`);
  }

  wound(fighter: Fighter, isCritical: boolean, place: number, isMental: boolean): void {
    this.log.say(
      `${fighter.name} takes a ${isCritical ? 'critical ' : ''}wound to ${(isMental ? MIND : BODY)[place]}.`,
    );
  }

  yields(fighter: Fighter): void {
    this.log.say(`${fighter.name} gives up the fight.`);
  }

  weapon(fighter: Fighter): void {
    this.wear(`${fighter.name}'s ${fighter.plan.weapon?.name}`, fighter.failureRate, !fighter.isArmed);
  }

  medicine(medic: Fighter, patient: Fighter, sort: number): void {
    this.roll(`${medic.name} treats ${whose(medic, patient)} ${isRegular(sort) ? '' : 'critical '}wound`);
  }

  hopeless(medic: Fighter, patient: Fighter): void {
    this.log.say(`${medic.name} does not try to treat ${whose(medic, patient)} wound: no roll would be good enough.`);
  }

  untended({ name }: Fighter): void {
    this.log.say(`Nobody is in a state to treat ${name}'s wound.`);
  }

  healed(): void {
    this.log.say('The wound is healed.');
  }

  stable(): void {
    this.log.say('The wound stays, but will get no worse.');
  }

  progressed(patient: Fighter): void {
    this.log.say(`${patient.name}'s wound turns critical.`);
  }

  permanent({ name }: Fighter, sort: number): void {
    const place = placeOf(sort);
    const fate = place === VITAL ? ', and kills them' : place === VITAL_MENTAL ? ', and drives them insane' : '';
    this.log.say(`${name}'s critical wound becomes permanent${fate}.`);
  }
}
