import type { Dice } from '../../../../sim/index.ts';
import { type Fighter, isHidden, isImmune } from './fighter.ts';
import type { CombatLog } from './log.ts';
import { EVEN } from './plan.ts';
import type { Blow, Weapon } from './weapon.ts';
import type { Wounds } from './wounds.ts';

/**
 * Dividing a hit's damage dice among close targets (p. 122): those beside the target whose DR the same roll reaches.
 * It holds nothing from one hit to the next.
 */
export class Spread {
  private readonly victims: Fighter[];
  private readonly shares: number[];
  private count = 0;

  constructor(
    fighters: readonly Fighter[],
    private readonly log: CombatLog | undefined,
  ) {
    this.victims = [...fighters];
    this.shares = fighters.map(() => 0);
  }

  get firstShare(): number {
    return this.shares[0];
  }

  /** Finds the victims, and gives whether there are any beside the target. */
  reaches(weapon: Weapon, blow: Blow, target: Fighter, total: number): boolean {
    const { members, line, standing } = target.team;
    this.victims[0] = target;
    this.count = 1;
    for (let i = 0; i < standing && this.count < blow.dice; i++) {
      const other = members[line[i]];
      if (other === target || other.plight.position !== target.plight.position || other.cover > target.cover) continue;
      if (total < other.defenseAgainst(weapon) || isHidden(other) || isImmune(other, weapon)) continue;
      this.victims[this.count++] = other;
    }
    return this.count > 1;
  }

  /** Deals the dice out evenly, or to each victim until that one would fall. Gives their sum. */
  roll(attacker: Fighter, weapon: Weapon, blow: Blow, dice: Dice): number {
    const { shares, victims, count } = this;
    const evenly = attacker.habits.split === EVEN;
    let sum = 0;
    for (let i = 0; i < count; i++) shares[i] = 0;
    for (let left = blow.dice, at = 0; left > 0; left--) {
      const face = dice.die(weapon.faces);
      sum += face;
      shares[at] += face;
      if (evenly) at = (at + 1) % count;
      else if (shares[at] >= victims[at].hp && at + 1 < count) at++;
    }
    this.log?.divided(attacker, sum);
    return sum;
  }

  woundOthers(attacker: Fighter, wounds: Wounds, dice: Dice): void {
    const { shares, victims } = this;
    for (let i = 1; i < this.count; i++) {
      if (shares[i] > 0 && victims[i].standing) wounds.inflict(victims[i], shares[i], attacker, dice);
    }
  }
}
