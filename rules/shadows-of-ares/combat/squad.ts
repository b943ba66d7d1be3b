import type { Measure, Sheet, Table } from '../../../sim/index.ts';
import { damageIn, reportCasualties } from '../../shared/measures.ts';
import { NO_GEAR, type Party } from '../adventure/party.ts';
import type { Rolls } from '../rolls/rolls.ts';
import { Fighter, type FighterPlan } from './fighter.ts';
import { Nerve, type Orders } from './tactics.ts';
import type { WoundRules } from './wounds.ts';

export interface SquadPlan {
  readonly name: string;
  readonly members: readonly FighterPlan[];
  readonly penalty: number;
  readonly medkit: number;
  readonly orders: Orders;
}

export const DAMAGE = damageIn('wounds');
const CRITICALS: Measure = { name: 'criticals', label: 'Wounds dealt as critical', unit: 'wounds' };
const PROGRESSED: Measure = { name: 'progressed', label: 'Wounds that turn critical', unit: 'wounds' };
const PERMANENT: Measure = { name: 'permanent', label: 'Wounds that become permanent', unit: 'wounds' };
const HEALED: Measure = { name: 'healed', label: 'Wounds healed', unit: 'wounds' };
const INSANE: Measure = { name: 'insane', label: 'Members driven insane', unit: 'members' };
const MEMBER_INSANE: Measure = { name: 'insane', label: 'Is driven insane' };

/** One side. */
export class Squad {
  standing = 0;
  readonly name: string;
  readonly fighters: Fighter[];
  readonly nerve: Nerve;
  readonly totals = { damage: 0, criticals: 0, progressed: 0, permanent: 0, healed: 0 };
  readonly state: object[];

  constructor(
    readonly plan: SquadPlan,
    rolls: Rolls,
    rules: WoundRules,
    table: Table,
    moreFollow: boolean,
  ) {
    this.name = plan.name;
    this.nerve = new Nerve(plan.orders.style, rolls, moreFollow);
    this.fighters = plan.members.map((member) => new Fighter(member, plan.penalty, this.nerve, rolls, rules, table));
    this.state = [
      this,
      this.nerve.mood,
      ...this.fighters.flatMap((fighter) => [fighter, fighter.wounds, fighter.wounds.counts]),
    ];
  }

  start(): void {
    const { fighters, totals } = this;
    this.standing = fighters.length;
    this.nerve.mood.isAtBay = false;
    totals.damage = totals.criticals = totals.progressed = totals.permanent = totals.healed = 0;
    for (let i = 0; i < fighters.length; i++) fighters[i].start(this.plan.orders);
  }

  report(out: Sheet): void {
    const { fighters } = this;
    let insane = 0;
    for (let i = 0; i < fighters.length; i++) {
      const isInsane = !fighters[i].absent && fighters[i].wounds.madden;
      insane += +isInsane;
      out.about(this.name, fighters[i].name);
      out.chance(MEMBER_INSANE, isInsane);
    }
    reportCasualties(out, this.name, fighters);
    out.count(INSANE, insane);
    out.count(DAMAGE, this.totals.damage);
    out.count(CRITICALS, this.totals.criticals);
    this.reportCare(out);
  }

  reportCare(out: Sheet): void {
    out.about(this.name);
    out.count(PROGRESSED, this.totals.progressed);
    out.count(PERMANENT, this.totals.permanent);
    out.count(HEALED, this.totals.healed);
  }

  enter(party: Party): void {
    for (let i = 0; i < this.fighters.length; i++) {
      const fighter = this.fighters[i];
      const member = party.members[i];
      fighter.wounds.copy(member.wounds);
      fighter.absent = member.down;
      fighter.standing = !member.down;
      this.standing -= +member.down;
      if (member.weapon === NO_GEAR) continue;
      const weapon = party.gear[member.weapon];
      fighter.isArmed = !weapon.isBroken;
      fighter.weaponLevel = weapon.level;
      fighter.failureRate = weapon.failureRate;
      fighter.weaponTraining = member.training[member.weapon];
      fighter.roomToLearn = Math.max(0, party.learning.training_cap - fighter.weaponTraining);
      fighter.trainingGain = party.learning.training_gain;
    }
  }

  leave(party: Party): void {
    for (let i = 0; i < this.fighters.length; i++) {
      const fighter = this.fighters[i];
      const member = party.members[i];
      member.wounds.copy(fighter.wounds);
      if (member.weapon === NO_GEAR) continue;
      party.gear[member.weapon].isBroken = !fighter.isArmed;
      member.training[member.weapon] = Math.max(
        fighter.weaponTraining,
        party.learning.training_cap - fighter.roomToLearn,
      );
    }
  }
}
