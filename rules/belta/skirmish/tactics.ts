import { ADVANTAGE, DISADVANTAGE, NO_EDGE } from '../ships/console.ts';
import { DEADEN, HOLD, JUMP, NONE, RAM, TURN } from '../ships/manoeuvres.ts';
import type { Ship } from '../ships/ship.ts';
import { HULL_ALONE } from '../ships/volley.ts';
import { type Forecast, PARTS } from './forecast.ts';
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
    const wantsJump = helm.firesInJump ? dealt * GUNS_LAST >= PARTS : this.isCautious && this.isInPeril(taken);
    if (wantsJump && helm.mayFly(JUMP)) return JUMP;
    if (canRam && this.shouldRam(dealt, taken)) return RAM;
    if (taken * GUNS_LAST < PARTS) return HOLD;
    if (dealt * GUNS_LAST < PARTS && taken * GUNS_LAST >= PARTS * ship.hp) return this.bestEvasion(taken);
    // Advantage also keeps 1s off the guns, so holding is nearly always worth the poorer defence.
    return this.sparesHull && !this.isHoldWorthIt(dealt) ? NONE : HOLD;
  }

  private isInPeril(taken: number): boolean {
    const { ship, enemy, enemyHelm } = this;
    const canBeRammed = enemyHelm.canSteer() && enemyHelm.mayFly(RAM) && enemy.hp > enemyHelm.recoil(ship);
    return PARTS * (ship.hp - (canBeRammed ? enemy.hullValue : 0)) <= 2 * taken;
  }

  /** Whether ramming from now on wrecks the enemy first. Rams come before weapons, so the last round has no gunfire. */
  private shouldRam(dealt: number, taken: number): boolean {
    const { ship, enemy } = this;
    const enemyHp = PARTS * enemy.hp;
    const rams = Math.ceil((enemyHp + dealt) / (PARTS * ship.hullValue + dealt));
    const cost = rams * PARTS * this.helm.recoil(enemy) + (rams - 1) * taken;
    if (cost >= PARTS * ship.hp) return false;
    const gunsWillDo = dealt * GUNS_LAST >= enemyHp && enemyHp * taken < cost * dealt;
    return !(this.sparesHull && gunsWillDo);
  }

  /** Weighs the gain now against the cost next round, as shares of the hit protection that each ship has left. */
  private isHoldWorthIt(dealt: number): boolean {
    const { ship, enemy } = this;
    const aimed = this.ours.damage(ship.attackEdge(enemy) | ADVANTAGE, this.enemyHelm.defenceEdge());
    return (aimed - dealt) * ship.hp > CARE * this.exposure() * enemy.hp;
  }

  /** What a disadvantage on its next defence would cost it. */
  private exposure(): number {
    return this.theirs.damage(NO_EDGE, DISADVANTAGE) - this.theirs.damage(NO_EDGE, NO_EDGE);
  }

  /** The defensive manoeuvres spoil a ship's own attacks, and so are for one in danger whose guns are already blunt. */
  private bestEvasion(taken: number): number {
    const { helm, ship, enemy, theirs } = this;
    const attack = enemy.attackEdge(ship);
    const defence = helm.defenceEdge();
    const canTurn = defence !== HULL_ALONE && helm.mayFly(TURN);
    const turn = canTurn ? taken - theirs.damage(attack, defence | ADVANTAGE) - this.exposure() : 0;
    const deaden = helm.isBlindWhenDark ? 0 : taken - theirs.damage(attack | DISADVANTAGE, defence);
    if (turn <= 0 && deaden <= 0) return NONE;
    return turn > deaden ? TURN : DEADEN;
  }
}
