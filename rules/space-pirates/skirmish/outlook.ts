import type { Pools } from '../pools.ts';
import { NOWHERE, SHIELDS } from './events.ts';
import type { SkirmishRules } from './model.ts';
import type { Odds } from './odds.ts';
import type { Ship, ShipPlan } from './ship.ts';

/** How many turns a boarding party takes to get across once the shields are down. */
const BOARDING_TURNS = 1.5;
/** Keeps a side that cannot be hurt from lasting for ever. */
const LEAST_HARM = 0.01;

/** How one side can expect to fare under the other's fire, judged from their stats before the battle. */
export class Outlook {
  /** The units that it usually puts into a dodge while it has them. */
  readonly dodgeUnits: number;
  /** Whether a unit stops more damage as a dodge die, which counts against every shot, than as a shield point. */
  readonly agilityIsBetter: boolean;
  /** The turns that it gains or loses for a hit of margin on one of the enemy's shots. */
  readonly turnsAHit: number;
  /** The turns that it loses when the enemy adds a pirate die to an ordinary shot. */
  readonly turnsAPirateDie: number;
  /** The turns that it gains for a hit of margin on each of the enemy's shots. */
  readonly turnsADodgeHit: number;
  private readonly turnsAPoint: number;
  private readonly facesBoarders: boolean;

  constructor(own: ShipPlan, enemy: ShipPlan, rules: SkirmishRules, pools: Pools, odds: Odds) {
    const bare = own.agility + (own.dodgesWithPilot ? own.pilot : 0);
    const gun = (enemy.gunners[0] ?? 0) + enemy.weaponBonus;
    // Creatures die off as the battle goes on.
    const shots = enemy.gunners.length - (enemy.count - 1) / 2;

    const dodged = odds.margin(gun, bare) - odds.margin(gun, bare + rules.aux_dodge_dice);
    const used = rules.aux_shields === 'recharge' ? 1 : 1 - (1 - odds.chanceToHit(gun, bare)) ** Math.sqrt(shots);
    this.agilityIsBetter = dodged * shots * enemy.damageModifier >= used * rules.aux_shield_points;
    const room = Math.ceil(Math.max(0, pools.most - bare) / rules.aux_dodge_dice);
    const diverts = own.orders.aux !== NOWHERE && own.orders.aux !== SHIELDS;
    this.dodgeUnits = diverts ? Math.min(own.auxEnergy, room, Math.round(pools.of(own.tech).mean)) | 0 : 0;

    const dodge = bare + this.dodgeUnits * rules.aux_dodge_dice;
    this.turnsAPoint = 1 / (LEAST_HARM + shots * enemy.damageModifier * odds.margin(gun, dodge));
    this.turnsAHit = enemy.damageModifier * this.turnsAPoint;
    this.turnsADodgeHit = shots * this.turnsAHit;
    this.turnsAPirateDie = (odds.margin(gun + pools.boost, bare) - odds.margin(gun, bare)) * this.turnsAHit;
    this.facesBoarders = enemy.boarders.length > 0;
  }

  /** Until it is destroyed or boarded, as it stands now. */
  turnsLeft({ shields, wholeHull }: Ship): number {
    const behindShields = wholeHull * this.turnsAPoint;
    return shields * this.turnsAPoint + (this.facesBoarders ? Math.min(behindShields, BOARDING_TURNS) : behindShields);
  }
}
