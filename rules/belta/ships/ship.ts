import type { Hooks, Table, WrittenEffect } from '../../../sim/index.ts';
import { BY_STYLE } from '../../shared/tactics.ts';
import { ADVANTAGE, Console, type ConsolePlan, type ConsoleRules, DISADVANTAGE, NO_EDGE, PILOT } from './console.ts';
import { SKIRMISH_EVENTS } from './events.ts';
import { DEADEN, HOLD, NONE, TURN } from './manoeuvres.ts';

export interface ShipPlan {
  readonly name: string;
  readonly hp: number;
  /** What it rams with. */
  readonly hullValue: number;
  /** What it adds to a defence. */
  readonly hullDefence: number;
  /** In the order of `CONSOLES`. */
  readonly consoles: readonly ConsolePlan[];
  /** Extra damage when its weapons hit, as a roll. */
  readonly extraDamage?: string;
  readonly effects: readonly WrittenEffect[];
}

export class Ship {
  hp = 0;
  /** On entering the fight. */
  startingHp = 0;
  hullValue = 0;
  hullDefence = 0;
  /** The manoeuvres of this round and the last. */
  flying = NONE;
  flown = NONE;
  /** The manoeuvre that its tactics order. */
  orders = BY_STYLE;
  readonly name: string;
  readonly consoles: Console[];
  readonly pilot: Console;
  readonly on: Hooks<typeof SKIRMISH_EVENTS>;

  constructor(
    readonly plan: ShipPlan,
    rules: ConsoleRules,
    table: Table,
  ) {
    this.name = plan.name;
    this.consoles = plan.consoles.map((each) => new Console(each, rules));
    this.pilot = this.consoles[PILOT];
    this.on = table.effects.bind<Ship, keyof typeof SKIRMISH_EVENTS.events>(SKIRMISH_EVENTS, this, plan.effects);
  }

  start(): void {
    const { plan, consoles } = this;
    this.hp = this.startingHp = plan.hp;
    this.hullValue = plan.hullValue;
    this.hullDefence = plan.hullDefence;
    this.flying = this.flown = NONE;
    for (let i = 0; i < consoles.length; i++) consoles[i].start();
  }

  endRound(): void {
    this.flown = this.flying;
    this.flying = NONE;
  }

  get damage(): number {
    return Math.max(0, this.startingHp - this.hp);
  }

  attackEdge(enemy: Ship): number {
    const isHampered = this.flown === TURN || enemy.flying === DEADEN;
    return (this.flying === HOLD ? ADVANTAGE : NO_EDGE) | (isHampered ? DISADVANTAGE : NO_EDGE);
  }

  defenceEdge(): number {
    const isHampered = this.flown === TURN || this.flown === HOLD;
    return (this.flying === TURN ? ADVANTAGE : NO_EDGE) | (isHampered ? DISADVANTAGE : NO_EDGE);
  }

  /** Gives the damage as its effects leave it. */
  suffer(damage: number, enemy: Ship, source: number): number {
    const taken = this.on.damaged?.(enemy, damage, source) ?? damage;
    this.hp = Math.max(0, this.hp - taken);
    return taken;
  }
}
