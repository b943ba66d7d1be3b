import { type Dice, type Pool, poolOf } from '../../../../sim/index.ts';
import { type Fighter, NOBODY } from './fighter.ts';
import type { Fortune } from './fortune.ts';
import type { CombatLog } from './log.ts';
import { type CombatPlan, type CombatRules, DEATH, NO_COVER, SWALLOW } from './plan.ts';
import type { Team } from './team.ts';

const hasMorale = (member: Fighter): boolean => member.ml !== undefined;

/** Losing hit points, going down, dying (p. 54) and morale (p. 53). */
export class Wounds {
  private readonly rules: CombatRules;
  private readonly painDamage: number;
  private readonly deathModifier: number;
  private readonly moraleAt: number;
  private readonly moraleDie: Pool;
  private readonly anyoneFlees: boolean;
  private readonly rollsOnce: boolean;
  private readonly vacuum: boolean;

  constructor(
    { rules, setup }: CombatPlan,
    private readonly fortune: Fortune,
    private readonly intricate: boolean,
    private readonly log: CombatLog | undefined,
  ) {
    this.rules = rules;
    this.painDamage = rules.pain_damage;
    this.deathModifier = rules.death_modifier;
    this.moraleAt = rules.morale_at;
    this.moraleDie = poolOf(rules.morale_die);
    this.anyoneFlees = rules.morale !== 'none';
    this.rollsOnce = rules.morale === 'group';
    this.vacuum = setup.vacuum;
  }

  inflict(victim: Fighter, dealt: number, by: Fighter, dice: Dice): void {
    const { intricate } = this;
    const damage = intricate ? (victim.on.wounded?.(by, dealt) ?? dealt) : dealt;
    if (damage <= 0) {
      this.log?.unhurt(victim);
      return;
    }
    const { team } = victim;
    const felt = this.felt(victim, damage);
    const lost = Math.min(victim.hp, felt);
    victim.hp -= lost;
    team.damage += lost;
    if (intricate) this.afterWound(victim, felt, by);
    if (victim.hp === 0) this.fall(victim, dice);
    else if (team.size === 1) this.shakeLoner(victim, dice);
    else if (team.marked !== victim.at) team.unmark();
  }

  /** What so much damage costs this victim (p. 39). */
  felt(victim: Fighter, damage: number): number {
    return victim.heightenedPain && damage > 0 ? damage + this.painDamage : damage;
  }

  /** Out of the fight without a death check, as from lack of air or inside a creature. */
  putDown(victim: Fighter, dice: Dice): void {
    const { team } = victim;
    if (victim.standing) this.leave(victim);
    else this.uncover(victim);
    victim.down = true;
    team.down++;
    team.lastFled = false;

    const isHalf = !team.moraleTested && 100 * team.down >= this.moraleAt * team.size;
    if (isHalf) team.moraleTested = true;
    if (isHalf || victim.leader) this.testMorale(team, dice);
  }

  private afterWound(victim: Fighter, felt: number, by: Fighter): void {
    this.log?.wound(victim, felt);
    if (this.vacuum) this.puncture(victim);
    if (victim.hp === 0) victim.on['going-down']?.(by);
  }

  private fall(victim: Fighter, dice: Dice): void {
    this.fortune.faceDeath(victim, this.deathModifier, DEATH, dice);
    if (victim.special === SWALLOW) this.freeSwallowed(victim);
    this.putDown(victim, dice);
  }

  private puncture(victim: Fighter): void {
    const { plight, plan, team } = victim;
    if (!victim.inSuit || !plan.breathes) return;
    const lost = Math.min(plight.oxygen, this.rules.oxygen_per_wound);
    plight.oxygen -= lost;
    team.tally.oxygenLost += lost;
    this.log?.leak(victim);
  }

  private freeSwallowed(creature: Fighter): void {
    const { foes } = creature.team;
    for (let i = 0; i < foes.members.length; i++) {
      const victim = foes.members[i];
      if (victim.plight.swallowedBy !== creature.at) continue;
      victim.plight.swallowedBy = NOBODY;
      victim.plight.digestion = 0;
      victim.standing = true;
      this.log?.freed(victim);
    }
    foes.regroup();
  }

  private leave(member: Fighter): void {
    member.team.remove(member);
    if (this.intricate) this.uncover(member);
  }

  /** A shield stops covering the next member once its bearer is gone. */
  private uncover({ plan, team, at }: Fighter): void {
    if (!plan.shield || at + 1 === team.members.length) return;
    const covered = team.members[at + 1];
    if (covered.plan.cover === 'none') covered.cover = NO_COVER;
  }

  private shakeLoner({ team, hp, maxHp }: Fighter, dice: Dice): void {
    if (team.moraleTested || 100 * (maxHp - hp) < this.moraleAt * maxHp) return;
    team.moraleTested = true;
    this.testMorale(team, dice);
  }

  private testMorale(team: Team, dice: Dice): void {
    if (!this.anyoneFlees) return;
    const shared = this.rollsOnce && team.has(hasMorale) ? dice.roll(this.moraleDie) : undefined;
    for (let i = 0; i < team.members.length; i++) {
      const member = team.members[i];
      if (member.ml === undefined || !member.standing) continue;
      const flees = this.breaks(member, member.ml, shared, dice);
      this.log?.morale(member, flees);
      if (!flees) continue;
      team.routed = team.lastFled = true;
      this.leave(member);
    }
  }

  private breaks({ on }: Fighter, ml: number, shared: number | undefined, dice: Dice): boolean {
    if (shared === undefined && !on.morale) return dice.reaches(this.moraleDie, ml + 1);
    const rolled = shared ?? dice.roll(this.moraleDie);
    return (on.morale?.(undefined, rolled) ?? rolled) > ml;
  }
}
