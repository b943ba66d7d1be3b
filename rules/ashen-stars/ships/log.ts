import { inWords, type Log } from '../../../sim/index.ts';
import type { Ability, Officer } from './officer.ts';
import type { Ship } from './ship.ts';
import { ABILITIES, MODES, SPECS, TESTS } from './terms.ts';

export function titled(id: string): string {
  return inWords(id).replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** `Lasers'`, `Morricone's`. */
export function whose(name: string): string {
  return `${name[0].toUpperCase()}${name.slice(1)}${name.endsWith('s') ? "'" : "'s"}`;
}

export function who({ ship, name }: Officer): string {
  return `${whose(ship.name)} ${name}`;
}

export function abilityName({ post }: Ability): string {
  return post < 0 ? 'Athletics' : titled(ABILITIES[post]);
}

export function specName(spec: number): string {
  return `${titled(MODES[spec >> 1])} (${SPECS[spec].endsWith('dish') ? 'Dishing' : 'Taking'} It)`;
}

const PURPOSES: Record<(typeof TESTS)[number], string> = {
  casualty: 'braces',
  consciousness: 'fights to stay conscious',
  wrench: 'scrambles to repair',
  helm: 'takes the ship through',
  ambush: 'lays an ambush',
  spiker: 'fires the translight spiker',
  gunnery: 'takes aim',
  evacuation: 'runs for the shuttle',
  shuttle: 'launches the shuttle',
  'sense-trouble': 'watches for trouble',
  design: 'reconfigures the ship',
  'public-relations': 'answers the leaked story',
};

/** The words for what happens aboard. */
export class CrewLog {
  constructor(private readonly log: Log) {}

  test(ship: Ship, officer: Officer | undefined, test: number, roll: number, spent: number, needed: number): void {
    const subject = officer ? who(officer) : `${whose(ship.name)} crew`;
    const result = spent > 0 ? `${roll} + ${spent} spent` : roll;
    const outcome = roll + spent >= needed ? 'a success' : 'a failure';
    this.log.say(`${subject} ${PURPOSES[TESTS[test]]}: ${result} against ${needed}, ${outcome}.`);
  }

  probabilityOverride(seer: Officer): void {
    this.log.say(`${who(seer)} rewinds the moment with Probability Override.`);
  }

  damage(officer: Officer, damage: number): void {
    this.log.say(`${who(officer)}, on ${officer.health} Health, takes ${damage} damage.`);
  }

  consciousness(officer: Officer, roll: number): void {
    this.log.say(`${who(officer)} ${PURPOSES.consciousness} on ${officer.health} Health, and rolls ${roll}.`);
  }

  strain(officer: Officer, strain: number): void {
    if (strain > 0) this.log.say(`${who(officer)} strains for +${strain}, leaving ${officer.health} Health.`);
  }

  falls(officer: Officer): void {
    this.log.say(`${who(officer)} ${officer.dead ? 'dies' : 'goes down'}.`);
  }

  rocked(ship: Ship): void {
    this.log.say(`${whose(ship.name)} ship is rocked.`);
  }

  degraded(ship: Ship, spec: number): void {
    this.log.say(`${whose(ship.name)} ${specName(spec)} degrades to ${ship.specs[spec]}.`);
  }

  mended(ship: Ship, spec: number): void {
    this.log.say(`${whose(ship.name)} ${specName(spec)} is back to ${ship.specs[spec]}.`);
  }

  clears(ship: Ship): void {
    this.log.say(`${whose(ship.name)} crew brings the ship clear.`);
  }

  stranded(ship: Ship): void {
    this.log.say(`${whose(ship.name)} crew has nothing left that could get the ship out.`);
  }

  dauntless(ability: Ability, refreshes: boolean): void {
    const outcome = refreshes ? 'and, Dauntless, gets it all back' : 'and Dauntless does not help';
    this.log.say(`${who(ability.holder)} runs out of ${abilityName(ability)} ${outcome}.`);
  }

  regenerates(officer: Officer): void {
    this.log.say(`${who(officer)} regenerates to ${officer.health} Health.`);
  }

  biofuel(officer: Officer, output: number, health: number): void {
    this.log.say(`${who(officer)} feeds the ship ${output} Output${health > 0 ? `, giving up ${health} Health` : ''}.`);
  }
}
