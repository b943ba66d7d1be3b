import {
  type Dice,
  DONE,
  type Measure,
  NEXT_ROUND,
  type Pool,
  poolOf,
  type Sheet,
  type Step,
} from '../../../../sim/index.ts';
import { FRAME } from '../measures.ts';
import { FULL_FRAME, RECOVERY_HOURS } from '../terms.ts';
import type { Bench } from './bench.ts';
import type { RepairLog } from './log.ts';
import type { Job } from './model.ts';
import type { RepairPlan } from './plan.ts';

const PARTS: Measure = { name: 'parts', label: 'Parts salvaged', unit: 'parts' };

/** p. 45 */
export class Dismantling implements Job {
  private readonly salvage: Pool;

  constructor(
    private readonly plan: RepairPlan,
    private readonly bench: Bench,
    private readonly log: RepairLog | undefined,
  ) {
    this.salvage = poolOf(plan.object.isVehicle ? plan.rules.vehicle_salvage : plan.rules.item_salvage);
  }

  get isDone(): boolean {
    return this.bench.parts >= this.plan.setup.parts_needed;
  }

  step(dice: Dice): Step {
    const { bench } = this;
    const { rules, setup, object } = this.plan;
    const rolled = Math.max(
      0,
      dice.roll(this.salvage) + (object.isVehicle ? bench.condition * rules.salvage_per_point : 0),
    );
    const found = setup.space_dock ? rolled * rules.dock_factor : rolled;
    bench.parts = bench.crewsWork = bench.on.salvaged?.(undefined, found) ?? found;
    this.log?.salvages();
    return DONE;
  }

  report(out: Sheet): void {
    out.count(PARTS, this.bench.parts);
  }
}

/** Frame recovery, which a broken ship does not get (p. 58). */
export class Recovery implements Job {
  private rollsLeft = 0;
  private readonly gain: Pool;

  constructor(
    private readonly plan: RepairPlan,
    private readonly bench: Bench,
    private readonly log: RepairLog | undefined,
  ) {
    this.gain = poolOf(plan.rules.recovery_roll);
  }

  get isDone(): boolean {
    return this.bench.frame >= this.plan.setup.to_frame;
  }

  start(): void {
    const { rules, setup } = this.plan;
    this.rollsLeft = rules.recovery_repeats ? setup.rests : Math.min(1, setup.rests);
  }

  noteEarlierRecovery(): void {
    if (this.plan.rules.recovery_repeats) return;
    this.rollsLeft = 0;
    if (!this.isDone) this.log?.hasRecovered();
  }

  step(dice: Dice): Step {
    const { bench } = this;
    if (this.rollsLeft === 0 || bench.frame === FULL_FRAME) return DONE;
    if (bench.frame === 0 || bench.condition === 0) {
      this.log?.isBroken();
      return DONE;
    }
    const rolled = dice.roll(this.gain);
    bench.frame = recovered(bench.frame, bench.on.recovered?.(undefined, rolled) ?? rolled);
    bench.minutes += 60 * RECOVERY_HOURS;
    this.log?.recovers();
    return --this.rollsLeft > 0 ? NEXT_ROUND : DONE;
  }

  report(out: Sheet): void {
    out.count(FRAME, this.bench.frame);
  }
}

export function recovered(frame: number, gain: number): number {
  return Math.min(FULL_FRAME, frame + Math.max(0, gain));
}
