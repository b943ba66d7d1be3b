import {
  AGAIN,
  type Bill,
  type Dice,
  type Log,
  type Passage,
  type Pool,
  poolOf,
  type Step,
  type Table,
} from '../../../sim/index.ts';
import type { Fighter } from '../people/combat/fighter.ts';
import { CombatModel } from '../people/combat/model.ts';
import type { CombatPlan, CombatRules } from '../people/combat/plan.ts';
import { type Companion, type Crew, crewAt } from './party.ts';

/** A personal fight, met with what is left from earlier scenes. */
export class CombatScene extends CombatModel {
  private readonly crew: Crew;
  private readonly combatRules: CombatRules;
  private readonly corruptionTable: Pool;

  constructor(
    plan: CombatPlan,
    private readonly sceneTable: Table,
  ) {
    super(plan, sceneTable);
    this.crew = crewAt(sceneTable);
    this.combatRules = plan.rules;
    this.corruptionTable = poolOf(plan.rules.corruption_table_die);
    for (const [at, member] of this.crew.members.entries()) countCorruptions(this.teams[0].members[at], member);
  }

  enter({ members }: Crew): void {
    const team = this.teams[0];
    for (let i = 0; i < members.length; i++) arm(team.members[i], members[i]);
    team.muster();
  }

  override opening(dice: Dice): Step {
    const { members } = this.crew;
    for (let i = 0; i < members.length; i++) {
      if (members[i].unrolledCorruptions === 0 || members[i].down) continue;
      this.rollCorruption(members[i], this.teams[0].members[i], dice);
      return AGAIN;
    }
    return super.opening(dice);
  }

  leave({ members }: Crew): Passage {
    const [ours, theirs] = this.teams;
    const { log } = this.sceneTable;
    for (let i = 0; i < members.length; i++) if (!ours.members[i].absent) carry(ours.members[i], members[i], log);
    if (ours.standing === 0) return 'stopped';
    return theirs.standing === 0 ? 'through' : 'failed';
  }

  charge(bill: Bill): void {
    bill.minutes += Math.ceil((this.sceneTable.clock.round * this.combatRules.round_seconds) / 60);
  }

  private rollCorruption(member: Companion, fighter: Fighter, dice: Dice): void {
    const hurts = dice.roll(this.corruptionTable) === this.combatRules.pain_corruption;
    member.unrolledCorruptions--;
    fighter.heightenedPain ||= hurts;
    this.sceneTable.log?.say(
      `An earlier corruption ${hurts ? 'makes every wound worse for' : 'does not hinder'} ${member.name}.`,
    );
  }
}

/** A fight counts corruptions only by side, so the member's own are counted as they come. */
function countCorruptions({ on }: Fighter, member: Companion): void {
  const effects = on.corrupted;
  on.corrupted = () => {
    member.corruptions++;
    return effects?.() ?? 0;
  };
}

function arm(fighter: Fighter, member: Companion): void {
  fighter.hp = member.hp;
  fighter.absent = member.down;
  fighter.standing = !member.down;
  fighter.voidPoints = member.voidPoints;
  fighter.heightenedPain = member.heightenedPain;
  fighter.rerolls = member.rerolls;
  fighter.shots = member.shots;
  fighter.clips = member.clips;
  fighter.condition = member.weaponCondition;
  if (member.plan.injections > 0) fighter.plight.injections = member.injections;
}

function carry(fighter: Fighter, member: Companion, log: Log | undefined): void {
  member.hp = fighter.down || fighter.dead ? 0 : Math.max(1, fighter.hp);
  member.dead = fighter.dead;
  member.voidPoints = fighter.voidPoints;
  member.heightenedPain = fighter.heightenedPain;
  member.rerolls = fighter.rerolls;
  member.shots = fighter.shots;
  member.clips = fighter.clips;
  member.weaponCondition = fighter.condition;
  if (member.plan.injections > 0) member.injections = fighter.plight.injections;
  member.reload(log);
}
