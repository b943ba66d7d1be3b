import { type Dice, type Pool, poolOf } from '../../../../sim/index.ts';
import { ONCE } from '../../injury.ts';
import type { Fighter } from './fighter.ts';
import { DEADLY, DISRUPTING, type Harm, INSURESHIELDED } from './harm.ts';
import type { CombatLog } from './log.ts';
import { LETHAL, NLD, SCUFFLE } from './plan.ts';
import type { Referee } from './referee.ts';
import type { Tactics } from './tactics.ts';

/** Blows, shots and grenades (pp. 72-77, 142-144). */
export class Attacks {
  private readonly arcRoll: Pool;
  private readonly avengerRoll: Pool;

  constructor(
    private readonly referee: Referee,
    private readonly harm: Harm,
    private readonly log: CombatLog | undefined,
  ) {
    this.arcRoll = poolOf(referee.rules.arc_roll);
    this.avengerRoll = poolOf(referee.rules.avenger_roll);
  }

  attack(attacker: Fighter, target: Fighter, chosen: number, tactics: Tactics, dice: Dice): void {
    const { referee } = this;
    const way = chosen === NLD && attacker.marks.frenzied ? LETHAL : chosen;
    if (way === LETHAL) attacker.shooting -= tactics.switchCost(attacker);
    if (way !== SCUFFLE) attacker.isSetToKill = way === LETHAL;
    const difficulty = this.difficulty(attacker, target, way);
    const pool = way === SCUFFLE ? attacker.scuffling : attacker.shooting;
    const spend = tactics.spend(attacker, target, way, difficulty - referee.bonus(attacker, way), pool);
    if (way === SCUFFLE) attacker.scuffling -= spend;
    else attacker.shooting -= spend;
    const margin = this.rollToHit(attacker, target, way, spend, difficulty, dice);
    if (margin >= 0) this.land(attacker, target, way, margin, 0, dice);
    else if (attacker.marks.frenzied && margin + referee.rules.frenzy_near_miss >= 0)
      this.goWild(attacker, target, way, dice);
    else if (attacker.marks.attacks > 0 && pool > spend) attacker.marks.misses++;
  }

  /** p. 143: an Athletics test against Hit Threshold, and everyone near the target must dodge. */
  throwGrenade(thrower: Fighter, target: Fighter, dice: Dice): void {
    const { harm } = this;
    const { members, plan } = target.team;
    thrower.grenades--;
    this.log?.tell(thrower, `throws a grenade at ${target.name}`);
    if (!harm.passes(thrower, 'athletics', this.referee.hitThreshold(target, false), 'land it', dice)) return;
    for (const foe of members) {
      if (!foe.standing || (foe !== target && plan.blast < 0) || foe.profile.stats.nld === 'machine') continue;
      if (foe === target || !harm.passes(foe, 'athletics', plan.blast, 'dodge the blast', dice))
        this.nullify(thrower, foe);
    }
  }

  private difficulty(attacker: Fighter, target: Fighter, way: number): number {
    const difficulty = this.referee.difficulty(attacker, target, way);
    return attacker.on['before-strike']?.(target, difficulty, way) ?? difficulty;
  }

  /** Gives the margin. */
  private rollToHit(
    attacker: Fighter,
    target: Fighter,
    way: number,
    spend: number,
    difficulty: number,
    dice: Dice,
  ): number {
    const { referee } = this;
    const rolled = dice.roll(referee.odds.die);
    this.log?.attack(attacker, target, way, spend, rolled);
    const roll = attacker.on['after-strike']?.(target, rolled, way, spend) ?? rolled;
    const result = roll + spend + referee.bonus(attacker, way);
    this.log?.verdict(result, difficulty);
    if (way === SCUFFLE) {
      if (target.profile.tricky && target.profile.has.slickskin) target.scuffling += spend;
    } else if (attacker.profile.tricky && attacker.profile.has.handgun) attacker.marks.handgunShown = true;
    return result - difficulty;
  }

  private land(attacker: Fighter, target: Fighter, way: number, margin: number, extra: number, dice: Dice): void {
    const { profile } = attacker;
    const isDisruption = way === SCUFFLE ? profile.nullingBlows : profile.disruptor;
    if (way === SCUFFLE && profile.fritz && target.profile.has.deflector && !target.marks.fritzed) {
      target.marks.fritzed = true;
      this.log?.tell(target, 'loses the deflector');
    }
    if (isDisruption) this.disrupt(attacker, target, way, margin, dice);
    else this.injure(attacker, target, way, margin, extra, dice);
  }

  private disrupt(attacker: Fighter, target: Fighter, way: number, margin: number, dice: Dice): void {
    const { tricky, has, stats } = target.profile;
    if (tricky && (stats.nld === 'machine' || stats.nld === 'dermoid')) {
      if (stats.nld === 'dermoid' || margin >= this.referee.rules.machine_margin) this.harm.fell(target, true);
      else this.log?.tell(target, 'is unaffected');
      return;
    }
    const hasAccessories = attacker.profile.tricky && way !== SCUFFLE;
    if (way === LETHAL && !(tricky && has['frequency-transducer'])) {
      this.injure(attacker, target, way, margin, 0, dice);
      if (hasAccessories) this.followLethal(attacker, target, dice);
    } else if (this.nullify(attacker, target)) {
      if (hasAccessories && target.standing) this.followNld(attacker, target);
    } else if (hasAccessories && attacker.profile.has['crick-cracker'] && target.poppers > 0) {
      target.poppers = 0;
      this.log?.tell(target, 'loses every other popper to the crick-cracker');
    }
  }

  /** p. 76. Says whether the hit took effect. */
  private nullify(attacker: Fighter, target: Fighter): boolean {
    const { tricky, stats } = target.profile;
    if (target.poppers > 0) {
      target.poppers--;
      this.log?.tell(target, 'burns out a popper');
      return false;
    }
    if (tricky && stats.nld !== 'nulls') {
      if (stats.nld === 'dermoid') this.harm.fell(target, true);
      else if (stats.nld === 'refreshes') target.health = target.fullHealth;
      if (!target.dead) this.log?.tell(target, `ignores the blast, and has ${target.health} Health`);
      return false;
    }
    const drops = target.nullsLeft === 1;
    if (this.referee.rules.nld_hits > 2 && target.nulled && !drops) target.marks.nulledAgain++;
    target.nulled = true;
    this.log?.tell(target, 'is nulled');
    target.on['is-nulled']?.(attacker);
    if (drops) this.harm.fell(target, false);
    return true;
  }

  private injure(attacker: Fighter, target: Fighter, way: number, margin: number, extra: number, dice: Dice): void {
    const { rules } = this.referee;
    const { form, health } = target;
    this.dealDamage(attacker, target, way, margin, extra, dice);
    if (way !== SCUFFLE || target.form !== form) return;
    if (rules.free_blow && health > rules.hurt_at && target.health <= rules.hurt_at && !target.dead) {
      this.log?.tell(attacker, 'gets in a free blow');
      this.dealDamage(attacker, target, way, margin, extra, dice);
    }
    if (attacker.profile.tricky) {
      const { venom, sickens } = attacker.profile.stats;
      target.venom = Math.max(target.venom, venom);
      target.marks.sick ||= sickens;
      if (venom > 0 || sickens) this.log?.tell(target, 'is poisoned');
    }
    if (target.down && target.profile.has['autonomic-avenger'] && attacker.standing)
      this.avenge(target, attacker, dice);
  }

  private dealDamage(attacker: Fighter, target: Fighter, way: number, margin: number, extra: number, dice: Dice): void {
    const { referee } = this;
    const { profile, marks } = attacker;
    const rolled = dice.roll(referee.damageDie) + referee.damageModifier(attacker, way) + extra;
    this.log?.damageRoll(attacker, rolled);
    const dealt = attacker.on['deals-damage']?.(target, rolled, way, margin) ?? rolled;
    let damage = Math.max(referee.rules.min_damage, dealt - referee.armor(attacker, target, way));
    let sort = DEADLY;
    if (way === SCUFFLE) {
      if ((marks.softened || (profile.tricky && profile.has.insureshield)) && !marks.frenzied) sort = INSURESHIELDED;
      if (
        target.profile.tricky &&
        target.profile.has['keratinized-epidermis'] &&
        target.marks.keratin === ONCE.ready &&
        damage > 0
      ) {
        target.marks.keratin = ONCE.active;
        damage = 0;
      }
    } else if (profile.disruptor) {
      sort = DISRUPTING;
      damage = Math.min(damage, target.profile.disruptionCap);
    }
    this.harm.wound(target, target.on['takes-damage']?.(attacker, damage, way) ?? damage, sort, dice);
  }

  /** p. 144: one accessory works on each shot. This takes the strongest that would do something. */
  private followNld({ profile: { has } }: Fighter, target: Fighter): void {
    const { marks, profile } = target;
    if (has.aversionizer && !profile.stats.creature) {
      target.withdraw();
      this.log?.tell(target, 'is aversionized, and will fight no more');
    } else if (has['distractor-beam'] && !marks.distracted && profile.range > 0) {
      marks.distracted = true;
      this.log?.tell(target, 'is distracted');
    } else if (has['serenitizer-archer'] && !marks.disarmed && profile.disruptor) {
      marks.disarmed = true;
      this.log?.tell(target, 'can no longer shoot to kill');
    } else if (has['serenitizer-sensei'] && !marks.softened) {
      marks.softened = true;
      this.log?.tell(target, 'can no longer Scuffle to kill');
    } else if (has.beaconator) this.beacon(target);
  }

  private followLethal(attacker: Fighter, target: Fighter, dice: Dice): void {
    const { has } = attacker.profile;
    const neighbour = has['arc-zapper'] ? target.team.nearestTo(target) : undefined;
    if (neighbour?.profile.nullable) {
      const leaps = (dice.roll(this.arcRoll) & 1) === 1;
      this.log?.tell(attacker, leaps ? `sends an arc on to ${neighbour.name}` : 'sends no arc');
      if (leaps) this.nullify(attacker, neighbour);
    } else if (has.beaconator && target.standing) this.beacon(target);
  }

  private beacon(target: Fighter): void {
    if (!target.marks.beaconed) this.log?.tell(target, 'is marked by the beaconator');
    target.marks.beaconed = true;
  }

  /** p. 51: in a frenzy a near miss hits whoever is nearest. In a scuffle that is a comrade, if there is one. */
  private goWild(attacker: Fighter, target: Fighter, way: number, dice: Dice): void {
    const comrade = way === SCUFFLE ? attacker.team.nearestTo(attacker) : undefined;
    const victim = comrade ?? target.team.nearestTo(target);
    if (!victim) return;
    this.log?.tell(attacker, `hits ${victim.name} instead`);
    this.land(attacker, victim, way, 0, 0, dice);
  }

  /** p. 127: the Avenger's own points go first, and the last blow takes all that are left. */
  private avenge(avenger: Fighter, foe: Fighter, dice: Dice): void {
    const { rules, odds } = this.referee;
    let blows = dice.roll(this.avengerRoll) === this.avengerRoll.max ? rules.avenger_blows : 1;
    this.log?.tell(
      avenger,
      `lashes out ${['once', 'twice'][blows - 1] ?? `${blows} times`} with the Autonomic Avenger`,
    );
    for (let lent = rules.avenger_points; blows > 0 && foe.standing; blows--) {
      const difficulty = this.difficulty(avenger, foe, SCUFFLE);
      const toBeSure = odds.spendFor(difficulty - avenger.edge.boost, odds.die.min, lent + avenger.scuffling);
      const spend = blows === 1 ? Math.max(lent, toBeSure) : toBeSure;
      avenger.scuffling -= Math.max(0, spend - lent);
      lent = Math.max(0, lent - spend);
      const margin = this.rollToHit(avenger, foe, SCUFFLE, spend, difficulty, dice);
      if (margin >= 0) this.land(avenger, foe, SCUFFLE, margin, rules.avenger_damage, dice);
    }
  }
}
