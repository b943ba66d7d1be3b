import type { Table } from '../../../sim/index.ts';
import { type Dice, DONE, type Measure, type Model, type Passage, type Sheet, type Step } from '../../../sim/index.ts';
import { SUCCESS } from '../../shared/measures.ts';
import type { Crew } from '../adventure/party.ts';
import { type ConsoleRules, WEAPONS } from '../ships/console.ts';
import { Ship, type ShipPlan } from '../ships/ship.ts';
import { Volley } from '../ships/volley.ts';

export interface CheckPlan {
  readonly rules: Omit<ConsoleRules, 'ones' | 'ones_count' | 'marks_per_one'>;
  readonly attacker: ShipPlan;
  readonly target: ShipPlan;
  readonly attackEdge: number;
  readonly defenceEdge: number;
}

export type Part = 'attacks' | 'defends';

const DAMAGE: Measure = { name: 'damage', label: 'Damage done', unit: 'HP' };
const HP_LEFT: Measure = { name: 'hp_left', label: "The target's hit protection afterwards", unit: 'HP' };
const ANY_ONE: Measure = { name: 'any_one', label: 'The attack keeps a 1' };

/** One volley (l. 30-39). */
export class Check implements Model<Crew, Part> {
  readonly maxRounds = 1;
  readonly state: object[];
  readonly counters = [];
  private readonly result = { damage: 0, anyOne: false };
  private readonly attacker: Ship;
  private readonly target: Ship;
  private readonly volley: Volley;

  constructor(
    private readonly plan: CheckPlan,
    table: Table,
  ) {
    // Under this ruling a console's marks are just the 1s of its last roll.
    const rules: ConsoleRules = { ...plan.rules, ones: 'next-roll', ones_count: 'once', marks_per_one: 1 };
    this.attacker = new Ship(plan.attacker, rules, table);
    this.target = new Ship(plan.target, rules, table);
    this.volley = new Volley(this.attacker, this.target, table.log);
    this.state = [this.result, this.attacker, this.target, ...this.attacker.consoles, ...this.target.consoles];
  }

  start(): void {
    this.result.damage = 0;
    this.result.anyOne = false;
    this.attacker.start();
    this.target.start();
  }

  step(dice: Dice): Step {
    const { attacker, plan, result } = this;
    result.damage = this.volley.fire(dice, WEAPONS, plan.attackEdge, plan.defenceEdge);
    result.anyOne = attacker.consoles[WEAPONS].marks > 0;
    return DONE;
  }

  track(): void {}

  report(out: Sheet): void {
    out.about();
    out.chance(SUCCESS, this.result.damage > 0);
    out.count(DAMAGE, this.result.damage);
    out.count(HP_LEFT, this.target.hp);
    out.chance(ANY_ONE, this.result.anyOne);
  }

  enter(crew: Crew, part: Part): void {
    const ship = this.shipThat(part);
    ship.hp = ship.startingHp = crew.hp;
  }

  /** A crew under fire comes through if its ship does. */
  leave(crew: Crew, part: Part): Passage {
    crew.hp = this.shipThat(part).hp;
    if (crew.hp === 0) return 'stopped';
    return part === 'defends' || this.result.damage > 0 ? 'through' : 'failed';
  }

  private shipThat(part: Part): Ship {
    return part === 'attacks' ? this.attacker : this.target;
  }
}
