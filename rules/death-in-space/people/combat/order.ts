import type { Dice } from '../../../../sim/index.ts';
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

  constructor(
    private readonly plan: CombatPlan,
    private readonly teams: readonly Team[],
    private readonly parts: Parts,
  ) {
    this.first = teams[0];
    this.second = teams[1];
    this.tactics = parts.tactics;
    this.isFixed = plan.rules.turn_order === 'sides';
    this.hasAmbusher = teams.some(({ members }) => members.some(ambushes));
  }

  reset(): void {
    this.side = this.opener = 0;
  }

  open(dice: Dice): void {
    const { first } = this.plan;
    this.side = first >= 0 ? first : dice.die(6) > 6 - this.firstSideIn6() ? 0 : 1;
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
    this.side = keeps ? side : foes.side;
    return waiting + foes.waiting > 0;
  }

  /** An apsis ape tips the odds, unless both sides have one (p. 94). */
  private firstSideIn6(): number {
    if (!this.hasAmbusher) return 3;
    const lead = (this.first.has(ambushes) ? 1 : 0) - (this.second.has(ambushes) ? 1 : 0);
    return 3 + lead * (this.plan.rules.ambush_in_6 - 3);
  }
}
