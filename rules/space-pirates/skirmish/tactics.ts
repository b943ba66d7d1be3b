import { BY_STYLE, type Style } from '../../shared/tactics.ts';
import type { Pools } from '../pools.ts';
import { AGILITY, NOWHERE, SHIELDS } from './events.ts';
import type { SkirmishRules } from './model.ts';
import type { Odds } from './odds.ts';
import type { Boarder, Ship } from './ship.ts';

/** How many turns a boarding party takes to get across once the shields are down. */
const BOARDING_TURNS = 1.5;
const LUCKY = 1.5;
/** A side that can last this many times as long as the enemy saves for later scenes. */
const COMFORTABLE = 2;
/** A gunner who has seen the dodge gets this many times as much from a pirate die as on an ordinary shot. */
const CHOSEN_SHOT = 1.4;
/** What a pirate die must add to be worth spending at all: in hits of margin, and in the chance to cross. */
const LEAST_GAIN = 0.1;
const LEAST_CROSSING_GAIN = 0.05;

/** One ship's use of auxiliary power and pirate dice: as written, or else by its style. */
export class ShipTactics {
  private readonly isReckless: boolean;
  private readonly isCautious: boolean;
  private readonly recharges: boolean;

  // The outlook, worked out anew for each decision.
  private incoming = 0.5;
  private outgoing = 0.5;
  private turnsLeft = 0.5;
  private isSaving = false;

  constructor(
    style: Style,
    private readonly ship: Ship,
    private readonly enemy: Ship,
    private readonly rules: SkirmishRules,
    private readonly pools: Pools,
    private readonly odds: Odds,
    private readonly moreFollow: boolean,
  ) {
    this.isReckless = style === 'reckless';
    this.isCautious = style === 'cautious';
    this.recharges = rules.aux_shields === 'recharge';
  }

  /** The units that the tech is to divert if he can, with `dodge` dice gathered so far. */
  unitsWanted(dodge: number): number {
    const { ship } = this;
    if (ship.aux === NOWHERE || ship.auxEnergy === 0) return 0;
    const agility = ship.aux === SHIELDS ? 0 : this.agilityRoom(dodge);
    const shields = ship.aux === AGILITY ? 0 : this.shieldRoom();
    const most = Math.min(ship.auxEnergy, agility + shields);
    if (ship.auxMax !== BY_STYLE) return Math.min(most, ship.auxMax);
    return this.isReckless || most === 0 ? most : Math.min(most, this.ration(agility, shields));
  }

  /** How many of the units diverted go into agility; the rest go into the shields. */
  intoAgility(units: number, dodge: number): number {
    const { aux } = this.ship;
    if (aux !== BY_STYLE) return aux === AGILITY ? units : 0;
    // One shield point keeps boarders off, if no shot hits.
    const forShields = this.agilityIsBetter() ? +this.isOpenToBoarding() : units;
    return Math.max(0, Math.min(units - Math.min(forShields, this.shieldRoom()), this.agilityRoom(dodge)));
  }

  spendOnDodge(dodge: number): number {
    const { ship, enemy, pools, odds } = this;
    if (ship.spendDodge !== BY_STYLE) return pools.takes(dodge, Math.min(ship.spendDodge, ship.pirateDice));
    if (ship.pirateDice === 0 || this.isReckless) return 0;
    this.lookAhead();
    const price = this.isCautious || this.hasPlenty() ? 0 : CHOSEN_SHOT * this.shotWorth();
    const base = this.dodgeAnyway(dodge);
    const most = pools.takes(base, this.spareDice());
    let spent = 0;
    for (let size = base; spent < most; spent++, size += pools.boost) {
      const gain = odds.margin(gunOf(enemy), size) - odds.margin(gunOf(enemy), size + pools.boost);
      if (gain < LEAST_GAIN || (gain * enemy.shots * enemy.damageModifier) / this.incoming < price) break;
    }
    return spent;
  }

  /** The gunner has seen the dodge. */
  spendOnShot(size: number, dodge: number): number {
    const { ship, pools, odds } = this;
    if (ship.spend !== BY_STYLE) return pools.takes(size, Math.min(ship.spend, ship.pirateDice));
    if (ship.pirateDice === 0) return 0;
    if (this.isReckless) return pools.takes(size, ship.pirateDice);
    this.lookAhead();
    if (this.isCautious && !this.hasPlenty()) return 0;
    const price = this.hasPlenty() ? 0 : this.shotWorth();
    const most = pools.takes(size, this.spareDice() - Math.sign(ship.boarders.length));
    let spent = 0;
    for (let dice = size; spent < most; spent++, dice += pools.boost) {
      const gain = odds.marginOver(dice + pools.boost, dodge) - odds.marginOver(dice, dodge);
      if (gain < LEAST_GAIN || (gain * ship.damageModifier) / this.outgoing < price) break;
    }
    return spent;
  }

  spendOnBoarding({ plan }: Boarder, someoneIsAcross: boolean): number {
    const { ship, pools } = this;
    if (ship.spendBoarding !== BY_STYLE)
      return pools.takes(plan.mercenary, Math.min(ship.spendBoarding, ship.pirateDice));
    if (someoneIsAcross) return 0;
    return pools.worthSpending(plan.mercenary, this.rules.boarding_hits, ship.pirateDice, LEAST_CROSSING_GAIN);
  }

  heals({ toughness, plan }: Boarder, someoneIsAcross: boolean): boolean {
    const { ship } = this;
    if (ship.pirateDice === 0 || toughness >= plan.toughness) return false;
    return ship.healAt === BY_STYLE ? toughness === 0 && !someoneIsAcross : toughness <= ship.healAt;
  }

  /** Dodge dice and lasting shields are never wasted. Points that lapse get an even share of the energy that is over. */
  private ration(agility: number, shields: number): number {
    const { ship } = this;
    this.lookAhead();
    const lasting = this.recharges ? shields : 0;
    const turns = this.isSaving ? 2 * this.turnsLeft : this.turnsLeft;
    const share = Math.ceil(ship.auxEnergy / turns) | 0;
    if (this.isSaving || ship.aux === SHIELDS || !this.agilityIsBetter()) return share + lasting;
    const over = ship.auxEnergy - agility - this.usualDodgeUnits(ship) * (turns - 1);
    return agility + Math.max(lasting, +this.isOpenToBoarding(), Math.ceil(over / turns) | 0);
  }

  /** The pool to expect without pirate dice. Where energy is short, one is never wasted: it saves units for later. */
  private dodgeAnyway(dodge: number): number {
    const { ship, pools, rules } = this;
    const usual = this.usualDodgeUnits(ship);
    const afforded = ship.auxEnergy / this.turnsLeft;
    if (afforded >= usual) return dodge + usual * rules.aux_dodge_dice;
    const expected = dodge + (Math.round(afforded) | 0) * rules.aux_dodge_dice;
    return Math.max(dodge, Math.min(expected, pools.most - pools.boost));
  }

  /** The units that a ship can be expected to put into a dodge. */
  private usualDodgeUnits({ aux, auxEnergy, dodgeDice, tech }: Ship): number {
    if (auxEnergy === 0 || aux === NOWHERE || aux === SHIELDS) return 0;
    return Math.min(auxEnergy, this.agilityRoom(dodgeDice), Math.round(this.pools.of(tech).mean) | 0);
  }

  private agilityRoom(dodge: number): number {
    return dodge >= this.pools.most ? 0 : Math.ceil((this.pools.most - dodge) / this.rules.aux_dodge_dice) | 0;
  }

  private shieldRoom(): number {
    const { ship } = this;
    if (!this.recharges) return ship.auxEnergy;
    return Math.ceil(Math.max(0, ship.shieldRating - ship.shields) / this.rules.aux_shield_points) | 0;
  }

  /** Whether a unit stops more damage as a dodge die, which counts against every shot, than as a shield point. */
  private agilityIsBetter(): boolean {
    const dodge = this.ship.dodgeDice;
    const { enemy, odds, rules } = this;
    const gun = gunOf(enemy);
    const dodged = odds.margin(gun, dodge) - odds.margin(gun, dodge + rules.aux_dodge_dice);
    const used = this.recharges ? 1 : Math.min(1, odds.chanceToHit(gun, dodge) * Math.sqrt(enemy.shots));
    return dodged * enemy.shots * enemy.damageModifier >= used * rules.aux_shield_points;
  }

  private isOpenToBoarding(): boolean {
    return this.ship.shields === 0 && this.enemy.boarders.length > 0;
  }

  private lookAhead(): void {
    const { ship, enemy } = this;
    this.incoming = this.harm(enemy, ship);
    this.outgoing = this.harm(ship, enemy);
    const ours = turnsToBeat(ship, enemy, this.incoming);
    const theirs = turnsToBeat(enemy, ship, this.outgoing);
    // A side that is behind wins only by lasting longer than it expects to, and plans for that.
    this.turnsLeft = Math.max(1, Math.min(theirs, LUCKY * ours));
    this.isSaving = (this.moreFollow || this.isCautious) && ours > COMFORTABLE * theirs;
  }

  /** The damage to expect in a turn; never quite 0. */
  private harm(attacker: Ship, target: Ship): number {
    const dodge = target.dodgeDice + this.usualDodgeUnits(target) * this.rules.aux_dodge_dice;
    // Creatures die off as the battle goes on.
    const shots = attacker.shots - (attacker.left - 1) / 2;
    return 0.01 + shots * attacker.damageModifier * this.odds.margin(gunOf(attacker), dodge);
  }

  private spareDice(): number {
    return this.isSaving ? 0 : this.ship.pirateDice;
  }

  private hasPlenty(): boolean {
    return this.turnsLeft === 1 || this.ship.pirateDice >= this.turnsLeft * this.ship.shots;
  }

  /** The turns by which a pirate die on an ordinary shot shortens the battle. */
  private shotWorth(): number {
    const { ship, odds } = this;
    const dodge = this.enemy.dodgeDice;
    const gain = odds.margin(gunOf(ship) + this.pools.boost, dodge) - odds.margin(gunOf(ship), dodge);
    return (gain * ship.damageModifier) / this.outgoing;
  }
}

function gunOf(ship: Ship): number {
  return ship.shots === 0 ? 0 : ship.gunners[0] + ship.weaponBonus;
}

function turnsToBeat(target: Ship, attacker: Ship, harm: number): number {
  const destroyed = (target.shields + target.wholeHull) / harm;
  return attacker.boarders.length === 0 ? destroyed : Math.min(destroyed, target.shields / harm + BOARDING_TURNS);
}
