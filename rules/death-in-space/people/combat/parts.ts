import type { Table } from '../../../../sim/index.ts';
import { Body } from '../body.ts';
import type { Fighter } from './fighter.ts';
import { Fortune } from './fortune.ts';
import { Gifts } from './gifts.ts';
import { Ground } from './ground.ts';
import { CombatLog } from './log.ts';
import type { CombatPlan } from './plan.ts';
import { Specials } from './specials.ts';
import { Tactics } from './tactics.ts';
import { Wounds } from './wounds.ts';

/** The rules that turns, attacks and traps all draw on. */
export class Parts {
  /**
   * False for the commonest fight: blows traded in the open, with no effects and no replay. Rules that every turn
   * goes through test this once, and pass by all that cannot happen.
   */
  readonly intricate: boolean;
  readonly log: CombatLog | undefined;
  readonly body: Body;
  readonly fortune: Fortune;
  readonly tactics: Tactics;
  readonly ground: Ground;
  readonly wounds: Wounds;
  readonly specials: Specials;
  readonly gifts: Gifts;

  constructor(plan: CombatPlan, fighters: readonly Fighter[], table: Table) {
    const { rules } = plan;
    const log = table.log && new CombatLog(table.log);
    const members = plan.sides.flatMap((side) => side.members);
    const isAltered = members.some(({ effects, shield }) => effects.length > 0 || shield);
    this.intricate =
      plan.eventful || plan.setup.zero_g || plan.obstacle !== undefined || isAltered || log !== undefined;
    this.log = log;
    this.body = new Body(rules, table.log);
    this.fortune = new Fortune(rules, table, this.intricate, log);
    this.tactics = new Tactics(plan, this.fortune.die);
    this.ground = new Ground(plan, fighters, this.tactics, log);
    this.wounds = new Wounds(plan, this.fortune, this.intricate, log);
    this.specials = new Specials(rules, this.fortune, this.wounds, log);
    this.gifts = new Gifts(rules, this.body, this.fortune, this.tactics, log);
  }
}
