import type { Dice } from '../../../../sim/index.ts';
import type { Fighter, SidePool, Team } from './fighter.ts';
import type { CombatLog } from './log.ts';
import { BERSERK, type Referee } from './referee.ts';
import type { Tactics } from './tactics.ts';

/** What sort of damage it is: only the first kills a minor creature outright, and the last kills nobody. */
export const DEADLY = 0;
export const DISRUPTING = 1;
export const INSURESHIELDED = 2;

/** What happens to people: tests, lost Health, and going down (pp. 73, 195). */
export class Harm {
  constructor(
    private readonly referee: Referee,
    readonly tacticsOf: (team: Team) => Tactics,
    private readonly log: CombatLog | undefined,
  ) {}

  /** Any test but an attack. `to` is for the replay. */
  passes(fighter: Fighter, pool: SidePool, base: number, to: string, dice: Dice): boolean {
    const difficulty = base + this.referee.handicap(fighter);
    const spend = fighter.down ? 0 : this.tacticsOf(fighter.team).testSpend(difficulty, fighter[pool]);
    fighter[pool] -= spend;
    const roll = dice.roll(this.referee.odds.die);
    this.log?.test(fighter, to, spend, roll, difficulty);
    const passed = (fighter.on['side-test']?.(fighter, roll, difficulty) ?? roll) + spend >= difficulty;
    this.log?.tell(fighter, passed ? 'succeeds' : 'fails');
    return passed;
  }

  wound(victim: Fighter, damage: number, sort: number, dice: Dice): void {
    const { rules } = this.referee;
    const before = victim.health;
    victim.team.totals.damage += damage;
    victim.health -= damage;
    this.log?.loss(victim, damage);
    if (damage === 0) return;
    if (victim.profile.tricky || victim.marks.frenzied) this.absorb(victim, damage, sort);
    this.settle(victim, sort);
    const mustRoll = victim.standing && victim.health < rules.hurt_at && victim.marks.berserk < BERSERK.wounded;
    if (mustRoll && !victim.profile.minor) this.rollConsciousness(victim, dice);
    if (victim.team.hasTavak && before > rules.down_at && victim.health <= rules.down_at) this.enrage(victim, dice);
  }

  /** Drops or kills someone whose Health is low enough, however it got there. */
  settle(victim: Fighter, sort: number): void {
    const { rules } = this.referee;
    const { minor, stats } = victim.profile;
    const isFelled = minor && victim.health <= rules.minor_down_at;
    if (!isFelled && victim.health > rules.down_at && victim.health > rules.dead_at) return;
    if (!minor && victim.standing && victim.marks.berserk >= BERSERK.wounded) return;
    if (sort === INSURESHIELDED) victim.health = Math.max(victim.health, rules.down_at + 1, rules.dead_at + 1);
    this.fell(victim, victim.health <= rules.dead_at || (isFelled && stats.creature && sort === DEADLY));
  }

  fell(victim: Fighter, isFatal: boolean): void {
    const dies = isFatal && !victim.profile.stats.undying;
    if (victim.dead || (victim.down && !dies)) return;
    const wasStanding = victim.standing;
    if (dies && victim.canTransform) {
      victim.withdraw();
      victim.become(victim.form + 1);
      victim.team.standing++;
      this.log?.tell(victim, `is slain, and rises as ${victim.profile.form}`);
      return;
    }
    victim.withdraw();
    victim.down = true;
    victim.dead = dies;
    this.log?.fall(victim);
    if (wasStanding) victim.on['goes-down']?.();
  }

  /** A Berserker's wounds catch up with them. */
  collapse(fighter: Fighter): void {
    this.fell(fighter, fighter.marks.berserk >= BERSERK.dying);
  }

  private rollConsciousness(victim: Fighter, dice: Dice): void {
    const { injury, odds } = this.referee;
    const strain = this.tacticsOf(victim.team).strain(victim);
    const rolled = dice.roll(odds.die);
    this.log?.tell(victim, `rolls ${rolled} for Consciousness against ${injury.consciousnessDifficulty(victim)}`);
    const roll = victim.on['consciousness-roll']?.(victim, rolled) ?? rolled;
    const before = victim.health;
    const staysUp = injury.staysConsciousOn(victim, strain, roll);
    this.log?.consciousness(victim, before - victim.health);
    if (staysUp) return;
    victim.withdraw();
    victim.on['goes-down']?.();
  }

  /** Refractive Skin (p. 139), battle frenzy (p. 51) and the Berserker (p. 128). */
  private absorb(victim: Fighter, damage: number, sort: number): void {
    const { rules } = this.referee;
    const { marks } = victim;
    const { has } = victim.profile;
    if (!victim.standing) return;
    if (has['refractive-skin'] && sort === DISRUPTING && victim.athletics > 0) {
      const turned = Math.min(damage, victim.athletics);
      victim.athletics -= turned;
      victim.health += turned;
      this.log?.tell(victim, `turns ${turned} Athletics into Health with Refractive Skin`);
    }
    if (marks.frenzied && victim.health >= rules.hurt_at) {
      victim.health = Math.max(victim.health, Math.min(victim.fullHealth, victim.health + rules.frenzy_health));
      this.log?.tell(victim, `shrugs it off in a frenzy, back to ${victim.health} Health`);
    }
    if (!has.berserker) return;
    const before = victim.scuffling;
    if (damage >= rules.berserk_blow) victim.scuffling += damage;
    const { health } = victim;
    const isDying = health <= rules.dead_at && sort !== INSURESHIELDED;
    const stage = isDying
      ? BERSERK.dying
      : health <= rules.down_at
        ? BERSERK.wounded
        : health <= rules.hurt_at
          ? BERSERK.hurt
          : 0;
    while (marks.berserk < stage)
      victim.scuffling += rules.berserk_points * (++marks.berserk === BERSERK.dying ? rules.berserk_dying_factor : 1);
    if (victim.scuffling > before)
      this.log?.tell(victim, `goes berserk, gaining ${victim.scuffling - before} Scuffling`);
  }

  /** p. 51: a tavak who sees a comrade seriously wounded must resist battle frenzy. */
  private enrage(comrade: Fighter, dice: Dice): void {
    const { team } = comrade;
    const { rules } = this.referee;
    const difficulty = rules.base_difficulty + rules.frenzy_step * team.wounded++;
    for (const member of team.members) {
      if (member === comrade || !member.standing || !member.profile.tavak || member.marks.frenzied) continue;
      member.marks.frenzied = !this.passes(member, 'composure', difficulty, 'resist battle frenzy', dice);
    }
  }
}
