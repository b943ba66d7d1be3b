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
import { Air } from './air.ts';
import { Creation } from './creation.ts';
import { type Fighter, NOBODY } from './fighter.ts';
import { Order } from './order.ts';
import { Parts } from './parts.ts';
import { type CombatPlan, NO_COVER, PARTIAL_COVER } from './plan.ts';
import { Results } from './results.ts';
import { Team } from './team.ts';
import { Trap } from './trap.ts';
import { Turn } from './turn.ts';

/** A personal fight (pp. 52-54). */
export class CombatModel implements Model {
  readonly maxRounds: number;
  readonly state: readonly object[];
  readonly counters: readonly object[];
  readonly teams: readonly Team[];
  private readonly first: Team;
  private readonly second: Team;
  private readonly fighters: readonly Fighter[];
  /** Those who are rolled anew in each trial, and those and their followers. */
  private readonly rolled: readonly Fighter[];
  private readonly unsettled: readonly Fighter[];
  private readonly shielded: readonly Fighter[];
  private readonly eventful: boolean;
  private readonly progress = { rolled: 0 };
  private readonly parts: Parts;
  private readonly order: Order;
  private readonly turn: Turn;
  private readonly creation: Creation;
  private readonly trap: Trap | undefined;
  private readonly air: Air | undefined;
  private readonly wear: Wear;
  private readonly results: Results;

  constructor(
    private readonly plan: CombatPlan,
    table: Table,
  ) {
    const { rules, setup, sides } = plan;
    const first = new Team(sides[0], 0, rules, table);
    const second = new Team(sides[1], first.members.length, rules, table);
    first.foes = second;
    second.foes = first;
    this.maxRounds = setup.max_rounds;
    this.eventful = plan.eventful;
    this.first = first;
    this.second = second;
    this.teams = [first, second];
    this.fighters = [...first.members, ...second.members];
    this.rolled = this.fighters.filter((each) => each.plan.rolled && !each.plan.absent);
    this.unsettled = this.fighters.filter((each) => each.plan.rolled || each.plan.follower);
    this.shielded = this.fighters.filter(({ team, at }) => team.members[at - 1]?.plan.shield);
    this.parts = new Parts(plan, this.fighters, table);
    this.order = new Order(plan, this.teams, this.parts);
    this.turn = new Turn(plan, this.fighters, this.parts);
    this.creation = new Creation(rules, this.parts);
    this.trap = plan.obstacle && new Trap(plan, first, this.parts);
    this.air = setup.vacuum ? new Air(rules.vacuum_rounds, this.parts) : undefined;
    this.wear = new Wear(rules);
    this.results = new Results(plan, this.teams);
    this.counters = this.teams.map(({ tally }) => tally);
    this.state = [
      ...[this.progress, this.order, this.turn, this.trap ?? {}],
      ...this.teams.flatMap((team) => [team, team.line]),
      ...this.fighters,
      ...(plan.eventful ? [this.parts.ground, ...this.fighters.map(({ plight }) => plight)] : []),
    ];
    this.start();
    for (const fighter of this.fighters) this.parts.tactics.sizeUp(fighter);
  }

  start(): void {
    const { unsettled } = this;
    this.first.reset();
    this.second.reset();
    if (this.eventful) this.resetPlights();
    for (let i = 0; i < unsettled.length; i++) this.creation.clear(unsettled[i]);
    this.progress.rolled = 0;
    this.order.reset();
    this.turn.reset();
    this.trap?.reset();
  }

  opening(dice: Dice): Step {
    const { progress, rolled } = this;
    if (progress.rolled < rolled.length) {
      dice.turn(progress.rolled);
      this.creation.roll(rolled[progress.rolled++], dice);
      return AGAIN;
    }
    if (this.trap?.advance(dice)) return this.isOver() ? DONE : AGAIN;
    this.raiseShields();
    dice.turn(this.fighters.length);
    this.order.open(dice);
    return NEXT_ROUND;
  }

  step(dice: Dice): Step {
    const { turn, order } = this;
    const isNew = !turn.unfinished;
    const actor = isNew ? order.next() : turn.actor;
    if (isNew) turn.begin(actor, dice);
    else turn.carryOn(actor, dice);
    if (this.isOver()) return this.finish();
    if (turn.unfinished) return AGAIN;
    return order.pass(turn.end(actor)) ? AGAIN : this.endRound(dice);
  }

  /** When the dust settles (p. 53). */
  aftermath(dice: Dice): Step {
    const { fighters } = this;
    const { intricate } = this.parts;
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i];
      if (intricate) this.endPlight(fighter);
      if (!fighter.usedWeapon || fighter.condition === 0) continue;
      const worn = this.wear.roll(dice);
      fighter.usedWeapon = false;
      fighter.wear(worn ? this.wear.loss : 0);
      if (intricate) this.parts.log?.wear(fighter, worn);
    }
    return DONE;
  }

  track(out: Sheet): void {
    this.results.track(out);
  }

  report(out: Sheet, rounds: number): void {
    this.results.report(out, rounds);
  }

  private endPlight(fighter: Fighter): void {
    if (fighter.plight.swallowedBy !== NOBODY) this.parts.specials.perish(fighter);
    this.air?.endFight(fighter);
  }

  private resetPlights(): void {
    for (let i = 0; i < this.fighters.length; i++) {
      const { plight, plan, team } = this.fighters[i];
      plight.reset(plan, team.side * this.plan.setup.distance);
    }
  }

  private isOver(): boolean {
    return this.first.standing === 0 || this.second.standing === 0;
  }

  private finish(): Step {
    this.turn.reset();
    this.order.reset();
    this.order.startRound();
    for (let i = 0; i < this.fighters.length; i++) this.fighters[i].standDown();
    return DONE;
  }

  private endRound(dice: Dice): Step {
    const { air, fighters } = this;
    if (air) {
      dice.turn(fighters.length);
      for (let i = 0; i < fighters.length; i++) air.endRound(fighters[i], dice);
      if (this.isOver()) return this.finish();
    }
    this.order.startRound();
    return NEXT_ROUND;
  }

  /** A shield partly covers one more person (p. 53): the next in the list. */
  private raiseShields(): void {
    for (let i = 0; i < this.shielded.length; i++) {
      const fighter = this.shielded[i];
      if (fighter.cover === NO_COVER && fighter.team.members[fighter.at - 1].standing) fighter.cover = PARTIAL_COVER;
    }
  }
}
