import type { Party as AnyParty, Measure, Sheet, WrittenEffect } from '../../../sim/index.ts';
import type { Written } from '../../shared/game.ts';
import { type WoundRules, Wounds } from '../combat/wounds.ts';
import type { LearningRules } from '../rolls/rules.ts';

export const NO_GEAR = -1;

/** Who rolls in a scene, and with which of the party's gear: positions in their lists. */
export interface Role {
  /** Those who may roll, the best first. */
  readonly candidates: readonly number[];
  /** For a check: the type of roll. */
  readonly roll?: string;
  readonly gear: number;
}

export interface GearPlan {
  readonly name: string;
  readonly equipment?: string;
  readonly components?: readonly string[];
  readonly level: number;
  readonly failureRate: number;
}

export interface MemberPlan {
  readonly name: string;
  /** Training by type of roll, and by piece of gear. */
  readonly skills: Readonly<Record<string, number>>;
  readonly training: readonly number[];
  readonly weapon: number;
  readonly effects: readonly WrittenEffect[];
}

export interface PartyPlan {
  readonly rules: WoundRules & LearningRules;
  readonly members: readonly MemberPlan[];
  /** The party's equipment, and then its members' weapons. */
  readonly gear: readonly GearPlan[];
  readonly effects: readonly WrittenEffect[];
  /** The party as a side of a fight. */
  readonly squad: Written;
}

const WOUNDS: Measure = { name: 'wounds', label: 'Wounds not yet healed', unit: 'wounds' };
const PERMANENT: Measure = { name: 'permanent', label: 'Permanent wounds', unit: 'wounds' };
const INSANE: Measure = { name: 'insane', label: 'Members insane', unit: 'members' };
const BREAKAGES: Measure = { name: 'breakages', label: 'Broken equipment', unit: 'items' };
const LEARNT: Measure = { name: 'training_gained', label: 'Training gained', unit: 'levels' };

class Martian {
  readonly name: string;
  readonly weapon: number;
  readonly wounds: Wounds;
  readonly training: number[];

  constructor(
    readonly plan: MemberPlan,
    rules: WoundRules,
  ) {
    this.name = plan.name;
    this.weapon = plan.weapon;
    this.wounds = new Wounds(rules);
    this.training = [...plan.training];
  }

  get dead(): boolean {
    return this.wounds.kill;
  }

  /** Those who gave up a fight are back for the next scene; the dead and the insane are not. */
  get down(): boolean {
    return this.wounds.kill || this.wounds.madden;
  }
}

class Gear {
  isBroken = false;
  level = 0;
  failureRate = 0;
  readonly broken: Measure;

  constructor(readonly plan: GearPlan) {
    const id = plan.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '_');
    this.broken = { name: `broken.${id}`, label: `Broken: ${plan.name}` };
  }
}

/** What a squad takes from scene to scene: wounds, broken equipment and training. */
export class Party implements AnyParty {
  readonly members: Martian[];
  readonly gear: Gear[];
  readonly state: object[];
  readonly learning: LearningRules;

  constructor(plan: PartyPlan) {
    this.members = plan.members.map((member) => new Martian(member, plan.rules));
    this.gear = plan.gear.map((each) => new Gear(each));
    this.state = [...this.gear, ...this.members.flatMap(({ wounds, training }) => [wounds, wounds.counts, training])];
    this.learning = plan.rules;
  }

  start(): void {
    const { members, gear } = this;
    for (let i = 0; i < gear.length; i++) {
      gear[i].isBroken = false;
      gear[i].level = gear[i].plan.level;
      gear[i].failureRate = gear[i].plan.failureRate;
    }
    for (let i = 0; i < members.length; i++) {
      const { wounds, training, plan } = members[i];
      wounds.clear();
      for (let at = 0; at < training.length; at++) training[at] = plan.training[at];
    }
  }

  canGoOn(): boolean {
    for (let i = 0; i < this.members.length; i++) if (!this.members[i].down) return true;
    return false;
  }

  /** The position of the best of the candidates who is able or, if none is, of the first. */
  rollerOf({ candidates }: Role): number {
    const { members } = this;
    for (let i = 0; i < candidates.length; i++) if (!members[candidates[i]].down) return candidates[i];
    return candidates[0];
  }

  supplies(out: Sheet): void {
    const { members, gear } = this;
    let unhealed = 0;
    let permanent = 0;
    let insane = 0;
    let learnt = 0;
    let breakages = 0;
    for (let i = 0; i < members.length; i++) {
      const { name, wounds, training, plan, down } = members[i];
      const own = down ? 0 : wounds.unhealed;
      unhealed += own;
      permanent += wounds.permanent;
      insane += +wounds.madden;
      for (let at = 0; at < training.length; at++) learnt += training[at] - plan.training[at];
      out.about('party', name);
      out.count(WOUNDS, own);
    }
    out.about('party');
    out.count(WOUNDS, unhealed);
    out.count(PERMANENT, permanent);
    out.count(INSANE, insane);
    out.count(LEARNT, learnt);
    for (let i = 0; i < gear.length; i++) {
      breakages += +gear[i].isBroken;
      out.chance(gear[i].broken, gear[i].isBroken);
    }
    out.count(BREAKAGES, breakages);
  }
}
