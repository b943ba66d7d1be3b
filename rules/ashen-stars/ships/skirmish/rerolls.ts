import type { Coach } from '../deck.ts';
import type { Ship } from '../ship.ts';
import { STRATCO } from '../terms.ts';
import type { SkirmishLog } from './log.ts';
import type { SkirmishRules } from './rules.ts';

/** The rerolls that a stratco buys with Naval Tactics, of a showdown die or of a Systems Repair test. */
export class Rerolls implements Coach {
  readonly limit: number;
  private readonly cost: number;

  constructor(
    rules: SkirmishRules,
    private readonly log: SkirmishLog | undefined,
  ) {
    this.limit = rules.reroll_limit;
    this.cost = rules.reroll_cost;
  }

  canPay(ship: Ship): boolean {
    const stratco = ship.posts[STRATCO];
    return !stratco.holder.down && stratco.points >= this.cost;
  }

  pay(ship: Ship): void {
    const stratco = ship.posts[STRATCO];
    this.log?.reroll(stratco.holder, this.cost);
    stratco.spend(this.cost);
  }

  buysReroll(ship: Ship, bought: number): boolean {
    if (bought >= this.limit || !this.canPay(ship)) return false;
    this.pay(ship);
    return true;
  }
}
