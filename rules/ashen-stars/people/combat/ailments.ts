import type { Dice } from '../../../../sim/index.ts';
import { ONCE } from '../../injury.ts';
import type { Fighter, Peril, Team } from './fighter.ts';
import { DEADLY, type Harm } from './harm.ts';
import type { CombatLog } from './log.ts';
import { BERSERK, type Referee } from './referee.ts';

const OVER = -1;

/** Harm that comes with time, and its cures: exposure (pp. 80-82), venom (p. 203) and first aid (p. 73). */
export class Ailments {
  constructor(
    private readonly referee: Referee,
    private readonly harm: Harm,
    private readonly log: CombatLog | undefined,
  ) {}

  beginRound(fighter: Fighter, dice: Dice): void {
    const { peril, profile, marks } = fighter;
    const regenerates = profile.has.regenerate && marks.regenerate !== ONCE.spent;
    if (regenerates && fighter.standing && fighter.health < fighter.fullHealth) {
      marks.regenerate = ONCE.active;
      fighter.health = Math.min(fighter.fullHealth, fighter.health + this.referee.rules.regenerate_health);
      this.log?.tell(fighter, `regenerates to ${fighter.health} Health`);
    }
    if (peril && marks.exposed !== OVER) this.expose(fighter, peril, dice);
  }

  endRound(fighter: Fighter, dice: Dice): void {
    if (fighter.venom === 0) return;
    this.log?.tell(fighter, 'is eaten by venom');
    this.harm.wound(fighter, fighter.venom, DEADLY, dice);
  }

  isBurning({ plan, marks }: Fighter): boolean {
    return plan.exposure?.burns === true && marks.exposed > 0;
  }

  douse(fighter: Fighter, dice: Dice): void {
    const difficulty = this.referee.rules.base_difficulty;
    if (this.harm.passes(fighter, 'athletics', difficulty, 'put out the flames', dice)) fighter.marks.exposed = OVER;
  }

  treat(medic: Fighter, patient: Fighter, most: number): void {
    if (this.arrestVenom(medic, patient)) return;
    const { medic_heals, medic_heals_self } = this.referee.rules;
    const rate = patient === medic ? medic_heals_self : medic_heals;
    const points = Math.min(most, Math.ceil((patient.fullHealth - patient.health) / rate));
    medic.medic -= points;
    patient.health = Math.min(patient.fullHealth, patient.health + points * rate);
    this.log?.firstAid(medic, patient, points);
  }

  /** Once the fight is over, venom kills whomever no comrade treats, Berserkers drop, and nanogons finish the job. */
  conclude({ members, foes, standing }: Team): void {
    for (const member of members) {
      if (member.venom === 0 || member.dead || this.isSaved(member)) continue;
      this.log?.tell(member, 'succumbs to the venom');
      this.harm.fell(member, true);
    }
    let areDoomed = false;
    if (standing === 0) for (const foe of foes.members) areDoomed ||= foe.standing && foe.profile.stats.executes;
    for (const member of members) {
      if (areDoomed && member.down && !member.absent) this.harm.fell(member, true);
      if (member.marks.berserk >= BERSERK.wounded && member.standing) this.harm.collapse(member);
    }
  }

  private isSaved(patient: Fighter): boolean {
    for (const medic of patient.team.members) if (medic.standing && this.arrestVenom(medic, patient)) return true;
    return false;
  }

  private arrestVenom(medic: Fighter, patient: Fighter): boolean {
    const cost = this.referee.rules.antivenom_cost;
    if (patient.venom === 0 || medic === patient || medic.medic < cost) return false;
    medic.medic -= cost;
    patient.venom = 0;
    this.log?.tell(medic, `spends ${cost} Medic to arrest the venom in ${patient.name}`);
    return true;
  }

  private expose(victim: Fighter, exposure: Peril, dice: Dice): void {
    const { marks } = victim;
    const { first_round, every, breath, knocks_out } = exposure;
    const toAvoid = victim.team.plan.avoidDifficulty;
    if (marks.exposed === 0 && toAvoid !== undefined) {
      if (this.harm.passes(victim, 'athletics', toAvoid, exposure.avoiding, dice)) marks.exposed = OVER;
      if (marks.exposed === OVER) return;
    }
    const round = ++marks.exposed;
    const since = round - Math.max(first_round, knocks_out);
    if (every === 0 && since >= 0) marks.exposed = OVER;
    if (round === knocks_out) this.harm.fell(victim, false);
    if (round !== first_round && !(since > 0 && since % every === 0)) return;
    if (breath > 0 && victim.athletics > 0) {
      if ((round - first_round + 1) % breath === 0) victim.athletics--;
      this.log?.tell(victim, `holds out, with ${victim.athletics} Athletics left`);
      return;
    }
    const damage = Math.max(0, dice.roll(exposure.damageRoll));
    this.log?.tell(victim, `suffers from ${exposure.id}`);
    this.harm.wound(victim, damage, DEADLY, dice);
    if (exposure.lost_actions > 0 && victim.standing) this.stun(victim, exposure.lost_actions);
  }

  /** p. 80 */
  private stun(victim: Fighter, actions: number): void {
    const { action_cost: cost, least_lost_actions } = this.referee.rules;
    const forSale = Math.max(0, actions - least_lost_actions);
    const affordable = cost > 0 ? Math.floor(victim.athletics / cost) : actions;
    const bought = this.harm.tacticsOf(victim.team).buysBackActions ? Math.min(forSale, affordable) : 0;
    victim.athletics -= bought * cost;
    victim.lostActions += actions - bought;
    this.log?.tell(victim, `pays ${bought * cost} Athletics, and loses ${actions - bought} of ${actions} actions`);
  }
}
