import {
  AGAIN,
  type Bill,
  type Dice,
  DONE,
  type Log,
  type Measure,
  type Model,
  type Pool,
  poolOf,
  type Sheet,
  type Step,
  type Table,
} from '../../../sim/index.ts';
import { COST } from '../ships/measures.ts';
import { recovered } from '../ships/repair/jobs.ts';
import { FULL_FRAME } from '../ships/terms.ts';
import type { RestPlan } from './adventures.ts';
import { type Companion, type Crew, crewAt } from './party.ts';

const HEALED: Measure = { name: 'healed', label: 'Hit points healed', unit: 'hit points' };
const FRAME_REGAINED: Measure = { name: 'frame_regained', label: 'Frame regained', unit: 'frame points' };

/** Healing (p. 54) and frame recovery (p. 58), worked on the party itself: a step for each member, then the ship. */
export class Rest implements Model {
  readonly maxRounds = 1;
  private readonly progress = { member: 0 };
  private readonly totals = { healed: 0, frame: 0, cost: 0 };
  readonly state = [this.progress];
  readonly counters = [this.totals];
  private readonly crew: Crew;
  private readonly log: Log | undefined;
  private readonly healing: Pool;
  private readonly recovery: Pool;
  private readonly isSafe: boolean;
  private readonly heals: boolean;

  constructor(
    private readonly plan: RestPlan,
    table: Table,
  ) {
    this.crew = crewAt(table);
    this.log = table.log;
    this.healing = poolOf(plan.rules.healing_roll);
    this.recovery = poolOf(plan.rules.recovery_roll);
    this.isSafe = plan.rest === 'safe-haven';
    this.heals = plan.rest !== 'frame-recovery';
  }

  start(): void {
    this.progress.member = this.totals.healed = this.totals.frame = this.totals.cost = 0;
  }

  step(dice: Dice): Step {
    const { crew, progress, plan } = this;
    dice.turn(progress.member);
    if (progress.member < crew.members.length) {
      const member = crew.members[progress.member++];
      if (this.heals && !member.dead) this.heal(member, dice);
      if (plan.restock && !member.dead) this.restock(member);
      return AGAIN;
    }
    this.patchFrame(dice);
    if (plan.refuel) this.refuel();
    this.log?.say('The rest is over.');
    return DONE;
  }

  charge(bill: Bill): void {
    bill.minutes += this.plan.minutes;
    bill.money += this.totals.cost;
  }

  track(): void {}

  report(out: Sheet): void {
    out.about();
    out.count(HEALED, this.totals.healed);
    if (this.crew.plan.ship) out.count(FRAME_REGAINED, this.totals.frame);
    if (this.plan.refuel || this.plan.restock) out.count(COST, this.totals.cost);
  }

  private heal(member: Companion, dice: Dice): void {
    const missing = member.plan.maxHp - member.hp;
    if (missing <= 0) return;
    const rolled = this.isSafe ? missing : dice.roll(this.healing) + member.plan.bdy;
    const healed = Math.min(missing, Math.max(this.plan.rules.least_healing, rolled));
    member.hp += healed;
    this.totals.healed += healed;
    this.log?.say(`${member.name} heals ${healed}, and has ${member.hp} of ${member.plan.maxHp} HP.`);
  }

  private patchFrame(dice: Dice): void {
    const { ship } = this.crew;
    const hasRoll = !ship.recovered || this.plan.rules.recovery_repeats;
    if (ship.condition === 0 || ship.frame === FULL_FRAME || !(this.isSafe || hasRoll)) return;
    const frame = this.isSafe ? FULL_FRAME : recovered(ship.frame, dice.roll(this.recovery));
    this.totals.frame += frame - ship.frame;
    ship.frame = frame;
    ship.recovered = true;
    this.log?.say(`The ship's frame is patched up to ${frame}%.`);
  }

  private restock(member: Companion): void {
    const { clips, weapon } = member.plan;
    if (clips === undefined) return;
    const wanted = clips - member.clips + +(member.shots === 0);
    member.clips += this.buy(wanted, weapon.clipPrice ?? this.plan.rules.clip_price, member);
    member.reload(this.log);
  }

  private refuel(): void {
    const { ship } = this.crew;
    ship.fuel += this.buy(ship.plan.tank - ship.fuel, this.plan.rules.fuel_price);
  }

  /** Ammunition for `member`, or else fuel. */
  private buy(wanted: number, price: number, member?: Companion): number {
    const bought = this.crew.purse.buy(Math.max(0, wanted), price);
    this.totals.cost += bought * price;
    if (bought > 0)
      this.log?.say(`The party pays ${bought * price} holos for ${member ? `ammunition for ${member.name}` : 'fuel'}.`);
    return bought;
  }
}
