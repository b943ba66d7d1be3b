import { type Dice, type Pool, poolOf } from '../../../../sim/index.ts';
import type { Body } from '../body.ts';
import type { Fighter } from './fighter.ts';
import type { Fortune } from './fortune.ts';
import type { CombatLog } from './log.ts';
import type { CombatRules, MUTATIONS } from './plan.ts';
import type { Tactics } from './tactics.ts';

type Mutation = (typeof MUTATIONS)[number];

const strikesSlowly = (foe: Fighter): boolean => foe.inHand.slow;

/** Cosmic mutations (pp. 40-41) and the restore injection (p. 108). Only eating and injecting take the action. */
export class Gifts {
  private readonly cost: number;
  private readonly membraneTurns: number;
  private readonly damperTurns: number;
  private readonly meal: Pool;

  constructor(
    rules: CombatRules,
    private readonly body: Body,
    private readonly fortune: Fortune,
    private readonly tactics: Tactics,
    private readonly log: CombatLog | undefined,
  ) {
    this.cost = rules.mutation_cost;
    this.membraneTurns = body.roundsIn(rules.membrane_seconds);
    this.damperTurns = body.roundsIn(rules.damper_seconds);
    this.meal = poolOf(rules.metabolism_heals);
  }

  /** Raises whichever defenses have worn off. */
  guard(fighter: Fighter): void {
    const { plight } = fighter;
    if (plight.damperTurns === 0 && fighter.team.foes.has(strikesSlowly)) {
      if (this.activates(fighter, 'vibration-damper-skin')) plight.damperTurns = this.damperTurns;
    }
    if (plight.membraneTurns === 0 && plight.damperTurns === 0 && !fighter.hasBonusSuit) {
      if (this.activates(fighter, 'crystal-membrane')) plight.membraneTurns = this.membraneTurns;
    }
  }

  /** Gives whether the fighter spent the action on healing. */
  heals(fighter: Fighter, dice: Dice): boolean {
    const missing = fighter.maxHp - fighter.hp;
    if (missing <= 0) return false;
    if (fighter.plight.injections > 0 && this.tactics.heals(fighter, missing)) {
      fighter.plight.injections--;
      if (this.body.takeDrug(fighter.name, 'a restore injection', dice)) this.fortune.corrupt(fighter, dice);
      this.restore(fighter, missing);
      return true;
    }
    if (!this.canActivate(fighter, 'boosted-metabolism')) return false;
    if (!this.tactics.heals(fighter, Math.min(missing, this.meal.mean))) return false;
    this.activates(fighter, 'boosted-metabolism');
    this.restore(fighter, Math.max(0, Math.min(missing, dice.roll(this.meal))));
    return true;
  }

  /** Gives whether the target jumps back from a blow that would fell them, so that it is rolled afresh. */
  loopsBack(target: Fighter, damage: number): boolean {
    if (damage < target.hp || !this.activates(target, 'feedback-loop')) return false;
    target.team.tally.memoriesLost++;
    return true;
  }

  private restore(fighter: Fighter, amount: number): void {
    fighter.hp += amount;
    fighter.team.unmark();
    this.log?.healed(fighter, amount);
  }

  private canActivate({ voidPoints, habits, plan }: Fighter, mutation: Mutation): boolean {
    return voidPoints >= this.cost && habits.mutate && plan.mutations.includes(mutation);
  }

  private activates(fighter: Fighter, mutation: Mutation): boolean {
    if (!this.canActivate(fighter, mutation)) return false;
    fighter.voidPoints -= this.cost;
    this.log?.mutation(fighter, mutation);
    return true;
  }
}
