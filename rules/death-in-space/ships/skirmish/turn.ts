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
    const { intricate } = ship;
    dice.turn(ship.seat);
    if (intricate) ship.on['ship-turn']?.(ship.enemy);
    if (ship.lostTurns > 0) this.sitOut(ship);
    else this.crewActs(ship, dice);
    if (ship.hooked > 0) this.weldOffHooks(ship);
    if (intricate) this.keepUp(ship, dice);
  }

  private crewActs(ship: Ship, dice: Dice): void {
    const { hands, pilot } = ship;
    const before = ship.tactics.handsBeforePilot();
    if (ship.intricate) this.rolls.readyAi(ship);
    for (let i = 0; i < before; i++) this.lendHand(ship, hands[i], dice);
    if (pilot !== undefined && this.acts(ship, pilot, dice)) this.helm.act(ship, pilot, dice);
    for (let i = before; i < hands.length; i++) this.lendHand(ship, hands[i], dice);
  }

  private lendHand(ship: Ship, member: CrewMember, dice: Dice): void {
    const { module } = member;
    if (!this.acts(ship, member, dice)) return;
    if (module !== undefined) this.stations.work(ship, member, module, dice);
    else if (member.isBoarder) this.boarders.act(member, dice);
  }

  private acts({ space }: Ship, member: CrewMember, dice: Dice): boolean {
    const { mind } = member;
    if (space.over || member.away) return false;
    dice.turn(member.dice);
    return mind === undefined || this.obeys(member, mind, dice);
  }

  private sitOut(ship: Ship): void {
    ship.lostTurns--;
    this.log?.losesTurn(ship);
  }

  private keepUp(ship: Ship, dice: Dice): void {
    const { recharging } = ship;
    this.stations.setOffMines(ship, dice);
    for (let i = 0; i < recharging.length; i++) if (recharging[i].resting > 0) recharging[i].resting--;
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
