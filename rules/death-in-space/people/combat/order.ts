import { type Dice, type Pool, poolOf } from '../../../../sim/index.ts';
import type { Fighter } from './fighter.ts';
import type { Parts } from './parts.ts';
import { AMBUSH, type CombatPlan } from './plan.ts';
import type { Tactics } from './tactics.ts';
import type { Team } from './team.ts';

const ambushes = (member: Fighter): boolean => member.special === AMBUSH;

/** Whose turn it is: each actor picks the next, and the last of a round picks who opens the next one (p. 52). */
export class Order {
  /** The side that acts next. */
  private side = 0;
  /** Under `turn_order: sides`, the side that opens every round. */
  private opener = 0;
  private readonly first: Team;
  private readonly second: Team;
  private readonly tactics: Tactics;
  private readonly isFixed: boolean;
  private readonly hasAmbusher: boolean;
  private readonly firstDie: Pool;
  private readonly ambushDie: Pool;

  constructor(
    private readonly plan: CombatPlan,
    private readonly teams: readonly Team[],
    private readonly parts: Parts,
  ) {
    this.first = teams[0];
    this.second = teams[1];
    this.tactics = parts.tactics;
    this.isFixed = plan.rules.turn_order === 'sides';
    this.firstDie = poolOf(plan.rules.first_die);
    this.ambushDie = poolOf(plan.rules.ambush_die);
    this.hasAmbusher = teams.some(({ members }) => members.some(ambushes));
  }

  reset(): void {
    this.side = this.opener = 0;
  }

  open(dice: Dice): void {
    const { first } = this.plan;
    this.side = first >= 0 ? first : this.rollOpener(dice);
    if (this.isFixed) this.opener = this.side;
    this.parts.log?.opens(this.teams[this.side]);
    this.startRound();
  }

  startRound(): void {
    this.first.startRound();
    this.second.startRound();
  }

  next(): Fighter {
    return (this.side === 0 ? this.first : this.second).takeTurn();
  }

  /** Hands the turn on, and gives false if the round is over. */
  pass(chooser: Fighter): boolean {
    const { isFixed } = this;
    const { waiting, foes, side } = isFixed ? this.teams[this.opener] : chooser.team;
    const keeps = foes.waiting === 0 || (waiting > 0 && (isFixed || this.tactics.keepsTurn(chooser)));
    this.side = side ^ (keeps ? 0 : 1);
    return waiting + foes.waiting > 0;
  }

  /** A toss, unless only one side has an apsis ape (p. 94). Either way a high roll is good for the first side. */
  private rollOpener(dice: Dice): number {
    const lead = this.hasAmbusher ? +this.first.has(ambushes) - +this.second.has(ambushes) : 0;
    if (lead === 0) return dice.roll(this.firstDie) >= this.plan.rules.first_on ? 0 : 1;
    const { ambushDie } = this;
    const results = this.plan.rules.ambush_in_6;
    return dice.roll(ambushDie) > (lead > 0 ? ambushDie.max - results : ambushDie.min + results - 1) ? 0 : 1;
  }
}
