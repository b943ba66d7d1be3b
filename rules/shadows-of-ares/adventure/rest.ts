import {
  AGAIN,
  type Dice,
  DONE,
  type Model,
  type Passage,
  type Sheet,
  type Step,
  type Table,
} from '../../../sim/index.ts';
import { Care, type CarePlan, HEALED } from '../combat/care.ts';
import { CombatLog } from '../combat/log.ts';
import type { CareRules } from '../combat/rules.ts';
import { Squad, type SquadPlan } from '../combat/squad.ts';
import { PERMANENT, STABLE } from '../combat/wounds.ts';
import { Rolls } from '../rolls/rolls.ts';
import type { Party } from './party.ts';

export interface RestPlan {
  readonly rules: CareRules;
  readonly squad: SquadPlan;
  readonly care: CarePlan;
  readonly tries: number;
}

/** Medicine between scenes (l. 33): first for wounds that are still open, and then for those that linger. */
export class Rest implements Model<Party> {
  readonly maxRounds = 1;
  readonly state: object[];
  readonly counters: object[];
  /** The lingering wound in hand: how many of its sort have been given up on, and how often it has been tried. */
  private readonly hand = { patient: 0, sort: STABLE, givenUp: 0, tried: 0 };
  private readonly squad: Squad;
  private readonly care: Care;

  constructor(
    private readonly plan: RestPlan,
    table: Table,
  ) {
    const rolls = new Rolls(plan.rules);
    this.squad = new Squad(plan.squad, rolls, plan.rules, table, false);
    this.care = new Care(this.squad, plan.care, plan.rules, rolls, table.log && new CombatLog(table.log, rolls));
    this.state = [this.hand, this.care, ...this.squad.state];
    this.counters = [this.squad.totals];
  }

  start(): void {
    this.hand.patient = this.hand.givenUp = this.hand.tried = 0;
    this.hand.sort = STABLE;
    this.squad.start();
    this.care.start();
  }

  enter(party: Party): void {
    this.squad.enter(party);
    this.care.begin();
  }

  step(dice: Dice): Step {
    if (this.care.step(dice)) return AGAIN;
    if (!this.findLingering()) return DONE;
    const { hand } = this;
    if (this.care.treat(dice, this.squad.fighters[hand.patient], hand.sort) === HEALED) hand.tried = 0;
    else if (++hand.tried === this.plan.tries) {
      hand.givenUp++;
      hand.tried = 0;
    }
    return AGAIN;
  }

  leave(party: Party): Passage {
    this.squad.leave(party);
    return 'through';
  }

  track(): void {}

  report(out: Sheet): void {
    this.squad.reportCare(out);
  }

  private findLingering(): boolean {
    const { hand } = this;
    const { fighters } = this.squad;
    for (; hand.patient < fighters.length; hand.patient++) {
      const { wounds, absent, dead } = fighters[hand.patient];
      const isTreated = !absent && !dead && this.care.hasMedicFor(fighters[hand.patient]);
      for (; hand.sort < PERMANENT && isTreated; hand.sort++) {
        if (wounds.counts[hand.sort] > hand.givenUp) return true;
        hand.givenUp = 0;
      }
      hand.sort = STABLE;
    }
    return false;
  }
}
