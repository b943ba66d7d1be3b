import type { Dice } from '../../../../sim/index.ts';
import { BOARDING, DETECTION } from '../terms.ts';
import type { CrewMember } from './crew-member.ts';
import type { Damage } from './damage.ts';
import type { SkirmishLog } from './log.ts';
import type { Rules } from './plan.ts';
import type { Rolls } from './rolls.ts';
import type { Ship } from './ship.ts';
import { FLEE, MANEUVER, PURSUE } from './terms.ts';

/** What a pilot can do (p. 57). */
export class Helm {
  private readonly moveSteps: number;
  private readonly maneuverSteps: number;
  private readonly failureMoves: boolean;
  private readonly fleeingEscapes: boolean;

  constructor(
    private readonly rules: Rules,
    private readonly rolls: Rolls,
    private readonly damage: Damage,
    private readonly log: SkirmishLog | undefined,
  ) {
    this.moveSteps = rules.move_steps;
    this.maneuverSteps = rules.maneuver_steps;
    this.failureMoves = rules.failed_maneuver === 'one-step';
    this.fleeingEscapes = rules.flee_result === 'escape';
  }

  act(ship: Ship, pilot: CrewMember, dice: Dice): void {
    const { tactics } = ship;
    tactics.closing = false;
    if (ship.isStation || (ship.fuel === 0 && ship.needsFuel)) return;
    if (ship.hooked > 0) this.log?.heldFast(ship);
    else if (tactics.flees()) this.flee(pilot, dice);
    else {
      const course = tactics.course();
      const { distance } = ship.space;
      if (course < distance || course === BOARDING) tactics.closing = true;
      if (course === BOARDING && this.canGrapple(ship) && tactics.risks()) this.grapple(pilot, dice);
      else if (course !== distance) this.steer(pilot, course, dice);
    }
  }

  private steer(pilot: CrewMember, course: number, dice: Dice): void {
    const { ship } = pilot;
    if (!this.survivesGrapplers(ship, dice)) return;
    const gainsByRisk = Math.min(Math.abs(course - ship.space.distance), this.maneuverSteps) > this.moveSteps;
    if (gainsByRisk && ship.tactics.risks()) this.maneuver(pilot, course, dice);
    else this.move(ship, course, this.moveSteps);
  }

  private maneuver(pilot: CrewMember, course: number, dice: Dice): boolean {
    const { ship } = pilot;
    const succeeds = this.rolls.check(pilot, pilot.svy, MANEUVER, dice);
    pilot.strainedShip = true;
    if (succeeds) this.move(ship, course, this.maneuverSteps);
    else {
      this.burn(ship, this.rules.maneuver_fuel);
      if (this.failureMoves) this.move(ship, course, this.moveSteps);
    }
    return succeeds;
  }

  private move(ship: Ship, course: number, steps: number): void {
    const { space, enemy } = ship;
    const from = space.distance;
    space.distance = course > from ? Math.min(course, from + steps) : Math.max(course, from - steps);
    if (space.distance === from) return;
    ship.grappled = enemy.grappled = false;
    enemy.hooked = 0;
    this.log?.moves(ship, from);
  }

  private flee(pilot: CrewMember, dice: Dice): void {
    const { ship } = pilot;
    if (!this.survivesGrapplers(ship, dice)) return;
    const pursuit = this.rolls.opposing(ship.enemy, PURSUE, dice);
    if (!this.rolls.reaches(pursuit + 1, pilot, pilot.svy, FLEE, false, dice)) this.burn(ship, this.rules.flee_fuel);
    else if (this.fleeingEscapes || ship.space.distance === DETECTION) ship.flee();
    else this.move(ship, DETECTION, 1);
  }

  /** Attaching takes the place of the maneuver's last step (p. 118). */
  private canGrapple({ grapplers, enemy, space }: Ship): boolean {
    if (grapplers === undefined || !grapplers.works || grapplers.range < 0 || enemy.grappled) return false;
    return space.distance < Math.max(1, this.maneuverSteps);
  }

  private grapple(pilot: CrewMember, dice: Dice): void {
    if (!this.maneuver(pilot, BOARDING, dice)) return;
    pilot.ship.enemy.grappled = true;
    this.log?.grapples(pilot.ship);
  }

  /** Any attempt to get away from hull grapplers tears the frame (p. 118). */
  private survivesGrapplers(ship: Ship, dice: Dice): boolean {
    if (!ship.grappled) return true;
    const { grapplers } = ship.enemy;
    if (grapplers === undefined || !grapplers.works) return true;
    this.log?.pullsAway(ship);
    this.damage.deal(ship, dice.roll(grapplers.damage), dice);
    return !ship.space.over;
  }

  private burn(ship: Ship, fuel: number): void {
    ship.burn(fuel);
    if (ship.needsFuel) this.log?.burns(ship, fuel);
  }
}
