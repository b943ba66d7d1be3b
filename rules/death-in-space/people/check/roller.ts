import type { Dice, Table } from '../../../../sim/index.ts';
import { CheckDie, TheVoid } from '../../checks.ts';
import { Body } from '../body.ts';
import { Character } from './character.ts';
import { CheckLog } from './log.ts';
import { type CheckPlan, EDGES } from './plan.ts';
import { CheckTactics } from './tactics.ts';

/** Rolls a character's checks (p. 37), with their edges, void points and reroll. */
export class Roller {
  readonly character: Character;
  readonly die: CheckDie;
  readonly body: Body;
  readonly log: CheckLog | undefined;
  private readonly theVoid: TheVoid;
  private readonly tactics: CheckTactics;
  private readonly advantages: number;
  private readonly disadvantages: number;
  private readonly gainsVoid: boolean;

  constructor({ rules, setup }: CheckPlan, table: Table) {
    this.character = new Character(setup, setup.stubborn ? rules.stubborn_rerolls : 0, table);
    this.die = new CheckDie(rules);
    this.body = new Body(rules, table.log);
    this.log = table.log && new CheckLog(table.log, this.character);
    this.theVoid = new TheVoid(rules, table.log);
    this.tactics = new CheckTactics(setup.tactics.style, table.moreFollow, this.theVoid);
    const edge = EDGES.indexOf(setup.edge) - 1;
    this.advantages = +(edge > 0) + +(setup.drug === 'subtiliteminn');
    this.disadvantages = +(edge < 0) + +setup.zero_g + +this.body.isOverloaded(setup.load, setup.bdy);
    this.gainsVoid = setup.opponent === undefined || rules.opposed_gives_void;
  }

  /** One check, counted among the character's successes or failures. */
  check(dice: Dice, stakes: number, target = this.die.target): boolean {
    const { character } = this;
    const more = character.on['before-check']?.(undefined, 0) ?? 0;
    const spent = this.advantages === 0 && more <= 0 && this.tactics.spendsVoid(character, stakes);
    if (spent) this.theVoid.spend(character);
    const edge = this.die.edge(spent ? 1 : this.advantages, this.disadvantages + +character.isOverloaded, more);

    let passed = this.roll(dice, edge, target);
    if (!passed && this.tactics.rerolls(character, stakes)) {
      character.rerolls--;
      this.log?.reroll();
      passed = this.roll(dice, edge, target);
    }
    if (passed) this.succeed();
    else this.fail(spent, dice);
    return passed;
  }

  private roll(dice: Dice, edge: number, target: number): boolean {
    const { ability, on } = this.character;
    const passed = this.die.passes(dice, edge, ability, target, on['after-check']);
    this.log?.check(edge, target, passed);
    return passed;
  }

  private succeed(): void {
    this.character.successes++;
    this.character.on['check-passed']?.();
  }

  private fail(spent: boolean, dice: Dice): void {
    const { character } = this;
    character.failures++;
    if ((spent || this.gainsVoid) && this.theVoid.fail(character, spent, dice)) character.corrupt();
    character.on['check-failed']?.();
  }
}
