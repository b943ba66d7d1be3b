import type { Hooks, Table } from '../../../../sim/index.ts';
import { Purse } from '../purse.ts';
import { EVENTS, type RepairEvents } from './events.ts';
import { type RepairPlan, SHOP_USES } from './plan.ts';

/** A shop is sure and fast, and the crew's own hands are free. */
const SHOP_USE_BY_STYLE = { plain: 'never', cautious: 'always', balanced: 'when-cheaper', reckless: 'never' } as const;

/** The object being worked on, who does the work, and what it has taken so far. */
export class Bench {
  condition = 0;
  maxCondition = 0;
  frame = 0;
  partsHeld = 0;
  tec = 0;
  gearhead = false;
  useShop = 0;
  /** Used in a repair, or found by dismantling. */
  parts = 0;
  cost = 0;
  minutes = 0;
  /** Parts whose hours are yet to be rolled. */
  crewsWork = 0;
  shopsWork = 0;

  readonly name: string;
  readonly purse = new Purse();
  readonly on: Hooks<RepairEvents>;

  constructor(
    private readonly plan: RepairPlan,
    table: Table,
  ) {
    const { tactics, effects } = plan.setup;
    this.name = plan.object.name;
    this.useShop = SHOP_USES.indexOf(tactics.use_shop ?? SHOP_USE_BY_STYLE[tactics.style]);
    this.on = table.effects.bind(EVENTS, this, effects);
    this.start();
  }

  start(): void {
    const { setup, object } = this.plan;
    this.condition = object.condition;
    this.maxCondition = object.maxCondition;
    this.frame = setup.frame;
    this.partsHeld = setup.parts_held;
    this.tec = setup.tec;
    this.gearhead = setup.gearhead;
    this.parts = this.cost = this.minutes = this.crewsWork = this.shopsWork = 0;
    this.purse.fill(setup.holos);
  }

  pay(price: number): void {
    this.purse.pay(price);
    this.cost += price;
  }
}
