import {
  AGAIN,
  type Dice,
  DONE,
  inWords,
  type Measure,
  type Model,
  NEXT_ROUND,
  type Pool,
  poolOf,
  type Sheet,
  type Step,
  type Table,
} from '../../../../sim/index.ts';
import { ARRIVE } from '../../../shared/measures.ts';
import { CheckDie, CORRUPTIONS, NO_EDGE, Wear } from '../../checks.ts';
import { CONDITION, CONDITION_LOST, COST, FUEL_LEFT, FUEL_USED, IS_BROKEN } from '../measures.ts';
import { Complications } from './complications.ts';
import { Craft } from './craft.ts';
import { VoyageLog } from './log.ts';
import { ENCOUNTERS, type VoyagePlan } from './plan.ts';
import { Navigator } from './tactics.ts';

const TRIPS: Measure = { name: 'trips', label: 'Trips finished', unit: 'trips' };
const DAYS: Measure = { name: 'days', label: 'Time under way', unit: 'days', divisor: 24 };
const STRANDED: Measure = { name: 'stranded', label: 'Runs out of fuel' };
const LOST: Measure = { name: 'lost', label: 'Is lost between dimensions' };
const MALFUNCTIONS: Measure = { name: 'malfunctions', label: 'Malfunctions', unit: 'malfunctions' };
const ALL_ENCOUNTERS: Measure = { name: 'encounters', label: 'Encounters', unit: 'encounters' };
const EACH_ENCOUNTER = ENCOUNTERS.map(
  (type): Measure => ({
    name: `encounter.${type.replaceAll('-', '_')}`,
    label: `Encounters: ${inWords(type)}`,
    unit: 'encounters',
  }),
);

const HOURS_A_WEEK = 7 * 24;

/** Space travel (pp. 48, 68). Each round is a trip: its departure, each maneuver and each complication are steps. */
export class Voyage implements Model {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters: object[];
  protected readonly craft: Craft;
  /** What is left of this trip; nothing before it starts. */
  private readonly ahead = { maneuvers: 0, complications: 0 };
  private readonly weeks: readonly Pool[];
  private readonly die: CheckDie;
  private readonly wear: Wear;
  private readonly navigator: Navigator;
  private readonly complications: Complications;
  private readonly log: VoyageLog | undefined;
  private readonly isLocal: boolean;

  constructor(
    protected readonly plan: VoyagePlan,
    table: Table,
  ) {
    const craft = new Craft(plan, table);
    this.maxRounds = plan.setup.trips;
    this.craft = craft;
    this.weeks = plan.weeks.map(poolOf);
    this.die = new CheckDie(plan.rules);
    this.wear = new Wear(plan.rules);
    this.log = table.log && new VoyageLog(table.log, craft);
    this.navigator = new Navigator(plan, table.moreFollow);
    this.complications = new Complications(plan, craft, this.log);
    this.isLocal = plan.setup.journey === 'within-system';
    this.state = [this.ahead, craft, craft.purse];
    this.counters = [craft.logbook, craft.logbook.encounters];
  }

  protected get arrived(): boolean {
    return this.craft.trips === this.maxRounds;
  }

  start(): void {
    this.craft.start();
    this.ahead.maneuvers = this.ahead.complications = 0;
  }

  step(dice: Dice): Step {
    const { ahead, craft } = this;
    if (ahead.maneuvers > 0) this.maneuver(dice);
    else if (ahead.complications > 0) this.complicate(dice);
    else this.depart(dice);
    if (!craft.goesOn) {
      this.log?.endsEarly();
      return DONE;
    }
    if (ahead.complications > 0) return AGAIN;
    craft.trips++;
    this.log?.arrives();
    return this.arrived ? DONE : NEXT_ROUND;
  }

  track(out: Sheet): void {
    out.about();
    out.count(FUEL_LEFT, this.craft.fuel);
    out.count(CONDITION, this.craft.condition);
  }

  report(out: Sheet): void {
    const { craft } = this;
    const { logbook } = craft;
    const { refuel, by } = this.plan.setup;
    let encounters = 0;
    for (let i = 0; i < EACH_ENCOUNTER.length; i++) encounters += logbook.encounters[i];
    out.about();
    out.chance(ARRIVE, this.arrived);
    out.chance(IS_BROKEN, craft.condition === 0);
    out.chance(STRANDED, craft.stranded);
    out.count(TRIPS, craft.trips);
    out.count(DAYS, logbook.hours);
    out.count(FUEL_USED, logbook.fuel);
    out.count(CONDITION_LOST, Math.max(0, craft.startCondition - craft.condition));
    if (refuel) out.count(COST, logbook.cost);
    if (!this.isLocal) {
      out.count(MALFUNCTIONS, logbook.malfunctions);
      if (by === 'bridging') out.chance(LOST, craft.lost);
      else out.count(CORRUPTIONS, logbook.corruptions);
    }
    out.count(ALL_ENCOUNTERS, encounters);
    for (let i = 0; i < EACH_ENCOUNTER.length; i++) out.count(EACH_ENCOUNTER[i], logbook.encounters[i]);
  }

  /** A failing cryopod corrupts one of the sleepers. */
  protected corruptSleeper(_: Dice): void {
    this.craft.logbook.corruptions++;
  }

  private depart(dice: Dice): void {
    const { craft, ahead } = this;
    const { rules, setup, departureFuel, speed } = this.plan;
    if (setup.refuel && craft.trips > 0) this.refuel();
    craft.on['trip-start']?.();
    if (craft.condition === 0) return;
    craft.stranded = !craft.canMoveOn(departureFuel);
    if (craft.stranded) return;
    craft.use(departureFuel);

    const rolled = Math.max(0, dice.roll(this.weeks[craft.trips & 1]));
    const slowWeeks = craft.on['weeks-rolled']?.(undefined, rolled) ?? rolled;
    const toSave = this.isLocal ? Math.max(0, slowWeeks - rules.min_weeks) : 0;
    const burnt = Math.max(0, Math.min(this.navigator.fuelToBurn(craft), Math.ceil(toSave / rules.weeks_per_fuel)));
    const hours = Math.round((HOURS_A_WEEK * (slowWeeks - Math.min(toSave, burnt * rules.weeks_per_fuel))) / speed);
    craft.use(burnt);
    craft.logbook.hours += hours;
    ahead.maneuvers = setup.maneuvers;
    ahead.complications = rules.complications === 'per-week' ? Math.max(1, Math.ceil(hours / HOURS_A_WEEK)) : 1;
    this.log?.departs(burnt, hours);
  }

  protected refuel(): void {
    const { craft } = this;
    const { tank, rules } = this.plan;
    const bought = craft.purse.buy(Math.max(0, tank - craft.fuel), rules.fuel_price);
    craft.fuel += bought;
    craft.logbook.cost += bought * rules.fuel_price;
    this.log?.refuels(bought, bought * rules.fuel_price);
  }

  private maneuver(dice: Dice): void {
    const { craft, die } = this;
    this.ahead.maneuvers--;
    craft.stranded = !craft.canMoveOn(0);
    if (craft.stranded) return;
    const bonus = craft.on['before-maneuver']?.(undefined, craft.svy) ?? craft.svy;
    const passed = die.passes(dice, NO_EDGE, bonus, die.target, craft.on['after-maneuver']);
    if (!passed) craft.use(this.plan.rules.maneuver_fuel);
    this.log?.maneuvers(passed);
    const worn = this.wear.roll(dice);
    if (worn) craft.loseCondition(this.wear.loss);
    this.log?.strains(worn);
  }

  private complicate(dice: Dice): void {
    this.ahead.complications--;
    if (this.complications.roll(dice)) this.corruptSleeper(dice);
  }
}
