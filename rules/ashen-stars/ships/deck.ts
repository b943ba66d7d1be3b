import { type Dice, type Pool, poolOf, type Table } from '../../../sim/index.ts';
import { Injury, ONCE } from '../injury.ts';
import { least } from './arithmetic.ts';
import type { CrewRules } from './crew-rules.ts';
import { CrewLog } from './log.ts';
import type { Ability, Officer } from './officer.ts';
import type { Ship } from './ship.ts';
import {
  ALWAYS,
  CASUALTY_TEST,
  CONSCIOUSNESS_TEST,
  EVACUATION_TEST,
  HELM_TEST,
  WHEN_VITAL,
  WRENCH_DICE,
  WRENCH_TEST,
} from './terms.ts';

/** Someone who may pay for the wrench's second chance. */
export interface Coach {
  /** `bought` is how many rerolls this test has had. */
  buysReroll(ship: Ship, bought: number): boolean;
}

/** What happens aboard a ship in any trouble: tests, wounds, running repairs and the crew's traits. */
export class Deck {
  readonly die: Pool;
  readonly damage: Pool;
  readonly injury: Injury;
  readonly log: CrewLog | undefined;
  /** One bad damage roll could leave someone with this Health or less hurt. */
  readonly riskyHealth: number;
  readonly downedFail: boolean;
  private readonly dice: Dice;
  private readonly dauntlessDie: Pool;
  private readonly countsCondition: boolean;

  constructor(
    readonly rules: CrewRules,
    table: Table,
  ) {
    this.die = poolOf(rules.test_die);
    this.damage = poolOf(rules.casualty_damage);
    this.dauntlessDie = poolOf(rules.dauntless_die);
    this.injury = new Injury(rules);
    this.log = table.log && new CrewLog(table.log);
    this.downedFail = rules.downed_tests === 'fail';
    this.dice = table.dice;
    this.countsCondition = rules.condition_in_scrambles;
    this.riskyHealth = rules.hurt_at + Math.min(this.damage.max, Math.ceil(2 * this.damage.mean));
  }

  /** What the die and spends must reach, after wounds and boosts. A test without an ability is nobody's own. */
  needed(ability: Ability | undefined, difficulty: number): number {
    return ability === undefined ? difficulty : (difficulty + this.injury.penalty(ability.holder) - ability.boost) | 0;
  }

  couldPass(ability: Ability | undefined, spent: number, difficulty: number): boolean {
    return this.die.max + spent >= this.needed(ability, difficulty);
  }

  /** A test (p. 67), with `spent` already paid. Gives the margin, which is negative for a failure. */
  test(ship: Ship, test: number, ability: Ability | undefined, spent: number, difficulty: number): number {
    const { isEventful } = ship;
    const stated = isEventful ? this.announce(test, ability?.holder, difficulty) : difficulty;
    const needed = this.needed(ability, stated);
    const natural = this.dice.roll(this.die);
    const roll = isEventful ? this.follow(ship, test, ability?.holder, natural, spent, needed) : natural;
    return (roll + spent - needed) | 0;
  }

  private announce(test: number, officer: Officer | undefined, difficulty: number): number {
    return officer?.on['before-test']?.(officer, difficulty, test) ?? difficulty;
  }

  /** The roll that stands after effects and Probability Override. */
  private follow(
    ship: Ship,
    test: number,
    officer: Officer | undefined,
    natural: number,
    spent: number,
    needed: number,
  ): number {
    for (let rolled = natural, mayReroll = ship.hasSeer; ; rolled = this.dice.roll(this.die), mayReroll = false) {
      this.log?.test(ship, officer, test, rolled, spent, needed);
      const roll = officer?.on['after-test']?.(officer, rolled, test) ?? rolled;
      if (!mayReroll || roll + spent >= needed || this.die.max + spent < needed) return roll;
      if (!this.overrides(ship, officer, test === HELM_TEST || test === EVACUATION_TEST)) return roll;
    }
  }

  /** Probability Override: whether someone else aboard pays for a reroll of this officer's failure. */
  overrides({ crew, orders }: Ship, failed: Officer | undefined, isVital: boolean): boolean {
    if (orders.overriding < (isVital ? WHEN_VITAL : ALWAYS)) return false;
    for (let i = 0; i < crew.length; i++) {
      const seer = crew[i];
      if (seer.probabilityOverride === 0 || seer === failed || seer.down) continue;
      if (seer.probabilityOverride < this.rules.probability_override_cost) continue;
      seer.probabilityOverride -= this.rules.probability_override_cost;
      this.log?.probabilityOverride(seer);
      return true;
    }
    return false;
  }

  /** The Casualty Report (p. 91), for the members from `first` up to `end`. */
  casualtyTests(ship: Ship, first: number, end: number, difficulty: number): void {
    const { dice } = this;
    const lowestRoll = this.die.min;
    const { crew, orders, casualtyDice, isEventful } = ship;
    for (let member = first | 0; member < end; member++) {
      const officer = crew[member];
      const { athletics } = officer;
      dice.turn((casualtyDice + member) | 0);
      let spent = 0;
      if (!officer.down) spent = athletics.pay(orders.athleticsFor(officer, difficulty));
      else if (officer.dead) continue;
      else if (this.downedFail) {
        this.harm(ship, officer);
        continue;
      }
      // The roll has a stream to itself, so one that cannot fail can go unmade.
      if (!isEventful && lowestRoll + spent >= this.needed(athletics, difficulty)) continue;
      if (this.test(ship, CASUALTY_TEST, athletics, spent, difficulty) < 0) this.harm(ship, officer);
    }
  }

  /** Deals a die of damage. */
  harm(ship: Ship, officer: Officer): void {
    const rolled = Math.max(0, this.dice.roll(this.damage));
    this.log?.damage(officer, rolled);
    const damage = officer.on.damaged?.(officer, rolled) ?? rolled;
    ship.tally.damage += damage;
    this.wound(ship, officer, damage);
  }

  private wound(ship: Ship, officer: Officer, damage: number): void {
    const { down, dead } = officer;
    if (this.injury.wound(officer, damage)) this.fightToStayUp(ship, officer);
    ship.noteWound(officer.health);
    if (!officer.down || (down && officer.dead === dead)) return;
    this.log?.falls(officer);
    if (!down) officer.on.down?.();
  }

  private fightToStayUp(ship: Ship, officer: Officer): void {
    const natural = this.dice.roll(this.die);
    this.log?.consciousness(officer, natural);
    const roll = officer.on['after-test']?.(officer, natural, CONSCIOUSNESS_TEST) ?? natural;
    const before = officer.health;
    this.injury.staysConsciousOn(officer, ship.orders.mostStrain(), roll);
    this.log?.strain(officer, (before - officer.health) / this.rules.strain_cost);
  }

  /** What Condition adds to a repair under way. */
  repairPenalty(ship: Ship): number {
    return this.countsCondition ? ship.conditionBefore() : 0;
  }

  /**
   * One attempt to undo damage, made only if it could succeed. `spare` is Output with no better use, and
   * `backer` a pool that covers the wrench's shortfall.
   */
  mend(
    ship: Ship,
    wrench: Ability,
    spec: number,
    difficulty: number,
    spare: number,
    backer?: Ability,
    coach?: Coach,
  ): void {
    const wanted = ship.orders.wrenchPoints(wrench, difficulty);
    const own = least(wanted, wrench.points);
    const points = own + (backer === undefined ? 0 : Math.min(wanted - own, backer.available()));
    const power = ship.affordable(ship.orders.wrenchPower(wrench, difficulty - points, spare));
    if (!this.couldPass(wrench, points + power, difficulty)) return;
    this.dice.turn(WRENCH_DICE);
    const spent = wrench.spend(own) + (backer?.spend(points - own) ?? 0) + ship.divert(power);
    const works =
      coach === undefined
        ? this.test(ship, WRENCH_TEST, wrench, spent, difficulty) >= 0
        : this.passesCoached(ship, wrench, spent, difficulty, coach);
    if (!works) return;
    ship.degrade(spec, 0 - least(this.rules.wrench_mends, ship.degraded[spec]));
    this.log?.mended(ship, spec);
  }

  /** A reroll keeps the spend and the Difficulty, and is bought only if it could succeed. */
  private passesCoached(ship: Ship, wrench: Ability, spent: number, difficulty: number, coach: Coach): boolean {
    const needed = this.needed(wrench, this.announce(WRENCH_TEST, wrench.holder, difficulty));
    for (let bought = 0; ; bought++) {
      const roll = this.follow(ship, WRENCH_TEST, wrench.holder, this.dice.roll(this.die), spent, needed);
      if (roll + spent >= needed) return true;
      if (this.die.max + spent < needed || !coach.buysReroll(ship, bought)) return false;
    }
  }

  /** Dauntless: a pool that has just run out may refresh, once. */
  rally(ability: Ability): void {
    const refreshes = this.dice.roll(this.dauntlessDie) === this.dauntlessDie.min;
    this.log?.dauntless(ability, refreshes);
    if (!refreshes) return;
    ability.points = ability.rating;
    ability.holder.dauntless = false;
  }

  /** Regenerate, as each round begins. */
  regenerate({ crew }: Ship): void {
    for (let i = 0; i < crew.length; i++) {
      const officer = crew[i];
      if (officer.dead || officer.plan.regenerate === 0 || officer.health >= officer.ceiling) continue;
      if (officer.regenerate === ONCE.spent) continue;
      officer.regenerate = ONCE.active;
      officer.heal(officer.plan.regenerate);
      this.log?.regenerates(officer);
    }
  }

  /** Biofuelers turn Athletics into Output, and then Health, even to their own death. */
  biofuel(ship: Ship): void {
    for (let i = 0; i < ship.crew.length; i++) {
      const officer = ship.crew[i];
      const wanted = officer.plan.biofueler && !officer.down ? ship.orders.biofuelFrom(officer, ship) : 0;
      if (wanted === 0) continue;
      const { biofuel_athletics, biofuel_health, dead_at } = this.rules;
      const fromAthletics = Math.min(wanted, (officer.athletics.points / biofuel_athletics) | 0);
      const fromHealth = Math.min(wanted - fromAthletics, ((officer.health - dead_at) / biofuel_health) | 0);
      ship.output += fromAthletics + fromHealth;
      this.log?.biofuel(officer, fromAthletics + fromHealth, fromHealth * biofuel_health);
      officer.athletics.spend(fromAthletics * biofuel_athletics);
      this.wound(ship, officer, fromHealth * biofuel_health);
    }
  }
}
