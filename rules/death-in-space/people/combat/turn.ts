import type { Dice } from '../../../../sim/index.ts';
import { Attacks, BACKFIRED, SETTLED } from './attacks.ts';
import { type Fighter, isHidden, NOBODY } from './fighter.ts';
import type { Parts } from './parts.ts';
import { type CombatPlan, HIVE, SWARM } from './plan.ts';
import { Prelude } from './prelude.ts';
import type { Tactics } from './tactics.ts';
import type { Weapon } from './weapon.ts';

const isDucking = (foe: Fighter): boolean => foe.plight.ducking;

/** One member's turn: an action and a move (p. 52). Each attack in it is a step of its own. */
export class Turn {
  /** Who acts and, if it is someone else, who will choose the next to act, by their numbers among all fighters. */
  private actorId = 0;
  private chooser = NOBODY;
  private attacksLeft = 0;
  /** An attack out of turn that comes next: a counterattack, or one that a feedback loop undid. */
  private owedBy = NOBODY;
  private owedTo = 0;
  private owedBare = false;
  private owedIsCounter = false;
  private readonly attacks: Attacks;
  private readonly prelude: Prelude;
  private readonly tactics: Tactics;
  private readonly intricate: boolean;

  constructor(
    plan: CombatPlan,
    private readonly fighters: readonly Fighter[],
    private readonly parts: Parts,
  ) {
    this.attacks = new Attacks(plan, fighters, parts);
    this.prelude = new Prelude(plan.eventful, parts);
    this.tactics = parts.tactics;
    this.intricate = parts.intricate;
  }

  get unfinished(): boolean {
    return this.attacksLeft > 0 || this.owedBy >= 0;
  }

  get actor(): Fighter {
    return this.fighters[this.actorId];
  }

  reset(): void {
    this.actorId = this.attacksLeft = this.parts.ground.stride = 0;
    this.chooser = NOBODY;
    this.settleDebt();
  }

  begin(fighter: Fighter, dice: Dice): void {
    const { intricate } = this;
    this.actorId = fighter.id;
    dice.turn(fighter.id);
    if (intricate && this.prelude.takesAction(fighter, dice)) return;

    const weapon = fighter.inHand;
    if (this.tactics.reloads(fighter, weapon)) this.reload(fighter);
    else {
      this.attacksLeft = intricate ? this.attacksOf(fighter) : fighter.attacks;
      this.attack(fighter, weapon, dice);
    }
  }

  carryOn(fighter: Fighter, dice: Dice): void {
    if (this.owedBy !== NOBODY) {
      this.payDebt(dice);
      return;
    }
    const weapon = fighter.inHand;
    if (fighter.standing && !fighter.awaitsReload(weapon)) this.attack(fighter, weapon, dice);
    else this.attacksLeft = 0;
  }

  /** Ends the turn, and gives the one who chooses who acts next. */
  end(actor: Fighter): Fighter {
    const { chooser } = this;
    if (this.intricate) this.prelude.endTurn(actor);
    this.actorId = 0;
    if (chooser < 0) return actor;
    this.chooser = NOBODY;
    return this.fighters[chooser];
  }

  /** A swarm attacks everyone, and a hive no one twice (pp. 94, 96). */
  private attacksOf({ special, attacks, team }: Fighter): number {
    if (special === SWARM) return team.foes.standing;
    return special === HIVE ? Math.min(attacks, team.foes.standing) : attacks;
  }

  private attack(fighter: Fighter, weapon: Weapon, dice: Dice): void {
    const wanted = this.tactics.target(fighter, dice);
    const target = this.intricate ? this.parts.ground.approach(fighter, weapon, wanted, dice) : wanted;
    if (target === undefined) {
      this.makeDo(fighter, weapon, dice);
      return;
    }
    this.attacksLeft--;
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
    const outcome = this.attacks.make(attacker, weapon, target, isCounter, dice);
    if (outcome === SETTLED) return;
    if (outcome === BACKFIRED) this.backfire(attacker, target, dice);
    else this.owe(attacker, weapon, target, isCounter);
  }

  /** A risky miss gives the target a counterattack and the choice of who acts next (p. 53). */
  private backfire(attacker: Fighter, target: Fighter, dice: Dice): void {
    const weapon = target.inHand;
    const isReady = target.standing && target.lostTurns === 0 && !target.awaitsReload(weapon) && !isHidden(target);
    this.chooser = target.id;
    if (!isReady || !this.parts.ground.allows(target, weapon, attacker, 0)) return;
    this.attacks.use(target, weapon);
    this.parts.log?.counter(target);
    if (this.attacks.fallFewWays) this.strike(target, weapon, attacker, true, dice);
    else this.owe(target, weapon, attacker, true);
  }

  private owe(attacker: Fighter, weapon: Weapon, target: Fighter, isCounter: boolean): void {
    this.owedBy = attacker.id;
    this.owedTo = target.id;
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
    this.parts.ground.duck(fighter);
  }
}
