import { type Dice, DONE, type Measure, NEXT_ROUND, type Sheet, type Step } from '../../../../sim/index.ts';
import { whenDone } from '../../../shared/measures.ts';
import { CheckDie, NO_EDGE } from '../../checks.ts';
import { COST } from '../measures.ts';
import type { Bench } from './bench.ts';
import type { RepairLog } from './log.ts';
import type { Job } from './model.ts';
import { ALWAYS, NEVER, type RepairPlan } from './plan.ts';

const PARTS: Measure = { name: 'parts', label: 'Parts used', unit: 'parts' };
const DONE_COST = whenDone(COST);

/** Repairing condition (p. 45). Each round is a part that the crew fit, or a point from a shop. */
export class Mending implements Job {
  /** Toward the next point. */
  private fitted = 0;
  private readonly die: CheckDie;
  private readonly partPrice: number;
  private readonly shopPrice: number;
  private readonly workshopDivisor: number;

  constructor(
    private readonly plan: RepairPlan,
    private readonly bench: Bench,
    private readonly log: RepairLog | undefined,
  ) {
    const { rules, setup, object } = plan;
    const savesParts = setup.workshop && (!object.isVehicle || rules.workshop_covers === 'all');
    this.die = new CheckDie(rules);
    this.partPrice = object.isVehicle ? rules.vehicle_part_price : rules.component_price;
    this.shopPrice = object.isVehicle ? rules.shop_vehicle_price : rules.shop_item_price;
    this.workshopDivisor = savesParts ? rules.workshop_divisor : 1;
  }

  get isDone(): boolean {
    const { condition, maxCondition } = this.bench;
    return condition > 0 && condition >= Math.min(maxCondition, this.plan.setup.to_condition ?? maxCondition);
  }

  start(): void {
    this.fitted = 0;
  }

  step(dice: Dice): Step {
    const { bench } = this;
    if (this.isDone || bench.maxCondition === 0) return DONE;
    const isBroken = bench.condition === 0;
    const shopsParts = isBroken ? bench.maxCondition * this.plan.rules.wreck_parts : this.plan.rules.parts_per_point;
    const ownParts = isBroken ? Math.ceil(shopsParts / this.workshopDivisor) : shopsParts;
    const bill = this.shopPrice * (isBroken && this.plan.rules.shop_broken_price === 'per-part' ? shopsParts : 1);
    const byShop = this.fitted === 0 && this.usesShop(bill, ownParts);
    if (!bench.purse.affords(byShop ? bill : this.priceOf(ownParts - this.fitted))) {
      this.log?.cannotPay();
      return DONE;
    }
    if (byShop) this.payShop(bill, shopsParts);
    else this.fitPart(ownParts, dice);
    return this.isDone ? DONE : NEXT_ROUND;
  }

  report(out: Sheet, success: boolean): void {
    out.count(PARTS, this.bench.parts);
    out.count(COST, this.bench.cost);
    out.count(DONE_COST, success ? this.bench.cost : 0);
  }

  private priceOf(parts: number): number {
    return Math.max(0, parts - this.bench.partsHeld) * this.partPrice;
  }

  private usesShop(bill: number, ownParts: number): boolean {
    const { by } = this.plan.setup;
    const { useShop, purse, tec } = this.bench;
    if (by !== 'either') return by === 'shop';
    if (useShop === NEVER || !purse.affords(bill)) return false;
    const chance = this.plan.rules.repair_check ? this.die.pool().chanceOfAtLeast(this.die.target - tec) : 1;
    return useShop === ALWAYS || chance === 0 || bill <= this.priceOf(ownParts / chance);
  }

  private payShop(bill: number, parts: number): void {
    const { bench } = this;
    bench.pay(bill);
    bench.parts += parts;
    bench.shopsWork += parts;
    this.log?.paysShop(bill);
    this.gainPoint();
  }

  private fitPart(needed: number, dice: Dice): void {
    const { bench } = this;
    const price = this.priceOf(1);
    bench.pay(price);
    if (bench.partsHeld > 0) bench.partsHeld--;
    bench.parts++;
    bench.crewsWork++;
    const fits = !this.plan.rules.repair_check || this.passesCheck(dice);
    this.log?.fits(fits, price);
    if (fits && ++this.fitted >= needed) this.gainPoint();
  }

  private passesCheck(dice: Dice): boolean {
    const { on, tec } = this.bench;
    const bonus = on['before-fitting']?.(undefined, tec) ?? tec;
    return this.die.passes(dice, NO_EDGE, bonus, this.die.target, on['after-fitting']);
  }

  private gainPoint(): void {
    this.fitted = 0;
    this.bench.condition++;
    this.log?.gainsPoint();
    this.bench.on['point-repaired']?.();
  }
}
