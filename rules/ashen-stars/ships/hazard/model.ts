import {
  AGAIN,
  type Dice,
  DONE,
  type Events,
  type Hooks,
  type Measure,
  type Model,
  NEXT_ROUND,
  type Pool,
  poolOf,
  type Sheet,
  type Step,
  type Table,
} from '../../../../sim/index.ts';
import { STANDING, SUCCESS } from '../../../shared/measures.ts';
import { rowOf } from '../../../shared/tables.ts';
import { Deck } from '../deck.ts';
import { DAMAGE, Ship } from '../ship.ts';
import { DAMAGE_DICE, HELM_TEST, MAIN_DICE, PILOT, SPECS, WRENCH } from '../terms.ts';
import { HAZARD_EVENTS } from './events.ts';
import type { HazardPlan } from './kind.ts';
import { Helm } from './tactics.ts';

const CLEAN: Measure = { name: 'clean', label: 'Gets through without being rocked' };
const STRANDED: Measure = { name: 'stranded', label: 'Is stranded' };
const TESTS: Measure = { name: 'tests', label: 'Helm Control tests', unit: 'tests' };

/** No Casualty Report is under way. */
const STEERING = -1;

/** Navigational Hazards (pp. 119-120). A round is one Helm Control test and what follows from it. */
export class Hazard implements Model {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters: object[];
  readonly ship: Ship;
  protected readonly now = { escaped: false, stranded: false, wasRocked: false, member: STEERING, difficulty: 0 };
  private readonly tally = { tests: 0 };
  private readonly deck: Deck;
  private readonly helm: Helm;
  private readonly specDie: Pool;
  /** Positions in `SPECS`, by that roll (p. 120). */
  private readonly struck: number[];
  private readonly on: Hooks<Events<Ship, keyof typeof HAZARD_EVENTS.events>>;

  constructor(
    private readonly plan: HazardPlan,
    table: Table,
  ) {
    this.maxRounds = plan.maxTests;
    this.deck = new Deck(plan.rules, table);
    this.ship = new Ship(plan.ship, 0, this.deck, table);
    this.helm = new Helm(this.ship, plan);
    this.specDie = poolOf(plan.rules.hazard_spec_die);
    this.struck = plan.rules.hazard_specs.map((spec) => SPECS.indexOf(spec));
    this.on = table.effects.bind(HAZARD_EVENTS, this.ship, plan.ship.effects);
    this.state = [this.now, ...this.ship.parts()];
    this.counters = [this.tally, this.ship.tally];
  }

  start(): void {
    const { now } = this;
    now.escaped = false;
    now.stranded = false;
    now.wasRocked = false;
    now.member = STEERING;
    now.difficulty = 0;
    this.tally.tests = 0;
    this.ship.start();
  }

  step(dice: Dice): Step {
    const { now, ship } = this;
    if (now.member === STEERING) return this.steer(dice);
    if (now.member < ship.crew.length) {
      this.deck.casualtyTests(ship, now.member, ++now.member, now.difficulty);
      return AGAIN;
    }
    now.member = STEERING;
    now.difficulty = 0;
    this.damageReport(dice);
    if (now.escaped) this.deck.log?.clears(ship);
    return now.escaped ? DONE : NEXT_ROUND;
  }

  private steer(dice: Dice): Step {
    const { now, ship, deck, helm } = this;
    const { difficulty, rules } = this.plan;
    if (ship.isEnhanced) {
      deck.regenerate(ship);
      deck.biofuel(ship);
    }
    this.on['turn-start']?.();
    const atHelm = ship.serving(PILOT);
    const pilot = atHelm.holder.down ? undefined : atHelm;
    if (!deck.couldPass(pilot, atHelm.available() + ship.affordable(ship.output), difficulty)) {
      now.stranded = true;
      deck.log?.stranded(ship);
      return DONE;
    }
    const own = atHelm.spend(helm.points(pilot));
    const spent = own + ship.divert(helm.power(pilot, own));
    dice.turn(MAIN_DICE);
    const margin = deck.test(ship, HELM_TEST, pilot, spent, difficulty);
    this.tally.tests++;
    now.escaped = margin >= 0;
    if (margin >= rules.hazard_clean_margin) {
      deck.log?.clears(ship);
      return DONE;
    }
    now.wasRocked = true;
    now.member = 0;
    ship.tally.rocked++;
    deck.log?.rocked(ship);
    now.difficulty = this.on.rocked?.(ship, rules.casualty_difficulty) ?? rules.casualty_difficulty;
    return AGAIN;
  }

  private damageReport(dice: Dice): void {
    const { ship, deck } = this;
    const { difficulty, rules } = this.plan;
    dice.turn(DAMAGE_DICE);
    const spec = this.struck[rowOf(dice.roll(this.specDie), this.struck.length)];
    ship.degrade(spec, rules.rock_degrades);
    deck.log?.degraded(ship, spec);
    const wrench = ship.serving(WRENCH);
    if (wrench.holder.down || rules.rock_degrades === 0) return;
    const spare = this.now.escaped ? ship.power() : 0;
    deck.mend(ship, wrench, spec, difficulty + rules.hazard_repair_penalty + deck.repairPenalty(ship), spare);
  }

  track(out: Sheet): void {
    out.about();
    out.count(DAMAGE, this.ship.tally.damage);
    out.count(STANDING, this.ship.standing());
  }

  report(out: Sheet): void {
    const { escaped, stranded, wasRocked } = this.now;
    out.about();
    out.chance(SUCCESS, escaped);
    out.chance(CLEAN, escaped && !wasRocked);
    out.chance(STRANDED, stranded);
    out.count(TESTS, this.tally.tests);
    this.ship.reportHarm(out, undefined);
  }
}
