import { constant } from '../../../sim/index.ts';
import type { Pools } from '../pools.ts';
import { type Fighter, ROLLS } from './fighter.ts';
import type { ConflictRules } from './rules.ts';

/** What is worth having when a conflict ends, where winning it is worth 1. */
export interface Stakes {
  /** After a win: each pirate die left. A point of toughness is worth half as much. */
  readonly afterWin: number;
  /** The same after a loss. */
  readonly afterLoss: number;
  /** After a loss: each point taken from the enemy, for the friend who steps up. */
  readonly wound: number;
}

/** Where a conflict stands: escalated, or in a first round that the enemy must accept or may escalate. */
export const [ESCALATED, ENEMY_ACCEPTS, ENEMY_ESCALATES] = [0, 1, 2];

/** More than these is planned for as if it were this much. */
export const MOST_TOUGHNESS = 11;
const MOST_PIRATE_DICE = 7;
const SPAN = MOST_TOUGHNESS + 1;
const UNKNOWN = -1;

/**
 * The best play for one fighter against one enemy, by looking ahead to the end of their conflict. The enemy is taken
 * to roll a bare pool and to escalate if able. Each position is worked out when first met.
 */
export class Forecast {
  private readonly worths = new Float64Array(3 * SPAN * SPAN * (MOST_PIRATE_DICE + 1)).fill(UNKNOWN);
  private readonly spends = new Int8Array(this.worths.length);
  /** By pirate dice spent: each margin of hits with its chance. */
  private readonly margins: [number, number][][] = [];
  private readonly attacks: boolean;
  private readonly fullToughness: number;
  private readonly mayEscalate: boolean;

  constructor(
    self: Fighter,
    enemy: Fighter,
    private readonly stakes: Stakes,
    private readonly rules: ConflictRules,
    pools: Pools,
  ) {
    this.attacks = self.attacks;
    this.fullToughness = Math.min(self.plan.fullToughness, MOST_TOUGHNESS);
    this.mayEscalate = self.escalate !== 0;
    const hitsOf = ({ fixedHits, dice }: Fighter, spent: number) =>
      fixedHits === ROLLS ? pools.of(dice + spent * pools.boost) : constant(fixedHits);
    const theirs = hitsOf(enemy, 0);
    const most = self.fixedHits === ROLLS ? pools.takes(self.dice, MOST_PIRATE_DICE) : 0;
    for (let spent = 0; spent <= most; spent++) {
      const ours = hitsOf(self, spent);
      const odds = new Map<number, number>();
      ours.outcomes.forEach((hits, i) => {
        theirs.outcomes.forEach((against, j) => {
          odds.set(hits - against, (odds.get(hits - against) ?? 0) + ours.chances[i] * theirs.chances[j]);
        });
      });
      this.margins.push([...odds]);
    }
  }

  heals(stage: number, toughness: number, dice: number, enemy: number): boolean {
    return this.healing(stage, toughness, dice, enemy) > this.rolling(stage, toughness, dice, enemy);
  }

  spend(stage: number, toughness: number, dice: number, enemy: number): number {
    this.rolling(stage, toughness, dice, enemy);
    return this.spends[position(stage, toughness, dice, enemy)];
  }

  escalates(toughness: number, dice: number, enemy: number, loss: number): boolean {
    return this.escalating(toughness, dice, enemy, loss) > this.lost(toughness - loss, dice, enemy);
  }

  /** The worth of the best roll from here. */
  private rolling(stage: number, toughness: number, dice: number, enemy: number): number {
    const at = position(stage, toughness, dice, enemy);
    if (this.worths[at] === UNKNOWN) this.workOut(at, stage, toughness, dice, enemy);
    return this.worths[at];
  }

  private workOut(at: number, stage: number, toughness: number, dice: number, enemy: number): void {
    // A round that costs nothing leads back here, and counts as an even chance.
    this.worths[at] = 0.5;
    const worths = this.margins.slice(0, dice + 1).map((margins, spent) => {
      const after = (margin: number): number => this.after(stage, margin, toughness, dice - spent, enemy);
      return margins.reduce((worth, [margin, chance]) => worth + chance * after(margin), 0);
    });
    this.worths[at] = Math.max(...worths);
    this.spends[at] = worths.indexOf(this.worths[at]);
  }

  private healing(stage: number, toughness: number, dice: number, enemy: number): number {
    if (dice === 0 || toughness >= this.fullToughness) return UNKNOWN;
    return this.rolling(stage, Math.min(this.fullToughness, toughness + this.rules.healing), dice - 1, enemy);
  }

  private after(stage: number, margin: number, toughness: number, dice: number, enemy: number): number {
    const { rules } = this;
    const loss = margin === 0 ? rules.tieLoss : Math.abs(margin) * rules.lossAHit;
    if (margin === 0 && rules.tieWins(stage === ESCALATED)) {
      return this.attacks ? this.won(toughness - loss, dice) : this.lost(toughness, dice, enemy - loss);
    }
    if (margin > 0 || (margin === 0 && !this.attacks)) {
      if (stage === ENEMY_ACCEPTS) return this.won(toughness, dice);
      return this.goingOn(toughness, dice, enemy - (stage === ESCALATED ? loss : rules.reduced(loss)));
    }
    if (stage === ESCALATED) return this.goingOn(toughness - loss, dice, enemy);
    return Math.max(this.escalating(toughness, dice, enemy, loss), this.lost(toughness - loss, dice, enemy));
  }

  private escalating(toughness: number, dice: number, enemy: number, loss: number): number {
    const { rules } = this;
    if (!this.mayEscalate || !rules.mayEscalate(toughness, dice, loss)) return UNKNOWN;
    return this.goingOn(toughness - rules.reduced(loss), dice - rules.escalationCost, enemy);
  }

  private goingOn(toughness: number, dice: number, enemy: number): number {
    if (toughness <= 0) return this.lost(0, dice, enemy);
    if (enemy <= 0) return this.won(toughness, dice);
    return Math.max(this.rolling(ESCALATED, toughness, dice, enemy), this.healing(ESCALATED, toughness, dice, enemy));
  }

  private won(toughness: number, dice: number): number {
    return 1 + this.stakes.afterWin * (dice + Math.max(0, toughness) / 2);
  }

  private lost(toughness: number, dice: number, enemy: number): number {
    const { afterLoss, wound } = this.stakes;
    return afterLoss * (dice + Math.max(0, toughness) / 2) + wound * (MOST_TOUGHNESS - Math.max(0, enemy));
  }
}

function position(stage: number, toughness: number, dice: number, enemy: number): number {
  return ((dice * 3 + stage) * SPAN + toughness) * SPAN + enemy;
}

export function toughnessOf({ toughness }: Fighter): number {
  return Math.min(toughness, MOST_TOUGHNESS);
}

export function diceOf({ pirateDice }: Fighter): number {
  return Math.min(pirateDice, MOST_PIRATE_DICE);
}
