import { ADVANTAGE, DISADVANTAGE, NO_EDGE } from '../ships/console.ts';
import { DEADEN, HOLD, JUMP, NONE, RAM, TURN } from '../ships/manoeuvres.ts';
import type { Ship } from '../ships/ship.ts';
import { HULL_ALONE } from '../ships/volley.ts';
import type { Forecast } from './forecast.ts';
import type { Helm } from './helm.ts';

/** Marks blunt a console within about this many rounds, so gunfire is not counted on for longer. */
const GUNS_LAST = 4;
/** How much a careful captain minds damage taken, beside damage dealt. */
const CARE = 1.5;

/** Chooses the manoeuvres that a scenario leaves to the style. Both sides choose before either declares. */
export class Captain {
  private readonly ship: Ship;
  private readonly enemy: Ship;
  private readonly isReckless: boolean;
  private readonly isCautious: boolean;
  private readonly sparesHull: boolean;

  constructor(
    private readonly helm: Helm,
    private readonly enemyHelm: Helm,
    private readonly ours: Forecast,
    private readonly theirs: Forecast,
    moreFollow: boolean,
  ) {
    this.ship = helm.ship;
    this.enemy = enemyHelm.ship;
    this.isReckless = helm.orders.style === 'reckless';
    this.isCautious = helm.orders.style === 'cautious';
    this.sparesHull = this.isCautious || moreFollow;
  }

  choose(): number {
    const { helm, ship, enemy } = this;
    const canRam = helm.mayFly(RAM) && ship.hullValue > 0 && ship.hp > helm.recoil(enemy);
    if (this.isReckless) return canRam ? RAM : HOLD;
    if (canRam && ship.hullValue >= enemy.hp) return RAM;

    const dealt = this.ours.damage(ship.attackEdge(enemy), this.enemyHelm.defenceEdge());
    const taken = enemy.flown === DEADEN ? 0 : this.theirs.damage(enemy.attackEdge(ship), helm.defenceEdge());
    // A jump wins nothing unless a house rule lets the ship fire from it.
    const wantsJump = helm.firesInJump ? dealt * GUNS_LAST >= 1 : this.isCautious && this.isInPeril(taken);
    if (wantsJump && helm.mayFly(JUMP)) return JUMP;
    return canRam && this.shouldRam(dealt, taken) ? RAM : this.bestGunplay(dealt, taken);
  }

  private isInPeril(taken: number): boolean {
    const { ship, enemy, enemyHelm } = this;
    const canBeRammed = enemyHelm.canSteer() && enemyHelm.mayFly(RAM) && enemy.hp > enemyHelm.recoil(ship);
    return ship.hp <= 2 * taken + (canBeRammed ? enemy.hullValue : 0);
  }

  /** Whether ramming from now on wrecks the enemy first. Rams come before weapons, so the last round has no gunfire. */
  private shouldRam(dealt: number, taken: number): boolean {
    const { ship, enemy } = this;
    const rams = Math.ceil((enemy.hp + dealt) / (ship.hullValue + dealt));
    const cost = rams * this.helm.recoil(enemy) + (rams - 1) * taken;
    if (cost >= ship.hp) return false;
    const gunsWillDo = dealt * GUNS_LAST >= enemy.hp && enemy.hp * taken < cost * dealt;
    return !(this.sparesHull && gunsWillDo);
  }

  /** Weighs what each manoeuvre gains now and costs next round, as shares of the hit protection that each has left. */
  private bestGunplay(dealt: number, taken: number): number {
    const { helm, ship, enemy, ours, theirs } = this;
    const ourLoss = (this.sparesHull ? CARE : 1) / ship.hp;
    const theirLoss = 1 / enemy.hp;
    const usuallyDealt = ours.damage(NO_EDGE, NO_EDGE);
    const usuallyTaken = theirs.damage(NO_EDGE, NO_EDGE);
    const exposure = (theirs.damage(NO_EDGE, DISADVANTAGE) - usuallyTaken) * ourLoss;
    const aimed = ours.damage(ship.attackEdge(enemy) | ADVANTAGE, this.enemyHelm.defenceEdge());
    const hold = helm.mayFly(HOLD) ? (aimed - dealt) * theirLoss - exposure : 0;
    // A ship that trades blows at least evenly has no use for the defensive manoeuvres, which cost it attacks.
    if (dealt * theirLoss >= taken * ourLoss) return hold > 0 ? HOLD : NONE;

    const attack = enemy.attackEdge(ship);
    const defence = helm.defenceEdge();
    const dodged = defence === HULL_ALONE ? 0 : taken - theirs.damage(attack, defence | ADVANTAGE);
    const spoilt = usuallyDealt - ours.damage(DISADVANTAGE, NO_EDGE);
    const turn = helm.mayFly(TURN) ? dodged * ourLoss - exposure - spoilt * theirLoss : 0;
    const hidden = helm.isBlindWhenDark ? 0 : taken - theirs.damage(attack | DISADVANTAGE, defence);
    const deaden = hidden * ourLoss - (aimed + usuallyDealt) * theirLoss;
    const best = Math.max(hold, turn, deaden);
    if (best <= 0) return NONE;
    return best === hold ? HOLD : best === turn ? TURN : DEADEN;
  }
}
