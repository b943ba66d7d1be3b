import { type Dice, type Pool, poolOf } from '../../../../sim/index.ts';
import type { Deck } from '../deck.ts';
import type { Officer } from '../officer.ts';
import { FIRE, MANEUVER, SPIKER_TEST, STRATCO } from '../terms.ts';
import { BIT, bitsOf, type Device } from './devices.ts';
import { DATASCRAPE, DISABLE_WEAPONS } from './goals.ts';
import type { SkirmishLog } from './log.ts';
import type { SkirmishRules } from './rules.ts';
import { Triggers } from './triggers.ts';
import type { Warship } from './warship.ts';

/** By mode. */
const DRAINS = ['whomper', 'inertial-sequencers', 'recursive-flagger', 'fairy-duster'] as const;
const DRAIN_BITS = DRAINS.map((device) => BIT[device]);
/** A field that is still to be raised. */
const READY = -1;

/** What one ship's bolt-ons do (pp. 116-118). When to use those that need a decision is up to `Triggers`. */
export class BoltOns {
  /** Showdowns left of each field, or `READY`. */
  private exciter = 0;
  private dampener = 0;
  private hailmary = false;
  private spiker = false;
  private awaitsFirstWin = false;
  /** Those aboard, a bit for each. In an adventure they can differ from those planned. */
  private devices = 0;
  private readonly planned: number;
  private readonly triggers: Triggers;
  private readonly fieldShowdowns: Pool;

  constructor(
    private readonly ship: Warship,
    private readonly rules: SkirmishRules,
    private readonly deck: Deck,
    private readonly log: SkirmishLog | undefined,
  ) {
    this.planned = bitsOf(ship.side.devices);
    this.triggers = new Triggers(ship, deck);
    this.fieldShowdowns = poolOf(rules.field_showdowns);
  }

  start(): void {
    this.fit(this.planned);
  }

  /** Readies these devices, and no others. */
  fit(devices: number): void {
    this.devices = devices;
    this.exciter = this.has(BIT['kinetic-exciter'] | BIT['kinetic-trougher']) ? READY : 0;
    this.dampener = this.has(BIT['proton-dampener'] | BIT['proton-pathwayer']) ? READY : 0;
    this.hailmary = this.has(BIT.hailmary);
    this.spiker = this.has(BIT['translight-spiker']);
    this.awaitsFirstWin = this.has(BIT.datadrac | BIT.peacefist);
  }

  /** Whether any of these devices is aboard. */
  has(devices: number): boolean {
    return (this.devices & devices) !== 0;
  }

  /** Added to the casualty tests on a ship that this one rocks. */
  get sparks(): number {
    return this.has(BIT.sparkler) ? this.rules.sparkler_penalty : 0;
  }

  /** Before the first attack, and as each of its own opens. */
  raiseFields(dice: Dice): void {
    const { triggers } = this;
    if (this.exciter === READY && triggers.excites(this.has(BIT['kinetic-trougher']))) {
      this.exciter = this.rollField('kinetic-exciter', dice);
      this.excite(this.exciter > 0 ? this.rules.field_strength : 0);
    }
    if (this.dampener === READY && triggers.dampens(this.has(BIT['proton-pathwayer']))) {
      this.dampener = this.rollField('proton-dampener', dice);
      this.dampen(this.dampener > 0 ? this.rules.field_strength : 0);
    }
  }

  private rollField(device: Device, dice: Dice): number {
    const showdowns = Math.max(0, dice.roll(this.fieldShowdowns));
    this.log?.field(this.ship, device, showdowns);
    return showdowns;
  }

  private excite(by: number): void {
    this.ship.field += by;
    if (!this.has(BIT['kinetic-trougher'])) this.ship.enemy.field += by;
  }

  private dampen(by: number): void {
    this.ship.enemy.field -= by;
    if (!this.has(BIT['proton-pathwayer'])) this.ship.field -= by;
  }

  afterShowdown(): void {
    if (this.exciter > 0 && --this.exciter === 0) this.excite(0 - this.rules.field_strength);
    if (this.dampener > 0 && --this.dampener === 0) this.dampen(0 - this.rules.field_strength);
  }

  openAttack(dice: Dice): void {
    const { ship, triggers } = this;
    const { enemy } = ship;
    this.raiseFields(dice);
    if (this.hailmary && triggers.refills()) {
      this.hailmary = false;
      ship.output = Math.max(ship.output, ship.plan.output);
      enemy.output = Math.max(enemy.output, enemy.plan.output);
      this.log?.hailmary(ship);
    }
    const stratco = ship.posts[STRATCO];
    if (this.spiker && !enemy.isEngaging() && !stratco.holder.down && triggers.spikes(stratco)) {
      this.spiker = false;
      const margin = this.deck.test(ship, SPIKER_TEST, stratco, stratco.spend(stratco.points), enemy.points);
      enemy.points = Math.max(0, enemy.points - Math.max(0, margin));
      this.log?.spiked(enemy);
    }
  }

  /** Whether it could pay to cancel the penalties for egging. */
  couldMaskEgging(): boolean {
    return this.has(BIT['synchron-charger']) && this.ship.output >= this.rules.synchron_cost && this.triggers.isAllowed;
  }

  masksEgging(): boolean {
    if (!this.couldMaskEgging()) return false;
    this.ship.output -= this.rules.synchron_cost;
    this.log?.uses(this.ship, 'synchron-charger', 'masks the repeated attack');
    return true;
  }

  /** Applies what winning a showdown sets off, and gives what that adds to the award. */
  onWin(mode: number): number {
    const { ship, rules } = this;
    const { enemy } = ship;
    if (this.has(DRAIN_BITS[mode]) && rules.bolt_on_drain > 0) {
      enemy.output = Math.max(0, enemy.output - rules.bolt_on_drain);
      this.log?.uses(ship, DRAINS[mode], `drains the enemy's Output to ${enemy.output}`);
    }
    if (mode === FIRE && this.has(BIT.asphyxiator)) enemy.medicWaste = rules.asphyxiator_waste;
    if (mode === MANEUVER && this.has(BIT.burner)) enemy.wrenchPenalty = rules.burner_penalty;
    if (!this.awaitsFirstWin) return 0;
    this.awaitsFirstWin = false;
    const suitsGoal =
      ship.goal === DATASCRAPE ? this.has(BIT.datadrac) : ship.goal === DISABLE_WEAPONS && this.has(BIT.peacefist);
    return suitsGoal ? rules.first_win_award : 0;
  }

  /** Whether, having been rocked, it pays to rock the enemy too. */
  stingsBack(): boolean {
    const { ship, rules } = this;
    const stratco = ship.posts[STRATCO];
    if (!this.has(BIT['scorpion-rider']) || stratco.holder.down) return false;
    if (ship.output < rules.scorpion_output || stratco.points < rules.scorpion_naval_tactics) return false;
    if (!this.triggers.stings(rules.scorpion_output)) return false;
    ship.output -= rules.scorpion_output;
    this.log?.uses(ship, 'scorpion-rider', 'throws the blow back');
    stratco.spend(rules.scorpion_naval_tactics);
    return true;
  }

  /** What the hyperbaric emitter adds to each Medic point in this scramble. */
  pressurizes(patient: Officer): number {
    const { ship, rules } = this;
    if (!this.has(BIT['hyperbaric-emitter']) || ship.output < rules.hyperbaric_cost) return 0;
    if (!this.triggers.pressurizes(patient)) return 0;
    ship.output -= rules.hyperbaric_cost;
    this.log?.uses(ship, 'hyperbaric-emitter', 'pressurizes the sick bay');
    return rules.hyperbaric_bonus;
  }
}
