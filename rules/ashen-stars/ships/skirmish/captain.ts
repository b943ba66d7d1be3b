import { BY_STYLE } from '../../../shared/tactics.ts';
import { least, lowestBit } from '../arithmetic.ts';
import type { Deck } from '../deck.ts';
import type { Ability, Officer } from '../officer.ts';
import { decided, type Orders } from '../orders.ts';
import { MODES, SPECS, takeOf, UNSCATHED } from '../terms.ts';
import { DEGRADING, NEXT_TAKE } from './events.ts';
import { DESTROY, ESCAPE } from './goals.ts';
import type { Outlook } from './outlook.ts';
import type { SkirmishPlan } from './plan.ts';
import { Stratagem } from './stratagem.ts';
import type { Warship } from './warship.ts';

/** Mend the first spec that has cooled. */
const IN_ORDER = -2;

/** One side's decisions in a skirmish. Each is the field's value unless that is `BY_STYLE`. */
export class Captain {
  /** Set only by effects, and then it comes before the list of modes. */
  mode = BY_STYLE;
  transfers: boolean;
  rerollAt: number;
  degrade: number;
  healAt: number;
  medicSpend: number;
  mend: number;
  fleeAt: number;
  readonly backsWrench: boolean;
  readonly rerollsWrench: boolean;
  readonly slipsAway: boolean;
  readonly finishesOff: boolean;
  readonly allowsEvacuation: boolean;
  readonly stratagem: Stratagem;
  /** Empty when left to the style. */
  private readonly modes: number[];
  private readonly orders: Orders;
  private readonly initiative: number;
  private readonly surpriseSpend: number;

  constructor(
    private readonly ship: Warship,
    plan: SkirmishPlan,
    outlook: Outlook,
    private readonly deck: Deck,
  ) {
    const { tactics, goal } = ship.side;
    const { style } = tactics;
    const isPlain = style === 'plain';
    this.transfers = tactics.transfer ?? !isPlain;
    this.rerollAt = decided(tactics.reroll_at, style);
    this.degrade = tactics.degrade ? DEGRADING.indexOf(tactics.degrade) : isPlain ? NEXT_TAKE : BY_STYLE;
    this.healAt = decided(tactics.heal_at, style);
    this.medicSpend = decided(tactics.medic_spend, style);
    this.mend = tactics.mend ? SPECS.indexOf(tactics.mend) : isPlain ? IN_ORDER : BY_STYLE;
    this.fleeAt = decided(tactics.flee_at, style);
    this.backsWrench = tactics.back_wrench ?? false;
    this.rerollsWrench = tactics.reroll_wrench ?? false;
    this.slipsAway = tactics.slip_away ?? (!isPlain && goal === ESCAPE);
    this.finishesOff = tactics.finish_off ?? false;
    this.allowsEvacuation = tactics.allow_evacuation ?? style === 'cautious';
    this.modes = (tactics.modes ?? (isPlain ? MODES : [])).map((mode) => MODES.indexOf(mode));
    this.orders = ship.orders;
    this.stratagem = new Stratagem(ship, plan, outlook, deck.die);
    this.initiative = decided(tactics.buy_initiative === undefined ? undefined : +tactics.buy_initiative, style);
    this.surpriseSpend = decided(tactics.surprise_spend, style);
  }

  /** A point of Helm Control does more in a showdown, unless the race is short. */
  buysInitiative(gapCost: number): boolean {
    if (this.initiative !== BY_STYLE) return this.initiative === 1;
    return this.orders.isReckless || (gapCost === 0 && !this.ship.isEngaging());
  }

  /** Surprise is worth about a point, so only a reckless pilot pays for it. */
  ambushSpend(pilot: Ability, difficulty: number): number {
    if (this.surpriseSpend !== BY_STYLE) return this.surpriseSpend;
    return this.orders.isReckless ? this.orders.toBeSure(pilot, difficulty) : 0;
  }

  lookoutSpend(difficulty: number): number {
    return this.surpriseSpend === BY_STYLE ? this.orders.toBeSure(undefined, difficulty) : this.surpriseSpend;
  }

  /** A balanced crew runs only from being destroyed, and a cautious one from any defeat, once well behind. */
  flees(): boolean {
    const { ship, fleeAt, orders } = this;
    const { enemy } = ship;
    if (fleeAt === 0 || !ship.isEngaging()) return false;
    if (fleeAt !== BY_STYLE) return enemy.points >= fleeAt;
    if (orders.isReckless || !(orders.isCautious ? enemy.isEngaging() : enemy.goal === DESTROY)) return false;
    return (
      2 * enemy.points >= enemy.target && ship.needs() >= 2 * enemy.needs() && ship.side.escapeTarget < ship.target
    );
  }

  takeMode(): number {
    const { ship, modes } = this;
    const mode = this.nextMode();
    if (modes.length > 0) ship.nextMode = ship.nextMode + 1 === modes.length ? 0 : ship.nextMode + 1;
    return mode;
  }

  private nextMode(): number {
    if (this.mode !== BY_STYLE) return this.mode;
    return this.modes.length > 0 ? this.modes[this.ship.nextMode] : this.stratagem.bestMode();
  }

  bidsByStyle(): boolean {
    return this.orders.spend === BY_STYLE || this.orders.outputSpend === BY_STYLE;
  }

  /** `edge` is the ship's known lead before any spends. */
  poolBid(ability: Ability, mode: number, edge: number): number {
    const { spend } = this.orders;
    return spend === BY_STYLE ? this.stratagem.poolBid(ability, mode, edge) : spend;
  }

  outputBid(spent: number, edge: number): number {
    const { outputSpend } = this.orders;
    return outputSpend === BY_STYLE ? this.stratagem.outputBid(spent, edge) : outputSpend;
  }

  mayReroll(): boolean {
    return this.rerollAt !== 0 || this.ship.hasSeer;
  }

  /** `toWin` is the least roll that would win. */
  wantsReroll(mode: number, attacks: number, toWin: number): boolean {
    if (this.rerollAt === BY_STYLE) return this.stratagem.wantsReroll(mode, attacks, toWin);
    return this.rerollAt > 0 && this.ship.die <= this.rerollAt;
  }

  /** Probability Override is spent as written, or by style when the reroll has a fair chance. */
  wantsOverride(toWin: number): boolean {
    if (!this.ship.hasSeer) return false;
    return this.ship.side.tactics.probability_override !== undefined || toWin <= this.stratagem.fateUpTo;
  }

  specToDegrade(): number {
    const { degrade } = this;
    if (degrade === BY_STYLE) return this.stratagem.specToDegrade(this.nextMode());
    return degrade === NEXT_TAKE ? takeOf(this.nextMode()) : degrade;
  }

  /** The Health at which someone is worth treating. By style, that is when one more bad roll could leave them hurt. */
  treatsAt(): number {
    return this.healAt === BY_STYLE ? this.deck.riskyHealth : this.healAt;
  }

  /** The worst off of those worth treating. */
  patient(revives: boolean): Officer | undefined {
    const { ship } = this;
    const { crew } = ship;
    let worst = 0;
    let lowest = UNSCATHED;
    for (let i = 0; i < crew.length; i++) {
      const officer = crew[i];
      if (revives ? officer.dead : officer.down) continue;
      const { health } = officer;
      // Every bit is set, or none.
      const isWorse = (health - least(lowest, officer.ceiling)) >> 31;
      worst ^= isWorse & (worst ^ i);
      lowest ^= isWorse & (lowest ^ health);
    }
    ship.lowestHealth = lowest;
    return lowest > this.treatsAt() ? undefined : crew[worst];
  }

  /** By style, half of what is left, so that there is something for the next patient. */
  medicPoints(usable: number): number {
    return this.medicSpend === BY_STYLE ? (usable + 1) >> 1 : this.medicSpend;
  }

  /** The first spec that has cooled, or -1. By style, a fresh one will do if the wrench can be sure of it. */
  specToMend(wrench: Ability, freshDifficulty: number): number {
    const { mend } = this;
    const { damaged, fresh } = this.ship;
    if (mend >= 0 && (damaged >> mend) & 1) return mend;
    const mayBeFresh = mend === BY_STYLE && wrench.points >= this.orders.toBeSure(wrench, freshDifficulty);
    return lowestBit(mayBeFresh ? damaged & ~fresh || damaged : damaged & ~fresh);
  }
}
