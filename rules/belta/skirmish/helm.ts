import { BY_STYLE, type Style } from '../../shared/tactics.ts';
import { DRONES, HACKING, WEAPONS } from '../ships/console.ts';
import { DEADEN, JUMP, RAM } from '../ships/manoeuvres.ts';
import type { Ship } from '../ships/ship.ts';
import { HULL_ALONE } from '../ships/volley.ts';

export interface HelmRules {
  readonly ram_self: 'smaller' | 'difference';
  readonly jump_fire: boolean;
  readonly deaden_defence: 'full' | 'hull';
  readonly repeat_manoeuvres: boolean;
  readonly ram_limit?: number;
  readonly jump_limit?: number;
}

export interface Orders {
  readonly style: Style;
  /** A position in `MANOEUVRES`, or `BY_STYLE`. */
  readonly manoeuvre: number;
  readonly firstRound: number;
  readonly every: number;
}

const NO_LIMIT = -1;

/** Which manoeuvres a ship may fly, and what they stop it from doing (l. 42-47). */
export class Helm {
  /** Rounds until its orders next call for a manoeuvre. */
  private wait = 0;
  private ramsLeft = 0;
  private jumpsLeft = 0;
  /** The consoles that attack. */
  readonly attacks: readonly number[];
  readonly firesInJump: boolean;
  readonly isBlindWhenDark: boolean;
  private readonly ramsByDifference: boolean;
  private readonly mayRepeat: boolean;
  private readonly ramLimit: number;
  private readonly jumpLimit: number;

  constructor(
    readonly ship: Ship,
    readonly orders: Orders,
    rules: HelmRules,
  ) {
    this.attacks = [HACKING, WEAPONS, DRONES].filter((at) => at === WEAPONS || ship.consoles[at].isManned);
    this.firesInJump = rules.jump_fire;
    this.isBlindWhenDark = rules.deaden_defence === 'hull';
    this.ramsByDifference = rules.ram_self === 'difference';
    this.mayRepeat = rules.repeat_manoeuvres;
    this.ramLimit = rules.ram_limit ?? NO_LIMIT;
    this.jumpLimit = rules.jump_limit ?? NO_LIMIT;
  }

  start(): void {
    this.ship.start();
    this.ship.orders = this.orders.manoeuvre;
    this.wait = this.orders.firstRound - 1;
    this.ramsLeft = this.ramLimit;
    this.jumpsLeft = this.jumpLimit;
  }

  /** Counts a round off, and says whether a manoeuvre is due in it. */
  isDue(): boolean {
    if (this.wait-- > 0) return false;
    this.wait = this.orders.every - 1;
    return true;
  }

  mightRam(): boolean {
    return this.orders.manoeuvre === RAM || this.orders.manoeuvre === BY_STYLE;
  }

  canSteer(): boolean {
    return this.ship.pilot.isManned && this.ship.flown !== DEADEN;
  }

  mayFly(manoeuvre: number): boolean {
    if (manoeuvre === this.ship.flown && !this.mayRepeat) return false;
    return manoeuvre === RAM ? this.ramsLeft !== 0 : manoeuvre !== JUMP || this.jumpsLeft !== 0;
  }

  fly(manoeuvre: number): void {
    this.ship.flying = manoeuvre;
    if (manoeuvre === RAM && this.ramsLeft > 0) this.ramsLeft--;
    if (manoeuvre === JUMP && this.jumpsLeft > 0) this.jumpsLeft--;
  }

  canAttack(): boolean {
    return !this.isDark() && (this.ship.flying !== JUMP || this.firesInJump);
  }

  defenceEdge(): number {
    const { ship } = this;
    return ship.flown === JUMP || (this.isBlindWhenDark && this.isDark()) ? HULL_ALONE : ship.defenceEdge();
  }

  /** What a ram costs the rammer. */
  recoil(enemy: Ship): number {
    const own = this.ship.hullValue;
    return this.ramsByDifference ? Math.abs(own - enemy.hullValue) : Math.min(own, enemy.hullValue);
  }

  private isDark(): boolean {
    return this.ship.flying === DEADEN || this.ship.flown === DEADEN;
  }
}
