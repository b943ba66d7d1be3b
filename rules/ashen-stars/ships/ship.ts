import { LIMITS, type Measure, type Sheet, type Table } from '../../../sim/index.ts';
import { damageIn, reportCasualties } from '../../shared/measures.ts';
import { countBits, least, reaches } from './arithmetic.ts';
import type { OfficerPlan, ShipPlan } from './commission.ts';
import type { Deck } from './deck.ts';
import { type Ability, Officer } from './officer.ts';
import { Orders } from './orders.ts';
import { CASUALTY_DICE, POSTS, SPECS, STRATCO, UNSCATHED, WRENCH, worsening } from './terms.ts';

export const DAMAGE = damageIn('Health');
const ROCKED: Measure = { name: 'rocked', label: 'Rocked', unit: 'times' };
const DEGRADED: Measure = { name: 'degraded', label: 'Damage left on specs', unit: 'points' };
const CONDITION: Measure = { name: 'condition', label: 'Condition afterwards', unit: 'points' };

/** Holds a post that nobody does. */
const NOBODY: OfficerPlan = {
  name: 'empty post',
  post: -1,
  pools: [],
  athletics: 0,
  health: 0,
  boost: 0,
  dauntless: false,
  probabilityOverride: 0,
  biofueler: false,
  regenerate: 0,
  effects: [],
};

/** A ship and its crew, in a skirmish or a hazard. */
export class Ship {
  output: number;
  /** Condition when undamaged. Only an adventure changes it, and it outlasts `start`. */
  condition: number;
  /** As they stand, in the order of `SPECS`. Change them with `setSpec`. */
  readonly specs: number[];
  /** Points lost here, which the wrench can still undo. */
  readonly degraded = SPECS.map(() => 0);
  /** A bit for each of those specs. */
  damaged = 0;
  /** Points lost before, which only a dock can undo (p. 91). */
  readonly lingering = SPECS.map(() => 0);
  /** Nobody who could be treated has less Health than this, so a medic seldom needs to look. */
  lowestHealth = UNSCATHED;
  readonly tally = { damage: 0, rocked: 0 };
  readonly name: string;
  readonly crew: Officer[];
  /** The holder's ability at each post. */
  readonly posts: Ability[];
  readonly orders: Orders;
  /** Whether anyone has a trait that works as a turn opens. */
  readonly isEnhanced: boolean;
  /** Whether anyone has Probability Override. */
  readonly hasSeer: boolean;
  /** Whether effects, traits or a replay have a part in the crew's tests. */
  readonly isEventful: boolean;
  /** The first member's stream of dice for casualty tests. */
  readonly casualtyDice: number;
  readonly outputCost: number;
  readonly outputCap: number;
  /** The sums of `degraded` and of `lingering`, and a bit for each spec with lingering damage. */
  private wear = 0;
  private oldWear = 0;
  private scars = 0;
  private readonly conditionASpec: number;
  private readonly hasStandIns: boolean;
  private readonly startingSpecs: number[];
  /** For each post, the abilities of those who could stand in. */
  private readonly reserves: Ability[][];

  constructor(
    readonly plan: ShipPlan,
    /** Its side's position. */
    readonly seat: number,
    deck: Deck,
    table: Table,
  ) {
    this.name = plan.name;
    this.output = plan.output;
    this.condition = plan.condition;
    this.startingSpecs = plan.specs.map((value, spec) => (value + worsening(spec) * plan.lingering[spec]) | 0);
    this.specs = [...this.startingSpecs];
    this.setLingering(plan.lingering);
    this.casualtyDice = CASUALTY_DICE + seat * LIMITS.members;
    this.conditionASpec = deck.rules.condition_per_spec;
    this.outputCost = deck.rules.output_cost;
    this.outputCap = deck.rules.output_spend_cap ?? LIMITS.rollResult;
    this.orders = new Orders(plan.tactics, deck, table.savesForLater(seat));
    this.crew = plan.crew.map((member) => new Officer(member, this, deck, table));
    this.hasSeer = plan.crew.some(({ probabilityOverride }) => probabilityOverride > 0);
    this.isEventful = !!table.log || this.hasSeer || plan.crew.some(({ effects }) => effects.length > 0);
    this.isEnhanced = plan.crew.some(({ biofueler, regenerate }) => biofueler || regenerate > 0);

    const nobody = new Officer(NOBODY, this, deck, table);
    nobody.down = true;
    this.posts = POSTS.map((_, post) => (this.crew.find(({ main }) => main.post === post) ?? nobody).main);
    // Those who fight the showdowns have no time for scrambles (p. 91).
    const fighting = this.posts.slice(0, STRATCO + 1).map(({ holder }) => holder);
    this.reserves = this.posts.map((held, post) =>
      this.crew
        .filter((officer) => post < WRENCH || !fighting.includes(officer))
        .flatMap(({ main, others }) => [main, ...others])
        .filter((ability) => ability.post === post && ability !== held),
    );
    this.hasStandIns = this.orders.standIns && this.reserves.flat().length > 0;
  }

  /** Everything of the ship's that play changes. */
  parts(): object[] {
    const people = this.crew.flatMap((officer) => [officer, officer.athletics, officer.main, ...officer.others]);
    return [this, this.specs, this.degraded, this.lingering, ...people];
  }

  start(): void {
    const { plan, specs, startingSpecs, degraded, crew } = this;
    this.output = plan.output;
    this.damaged = 0;
    this.wear = 0;
    this.lowestHealth = UNSCATHED;
    this.tally.damage = 0;
    this.tally.rocked = 0;
    for (let spec = 0; spec < specs.length; spec++) {
      specs[spec] = startingSpecs[spec];
      degraded[spec] = 0;
    }
    for (let i = 0; i < crew.length; i++) crew[i].start();
  }

  /** Leaves `specs` to the caller, and outlasts `start`. */
  setLingering(points: readonly number[]): void {
    this.oldWear = 0;
    this.scars = 0;
    for (let spec = 0; spec < SPECS.length; spec++) {
      this.lingering[spec] = points[spec];
      this.oldWear += points[spec];
      this.scars |= reaches(points[spec], 1) << spec;
    }
  }

  /** Someone's Health has fallen to this. */
  noteWound(health: number): void {
    this.lowestHealth = least(this.lowestHealth, health);
  }

  /** Who serves at a post: its holder, or the best stand-in once the holder is down or out of points (p. 87). */
  serving(post: number): Ability {
    const held = this.posts[post];
    return this.hasStandIns && held.available() === 0 ? this.standIn(post) : held;
  }

  private standIn(post: number): Ability {
    const reserves = this.reserves[post];
    let best = this.posts[post];
    for (let i = 0; i < reserves.length; i++) {
      const other = reserves[i];
      if (!other.holder.down && (best.holder.down || other.points > best.points)) best = other;
    }
    return best;
  }

  /** What all the Output left would add to rolls. */
  power(): number {
    return this.outputCost === 1 ? this.output : (this.output / this.outputCost) | 0;
  }

  /** How much of `wanted` Output can add to one roll. */
  affordable(wanted: number): number {
    return least(Math.min(wanted, this.outputCap), this.power());
  }

  /** Spends Output on a roll, and gives what it adds. */
  divert(wanted: number): number {
    const bonus = this.affordable(wanted);
    this.output -= Math.imul(bonus, this.outputCost);
    return bonus;
  }

  setSpec(spec: number, value: number): void {
    this.specs[spec] = value;
  }

  /** Worsens a spec, or with negative points mends it. */
  degrade(spec: number, points: number): void {
    const lost = (this.degraded[spec] + points) | 0;
    this.degraded[spec] = lost;
    this.wear += points;
    this.damaged = (this.damaged & ~(1 << spec)) | (reaches(lost, 1) << spec);
    this.setSpec(spec, (this.specs[spec] + Math.imul(worsening(spec), points)) | 0);
  }

  pointsDegraded(): number {
    return this.wear + this.oldWear;
  }

  /** Each spec left degraded adds to it (p. 98). */
  conditionAfter(): number {
    return this.condition + countBits(this.damaged | this.scars) * this.conditionASpec;
  }

  /** Condition as the trouble began: it does not change until the end (p. 98). */
  conditionBefore(): number {
    return this.condition + countBits(this.scars) * this.conditionASpec;
  }

  standing(): number {
    let standing = 0;
    for (let i = 0; i < this.crew.length; i++) standing += this.crew[i].down ? 0 : 1;
    return standing;
  }

  /** Leaves the sheet about `side`. */
  reportHarm(out: Sheet, side: string | undefined): void {
    reportCasualties(out, side, this.crew);
    out.count(DAMAGE, this.tally.damage);
    out.count(ROCKED, this.tally.rocked);
    out.count(DEGRADED, this.pointsDegraded());
    out.count(CONDITION, this.conditionAfter());
  }
}
