import { inWords, type Pool, poolOf } from '../../../../sim/index.ts';
import type { ModuleEntry } from '../hub.ts';
import { DISTANCES, USES } from '../terms.ts';
import type { Rules } from './plan.ts';
import { ACTIONS, WORKING } from './terms.ts';

/** One mounted module. */
export class Module {
  outage = WORKING;
  /** Turn ends to wait before it can be used again. */
  resting = 0;
  /** Mines not yet gone off. */
  stock = 0;

  readonly name: string;
  readonly use: number;
  readonly action: number;
  /** The farthest distance at which it works against this enemy, or -1. */
  readonly range: number;
  readonly recharge: number;
  readonly bySavvy: boolean;
  /** Is used with a plain check. */
  readonly ignoresDr: boolean;
  readonly damage: Pool;
  readonly amount: Pool;
  readonly drBonus: Pool | undefined;
  readonly refusal: Pool | undefined;

  constructor(
    readonly entry: ModuleEntry,
    rules: Rules,
    enemyIsStation: boolean,
  ) {
    this.name = inWords(entry.id);
    this.use = USES.indexOf(entry.use);
    this.action = (ACTIONS as readonly string[]).indexOf(entry.use);
    this.range = entry.stations_only && !enemyIsStation ? -1 : DISTANCES.indexOf(entry.range);
    this.recharge = entry.recharge;
    this.bySavvy = entry.ability === 'svy';
    this.ignoresDr = entry.use !== 'gun' && !(entry.to_hit && rules.module_to_hit === 'dr');
    this.damage = poolOf(entry.damage);
    this.amount = poolOf(entry.amount);
    this.drBonus = entry.dr_bonus === undefined ? undefined : poolOf(entry.dr_bonus);
    this.refusal = entry.refusal === undefined ? undefined : poolOf(entry.refusal);
  }

  get works(): boolean {
    return this.outage === WORKING;
  }

  /** The end of the turn in which it is used counts as one. */
  beUsed(): void {
    if (this.recharge > 0) this.resting = this.recharge + 1;
  }

  start(): void {
    this.outage = WORKING;
    this.resting = this.stock = 0;
  }
}
