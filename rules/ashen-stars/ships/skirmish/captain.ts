import { BY_STYLE } from '../../../shared/tactics.ts';
import type { Deck } from '../deck.ts';
import type { Ability, Officer } from '../officer.ts';
import { decided, type Orders } from '../orders.ts';
import { dishOf, MODES, OVERRIDE, SPECS, STRATCO, TRICKBAG, takeOf } from '../terms.ts';
import { DEGRADING, NEXT_TAKE } from './events.ts';
import { DESTROY, ESCAPE } from './goals.ts';
import { CERTAIN, Outlook } from './outlook.ts';
import type { SkirmishPlan } from './plan.ts';
import type { Warship } from './warship.ts';

/** Mend the first spec that has cooled. */
const IN_ORDER = -2;
/** One showdown, in the units of `Outlook.horizon`. */
const SHOWDOWN = 16;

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
  /** What `weigh` settled on for the showdown in hand. */
  poolBid = 0;
  outputBid = 0;
  readonly backsWrench: boolean;
  readonly slipsAway: boolean;
  readonly finishesOff: boolean;
  readonly allowsEvacuation: boolean;
  /** Empty when left to the style. */
  private readonly modes: number[];
  private readonly orders: Orders;
  private readonly outlook: Outlook;
  private readonly initiative: number;
  private readonly surpriseSpend: number;
  private readonly hasSeer: boolean;
  private readonly eggBonus: number;
  private readonly synchronCost: number;
  private readonly rerollCost: number;

  constructor(
    private readonly ship: Warship,
    plan: SkirmishPlan,
    private readonly deck: Deck,
  ) {
    const { tactics, goal, crew } = ship.side;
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
    this.slipsAway = tactics.slip_away ?? (!isPlain && goal === ESCAPE);
    this.finishesOff = tactics.finish_off ?? false;
    this.allowsEvacuation = tactics.allow_evacuation ?? style === 'cautious';
    this.modes = (tactics.modes ?? (isPlain ? MODES : [])).map((mode) => MODES.indexOf(mode));
    this.orders = ship.orders;
    this.outlook = new Outlook(ship, plan, deck.die);
    this.initiative = decided(tactics.buy_initiative === undefined ? undefined : +tactics.buy_initiative, style);
    this.surpriseSpend = decided(tactics.surprise_spend, style);
    this.hasSeer = crew.some(({ probabilityOverride }) => probabilityOverride > 0);
    this.eggBonus = plan.rules.egg_bonus;
    this.synchronCost = plan.rules.synchron_cost;
    this.rerollCost = plan.rules.reroll_cost;
  }

  /** A point of Helm Control does more in a showdown, unless the race is short. */
  buysInitiative(gap: number): boolean {
    if (this.initiative !== BY_STYLE) return this.initiative === 1;
    return this.orders.isReckless || (gap === 0 && !this.ship.isEngaging());
  }

  ambushSpend(): number {
    return this.surpriseSpend === BY_STYLE ? (this.orders.isReckless ? this.outlook.spread : 0) : this.surpriseSpend;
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
    return this.modes.length > 0 ? this.modes[this.ship.nextMode] : this.bestMode();
  }

  /** The mode with the best expected swing in points, given what its officer has left and what egging would cost. */
  private bestMode(): number {
    const { ship, outlook } = this;
    const canMask = ship.boltOns?.couldMaskEgging() ?? false;
    let best = 0;
    let bestWorth = -(1 << 29);
    for (let mode = 0; mode < MODES.length; mode++) {
      const repeats = ship.wouldEgg(mode);
      const eggs = repeats && !canMask;
      const handicap = repeats ? (canMask ? this.synchronCost : this.eggBonus) : 0;
      const chance = outlook.chanceWithLead((ship.serving(mode).available() >> 1) - 3 - handicap);
      const gain = outlook.prize(ship, mode, true, false) * (ship.lacksData && mode === OVERRIDE ? 3 : 1);
      const worth =
        chance * gain - (CERTAIN - chance) * outlook.prize(ship.enemy, mode, false, eggs) - (eggs ? 512 : 0);
      if (worth <= bestWorth) continue;
      best = mode;
      bestWorth = worth;
    }
    return best;
  }

  /** Settles `poolBid` and `outputBid`, before either side has spent. */
  weigh(mode: number, attacks: boolean): void {
    const { spend, outputSpend } = this.orders;
    if (spend === BY_STYLE || outputSpend === BY_STYLE) this.ration(mode, attacks);
    if (spend !== BY_STYLE) this.poolBid = spend;
    if (outputSpend !== BY_STYLE) this.outputBid = outputSpend;
  }

  /** Shares each pool among the showdowns that it has still to serve, giving more where more is at stake. */
  private ration(mode: number, attacks: boolean): void {
    const { ship, outlook, orders } = this;
    const ability = ship.serving(mode);
    const stake = outlook.prize(ship, mode, attacks, false) + outlook.prize(ship.enemy, mode, !attacks, false);
    const isLast = outlook.wouldEnd(ship.enemy, mode, !attacks) || outlook.wouldEnd(ship, mode, attacks);
    const later = isLast ? 0 : outlook.horizon() >> +orders.isReckless;
    const enough = Math.max(0, outlook.spread * (isLast ? 6 : 4) - ship.bonus + ship.enemy.bonus);

    let points = ability.available();
    if (orders.moreFollow && !isLast) points -= points >> 2;
    const share = 4 * SHOWDOWN;
    this.poolBid = Math.min(enough, ((points * share + ((share + later) >> 1)) / (share + later)) | 0);
    if (isLast && mode !== TRICKBAG && this.transfers && ship.coordinates) {
      this.poolBid = Math.min(enough, this.poolBid + ((ship.posts[STRATCO].available() * 4) >> 2));
    }
    const weight = stake * stake * SHOWDOWN;
    const total = weight + outlook.usualStake * outlook.usualStake * later * 1;
    const fair = total > 0 ? ((ship.power() * weight + total / 2) / total) | 0 : 0;
    const useOrLose = ship.power() - ship.outputCap * (later >> 4);
    this.outputBid = Math.max(
      Math.min(enough - this.poolBid, fair),
      Math.min(useOrLose, ship.outputCap) * +(later >= SHOWDOWN),
    );
  }

  /** Output that the showdowns still to come could not use. */
  spareOutput(): number {
    const { ship, outlook } = this;
    const each = Math.min(ship.outputCap, 2 * outlook.spread);
    return Math.max(0, ship.power() - each * (1 + (outlook.horizon() >> 4)));
  }

  mayReroll(): boolean {
    return this.rerollAt !== 0 || this.hasSeer;
  }

  /** A reroll is bought when it might save the fight, or does more than its points would as spends. */
  wantsReroll(mode: number, toWin: number): boolean {
    const { ship, outlook } = this;
    if (this.rerollAt !== BY_STYLE) return this.rerollAt > 0 && ship.die <= this.rerollAt;
    if (outlook.wouldEnd(ship.enemy, mode, true)) return true;
    return outlook.chanceOfRolling(toWin) * outlook.spread >= 64 * this.rerollCost;
  }

  /** Whether to spend Probability Override on a showdown. */
  isWorthFate(toWin: number): boolean {
    return this.hasSeer && (this.rerollAt !== BY_STYLE || 3 * this.outlook.chanceOfRolling(toWin) >= CERTAIN - 1);
  }

  /** The Taking It that its next attack will meet, unless that award would stay at the floor regardless. */
  specToDegrade(): number {
    const { degrade } = this;
    if (degrade !== BY_STYLE && degrade !== NEXT_TAKE) return degrade;
    const next = this.nextMode();
    if (degrade === NEXT_TAKE || !this.outlook.isFloored(next)) return takeOf(next);
    const { enemy } = this.ship;
    let worst = 0;
    for (let mode = 1; mode < MODES.length; mode++) if (enemy.dish(mode) > enemy.dish(worst)) worst = mode;
    return dishOf(worst);
  }

  /** The worst off of those worth treating. By style, that is anyone whom one more bad roll could leave hurt. */
  patient(revives: boolean): Officer | undefined {
    const { healAt } = this;
    const { crew } = this.ship;
    let worst: Officer | undefined;
    for (let i = 0; i < crew.length; i++) {
      const officer = crew[i];
      const { health } = officer;
      if (health >= officer.ceiling || (revives ? officer.dead : officer.down)) continue;
      if (healAt === BY_STYLE ? !this.deck.isAtRisk(health) : health > healAt) continue;
      if (!worst || health < worst.health) worst = officer;
    }
    return worst;
  }

  medicPoints(usable: number): number {
    return this.medicSpend === BY_STYLE ? (usable + 1) >> 1 : this.medicSpend;
  }

  /** The first spec that has cooled, or -1. By style, a fresh one will do if the wrench can be sure of it. */
  specToMend(wrench: Ability, freshDifficulty: number): number {
    const { mend } = this;
    const { degraded, fresh } = this.ship;
    if (mend >= 0 && degraded[mend] > 0) return mend;
    let smoking = -1;
    for (let spec = 0; spec < degraded.length; spec++) {
      if (degraded[spec] === 0) continue;
      if (((fresh >> spec) & 1) === 0) return spec;
      smoking = spec;
    }
    return mend === BY_STYLE && wrench.points >= this.orders.toBeSure(wrench, freshDifficulty) ? smoking : -1;
  }
}
