import { type Dice, type Pool, poolOf, scored, type Table } from '../../../../sim/index.ts';
import { CheckDie, TheVoid } from '../../checks.ts';
import type { Fighter } from './fighter.ts';
import type { CombatLog } from './log.ts';
import { type CombatRules, DEATH, SUFFOCATION } from './plan.ts';

/** The checks that a fight forces on its members (p. 37), and what the void makes of failure (pp. 38-39). */
export class Fortune {
  readonly die: CheckDie;
  readonly theVoid: TheVoid;
  /** 1 for the one corruption that counts in a fight. */
  private readonly painRoll: Pool;

  constructor(
    rules: CombatRules,
    table: Table,
    private readonly intricate: boolean,
    private readonly log: CombatLog | undefined,
  ) {
    this.die = new CheckDie(rules);
    this.theVoid = new TheVoid(rules, table.log);
    this.painRoll = scored(poolOf(rules.corruption_table_die), (roll) => +(roll === rules.pain_corruption));
  }

  /** A check against a special or a trap. No void point is spent on it, and failing gives one. */
  resists(fighter: Fighter, ability: number, peril: number, dice: Dice, disadvantages = 0): boolean {
    const passed = this.check(fighter, ability, peril, disadvantages, dice);
    if (!passed) this.theVoid.fail(fighter, false, dice);
    return passed;
  }

  /** A BDY check on which life hangs (p. 54). The void is not tracked further for the fallen. */
  faceDeath(fighter: Fighter, modifier: number, peril: number, dice: Dice): void {
    fighter.dead = !this.check(fighter, fighter.bdy + modifier, peril, 0, dice);
    if (fighter.dead) this.log?.dies(fighter);
  }

  failAttack(fighter: Fighter, spent: boolean, dice: Dice): void {
    if (this.theVoid.fail(fighter, spent, dice)) this.corrupt(fighter, dice);
  }

  corrupt(fighter: Fighter, dice: Dice): void {
    const hurts = dice.roll(this.painRoll) === 1;
    fighter.team.tally.corruptions++;
    fighter.heightenedPain ||= hurts;
    this.log?.corruption(fighter, hurts);
    fighter.on.corrupted?.();
  }

  private check(fighter: Fighter, bonus: number, peril: number, disadvantages: number, dice: Dice): boolean {
    const isMortal = peril === DEATH || peril === SUFFOCATION;
    const more = this.intricate ? (fighter.on['before-check']?.(undefined, 0, peril) ?? 0) : 0;
    const spent = isMortal && more <= 0 && fighter.voidPoints >= this.theVoid.cost && fighter.habits.voidForDeath;
    if (spent) this.theVoid.spend(fighter);
    const edge = this.die.edge(spent ? 1 : 0, disadvantages, more);
    const passed = this.roll(fighter, bonus, edge, peril, dice);
    if (!isMortal || fighter.rerolls === 0 || passed) return passed;
    fighter.rerolls--;
    this.log?.stubborn(fighter);
    return this.roll(fighter, bonus, edge, peril, dice);
  }

  private roll(fighter: Fighter, bonus: number, edge: number, peril: number, dice: Dice): boolean {
    const passed = this.die.passes(dice, edge, bonus, this.die.target, fighter.on['after-check'], peril);
    this.log?.check(fighter, peril, edge, passed);
    return passed;
  }
}
