import { type Dice, type Pool, poolOf } from '../../../../sim/index.ts';
import { BOARD, BREACH, EMP, GUN, HACK, HARPOON, STEALTH, THROW } from '../terms.ts';
import type { Boarders } from './boarders.ts';
import type { CrewMember } from './crew-member.ts';
import type { Damage } from './damage.ts';
import type { SkirmishLog } from './log.ts';
import type { Module } from './module.ts';
import type { Rules } from './plan.ts';
import type { Rolls } from './rolls.ts';
import type { Ship } from './ship.ts';
import { LOCKED_OUT } from './terms.ts';

/** What the modules do in a confrontation (pp. 117-119). */
export class Stations {
  private readonly hookMinutes: Pool;
  private readonly hasCriticals: boolean;
  private readonly topDamageCondition: number;
  private readonly minesARound: number;

  constructor(
    rules: Rules,
    private readonly rolls: Rolls,
    private readonly damage: Damage,
    private readonly boarders: Boarders,
    private readonly log: SkirmishLog | undefined,
  ) {
    this.hasCriticals = rules.ship_criticals;
    this.topDamageCondition = rules.top_damage_condition;
    this.minesARound = rules.mines_per_round;
    this.hookMinutes = poolOf(rules.hook_minutes);
  }

  work(ship: Ship, operator: CrewMember, module: Module, dice: Dice): void {
    if (ship.space.distance > module.range || !module.works || module.resting > 0) return;
    if (module.use === GUN) this.fire(ship, operator, module, dice);
    else this.workOther(operator, module, dice);
  }

  /** Before hostilities, a stealth hull tries to close unnoticed. Gives whether it did. */
  sneaks(ship: Ship, dice: Dice): boolean {
    const { crew, space } = ship;
    if (ship.isStation || ship.enemy.counters('stealth')) return false;
    for (let i = 0; i < crew.length; i++) {
      const { module, away } = crew[i];
      if (module?.use !== STEALTH || !module.works || away || space.distance > module.range) continue;
      this.rolls.readyAi(ship);
      if (this.rolls.works(crew[i], module, false, dice)) return true;
    }
    return false;
  }

  layMines(ship: Ship, dice: Dice): void {
    for (let i = 0; i < ship.mines.length; i++) {
      const mines = ship.mines[i];
      mines.stock = Math.max(0, dice.roll(mines.amount));
      this.log?.laysMines(ship, mines);
    }
  }

  /** Mines go off whatever the crew can or cannot do. */
  setOffMines(ship: Ship, dice: Dice): void {
    for (let i = 0; i < ship.mines.length; i++) {
      for (let mine = 0; mine < this.minesARound; mine++) this.setOff(ship, ship.mines[i], dice);
    }
  }

  private setOff(ship: Ship, mines: Module, dice: Dice): void {
    const { enemy, space } = ship;
    if (space.over || mines.stock === 0 || !mines.works || space.distance > mines.range) return;
    mines.stock--;
    enemy.tactics.knowsOfMines = true;
    this.log?.mine(ship, mines);
    this.damage.deal(enemy, dice.roll(mines.damage), dice);
  }

  /** p. 58 */
  private fire(ship: Ship, gunner: CrewMember, gun: Module, dice: Dice): void {
    const { enemy, intricate } = ship;
    if (!this.rolls.works(gunner, gun, false, dice)) return;
    const { damage } = gun;
    const isCritical = this.hasCriticals && this.rolls.wasNatural20;
    let rolled = dice.roll(damage);
    if (isCritical) rolled += dice.roll(damage);
    const isTop = rolled === (isCritical ? 2 * damage.max : damage.max) && damage.min < damage.max;
    enemy.loseCondition(isTop ? this.topDamageCondition : 0);
    if (intricate) {
      this.log?.hits(enemy, rolled, isCritical, isTop);
      rolled = gunner.on['gun-hit']?.(enemy.crew[0], rolled) ?? rolled;
    }
    this.damage.deal(enemy, rolled, dice);
  }

  private workOther(operator: CrewMember, module: Module, dice: Dice): void {
    const { enemy } = operator.ship;
    const { use } = module;
    const isNeedless = use === STEALTH || (use === HARPOON && enemy.hooked > 0) || (use === BREACH && enemy.holed);
    if (isNeedless) return;
    if (use === THROW) this.boarders.throwOne(operator, module, dice);
    else if (use === HACK) this.hack(operator, module, dice);
    else if (this.rolls.works(operator, module, false, dice)) this.strike(enemy, module, dice);
  }

  private strike(enemy: Ship, module: Module, dice: Dice): void {
    const { use } = module;
    if (use === BOARD) enemy.beBoarded();
    else if (use === EMP) enemy.loseTurns(dice.roll(module.amount));
    else if (use === BREACH) enemy.holed = true;
    else enemy.hooked = Math.max(0, dice.roll(this.hookMinutes));
    this.log?.strikes(enemy, module);
  }

  /** The crew stay locked out for the rest of the fight. */
  private hack(hacker: CrewMember, radio: Module, dice: Dice): void {
    const { enemy } = hacker.ship;
    const target = enemy.tactics.mostNeeded();
    if (target === undefined || !this.rolls.works(hacker, radio, enemy.counters('hacking'), dice)) return;
    enemy.stop(target, LOCKED_OUT);
    this.log?.lockedOut(enemy, target);
  }
}
