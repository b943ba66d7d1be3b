import type { Events, Hooks, Table } from '../../../sim/index.ts';
import type { Person } from '../../shared/measures.ts';
import { type Body, ONCE } from '../injury.ts';
import { least } from './arithmetic.ts';
import type { OfficerPlan } from './commission.ts';
import type { Deck } from './deck.ts';
import { OFFICER_EVENTS } from './events.ts';
import type { Ship } from './ship.ts';

/** One person's pool in one ability. */
export class Ability {
  points: number;

  constructor(
    readonly holder: Officer,
    /** The post that it serves, or -1 for Athletics. */
    readonly post: number,
    readonly rating: number,
    readonly boost: number,
  ) {
    this.points = rating;
  }

  /** The downed spend nothing. */
  available(): number {
    return this.holder.down ? 0 : this.points;
  }

  /** Gives what was paid: `wanted`, or all that is left. */
  spend(wanted: number): number {
    return this.holder.down ? 0 : this.pay(wanted);
  }

  /** The same, by someone known to be up. */
  pay(wanted: number): number {
    const { holder } = this;
    const paid = least(wanted, this.points);
    this.points = (this.points - paid) | 0;
    if (holder.dauntless && paid > 0 && this.points === 0) holder.deck.rally(this);
    return paid;
  }
}

/** Anyone aboard. */
export class Officer implements Body, Person {
  health: number;
  /** Health when the trouble began, which healing cannot pass (p. 73). */
  ceiling: number;
  down = false;
  dead = false;
  absent = false;
  /** Has yet to use the trait's one refresh. */
  dauntless = false;
  regenerate: number = ONCE.ready;
  probabilityOverride = 0;
  readonly name: string;
  readonly athletics: Ability;
  /** The ability of the post held. */
  readonly main: Ability;
  /** Abilities for standing in at other posts. */
  readonly others: Ability[];
  readonly on: Hooks<Events<Officer, keyof typeof OFFICER_EVENTS.events>>;

  constructor(
    readonly plan: OfficerPlan,
    readonly ship: Ship,
    readonly deck: Deck,
    table: Table,
  ) {
    this.name = plan.name;
    this.health = plan.health;
    this.ceiling = plan.health;
    this.athletics = new Ability(this, -1, plan.athletics, 0);
    this.main = new Ability(this, plan.post, plan.pools[plan.post] ?? 0, plan.boost);
    this.others = plan.pools.flatMap((points, post) =>
      points > 0 && post !== plan.post ? [new Ability(this, post, points, 0)] : [],
    );
    deck.injury.settle(this);
    this.absent = this.dead;
    this.on = table.effects.bind(OFFICER_EVENTS, this as Officer, plan.effects);
  }

  start(): void {
    const { plan, athletics, main, others } = this;
    this.down = false;
    this.dead = false;
    this.health = plan.health;
    this.deck.injury.settle(this);
    if (plan.dauntless) this.dauntless = true;
    this.regenerate = ONCE.ready;
    this.probabilityOverride = plan.probabilityOverride;
    athletics.points = athletics.rating;
    main.points = main.rating;
    for (let i = 0; i < others.length; i++) others[i].points = others[i].rating;
  }

  setHealth(health: number): void {
    if (health < this.health) this.ship.noteWound(health);
    this.health = health;
    this.deck.injury.settle(this);
  }

  heal(health: number): void {
    if (this.health < this.ceiling) this.health = least(this.ceiling, this.health + health);
  }
}
