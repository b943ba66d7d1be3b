import type { Dice, Table } from '../../../../sim/index.ts';
import { CheckDie, NO_EDGE, TheVoid } from '../../checks.ts';
import type { CrewMember } from './crew-member.ts';
import type { SkirmishLog } from './log.ts';
import type { Module } from './module.ts';
import type { Rules } from './plan.ts';
import type { Ship } from './ship.ts';
import { FIRST_ROLL, FLEE, HOLD_ON, JUMP, MANEUVER, MODULES_ROLL, PILOTS_ROLL } from './terms.ts';

/** The crew's d20 rolls, with void points and the military AI. What it remembers lasts one turn, which is one step. */
export class Rolls {
  readonly die: CheckDie;
  /** Of the last roll. */
  private natural = 0;
  private aiBonus = 0;
  private aiBonusRoll = FIRST_ROLL;
  private readonly theVoid: TheVoid;
  private readonly fleeingGivesVoid: boolean;

  constructor(
    rules: Rules,
    table: Table,
    private readonly log: SkirmishLog | undefined,
  ) {
    this.die = new CheckDie(rules);
    this.theVoid = new TheVoid(rules, table.log);
    this.fleeingGivesVoid = rules.opposed_gives_void;
  }

  get wasNatural20(): boolean {
    return this.natural >= this.die.top;
  }

  /** p. 117 */
  readyAi(ship: Ship): void {
    const { advisers } = ship;
    this.aiBonus = 0;
    for (let i = 0; i < advisers.length; i++) if (advisers[i].works) this.aiBonus += advisers[i].entry.roll_bonus;
    if (this.aiBonus > 0) this.aiBonusRoll = ship.tactics.bonusRoll();
  }

  /** An unopposed check. */
  check(member: CrewMember, ability: number, action: number, dice: Dice): boolean {
    return this.reaches(this.die.target, member, ability, action, false, dice);
  }

  /** The roll to use a module on the enemy. */
  works(member: CrewMember, module: Module, hindered: boolean, dice: Dice): boolean {
    const { enemy } = member.ship;
    let target = enemy.dr;
    if (module.ignoresDr) target = this.die.target;
    else if (enemy.intricate) target = this.defense(enemy, dice);
    member.strainedShip = true;
    module.beUsed();
    return this.reaches(target, member, module.bySavvy ? member.svy : member.tec, module.action, hindered, dice);
  }

  /** A pilot's SVY roll that neither spends nor gains void points. An empty helm rolls with no bonus. */
  opposing(ship: Ship, action: number, dice: Dice): number {
    const { pilot } = ship;
    const total = pilot === undefined ? this.die.roll(dice) : this.total(pilot, pilot.svy, action, NO_EDGE, dice);
    this.log?.opposes(ship, action, total);
    return total;
  }

  reaches(target: number, member: CrewMember, ability: number, action: number, hindered: boolean, dice: Dice): boolean {
    const { intricate, tactics } = member.ship;
    const spends = tactics.spendsVoid(member, action);
    if (spends) this.theVoid.spend(member);
    const edge = (spends ? 1 : 0) - (hindered ? 1 : 0);
    const aiBonus = intricate ? this.takeAiBonus(action) : 0;
    const total = this.total(member, ability + aiBonus, action, edge, dice);
    if (intricate) this.log?.rolls(member, action, edge, aiBonus, total, target);
    if (total >= target) return true;
    const feedsVoid = spends || action !== FLEE || this.fleeingGivesVoid;
    if (feedsVoid && this.theVoid.fail(member, spends, dice)) member.corruptions++;
    return false;
  }

  private total(member: CrewMember, ability: number, action: number, edge: number, dice: Dice): number {
    const { intricate, enemy } = member.ship;
    const bonus = intricate ? (member.on['before-crew-roll']?.(enemy.crew[0], ability, action) ?? ability) : ability;
    const rolled = this.die.roll(dice, edge);
    this.natural = intricate ? (member.on['after-crew-roll']?.(enemy.crew[0], rolled, action) ?? rolled) : rolled;
    return this.natural + bonus;
  }

  /** Hull plating is rolled for every attack (p. 115). */
  private defense(ship: Ship, dice: Dice): number {
    const { plating } = ship;
    let dr = ship.dr;
    for (let i = 0; i < plating.length; i++) {
      const { works, drBonus } = plating[i];
      if (!works || !drBonus) continue;
      dr += dice.roll(drBonus);
      this.log?.plating(ship, plating[i], dr);
    }
    return dr;
  }

  /** The bonus is for rolls that use the spacecraft, which a boarder's own do not. */
  private takeAiBonus(action: number): number {
    const bonus = this.aiBonus;
    const sort = action === MANEUVER || action === FLEE ? PILOTS_ROLL : MODULES_ROLL;
    if (action === JUMP || action === HOLD_ON || (this.aiBonusRoll !== FIRST_ROLL && this.aiBonusRoll !== sort))
      return 0;
    this.aiBonus = 0;
    return bonus;
  }
}
