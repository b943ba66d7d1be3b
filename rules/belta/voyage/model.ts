import {
  type Bill,
  type Dice,
  DONE,
  type Hooks,
  LIMITS,
  type Measure,
  type Model,
  NEXT_ROUND,
  type Passage,
  type Pool,
  poolOf,
  type Sheet,
  type Step,
  type Table,
  type WrittenEffect,
} from '../../../sim/index.ts';
import { ARRIVE } from '../../shared/measures.ts';
import { type Crew, DAYS, FUEL_LEFT, MINUTES_A_DAY } from '../adventure/party.ts';
import * as table from './encounters.ts';
import { VOYAGE_EVENTS } from './events.ts';
import { VoyageLog } from './log.ts';
import type { VoyageRules } from './rules.ts';

export interface VoyagePlan {
  readonly rules: VoyageRules;
  readonly units: number;
  readonly fuel: number;
  /** Paid before the first unit. */
  readonly fuelFirst: number;
  readonly unitFuel: number;
  readonly unitDays: number;
  /** The roll on the encounter table. */
  readonly tableRoll: string;
  readonly tide: 'ends' | 'repeat-unit' | 'nothing';
  readonly effects: readonly WrittenEffect[];
}

const LOST: Measure = { name: 'lost', label: 'Is lost in LuxSpace' };
const STRANDED: Measure = { name: 'stranded', label: 'Runs out of fuel' };
const HOSTILE: Measure = { name: 'hostile', label: 'Meets something hostile' };
const BURNT: Measure = { name: 'fuel', label: 'Fuel burnt', unit: 'fuel' };
const MET: Measure = { name: 'encounters', label: 'Encounters', unit: 'encounters' };
const RAIDERS: Measure = { name: 'raiders', label: 'Raiders met', unit: 'ships' };
const RAPTORS: Measure = { name: 'raptors', label: 'Lux-raptors met', unit: 'raptors' };
const WORTH: Measure = { name: 'school_worth', label: 'Worth of the Piscean schools met', unit: "C's" };
const VALUABLE: Measure = { name: 'transmissions', label: 'Valuable transmissions', unit: 'transmissions' };

export class Traveller {
  readonly name = 'The ship';
  fuel = 0;
  unitsLeft = 0;
  isLost = false;
  isStranded = false;
  metHostile = false;
}

/** A trip through LuxSpace (l. 78-108). A round is a unit. */
export class Voyage implements Model<Crew> {
  readonly maxRounds = LIMITS.rounds;
  private readonly ship = new Traveller();
  private readonly totals = { days: 0, burnt: 0, met: 0, raiders: 0, raptors: 0, worth: 0, valuable: 0 };
  readonly state = [this.ship];
  readonly counters = [this.totals];
  private readonly on: Hooks<typeof VOYAGE_EVENTS>;
  private readonly encounterRoll: Pool;
  private readonly tableRoll: Pool;
  /** Positions in `ENCOUNTERS`, by that roll. */
  private readonly rows: readonly number[];
  /** By encounter, for those that have a roll of their own. */
  private readonly detailRolls: Pool[] = [];
  private readonly log: VoyageLog | undefined;

  constructor(
    private readonly plan: VoyagePlan,
    { effects, log }: Table,
  ) {
    const { rules } = plan;
    this.on = effects.bind(VOYAGE_EVENTS, this.ship, plan.effects);
    this.encounterRoll = poolOf(rules.encounter_roll);
    this.tableRoll = poolOf(plan.tableRoll);
    this.rows = [table.BLANK, ...rules.encounter_table.map((row) => table.ENCOUNTERS.indexOf(row))];
    this.detailRolls[table.GRAVITY_WELL] = poolOf(rules.gravity_well_fuel);
    this.detailRolls[table.TRANSMISSIONS] = poolOf(rules.transmission_roll);
    this.detailRolls[table.NEBULA] = poolOf(rules.nebula_roll);
    this.detailRolls[table.BLACK_HOLE] = poolOf(rules.black_hole_fuel);
    this.detailRolls[table.RAPTORS] = poolOf(rules.raptors);
    this.log = log && new VoyageLog(log, this.ship);
  }

  start(): void {
    const { ship, totals } = this;
    ship.fuel = this.plan.fuel;
    ship.unitsLeft = this.plan.units;
    ship.isLost = ship.isStranded = ship.metHostile = false;
    totals.days = totals.burnt = totals.met = totals.raiders = totals.raptors = totals.worth = totals.valuable = 0;
  }

  opening(): Step {
    if (this.pay(this.plan.fuelFirst) && this.ship.unitsLeft > 0) this.log?.setOut();
    return this.carryOn();
  }

  step(dice: Dice): Step {
    const { ship, plan, on } = this;
    const fuel = on['start-of-unit']?.(ship, plan.unitFuel) ?? plan.unitFuel;
    if (!this.pay(fuel)) return DONE;
    const days = this.spend(plan.unitDays);
    ship.unitsLeft = Math.max(0, ship.unitsLeft - 1);
    this.log?.unit(days, fuel);

    const roll = dice.roll(this.encounterRoll);
    const isEncounter = (on['after-encounter-roll']?.(ship, roll) ?? roll) >= plan.rules.encounter_on;
    this.log?.watch(isEncounter);
    if (isEncounter) this.meet(dice, this.rollOnTable(dice));
    return this.carryOn();
  }

  track(out: Sheet): void {
    out.about();
    out.count(FUEL_LEFT, this.ship.fuel);
  }

  report(out: Sheet): void {
    const { ship, totals } = this;
    out.about();
    out.chance(ARRIVE, this.hasArrived());
    out.chance(LOST, this.endsLost());
    out.chance(STRANDED, ship.isStranded);
    out.chance(HOSTILE, ship.metHostile);
    out.count(DAYS, totals.days);
    out.count(BURNT, totals.burnt);
    out.count(MET, totals.met);
    out.count(RAIDERS, totals.raiders);
    out.count(RAPTORS, totals.raptors);
    out.count(WORTH, totals.worth);
    out.count(VALUABLE, totals.valuable);
  }

  enter(crew: Crew): void {
    this.ship.fuel = crew.fuel;
  }

  leave(crew: Crew): Passage {
    crew.fuel = this.ship.fuel;
    crew.isLost = this.endsLost();
    return this.hasArrived() ? 'through' : 'stopped';
  }

  charge(bill: Bill): void {
    bill.minutes += this.totals.days * MINUTES_A_DAY;
  }

  private hasArrived(): boolean {
    const { ship } = this;
    return ship.unitsLeft === 0 && !ship.isLost && !ship.isStranded;
  }

  /** A ship that house rules keep flying the same unit for ever is lost too. */
  private endsLost(): boolean {
    return !this.hasArrived() && !this.ship.isStranded;
  }

  private carryOn(): Step {
    if (this.ship.isLost || this.ship.isStranded) return DONE;
    if (this.ship.unitsLeft > 0) return NEXT_ROUND;
    this.log?.arrive();
    return DONE;
  }

  private rollOnTable(dice: Dice): number {
    const roll = dice.roll(this.tableRoll);
    const rolled = roll > 0 && roll < this.rows.length ? this.rows[roll] : table.BLANK;
    const encounter = this.on.encounter?.(this.ship, rolled) ?? rolled;
    this.log?.meet(encounter);
    return encounter;
  }

  private meet(dice: Dice, encounter: number): void {
    const { ship, totals } = this;
    const { rules } = this.plan;
    totals.met++;
    ship.metHostile ||= encounter === table.RAIDER || encounter === table.RAPTORS;
    switch (encounter) {
      case table.GRAVITY_WELL:
      case table.BLACK_HOLE:
        if (!this.pay(this.detail(dice, encounter))) this.burn(ship.fuel);
        break;
      case table.LUX_TIDE:
        ship.isLost = this.plan.tide === 'ends';
        if (this.plan.tide === 'repeat-unit') ship.unitsLeft++;
        this.log?.tide(this.plan.tide);
        break;
      case table.SCHOOL:
        totals.worth += rules.school_worth;
        break;
      case table.FAILURE:
        this.breakDown();
        break;
      case table.RAIDER:
        totals.raiders++;
        break;
      case table.TRANSMISSIONS:
        if (this.detail(dice, encounter) > rules.transmission_on) break;
        totals.valuable++;
        this.log?.valuable();
        break;
      case table.NEBULA:
        if (this.detail(dice, encounter) >= rules.nebula_on) this.breakDown();
        break;
      case table.RAPTORS:
        totals.raptors += this.detail(dice, encounter);
    }
  }

  private detail(dice: Dice, encounter: number): number {
    const rolled = dice.roll(this.detailRolls[encounter]);
    const roll = Math.max(0, this.on['after-detail-roll']?.(this.ship, rolled, encounter) ?? rolled);
    this.log?.detail(encounter, roll);
    return roll;
  }

  private breakDown(): void {
    const days = this.spend(this.plan.rules.failure_days);
    this.log?.delay(days);
  }

  private spend(usualDays: number): number {
    const days = this.on['days-pass']?.(this.ship, usualDays) ?? usualDays;
    this.totals.days += days;
    return days;
  }

  /** A ship that cannot pay is stranded, and spends nothing. */
  private pay(fuel: number): boolean {
    const { ship } = this;
    if (fuel > ship.fuel) this.on['out-of-fuel']?.();
    ship.isStranded = fuel > ship.fuel;
    if (ship.isStranded) this.log?.stranded();
    else this.burn(fuel);
    return !ship.isStranded;
  }

  private burn(fuel: number): void {
    this.ship.fuel -= fuel;
    this.totals.burnt += fuel;
  }
}
