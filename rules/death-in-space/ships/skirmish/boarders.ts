import { type Dice, type Pool, poolOf } from '../../../../sim/index.ts';
import { BOARDING } from '../terms.ts';
import type { CrewMember } from './crew-member.ts';
import type { SkirmishLog } from './log.ts';
import type { Module } from './module.ts';
import type { Rules } from './plan.ts';
import type { Rolls } from './rolls.ts';
import type { Ship } from './ship.ts';
import { HOLD_ON, JUMP } from './terms.ts';

/** Boarding in person: jump or be thrown across, then climb through a hole or weld one (pp. 57, 119). */
export class Boarders {
  private readonly weldMinutes: Pool;

  constructor(
    private readonly rules: Rules,
    private readonly rolls: Rolls,
    private readonly log: SkirmishLog | undefined,
  ) {
    this.weldMinutes = poolOf(rules.weld_minutes);
  }

  /** A failed jump is a chance let pass, and can be tried again. */
  act(boarder: CrewMember, dice: Dice): void {
    const { enemy } = boarder.ship;
    if (boarder.welding > 0) this.weld(boarder);
    else if (this.isOpenToJump(enemy) && this.rolls.check(boarder, boarder.dex, JUMP, dice)) this.land(boarder, dice);
  }

  /** Throws the first boarder who is still aboard. */
  throwOne(operator: CrewMember, thrower: Module, dice: Dice): void {
    const { crew } = operator.ship;
    let at = 0;
    while (at < crew.length && (!crew[at].isBoarder || crew[at].away || crew[at].welding > 0)) at++;
    if (at === crew.length) return;
    const boarder = crew[at];
    const holdsOn =
      this.rolls.works(operator, thrower, false, dice) && this.rolls.check(boarder, boarder.bdy, HOLD_ON, dice);
    if (holdsOn) this.land(boarder, dice);
    else {
      boarder.away = boarder.overboard = true;
      boarder.ship.tactics.takeStock();
      this.log?.overboard(boarder);
    }
  }

  private isOpenToJump(ship: Ship): boolean {
    const liesStill = ship.isStation || ship.hooked > 0 || ship.grappled || ship.lostTurns > 0;
    return ship.space.distance === BOARDING && (liesStill || ship.holed || !this.rules.jump_needs_hold);
  }

  private land(boarder: CrewMember, dice: Dice): void {
    const { enemy } = boarder.ship;
    if (enemy.holed) enemy.beBoarded();
    else boarder.welding = Math.max(1, dice.roll(this.weldMinutes));
    this.log?.lands(boarder);
  }

  private weld(boarder: CrewMember): void {
    const { enemy } = boarder.ship;
    boarder.welding = enemy.holed ? 0 : Math.max(0, boarder.welding - this.rules.round_minutes);
    if (boarder.welding === 0) enemy.beBoarded();
    this.log?.welds(boarder);
  }
}
