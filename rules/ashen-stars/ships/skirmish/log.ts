import { inWords, type Log } from '../../../../sim/index.ts';
import { abilityName, specName, titled, who, whose } from '../log.ts';
import type { Ability, Officer } from '../officer.ts';
import { MODES } from '../terms.ts';
import type { Device } from './devices.ts';
import { GOALS } from './goals.ts';
import type { Warship } from './warship.ts';

const theShip = (ship: Warship): string => `${whose(ship.name)} ship`;
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
const listed = new Intl.ListFormat('en-GB');

/** The words for a skirmish. */
export class SkirmishLog {
  constructor(private readonly log: Log) {}

  reconfigured(ship: Warship, works: boolean): void {
    const names = (specs: number[]): string => listed.format(specs.map(specName));
    const { upgrades, downgrades } = ship.side;
    this.log.say(`${theShip(ship)} gives up ${names(downgrades)} for ${works ? names(upgrades) : 'nothing'}.`);
  }

  toll(ship: Warship, roll: number, toll: number, canPay: boolean): void {
    const outcome = canPay ? `pays a toll of ${toll}` : `cannot pay the toll of ${toll}`;
    this.log.say(`${theShip(ship)} tries to slip away, rolls ${roll} and ${outcome}.`);
  }

  buysInitiative(pilot: Officer, cost: number): void {
    this.log.say(`${who(pilot)} pays ${cost} Helm Control to strike first.`);
  }

  begins(ships: readonly Warship[], leader: Warship, hasSurprise: boolean): void {
    for (const ship of ships) {
      this.log.say(`${theShip(ship)} needs ${counted(ship.target, 'skirmish point')} to ${inWords(GOALS[ship.goal])}.`);
    }
    this.log.say(`${theShip(leader)} has ${hasSurprise ? 'surprise' : 'the initiative'}.`);
  }

  flees(ship: Warship): void {
    this.log.say(`${theShip(ship)} breaks off and tries to escape, on ${ship.points} of ${ship.target} points.`);
  }

  attack(ship: Warship, mode: number, eggs: boolean): void {
    this.log.say(`${theShip(ship)} attacks with ${titled(MODES[mode])}${eggs ? ', egging it' : ''}.`);
  }

  commits(ship: Warship, ability: Ability, own: number, lent: number, power: number): void {
    const spends = [
      own > 0 && `${own} ${abilityName(ability)}`,
      lent > 0 && `${lent} from the stratco`,
      power > 0 && `${power * ship.outputCost} Output`,
    ].filter((spend) => spend !== false);
    const subject = ability.holder.down ? `${theShip(ship)}, with nobody at the post,` : who(ability.holder);
    this.log.say(`${subject} spends ${listed.format(spends) || 'nothing'}.`);
  }

  rolls(ship: Warship, roll: number): void {
    const { spent, bonus } = ship;
    const modifier = bonus === 0 ? '' : ` ${bonus > 0 ? '+' : '-'} ${Math.abs(bonus)}`;
    this.log.say(`${whose(ship.name)} result is ${roll} + ${spent} spent${modifier} = ${roll + spent + bonus}.`);
  }

  tie(): void {
    this.log.say('Results and spends are level.');
  }

  reroll(stratco: Officer, cost: number): void {
    this.log.say(`${who(stratco)} pays ${cost} Naval Tactics for a reroll.`);
  }

  wins(ship: Warship, margin: number): void {
    this.log.say(`${theShip(ship)} wins the showdown ${margin > 0 ? `by ${margin}` : 'on the tie-break'}.`);
  }

  award(ship: Warship, award: number): void {
    this.log.say(`${theShip(ship)} earns ${counted(award, 'skirmish point')}, for ${ship.points} of ${ship.target}.`);
  }

  escortOut(ship: Warship): void {
    this.log.say(`${theShip(ship)} loses an escort, and has ${ship.escorts} left.`);
  }

  allyOut(ship: Warship): void {
    this.log.say(`${theShip(ship)} loses an ally, and has ${ship.allies} left.`);
  }

  treats(medic: Officer, patient: Officer, points: number): void {
    const whom = patient === medic ? 'their own wounds' : patient.name;
    this.log.say(`${who(medic)} spends ${points} Medic on ${whom}, now on ${patient.health} Health.`);
  }

  uses(ship: Warship, device: Device, doing: string): void {
    this.log.say(`${whose(ship.name)} ${inWords(device)} ${doing}.`);
  }

  field(ship: Warship, device: Device, showdowns: number): void {
    this.uses(ship, device, `raises a field for ${counted(showdowns, 'showdown')}`);
  }

  hailmary(ship: Warship): void {
    this.uses(ship, 'hailmary', "refills both ships' Output");
  }

  spiked(ship: Warship): void {
    this.log.say(`${theShip(ship)} is left on ${ship.points} of ${ship.target} points.`);
  }

  victory(ship: Warship): void {
    const how =
      ship.hasReachedGoal() || !ship.isEngaging()
        ? `its goal was to ${inWords(GOALS[ship.goal])}`
        : 'nobody is left to oppose it';
    this.log.say(`${theShip(ship)} wins: ${how}.`);
  }

  breaksUp(ship: Warship): void {
    this.log.say(`${theShip(ship)} begins to break up.`);
  }

  trapped(officer: Officer): void {
    this.log.say(`${who(officer)} is trapped aboard, and dies.`);
  }

  explodes(ship: Warship): void {
    this.log.say(`${theShip(ship)} explodes, killing everyone aboard.`);
  }
}
