import { type Dice, keep, type Log, type Measure, type Pool, poolOf, times } from '../../sim/index.ts';
import type { CheckRules, VoidRules, WearRules } from './check-rules.ts';

export const DISADVANTAGE = -1;
export const NO_EDGE = 0;
export const ADVANTAGE = 1;

export const CORRUPTIONS: Measure = { name: 'corruptions', label: 'Void corruptions', unit: 'corruptions' };

/** How a replay says that a roll had an edge, with a leading space. */
export function edgeInWords(edge: number): string {
  if (edge === NO_EDGE) return '';
  return edge === ADVANTAGE ? ' with advantage' : ' with disadvantage';
}

/** By die, and then by how many times it is rolled. */
const edgedDice = new WeakMap<Pool, (readonly Pool[])[]>();

function withEdges(die: Pool, rolls: number): readonly Pool[] {
  const known = edgedDice.get(die) ?? [];
  edgedDice.set(die, known);
  known[rolls] ??= [keep('lowest', 1, times(rolls, die)), die, keep('highest', 1, times(rolls, die))];
  return known[rolls];
}

type AfterRoll = (enemy: undefined, total: number, detail: number) => number;

/** The d20 behind every check and attack (p. 37). */
export class CheckDie {
  /** What an unopposed check must reach. */
  readonly target: number;
  /** The natural 20, or the highest roll of other dice. */
  readonly top: number;
  private readonly plain: Pool;
  private readonly pools: readonly Pool[];
  private readonly majorityWins: boolean;

  constructor(rules: CheckRules) {
    const die = poolOf(rules.check_die);
    this.target = rules.check_target;
    this.top = die.max;
    this.plain = die;
    this.pools = withEdges(die, rules.advantage_rolls ?? 1);
    this.majorityWins = rules.advantage_stacking === 'count';
  }

  /** The edge of a roll with so many reasons for and against. Effects give `more`: below 0, reasons against. */
  edge(reasonsFor: number, reasonsAgainst: number, more = 0): number {
    const advantages = more > 0 ? reasonsFor + more : reasonsFor;
    const disadvantages = more < 0 ? reasonsAgainst - more : reasonsAgainst;
    if (disadvantages === 0) return advantages === 0 ? NO_EDGE : ADVANTAGE;
    if (advantages === disadvantages || (advantages > 0 && !this.majorityWins)) return NO_EDGE;
    return advantages > disadvantages ? ADVANTAGE : DISADVANTAGE;
  }

  /** The natural roll. */
  roll(dice: Dice, edge: number = NO_EDGE): number {
    return edge === NO_EDGE ? dice.roll(this.plain) : dice.roll(this.pool(edge));
  }

  /** Whether the roll and `bonus` reach `target`. `after` is an effect's hook, which gets the total and `detail`. */
  passes(dice: Dice, edge: number, bonus: number, target: number, after?: AfterRoll, detail = 0): boolean {
    if (after) return after(undefined, this.roll(dice, edge) + bonus, detail) >= target;
    return dice.reaches(this.pool(edge), target - bonus);
  }

  /** The odds of the natural roll. */
  pool(edge: number = NO_EDGE): Pool {
    return this.pools[edge + 1];
  }
}

export interface VoidHolder {
  readonly name: string;
  /** Only player characters gain void points. */
  readonly pc: boolean;
  voidPoints: number;
}

/** Whether the tactic `spend_void_at` calls for a point on a roll that has no advantage yet. */
export function holdsEnoughVoid(holder: VoidHolder, spendVoidAt: number, cost: number): boolean {
  return spendVoidAt > 0 && holder.voidPoints >= Math.max(spendVoidAt, cost);
}

/** Gaining and spending void points, and the corruption that spending risks (pp. 38-39). It tells its own lines. */
export class TheVoid {
  readonly cap: number;
  /** Of advantage on a roll. */
  readonly cost: number;
  private readonly gain: number;
  private readonly corruptionDie: Pool;
  /** The points just spent, where they still count toward corruption. */
  private readonly spentPoints: number;

  constructor(
    rules: VoidRules,
    private readonly log: Log | undefined,
  ) {
    this.cap = rules.void_cap;
    this.cost = rules.void_cost;
    this.gain = rules.void_gain;
    this.corruptionDie = poolOf(rules.corruption_die);
    this.spentPoints = rules.corruption_count === 'before-spend' ? rules.void_cost : 0;
  }

  /** Call before the roll that the point gives advantage on. */
  spend(holder: VoidHolder): void {
    holder.voidPoints -= this.cost;
    this.log?.say(
      `${holder.name} spends ${this.cost > 1 ? 'void points' : 'a void point'} (${holder.voidPoints} left).`,
    );
  }

  /** After a failed check or attack has been told: gains a point or, if one was spent, gives whether it corrupts. */
  fail(holder: VoidHolder, spent: boolean, dice: Dice): boolean {
    if (spent) return this.corrupts(holder, dice);
    const gain = holder.pc ? Math.max(0, Math.min(this.gain, this.cap - holder.voidPoints)) : 0;
    holder.voidPoints += gain;
    if (gain > 0)
      this.log?.say(`${holder.name} gains ${gain > 1 ? 'void points' : 'a void point'} (${holder.voidPoints} held).`);
    return false;
  }

  /** For tactics, before the first trial: the chance of corruption on failing, with so many points after the spend. */
  risk(pointsLeft: number): number {
    return 1 - this.corruptionDie.chanceOfAtLeast(pointsLeft + this.spentPoints + 1);
  }

  private corrupts(holder: VoidHolder, dice: Dice): boolean {
    const points = holder.voidPoints + this.spentPoints;
    if (points < this.corruptionDie.min) return false;
    const corrupted = !dice.reaches(this.corruptionDie, points + 1);
    this.log?.say(`The void ${corrupted ? 'corrupts' : 'spares'} ${holder.name}.`);
    return corrupted;
  }
}

/** The d6 for an object used under stress (p. 42). */
export class Wear {
  private readonly die: Pool;
  /** The condition that wear costs. */
  readonly loss: number;
  private readonly wearsAt: number;

  constructor(rules: WearRules) {
    this.die = poolOf(rules.wear_die);
    this.wearsAt = rules.wear_at;
    this.loss = rules.wear_condition;
  }

  /** Whether the object loses condition. */
  roll(dice: Dice): boolean {
    return !dice.reaches(this.die, this.wearsAt + 1);
  }
}
