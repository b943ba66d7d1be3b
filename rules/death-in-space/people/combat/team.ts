import type { Table } from '../../../../sim/index.ts';
import { Fighter, NOBODY } from './fighter.ts';
import type { CombatRules, SidePlan } from './plan.ts';

/** Totals that only feed metrics. */
export class Tally {
  corruptions = 0;
  reloads = 0;
  conditionLost = 0;
  memoriesLost = 0;
  oxygenLost = 0;
}

/** A side: who is standing, and who has yet to act. Members act in list order. */
export class Team {
  readonly name: string;
  /** 0 or 1. */
  readonly side: number;
  readonly savesForLater: boolean;
  readonly members: readonly Fighter[];
  /** The positions of those standing, in order, so that no choice has to search a large side. */
  readonly line: number[];
  readonly tally = new Tally();
  /** Set once both sides exist. */
  foes: Team = this;
  /** How many began the fight. */
  size = 0;
  standing = 0;
  down = 0;
  /** How many of the standing have yet to act in this round: those from position `next` on. */
  waiting = 0;
  next = 0;
  /** Hit points lost. */
  damage = 0;
  moraleTested = false;
  routed = false;
  /** The last to leave the fight fled. */
  lastFled = false;
  /** The member whom the foes last found the best target, and by which rule, for as long as that holds. */
  marked = NOBODY;
  markedBy = 0;

  /** `firstId` is the first member's number among all who fight. */
  constructor(
    plan: SidePlan,
    readonly firstId: number,
    rules: CombatRules,
    table: Table,
  ) {
    this.name = plan.name;
    this.side = firstId === 0 ? 0 : 1;
    this.savesForLater = table.savesForLater(this.side);
    this.members = plan.members.map((member, at) => new Fighter(member, this, at, plan.tactics, rules, table));
    this.line = plan.members.map((_, at) => at);
  }

  reset(): void {
    const { members, tally } = this;
    for (let i = 0; i < members.length; i++) members[i].reset();
    this.down = this.damage = 0;
    this.moraleTested = this.routed = this.lastFled = false;
    tally.corruptions = tally.reloads = tally.conditionLost = tally.memoriesLost = tally.oxygenLost = 0;
    this.muster();
  }

  /** Counts who is there before the fight. Call it again after changing that. */
  muster(): void {
    this.next = 0;
    this.regroup();
    this.size = this.standing;
  }

  /** Takes a standing member out of the fight. */
  remove(member: Fighter): void {
    const { line } = this;
    const { at } = member;
    member.standing = false;
    this.standing--;
    for (let i = 0; i < line.length - 1; i++) line[i] = line[i + (line[i] < at ? 0 : 1)];
    line[this.standing] = 0;
    this.waiting -= at >= this.next ? 1 : 0;
    this.unmark();
  }

  /** Call after anyone comes back. */
  regroup(): void {
    const { members, line, next } = this;
    let standing = 0;
    let waiting = 0;
    for (let i = 0; i < members.length; i++) {
      line[i] = 0;
      if (!members[i].standing) continue;
      line[standing++] = i;
      if (i >= next) waiting++;
    }
    this.standing = standing;
    this.waiting = waiting;
    this.unmark();
  }

  /** Whether anyone standing matches. */
  has(matches: (member: Fighter) => boolean): boolean {
    for (let i = 0; i < this.standing; i++) if (matches(this.members[this.line[i]])) return true;
    return false;
  }

  unmark(): void {
    this.marked = NOBODY;
    this.markedBy = 0;
  }

  startRound(): void {
    this.next = 0;
    this.waiting = this.standing;
  }

  /** The first standing member yet to act, who now does. */
  takeTurn(): Fighter {
    const at = this.line[this.standing - this.waiting--];
    this.next = at + 1;
    return this.members[at];
  }
}
