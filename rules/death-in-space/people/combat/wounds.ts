import { type Dice, type Pool, poolOf } from '../../../../sim/index.ts';
import { PassOrFail } from '../../checks.ts';
import { type Fighter, NOBODY } from './fighter.ts';
import type { Fortune } from './fortune.ts';
import type { CombatLog } from './log.ts';
import { type CombatPlan, type CombatRules, DEATH, NO_COVER, SWALLOW } from './plan.ts';
import type { Team } from './team.ts';

const hasMorale = (member: Fighter): boolean => member.ml !== undefined;

/** Losing hit points, going down, dying (p. 54) and morale (p. 53). */
export class Wounds {
  private readonly rules: CombatRules;
  private readonly moraleDie: Pool;
  private readonly moraleRoll: PassOrFail;
  private readonly anyoneFlees: boolean;
  private readonly rollsOnce: boolean;
  private readonly vacuum: boolean;

  constructor(
    { rules, setup }: CombatPlan,
    private readonly fortune: Fortune,
    private readonly log: CombatLog | undefined,
  ) {
    this.rules = rules;
    this.moraleDie = poolOf(rules.morale_die);
    this.moraleRoll = new PassOrFail(this.moraleDie);
    this.anyoneFlees = rules.morale !== 'none';
    this.rollsOnce = rules.morale === 'group';
    this.vacuum = setup.vacuum;
  }

  inflict(victim: Fighter, dealt: number, by: Fighter, dice: Dice): void {
    const damage = victim.on.wounded?.(by, dealt) ?? dealt;
    if (damage <= 0) {
      this.log?.unhurt(victim);
      return;
    }
    const { team } = victim;
    const felt = this.felt(victim, damage);
    const lost = Math.min(victim.hp, felt);
    victim.hp -= lost;
    team.damage += lost;
    this.log?.wound(victim, felt);
    if (this.vacuum) this.puncture(victim);
    if (victim.hp === 0) victim.on['going-down']?.(by);
    if (victim.hp === 0) this.fall(victim, dice);
    else if (team.size === 1) this.shakeLoner(victim, dice);
    else if (team.marked !== victim.at) team.unmark();
  }

  /** What so much damage costs this victim (p. 39). */
  felt(victim: Fighter, damage: number): number {
    return victim.heightenedPain && damage > 0 ? damage + this.rules.pain_damage : damage;
  }

  /** Out of the fight without a death check, as from lack of air or inside a creature. */
  putDown(victim: Fighter, dice: Dice): void {
    const { team } = victim;
    victim.standing = false;
    victim.down = true;
    team.down++;
    team.lastFled = false;
    this.leave(victim);
    team.regroup();

    const isHalf = !team.moraleTested && 100 * team.down >= this.rules.morale_at * team.size;
    if (isHalf) team.moraleTested = true;
    if (isHalf || victim.plan.leader) this.testMorale(team, dice);
  }

  private fall(victim: Fighter, dice: Dice): void {
    this.fortune.faceDeath(victim, this.rules.death_modifier, DEATH, dice);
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

  /** A shield stops covering the next member once its bearer is gone. */
  private leave({ plan, team, at }: Fighter): void {
    if (!plan.shield) return;
    const covered = team.members[at + 1];
    if (covered?.plan.cover === 'none') covered.cover = NO_COVER;
  }

  private shakeLoner({ team, hp, maxHp }: Fighter, dice: Dice): void {
    if (team.moraleTested || 100 * (maxHp - hp) < this.rules.morale_at * maxHp) return;
    team.moraleTested = true;
    this.testMorale(team, dice);
  }

  private testMorale(team: Team, dice: Dice): void {
    if (!this.anyoneFlees) return;
    const shared = this.rollsOnce && team.has(hasMorale) ? dice.roll(this.moraleDie) : undefined;
    for (let i = 0; i < team.standing; i++) {
      const member = team.members[team.line[i]];
      if (member.ml === undefined) continue;
      const flees = this.breaks(member, member.ml, shared, dice);
      this.log?.morale(member, flees);
      if (!flees) continue;
      member.standing = false;
      team.routed = team.lastFled = true;
      this.leave(member);
    }
    if (team.lastFled) team.regroup();
  }

  private breaks({ on }: Fighter, ml: number, shared: number | undefined, dice: Dice): boolean {
    if (shared === undefined && !on.morale) return this.moraleRoll.reaches(ml + 1, dice);
    const rolled = shared ?? dice.roll(this.moraleDie);
    return (on.morale?.(undefined, rolled) ?? rolled) > ml;
  }
}
