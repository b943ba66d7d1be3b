import { type Dice, type Pool, poolOf } from '../../../../sim/index.ts';
import type { Fighter } from './fighter.ts';
import type { Parts } from './parts.ts';
import { type CombatPlan, TRAP } from './plan.ts';
import type { Team } from './team.ts';
import { plainDice } from './weapon.ts';

function poolIfAny(notation: string | undefined): Pool | undefined {
  return notation === undefined ? undefined : poolOf(notation);
}

/** A trigger and an obstacle, which strike the first side before round 1 (pp. 98-99). Each victim is a step. */
export class Trap {
  private sprung = false;
  private victimsLeft = 0;
  private struck = 0;
  /** The position in the list from which the next victim is sought. */
  private next = 0;
  private readonly chanceIn6: number;
  private readonly triggerDie: Pool;
  private readonly triggerDamage: Pool | undefined;
  private readonly targets: Pool | undefined;
  /** For each victim in turn, where it fades; else the one roll for all. */
  private readonly damage: readonly (Pool | undefined)[];
  private readonly stuns: Pool | undefined;
  private readonly blinds: Pool | undefined;

  constructor(
    private readonly plan: CombatPlan,
    private readonly team: Team,
    private readonly parts: Parts,
  ) {
    const { trigger, obstacle } = plan;
    const fading = obstacle?.targets === undefined ? undefined : plainDice(obstacle.damage ?? '');
    this.chanceIn6 = trigger?.chance_in_6 ?? 6;
    this.triggerDie = poolOf(plan.rules.trigger_die);
    this.triggerDamage = poolIfAny(trigger?.damage);
    this.targets = poolIfAny(obstacle?.targets);
    this.damage = fading
      ? Array.from({ length: fading.count }, (_, i) => poolOf(`${fading.count - i}d${fading.faces}`))
      : [poolIfAny(obstacle?.damage)];
    this.stuns = poolIfAny(obstacle?.stuns);
    this.blinds = poolIfAny(obstacle?.blinds);
  }

  reset(): void {
    this.sprung = false;
    this.victimsLeft = this.struck = this.next = 0;
  }

  /** Plays a step, or gives false when none is left. */
  advance(dice: Dice): boolean {
    if (!this.sprung) {
      this.spring(dice);
      return true;
    }
    const { members } = this.team;
    while (this.next < members.length && !members[this.next].standing) this.next++;
    if (this.victimsLeft <= 0 || this.next === members.length) {
      this.victimsLeft = this.struck = this.next = 0;
      return false;
    }
    this.victimsLeft--;
    this.strike(members[this.next++], this.damage[this.targets ? this.struck++ : 0], dice);
    return true;
  }

  private spring(dice: Dice): void {
    const { team, targets } = this;
    const goesOff = this.chanceIn6 === 6 || dice.roll(this.triggerDie) <= this.chanceIn6;
    this.sprung = true;
    if (goesOff && targets) this.victimsLeft = Math.min(this.damage.length, dice.roll(targets));
    else if (goesOff) this.victimsLeft = this.plan.obstacle?.blast ? team.standing : 1;
    this.parts.log?.trap(this.plan, goesOff);
    if (!goesOff || !this.triggerDamage) return;
    const first = team.members[team.line[0]];
    if (!this.dodges(first, dice)) this.parts.wounds.inflict(first, dice.roll(this.triggerDamage), first, dice);
  }

  private strike(victim: Fighter, damage: Pool | undefined, dice: Dice): void {
    const { body, wounds, log } = this.parts;
    if (this.dodges(victim, dice)) return;
    if (this.stuns) {
      victim.lostTurns = body.roundsIn(dice.roll(this.stuns));
      log?.disabled(victim, 'stunned', victim.lostTurns);
    }
    if (this.blinds) {
      victim.plight.blindTurns = body.roundsIn(dice.roll(this.blinds));
      log?.disabled(victim, 'blinded', victim.plight.blindTurns);
    }
    if (damage) wounds.inflict(victim, dice.roll(damage), victim, dice);
  }

  private dodges(victim: Fighter, dice: Dice): boolean {
    const { rules, setup } = this.plan;
    if (rules.trap_save === 'none') return false;
    const { fortune, body } = this.parts;
    const disadvantages = +setup.zero_g + +body.isOverloaded(victim.plan.load, victim.bdy);
    return fortune.resists(victim, victim.dex, TRAP, dice, disadvantages);
  }
}
