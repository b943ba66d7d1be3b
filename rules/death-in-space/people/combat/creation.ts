import { type Dice, type Pool, poolOf } from '../../../../sim/index.ts';
import type { Fighter } from './fighter.ts';
import type { Parts } from './parts.ts';
import { BONUSES, type CombatRules } from './plan.ts';

const [, EXTRA_HP, EVA_SUIT, PISTOL, GUARD_ANIMAL, COMPANION] = BONUSES.keys();
const NO_BONUS = -1;

/** Rolling a character (pp. 12, 19, 22). The two followers that a bonus may bring stand right after their owner. */
export class Creation {
  private readonly ability: Pool;
  private readonly hitPoints: Pool;
  private readonly bonus: Pool;
  /** Positions in `BONUSES`, by that roll less 1. */
  private readonly bonuses: readonly number[];
  private readonly followerHp: readonly Pool[];

  constructor(
    private readonly rules: CombatRules,
    private readonly parts: Parts,
  ) {
    this.ability = poolOf(rules.ability_roll);
    this.hitPoints = poolOf(rules.hp_roll);
    this.bonus = poolOf(rules.starting_bonus_die);
    this.bonuses = rules.starting_bonuses.map((bonus) => BONUSES.indexOf(bonus));
    this.followerHp = [poolOf(rules.guard_animal_hp), poolOf(rules.companion_hp)];
  }

  /** Forgets what the last trial rolled. */
  clear(fighter: Fighter): void {
    const { plan } = fighter;
    fighter.bdy = fighter.dex = fighter.svy = fighter.tec = 0;
    fighter.maxHp = plan.maxHp;
    fighter.dr = plan.dr;
    fighter.lacksWeapon = plan.weapon === undefined;
    fighter.hasBonusSuit = false;
    fighter.threat = 0;
  }

  roll(fighter: Fighter, dice: Dice): void {
    const { rules } = this;
    fighter.hp = fighter.maxHp = Math.max(1, dice.roll(this.hitPoints));
    fighter.bdy = dice.roll(this.ability);
    fighter.dex = dice.roll(this.ability);
    fighter.svy = dice.roll(this.ability);
    fighter.tec = dice.roll(this.ability);
    fighter.dr = rules.base_dr + fighter.dex;
    this.parts.log?.rolled(fighter);
    if (rules.starting_bonus && fighter.bdy + fighter.dex + fighter.svy + fighter.tec < rules.starting_bonus_below)
      this.grantBonus(fighter, dice);
    this.parts.tactics.sizeUp(fighter);
  }

  private grantBonus(fighter: Fighter, dice: Dice): void {
    const { rolled } = fighter.plan;
    const row = dice.roll(this.bonus) - 1;
    const bonus = row >= 0 && row < this.bonuses.length ? this.bonuses[row] : NO_BONUS;
    this.parts.log?.bonus(fighter, bonus);
    if (bonus === EXTRA_HP) fighter.hp = fighter.maxHp += this.rules.bonus_hp;
    else if (bonus === EVA_SUIT) fighter.hasBonusSuit = rolled?.suit !== undefined;
    else if (bonus === GUARD_ANIMAL || bonus === COMPANION) this.bring(fighter, bonus - GUARD_ANIMAL, dice);
    else if (bonus === PISTOL && fighter.lacksWeapon) {
      fighter.lacksWeapon = false;
      fighter.shots = fighter.weapon.uses;
      fighter.condition = fighter.weapon.condition;
    }
  }

  private bring({ team, at }: Fighter, which: number, dice: Dice): void {
    const follower = team.members[at + 1 + which];
    follower.hp = follower.maxHp = Math.max(1, dice.roll(this.followerHp[which]));
    follower.absent = false;
    follower.standing = true;
    team.muster();
    this.parts.tactics.sizeUp(follower);
    this.parts.log?.joins(follower);
  }
}
