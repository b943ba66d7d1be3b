import {
  AGAIN,
  type Dice,
  DONE,
  type Model,
  NEXT_ROUND,
  type Sheet,
  type Step,
  type Table,
} from '../../../../sim/index.ts';
import { Wear } from '../../checks.ts';
import { BOARDING } from '../terms.ts';
import { SkirmishLog } from './log.ts';
import type { SkirmishPlan } from './plan.ts';
import { DAMAGE, damageTo, reportSkirmish } from './report.ts';
import { Rolls } from './rolls.ts';
import { Ship, Space } from './ship.ts';
import { INITIATIVE } from './terms.ts';
import { Turn } from './turn.ts';

/** A confrontation of two ships (pp. 56-59). Each step is one ship's turn. */
export class Skirmish implements Model {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters = [];
  protected readonly ships: readonly Ship[];
  /** Positions of the ship that opens every round (or -1) and of the one to act. */
  private readonly order = { prepared: false, first: 0, next: 0 };
  private readonly one: Ship;
  private readonly other: Ship;
  private readonly space = new Space();
  private readonly rolls: Rolls;
  private readonly turn: Turn;
  private readonly wear: Wear;
  private readonly log: SkirmishLog | undefined;
  private readonly needsPreparing: boolean;

  constructor(
    protected readonly plan: SkirmishPlan,
    protected readonly table: Table,
  ) {
    const { rules, sides } = plan;
    const ships = sides.map((side, at) => new Ship(side, at, sides[1 - at], this.space, rules, table));
    for (const [at, ship] of ships.entries()) ship.enemy = ships[1 - at];
    this.maxRounds = plan.maxRounds;
    this.ships = ships;
    this.one = ships[0];
    this.other = ships[1];
    this.space.distance = plan.distance;
    this.log = table.log && new SkirmishLog(table.log);
    this.rolls = new Rolls(rules, table, this.log);
    this.turn = new Turn(rules, this.rolls, this.log);
    this.wear = new Wear(rules);
    this.needsPreparing = sides.some(({ modules }) => modules.some(({ use }) => use === 'mines' || use === 'stealth'));
    this.state = [this.order, this.space, ...ships.flatMap((it) => [it, it.tactics, ...it.modules, ...it.crew])];
  }

  start(): void {
    this.order.prepared = !this.needsPreparing;
    this.order.first = this.plan.first;
    this.order.next = 0;
    this.space.distance = this.plan.distance;
    this.space.over = false;
    this.one.start();
    this.other.start();
  }

  opening(dice: Dice): Step {
    const { order } = this;
    this.one.settle();
    if (this.space.over) return DONE;
    if (!order.prepared) return this.prepare(dice);
    if (order.first < 0) order.first = this.rollForFirst(dice);
    if (order.first < 0) return AGAIN;
    order.next = order.first;
    this.log?.opens(this.ships[order.first]);
    return NEXT_ROUND;
  }

  step(dice: Dice): Step {
    const { order } = this;
    // Two calls, so that each ship's turn is specialised for that ship.
    if (order.next === 0) this.turn.play(this.one, dice);
    else this.turn.play(this.other, dice);
    if (this.space.over) return DONE;
    order.next ^= 1;
    return order.next === order.first ? NEXT_ROUND : AGAIN;
  }

  aftermath(dice: Dice): Step {
    this.log?.ends(this.ships);
    this.rollWear(0, dice);
    this.rollWear(1, dice);
    return DONE;
  }

  track(out: Sheet): void {
    const { one, other } = this;
    out.about(one.name);
    out.count(DAMAGE, damageTo(one));
    out.about(other.name);
    out.count(DAMAGE, damageTo(other));
  }

  report(out: Sheet, rounds: number): void {
    reportSkirmish(out, this.ships, rounds);
  }

  /** A ship that comes unnoticed also opens, unless the scenario says who does. */
  private prepare(dice: Dice): Step {
    const { order, ships } = this;
    const { stations } = this.turn;
    order.prepared = true;
    stations.layMines(ships[0], dice);
    stations.layMines(ships[1], dice);
    const oneSneaks = stations.sneaks(ships[0], dice);
    const otherSneaks = stations.sneaks(ships[1], dice);
    if (!oneSneaks && !otherSneaks) return AGAIN;
    this.space.distance = BOARDING;
    if (order.first < 0 && oneSneaks !== otherSneaks) order.first = oneSneaks ? 0 : 1;
    this.log?.sneaksUp();
    return AGAIN;
  }

  /** Gives -1 for a tie, which is rolled again, or tossed for on dice that could never break it. */
  private rollForFirst(dice: Dice): number {
    const { rolls, ships } = this;
    const lead = rolls.opposing(ships[0], INITIATIVE, dice) - rolls.opposing(ships[1], INITIATIVE, dice);
    if (lead !== 0) return lead > 0 ? 0 : 1;
    return rolls.die.pool().min === rolls.die.top ? dice.die(2) - 1 : -1;
  }

  /** One die for each who strained the ship, and one loss at most (p. 58). */
  private rollWear(at: number, dice: Dice): void {
    const ship = this.ships[at];
    if (ship.broken) return;
    dice.turn(at);
    let rolled = false;
    for (let i = 0; i < ship.crew.length; i++) {
      if (!ship.crew[i].strainedShip) continue;
      if (this.wear.roll(dice)) ship.worn = this.wear.loss;
      rolled = true;
    }
    if (rolled) this.log?.wear(ship);
  }
}
