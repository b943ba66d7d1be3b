import type { Dice } from '../../../../sim/index.ts';
import { Attacks, BACKFIRED, SETTLED } from './attacks.ts';
import { type Fighter, NOBODY } from './fighter.ts';
import { isHidden } from './ground.ts';
import type { Parts } from './parts.ts';
import { type CombatPlan, FULL_COVER, HIVE, NO_SPECIAL, PARTIAL_COVER, STEAL_MEMORY, SWALLOW, SWARM } from './plan.ts';
import type { Weapon } from './weapon.ts';

const isDucking = (foe: Fighter): boolean => foe.plight.ducking;

function idOf(fighter: Fighter): number {
  return fighter.team.firstId + fighter.at;
}

/** One member's turn: an action and a move (p. 52). Each attack in it is a step of its own. */
export class Turn {
  /** Who acts and who will choose the next to act, by their numbers among all fighters. */
  private actor = 0;
  private chooser = 0;
  private attacksLeft = 0;
  /** An attack out of turn that comes next: a counterattack, or one that a feedback loop undid. */
  private owedBy = NOBODY;
  private owedTo = 0;
  private owedBare = false;
  private owedIsCounter = false;
  private readonly attacks: Attacks;

  constructor(
    plan: CombatPlan,
    private readonly fighters: readonly Fighter[],
    private readonly parts: Parts,
  ) {
    this.attacks = new Attacks(plan, parts);
  }

  get unfinished(): boolean {
    return this.attacksLeft > 0 || this.owedBy !== NOBODY;
  }

  reset(): void {
    this.actor = this.chooser = this.attacksLeft = this.parts.ground.stride = 0;
    this.settleDebt();
  }

  begin(fighter: Fighter, dice: Dice): void {
    const { ground, tactics } = this.parts;
    this.actor = this.chooser = idOf(fighter);
    dice.turn(this.actor);
    ground.startTurn();
    fighter.plight.ducking = false;
    fighter.on['turn-start']?.();
    if (this.isOccupied(fighter, dice)) return;

    const weapon = fighter.inHand;
    if (!weapon.melee) ground.fallBack(fighter);
    if (tactics.reloads(fighter, weapon)) this.reload(fighter);
    else {
      this.attacksLeft = fighter.special === NO_SPECIAL ? fighter.plan.attacks : this.attacksOf(fighter);
      this.attack(fighter, weapon, dice);
    }
  }

  carryOn(dice: Dice): void {
    if (this.owedBy !== NOBODY) {
      this.payDebt(dice);
      return;
    }
    const fighter = this.fighters[this.actor];
    const weapon = fighter.inHand;
    if (fighter.standing && !fighter.awaitsReload(weapon)) this.attack(fighter, weapon, dice);
    else this.attacksLeft = 0;
  }

  /** Ends the turn, and gives the one who chooses who acts next. */
  end(): Fighter {
    const { fighters } = this;
    const { plight, special, team } = fighters[this.actor];
    const chooser = fighters[this.chooser];
    if (plight.blindTurns > 0) plight.blindTurns--;
    if (special === HIVE || special === SWARM) {
      for (let i = 0; i < team.foes.members.length; i++) team.foes.members[i].plight.bitten = false;
    }
    this.actor = this.chooser = this.parts.ground.stride = 0;
    return chooser;
  }

  /** Plays all that comes before attacking, and gives whether that took the action. */
  private isOccupied(fighter: Fighter, dice: Dice): boolean {
    const { gifts, specials, log } = this.parts;
    const { plight } = fighter;
    const isMutant = fighter.plan.mutations.length > 0;
    if (isMutant) {
      if (plight.damperTurns > 0) plight.damperTurns--;
      if (plight.membraneTurns > 0) plight.membraneTurns--;
    }
    if (fighter.special === SWALLOW) {
      specials.digest(fighter, dice);
      if (fighter.team.foes.standing === 0) return true;
    }
    if (fighter.lostTurns > 0) {
      fighter.lostTurns--;
      log?.lostTurn(fighter);
      return true;
    }
    if (isMutant) gifts.guard(fighter);
    if ((isMutant || plight.injections > 0) && gifts.heals(fighter, dice)) {
      this.duck(fighter);
      return true;
    }
    if (fighter.cover === FULL_COVER) {
      log?.hide(fighter);
      return true;
    }
    return fighter.special !== NO_SPECIAL && this.usesSpecial(fighter, dice);
  }

  private usesSpecial(creature: Fighter, dice: Dice): boolean {
    const { specials, tactics } = this.parts;
    if (creature.special === SWALLOW) return specials.swallows(creature, dice);
    if (creature.special !== STEAL_MEMORY) return false;
    const victim = tactics.memoryToSteal(creature);
    if (victim) specials.stealMemory(creature, victim, dice);
    return victim !== undefined;
  }

  /** A swarm attacks everyone, and a hive no one twice (pp. 94, 96). */
  private attacksOf({ special, plan, team }: Fighter): number {
    if (special === SWARM) return team.foes.standing;
    return special === HIVE ? Math.min(plan.attacks, team.foes.standing) : plan.attacks;
  }

  private attack(fighter: Fighter, weapon: Weapon, dice: Dice): void {
    const { ground } = this.parts;
    const target = ground.aim(fighter, weapon, dice);
    if (target === undefined) {
      this.makeDo(fighter, weapon, dice);
      return;
    }
    this.attacksLeft--;
    if (weapon.melee) ground.engage(fighter, target);
    if (fighter.special === HIVE || fighter.special === SWARM) target.plight.bitten = true;
    this.attacks.use(fighter, weapon);
    this.strike(fighter, weapon, target, false, dice);
  }

  /** With nobody to attack, one closes in, waits for a head to show, or goes round the cover bare-handed. */
  private makeDo(fighter: Fighter, weapon: Weapon, dice: Dice): void {
    const { ground, tactics, log } = this.parts;
    if (!weapon.melee && !fighter.team.foes.has(isDucking)) {
      this.attack(fighter, fighter.bare, dice);
      return;
    }
    this.attacksLeft = 0;
    if (weapon.melee) ground.closeIn(fighter);
    else if (tactics.topsUp(fighter, weapon)) this.reload(fighter);
    else log?.noTarget(fighter);
  }

  private strike(attacker: Fighter, weapon: Weapon, target: Fighter, isCounter: boolean, dice: Dice): void {
    const outcome = this.attacks.make(attacker, weapon, target, !isCounter, dice);
    if (outcome === SETTLED) return;
    if (outcome === BACKFIRED) this.backfire(attacker, target);
    else this.owe(attacker, weapon, target, isCounter);
  }

  /** A risky miss gives the target a counterattack and the choice of who acts next (p. 53). */
  private backfire(attacker: Fighter, target: Fighter): void {
    const weapon = target.inHand;
    const isReady = target.standing && target.lostTurns === 0 && !target.awaitsReload(weapon) && !isHidden(target);
    this.chooser = idOf(target);
    if (!isReady || !this.parts.ground.allows(target, weapon, attacker, 0)) return;
    this.attacks.use(target, weapon);
    this.parts.log?.counter(target);
    this.owe(target, weapon, attacker, true);
  }

  private owe(attacker: Fighter, weapon: Weapon, target: Fighter, isCounter: boolean): void {
    this.owedBy = idOf(attacker);
    this.owedTo = idOf(target);
    this.owedBare = weapon === attacker.bare;
    this.owedIsCounter = isCounter;
  }

  private payDebt(dice: Dice): void {
    const attacker = this.fighters[this.owedBy];
    const target = this.fighters[this.owedTo];
    const weapon = this.owedBare ? attacker.bare : attacker.weapon;
    const isCounter = this.owedIsCounter;
    this.settleDebt();
    this.strike(attacker, weapon, target, isCounter, dice);
  }

  private settleDebt(): void {
    this.owedBy = NOBODY;
    this.owedTo = 0;
    this.owedBare = this.owedIsCounter = false;
  }

  private reload(fighter: Fighter): void {
    fighter.takeClip();
    fighter.team.tally.reloads++;
    this.parts.log?.reload(fighter);
    fighter.on.reload?.();
    this.duck(fighter);
  }

  private duck(fighter: Fighter): void {
    if (fighter.cover !== PARTIAL_COVER || !fighter.habits.duck || fighter.plan.cover !== 'partial') return;
    fighter.plight.ducking = true;
    this.parts.log?.hide(fighter);
  }
}
