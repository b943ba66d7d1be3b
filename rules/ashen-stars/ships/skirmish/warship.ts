import type { Hooks, Table } from '../../../../sim/index.ts';
import type { Deck } from '../deck.ts';
import { Ship } from '../ship.ts';
import { dishOf, MODES, SPECS, takeOf, worsening } from '../terms.ts';
import { BoltOns } from './bolt-ons.ts';
import { Captain } from './captain.ts';
import { SKIRMISH_EVENTS, type SkirmishEvents } from './events.ts';
import { DATASCRAPE, ESCAPE, isEngaging } from './goals.ts';
import type { SkirmishLog } from './log.ts';
import type { SidePlan, SkirmishPlan } from './plan.ts';

const ALL_MODES = (1 << MODES.length) - 1;

/** A ship in a skirmish. */
export class Warship extends Ship {
  goal: number;
  target: number;
  points = 0;
  /** Has changed its goal to escape. */
  fled = false;
  /** A datascrape needs an Override win first (p. 84). */
  lacksData = false;
  /** Its place in a written list of modes. */
  nextMode = 0;
  /** A bit for each mode that it would be egging. */
  egged = 0;
  /** A bit for each spec degraded since the enemy last attacked. */
  fresh = 0;
  allies = 0;
  escorts = 0;
  /** What the numbers on each side add to its showdown results and to its awards. */
  resultEdge = 0;
  awardEdge = 0;
  /** What energy fields improve its specs by. */
  dishField = 0;
  takeField = 0;
  /** What the enemy's bolt-ons have done to its scrambles. */
  medicWaste = 0;
  wrenchPenalty = 0;
  /** In the showdown under way: what it spent, its other modifiers, its die, and the rerolls that it bought. */
  spent = 0;
  bonus = 0;
  die = 0;
  rerolls = 0;
  enemy: Warship = this;
  /** The mode tracker: marks in each column beyond the last full row. */
  readonly marks = MODES.map(() => 0);
  readonly side: SidePlan;
  /** Whether its stratco may transfer points and buy rerolls. */
  readonly coordinates: boolean;
  readonly captain: Captain;
  readonly boltOns: BoltOns | undefined;
  readonly on: Hooks<SkirmishEvents>;
  private readonly keepsRows: boolean;
  /** The best of each spec among the first one, two... escorts. */
  private readonly escortSpecs: number[][];

  constructor(plan: SkirmishPlan, seat: number, deck: Deck, table: Table, log: SkirmishLog | undefined) {
    const side = plan.sides[seat];
    super(side, seat, deck, table);
    this.side = side;
    this.goal = side.goal;
    this.target = side.target;
    this.coordinates = seat === 0 || plan.rules.npc_naval_tactics;
    this.keepsRows = plan.rules.egging === 'rows';
    this.escortSpecs = side.escorts.map((_, last) =>
      SPECS.map((_, spec) => {
        const values = side.escorts.slice(0, last + 1).map((specs) => specs[spec]);
        return worsening(spec) > 0 ? Math.min(...values) : Math.max(...values);
      }),
    );
    this.captain = new Captain(this, plan, deck);
    this.boltOns = side.devices.length > 0 ? new BoltOns(this, plan.rules, deck, log) : undefined;
    this.on = table.effects.bind(SKIRMISH_EVENTS, this as Warship, side.effects);
  }

  override parts(): object[] {
    return [...super.parts(), this.marks, ...(this.boltOns ? [this.boltOns] : [])];
  }

  override start(): void {
    super.start();
    const { side, marks } = this;
    this.goal = side.goal;
    this.target = side.target;
    this.points = 0;
    this.fled = false;
    this.lacksData = side.goal === DATASCRAPE;
    this.nextMode = 0;
    this.egged = 0;
    this.fresh = 0;
    this.allies = side.allies;
    this.escorts = side.escorts.length;
    this.dishField = 0;
    this.takeField = 0;
    this.medicWaste = 0;
    this.wrenchPenalty = 0;
    this.standDown();
    for (let mode = 0; mode < marks.length; mode++) marks[mode] = 0;
    this.boltOns?.start();
  }

  /** Forgets the showdown that has ended. */
  standDown(): void {
    this.spent = 0;
    this.bonus = 0;
    this.die = 0;
    this.rerolls = 0;
  }

  /** Dishing It, which is the best among the side's active ships (p. 98). */
  dish(mode: number): number {
    const own = this.specs[dishOf(mode)];
    return this.dishField + (this.escorts > 0 ? Math.max(own, this.escortSpecs[this.escorts - 1][dishOf(mode)]) : own);
  }

  /** Taking It, likewise. */
  take(mode: number): number {
    const own = this.specs[takeOf(mode)];
    return (this.escorts > 0 ? Math.min(own, this.escortSpecs[this.escorts - 1][takeOf(mode)]) : own) - this.takeField;
  }

  wouldEgg(mode: number): boolean {
    return ((this.egged >> mode) & 1) === 1;
  }

  /** Marks the mode tracker (p. 88). */
  mark(mode: number): void {
    const { marks } = this;
    marks[mode] = this.keepsRows ? marks[mode] + 1 : 1;
    this.egged |= 1 << mode;
    if (this.egged !== ALL_MODES) return;
    this.egged = 0;
    for (let each = 0; each < marks.length; each++) if (--marks[each] > 0) this.egged |= 1 << each;
  }

  /** Skirmish points still needed. */
  needs(): number {
    return this.target - this.points;
  }

  isEngaging(): boolean {
    return isEngaging(this.goal);
  }

  hasReachedGoal(): boolean {
    return this.points >= this.target && !this.lacksData;
  }

  /** Changes goal to escape, keeping this many points. */
  flee(points: number): void {
    this.fled = this.goal !== ESCAPE;
    this.goal = ESCAPE;
    this.target = this.side.escapeTarget;
    this.lacksData = false;
    this.points = points;
  }
}
