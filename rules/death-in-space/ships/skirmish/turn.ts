import type { Dice } from '../../../../sim/index.ts';
import { Boarders } from './boarders.ts';
import type { CrewMember } from './crew-member.ts';
import { Damage } from './damage.ts';
import { Helm } from './helm.ts';
import type { SkirmishLog } from './log.ts';
import type { Module } from './module.ts';
import type { Rules } from './plan.ts';
import type { Rolls } from './rolls.ts';
import type { Ship } from './ship.ts';
import { Stations } from './stations.ts';
import { AS_LISTED, PILOT_FIRST, PILOT_LAST } from './terms.ts';

/** A ship's turn, in which each of its crew acts once (pp. 56-57). */
export class Turn {
  readonly stations: Stations;
  private readonly helm: Helm;
  private readonly boarders: Boarders;

  constructor(
    private readonly rules: Rules,
    private readonly rolls: Rolls,
    private readonly log: SkirmishLog | undefined,
  ) {
    const damage = new Damage(rules, log);
    this.helm = new Helm(rules, rolls, damage, log);
    this.boarders = new Boarders(rules, rolls, log);
    this.stations = new Stations(rules, rolls, damage, this.boarders, log);
  }

  play(ship: Ship, dice: Dice): void {
    ship.on['ship-turn']?.(ship.enemy);
    if (ship.lostTurns > 0) {
      ship.lostTurns--;
      this.log?.losesTurn(ship);
    } else this.crewActs(ship, dice);
    if (ship.hooked > 0) this.weldOffHooks(ship);
    if (ship.mines.length > 0) this.stations.setOffMines(ship, dice);
    for (let i = 0; i < ship.recharging.length; i++) if (ship.recharging[i].resting > 0) ship.recharging[i].resting--;
  }

  private crewActs(ship: Ship, dice: Dice): void {
    const { crew, pilot, enemy } = ship;
    const order = pilot < 0 ? AS_LISTED : ship.tactics.pilotsTurn();
    this.rolls.readyAi(ship);
    for (let i = 0; i < crew.length && !ship.out && !enemy.out; i++) {
      const at = order === AS_LISTED ? i : reordered(i, order, pilot, crew.length);
      const member = crew[at];
      if (member.away || (member.mind !== undefined && !this.obeys(member, member.mind, dice))) continue;
      if (at === pilot) this.helm.act(member, dice);
      else if (member.module !== undefined) this.stations.work(member, member.module, dice);
      else if (member.isBoarder) this.boarders.act(member, dice);
    }
  }

  /** p. 116 */
  private obeys(member: CrewMember, { works, refusal }: Module, dice: Dice): boolean {
    if (!works || refusal === undefined) return false;
    const obeys = dice.roll(refusal) > refusal.min;
    this.log?.commands(member, obeys);
    return obeys;
  }

  private weldOffHooks(ship: Ship): void {
    ship.hooked = Math.max(0, ship.hooked - this.rules.round_minutes);
    if (ship.hooked === 0) this.log?.cutsLoose(ship);
  }
}

/** Who acts in place `i` once the pilot is moved to one end of the list. */
function reordered(i: number, order: number, pilot: number, size: number): number {
  if (order === PILOT_FIRST && i <= pilot) return i === 0 ? pilot : i - 1;
  if (order === PILOT_LAST && i >= pilot) return i === size - 1 ? pilot : i + 1;
  return i;
}
