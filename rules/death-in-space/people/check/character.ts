import type { Hooks, Table } from '../../../../sim/index.ts';
import type { Person } from '../../../shared/measures.ts';
import { ownEffects } from '../../../shared/own-effects.ts';
import { BY_STYLE } from '../../../shared/tactics.ts';
import type { VoidHolder } from '../../checks.ts';
import { type CheckEvents, EVENTS } from './events.ts';
import { type CheckPlan, REROLLING } from './plan.ts';

/** The one who rolls. */
export class Character implements VoidHolder, Person {
  /** In an adventure, someone else may stand in. */
  name: string;
  member = 0;
  readonly pc = true;
  readonly on: Hooks<CheckEvents>;
  ability: number;
  spendVoidAt: number;
  rerolling: number;
  voidPoints = 0;
  /** Gained in this trial. */
  corruptions = 0;
  rerolls = 0;
  successes = 0;
  failures = 0;
  down = false;
  dead = false;
  absent = false;
  /** Since an earlier scene of an adventure. */
  isUnconscious = false;
  /** By what they bring to an adventure; a setup's own `load` is counted apart. */
  isOverloaded = false;

  constructor(
    private readonly setup: CheckPlan['setup'],
    private readonly allRerolls: number,
    table: Table,
  ) {
    const { style, spend_void_at, reroll } = setup.tactics;
    this.name = setup.who;
    this.ability = setup.ability;
    this.spendVoidAt = spend_void_at ?? (style === 'plain' ? 0 : BY_STYLE);
    this.rerolling = REROLLING.indexOf(
      reroll ?? (style === 'plain' || style === 'reckless' ? 'first-failure' : 'last-chance'),
    );
    const own = ownEffects(table, EVENTS, this);
    this.on = table.effects.bind(EVENTS, this, [...setup.effects, ...own]);
  }

  reset(): void {
    this.member = 0;
    this.ability = this.setup.ability;
    this.voidPoints = this.setup.void_points;
    this.rerolls = this.allRerolls;
    this.corruptions = this.successes = this.failures = 0;
    this.down = this.dead = this.absent = this.isUnconscious = this.isOverloaded = false;
  }

  corrupt(): void {
    this.corruptions++;
    this.on.corrupted?.();
  }
}
