import type { Sheet, Step, Table, WrittenEffect } from '../../../sim/index.ts';
import { type Dice, DONE, type Hooks, type Measure, type Model, type Passage } from '../../../sim/index.ts';
import { SUCCESS } from '../../shared/measures.ts';
import { ownEffects } from '../../shared/own-effects.ts';
import { NO_GEAR, type Party, type Role } from '../adventure/party.ts';
import { RollLog } from '../rolls/log.ts';
import { FAIL, Rolls, TIERS } from '../rolls/rolls.ts';
import type { LearningRules, RollRules } from '../rolls/rules.ts';
import { CHECK_EVENTS } from './events.ts';

export interface CheckPlan {
  readonly rules: RollRules & LearningRules;
  readonly name: string;
  readonly skill: number;
  readonly training: number;
  readonly penalty: number;
  readonly woundPenalty: number;
  readonly item?: { readonly level: number; readonly failureRate: number };
  readonly effects: readonly WrittenEffect[];
}

const LABELS = ['Fails', 'Succeeds at a cost', 'Succeeds in full', 'Succeeds wildly'];
const OUTCOMES: Measure[] = TIERS.map((tier, at) => ({ name: `outcome.${tier}`, label: LABELS[at] }));
const BREAKS: Measure = { name: 'breaks', label: 'The equipment breaks' };
const TRAINING_GAIN: Measure = { name: 'training_gain', label: 'Fails on a double 1, which earns training' };
const TRAINING: Measure = { name: 'training', label: 'Training in the equipment afterwards', unit: 'levels' };

export class User {
  skill = 0;
  training = 0;
  level = 0;
  failureRate = 0;
  woundPenalty = 0;
  /** In an adventure: dead or insane, or holding broken equipment. */
  isOut = false;
  isBrokenAlready = false;
  /** In an adventure, the position in the party. */
  member = 0;

  constructor(public name: string) {}
}

/** One roll, and its equipment's d20 (l. 23-25). */
export class Check implements Model<Party, Role> {
  readonly maxRounds = 1;
  readonly state: object[];
  readonly counters = [];
  private readonly result = { tier: FAIL, broke: false, learnt: false };
  private readonly user: User;
  private readonly on: Hooks<typeof CHECK_EVENTS>;
  private readonly rolls: Rolls;
  private readonly log: RollLog | undefined;

  constructor(
    private readonly plan: CheckPlan,
    table: Table,
  ) {
    this.user = new User(plan.name);
    const own = ownEffects(table, CHECK_EVENTS, this.user);
    this.on = table.effects.bind(CHECK_EVENTS, this.user, [...plan.effects, ...own]);
    this.rolls = new Rolls(plan.rules);
    this.state = [this.result, this.user];
    this.log = table.log && new RollLog(table.log, this.rolls);
  }

  start(): void {
    const { user, plan, result } = this;
    user.member = 0;
    user.skill = plan.skill;
    user.training = plan.training;
    user.level = plan.item?.level ?? 0;
    user.failureRate = plan.item?.failureRate ?? 0;
    user.woundPenalty = plan.woundPenalty;
    user.isOut = user.isBrokenAlready = result.broke = result.learnt = false;
    result.tier = FAIL;
  }

  step(dice: Dice): Step {
    const { user, plan, result, rolls, on } = this;
    if (user.isOut || user.isBrokenAlready) {
      this.log?.unable(user.name, user.isOut);
      return DONE;
    }
    const bonus = rolls.trained(user.skill, user.training) + user.level - plan.penalty - user.woundPenalty;
    result.tier = rolls.make(dice, bonus, on['before-check'], on['after-check']);
    this.log?.roll(`${user.name} rolls`);
    if (!plan.item) return DONE;
    result.learnt = rolls.teaches;
    if (result.learnt && user.training < plan.rules.training_cap) {
      const levels = Math.min(plan.rules.training_gain, plan.rules.training_cap - user.training);
      user.training += levels;
      this.log?.learns(user.name, levels);
    }
    result.broke = rolls.breaks(dice, user.failureRate, on['after-break-roll']);
    this.log?.wear('The equipment', user.failureRate, result.broke);
    return DONE;
  }

  track(): void {}

  report(out: Sheet): void {
    const { result } = this;
    out.about();
    out.chance(SUCCESS, result.tier !== FAIL);
    for (let tier = OUTCOMES.length - 1; tier >= 0; tier--) out.chance(OUTCOMES[tier], result.tier === tier);
    out.chance(BREAKS, result.broke);
    out.chance(TRAINING_GAIN, result.learnt);
    out.count(TRAINING, this.user.training);
  }

  enter(party: Party, role: Role): void {
    const { user } = this;
    const { gear, roll = '' } = role;
    user.member = party.rollerOf(role);
    const member = party.members[user.member];
    user.name = member.name;
    user.skill = member.plan.skills[roll] ?? 0;
    user.isOut = member.down;
    user.woundPenalty = member.wounds.penalty;
    if (gear === NO_GEAR) return;
    user.training = member.training[gear];
    user.level = party.gear[gear].level;
    user.failureRate = party.gear[gear].failureRate;
    user.isBrokenAlready = party.gear[gear].isBroken;
  }

  leave(party: Party, { gear }: Role): Passage {
    if (gear !== NO_GEAR) {
      party.members[this.user.member].training[gear] = this.user.training;
      party.gear[gear].isBroken ||= this.result.broke;
    }
    return this.result.tier === FAIL ? 'failed' : 'through';
  }
}
