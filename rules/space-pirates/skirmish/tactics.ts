import { BY_STYLE } from '../../shared/tactics.ts';
import type { Pools } from '../pools.ts';
import { AGILITY, NOWHERE, SHIELDS } from './events.ts';
import type { SkirmishRules } from './model.ts';
import type { Odds } from './odds.ts';
import { Outlook } from './outlook.ts';
import type { Boarder, Ship } from './ship.ts';

/** A side that is behind wins only by lasting longer than it expects to, and plans for this many times as long. */
const LUCKY = 1.5;
/** A side that can last this many times as long as the enemy saves for later. */
const COMFORTABLE = 2;
/** A gunner who has seen the dodge gets this many times as much from a pirate die as on an ordinary shot. */
const CHOSEN_SHOT = 1.3;
/** What a pirate die must add to be worth spending at all: in hits of margin, and in the chance to cross. */
const LEAST_GAIN = 0.1;
const LEAST_CROSSING_GAIN = 0.05;

/** One ship's use of auxiliary power and pirate dice: as written, or else by its style. */
export class ShipTactics {
  private readonly isReckless: boolean;
  private readonly isCautious: boolean;
  private readonly maySave: boolean;
  private readonly recharges: boolean;
  private readonly dicePerUnit: number;
  private readonly ours: Outlook;
  private readonly theirs: Outlook;

  constructor(
    private readonly ship: Ship,
    private readonly enemy: Ship,
    private readonly rules: SkirmishRules,
    private readonly pools: Pools,
    private readonly odds: Odds,
    moreFollow: boolean,
  ) {
    this.isReckless = ship.plan.style === 'reckless';
    this.isCautious = ship.plan.style === 'cautious';
    this.maySave = moreFollow || this.isCautious;
    this.recharges = rules.aux_shields === 'recharge';
    this.dicePerUnit = rules.aux_dodge_dice;
    this.ours = new Outlook(ship.plan, enemy.plan, rules, pools, odds);
    this.theirs = new Outlook(enemy.plan, ship.plan, rules, pools, odds);
  }

  /** The units that the tech is to divert if he can, with `dodge` dice gathered so far. */
  unitsWanted(dodge: number): number {
    const { ship } = this;
    if (ship.aux === NOWHERE) return 0;
    const agility = ship.aux === SHIELDS ? 0 : this.agilityRoom(dodge);
    const shields = ship.aux === AGILITY ? 0 : this.shieldRoom();
    const most = Math.min(ship.auxEnergy, agility + shields);
    if (ship.auxMax !== BY_STYLE) return Math.min(most, ship.auxMax);
    return this.isReckless ? most : Math.min(most, this.ration(agility, shields));
  }

  /** How many of the units diverted go into agility; the rest go into the shields. */
  intoAgility(units: number, dodge: number): number {
    const { aux } = this.ship;
    if (aux !== BY_STYLE) return aux === AGILITY ? units : 0;
    // One shield point keeps boarders off, if no shot hits.
    const forShields = this.ours.agilityIsBetter ? +this.isOpenToBoarding() : units;
    return Math.max(0, Math.min(units - Math.min(forShields, this.shieldRoom()), this.agilityRoom(dodge)));
  }

  spendOnDodge(dodge: number): number {
    const { ship, enemy, pools, odds, ours } = this;
    if (ship.spendDodge !== BY_STYLE) return pools.takes(dodge, Math.min(ship.spendDodge, ship.pirateDice));
    if (this.isReckless || enemy.shots === 0 || this.isSaving()) return 0;
    const turns = this.turnsLeft();
    const price = this.isCautious || this.hasPlenty(turns) ? 0 : CHOSEN_SHOT * this.theirs.turnsAPirateDie;
    const gun = enemy.gunners[0] + enemy.weaponBonus;
    const base = this.dodgeAnyway(dodge, turns);
    let spent = 0;
    for (let size = base; spent < ship.pirateDice; spent++, size += pools.boost) {
      const gain = odds.margin(gun, size) - odds.margin(gun, size + pools.boost);
      if (gain < LEAST_GAIN || gain * ours.turnsADodgeHit < price) break;
    }
    return pools.takes(base, spent);
  }

  /** The gunner has seen the dodge. A ship that means to board keeps a die for the crossing. */
  spendOnShot(size: number, dodge: number): number {
    const { ship, pools, odds, theirs } = this;
    if (ship.spend !== BY_STYLE) return pools.takes(size, Math.min(ship.spend, ship.pirateDice));
    if (this.isReckless) return pools.takes(size, ship.pirateDice);
    const hasPlenty = this.hasPlenty(this.turnsLeft());
    if ((this.isCautious && !hasPlenty) || this.isSaving()) return 0;
    const price = hasPlenty ? 0 : theirs.turnsAPirateDie;
    const spare = ship.pirateDice - +(ship.boarders.length > 0);
    let spent = 0;
    for (let dice = size; spent < spare; spent++, dice += pools.boost) {
      const gain = odds.marginOver(dice + pools.boost, dodge) - odds.marginOver(dice, dodge);
      if (gain < LEAST_GAIN || gain * theirs.turnsAHit < price) break;
    }
    return pools.takes(size, spent);
  }

  spendOnBoarding({ mercenary }: Boarder, someoneIsAcross: boolean): number {
    const { ship, pools } = this;
    if (ship.spendBoarding !== BY_STYLE) return pools.takes(mercenary, Math.min(ship.spendBoarding, ship.pirateDice));
    if (someoneIsAcross) return 0;
    return pools.worthSpending(mercenary, this.rules.boarding_hits, ship.pirateDice, LEAST_CROSSING_GAIN);
  }

  heals({ toughness, fullToughness }: Boarder, someoneIsAcross: boolean): boolean {
    const { ship } = this;
    if (ship.pirateDice === 0 || toughness >= fullToughness) return false;
    return ship.healAt === BY_STYLE ? toughness === 0 && !someoneIsAcross : toughness <= ship.healAt;
  }

  /** Dodge dice and lasting shields are never wasted. Points that lapse get an even share of the energy that is over. */
  private ration(agility: number, shields: number): number {
    const { ship, ours } = this;
    const lasting = this.recharges ? shields : 0;
    const turns = this.turnsLeft();
    if (this.isSaving()) return lasting + (Math.ceil(ship.auxEnergy / (2 * turns)) | 0);
    if (ship.aux === SHIELDS || !ours.agilityIsBetter) return lasting + (Math.ceil(ship.auxEnergy / turns) | 0);
    const over = ship.auxEnergy - agility - ours.dodgeUnits * (turns - 1);
    return agility + Math.max(lasting, +this.isOpenToBoarding(), over > 0 ? Math.ceil(over / turns) | 0 : 0);
  }

  /** The pool to expect without pirate dice. Where energy is short, one is never wasted: it saves units for later. */
  private dodgeAnyway(dodge: number, turns: number): number {
    const { ship, pools, ours } = this;
    if (ship.auxEnergy >= ours.dodgeUnits * turns) return dodge + ours.dodgeUnits * this.dicePerUnit;
    const expected = dodge + ((ship.auxEnergy / turns + 0.5) | 0) * this.dicePerUnit;
    return Math.max(dodge, Math.min(expected, pools.most - pools.boost));
  }

  private agilityRoom(dodge: number): number {
    const room = Math.max(0, this.pools.most - dodge);
    return this.dicePerUnit === 1 ? room : Math.ceil(room / this.dicePerUnit) | 0;
  }

  private shieldRoom(): number {
    const { ship } = this;
    if (!this.recharges) return ship.auxEnergy;
    return Math.ceil(Math.max(0, ship.shieldRating - ship.shields) / this.rules.aux_shield_points) | 0;
  }

  private isOpenToBoarding(): boolean {
    return this.enemy.boarders.length > 0 && this.ship.shields === 0;
  }

  private turnsLeft(): number {
    const ours = LUCKY * this.ours.turnsLeft(this.ship);
    return Math.max(1, Math.min(ours, this.theirs.turnsLeft(this.enemy)));
  }

  private isSaving(): boolean {
    return this.maySave && this.ours.turnsLeft(this.ship) > COMFORTABLE * this.theirs.turnsLeft(this.enemy);
  }

  /** More pirate dice than there are good shots left to put them on. */
  private hasPlenty(turns: number): boolean {
    return turns === 1 || this.ship.pirateDice >= turns * this.ship.shots;
  }
}
