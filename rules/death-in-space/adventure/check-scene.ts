import { type Bill, type Dice, DONE, type Log, type Passage, type Step, type Table } from '../../../sim/index.ts';
import { CheckModel } from '../people/check/model.ts';
import type { CheckPlan } from '../people/check/plan.ts';
import type { Ability, Crew } from './party.ts';

export interface CheckRole {
  /** The position of the member whose check it is. */
  readonly at: number;
  /** Without it, the bonus is the scene's own. */
  readonly ability?: Ability;
  /** An infection or a lack of air, which nobody can take over. */
  readonly isPeril: boolean;
  /** Whether carrying too much hinders it. */
  readonly feelsLoad: boolean;
}

/** A check by one of the party. If that one is down, the best of the others stands in, except in a peril. */
export class CheckScene extends CheckModel {
  private readonly sceneLog: Log | undefined;

  constructor(plan: CheckPlan, table: Table) {
    super(plan, table);
    this.sceneLog = table.log;
  }

  enter(crew: Crew, role: CheckRole): void {
    const { character } = this;
    character.member = rollerOf(crew, role);
    const member = crew.members[character.member];
    if (member !== crew.members[role.at])
      this.sceneLog?.say(`${member.name} stands in for ${crew.members[role.at].name}.`);
    if (member.dead) this.sceneLog?.say(`${member.name} is dead, so there is no check to make.`);
    else if (member.down) this.sceneLog?.say(`${member.name} is unconscious, and nobody can stand in.`);
    character.name = member.name;
    character.absent = member.dead;
    character.isUnconscious = member.down;
    character.voidPoints = member.voidPoints;
    character.rerolls = member.rerolls;
    character.isOverloaded = role.feelsLoad && this.roller.body.isOverloaded(member.plan.load, member.plan.bdy);
    if (role.ability) character.ability = member.plan[role.ability];
  }

  override opening(dice: Dice): Step {
    return this.character.absent ? DONE : super.opening(dice);
  }

  /** Someone who passed out and was rescued has lost no hit points, and comes round. */
  leave(crew: Crew): Passage {
    const { character } = this;
    if (character.absent) return 'through';
    const member = crew.members[character.member];
    if (member.plan.pc) member.voidPoints = character.voidPoints;
    member.rerolls = Math.min(member.rerolls, character.rerolls);
    member.corrupt(character.corruptions);
    if (character.dead) member.die();
    return this.test.succeeded ? 'through' : 'failed';
  }

  charge(bill: Bill): void {
    bill.minutes += (this.test.days ?? 0) * 24 * 60;
  }
}

function rollerOf(crew: Crew, { at, ability = 'svy', isPeril }: CheckRole): number {
  return isPeril ? at : crew.ableOne(at, ability);
}
