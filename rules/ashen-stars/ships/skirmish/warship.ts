import type { Hooks, Table } from '../../../../sim/index.ts';
import { least, most } from '../arithmetic.ts';
import type { Deck } from '../deck.ts';
import { Ship } from '../ship.ts';
import { ALL_MODES, dishOf, MODES, SPECS, takeOf, worsening } from '../terms.ts';
import { BoltOns } from './bolt-ons.ts';
import { Captain } from './captain.ts';
import { SKIRMISH_EVENTS, type SkirmishEvents } from './events.ts';
import { DATASCRAPE, ESCAPE, isEngaging } from './goals.ts';
import type { SkirmishLog } from './log.ts';
import type { Outlook } from './outlook.ts';
import type { SidePlan, SkirmishPlan } from './plan.ts';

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
  /** The mode tracker's row being filled: a bit for each mode that it would be egging. */
  egged = 0;
  /** A bit for each spec degraded since the enemy last attacked. */
  fresh = 0;
  allies = 0;
  escorts = 0;
  /** What the numbers on each side add to its showdown results and to its awards. */
  resultEdge = 0;
  awardEdge = 0;
  /** What energy fields add to its awards, through its Dishing It and the enemy's Taking It. */
  field = 0;
  /** What the enemy's bolt-ons have done to its scrambles. */
  medicWaste = 0;
  wrenchPenalty = 0;
  /** In the showdown under way: what it spent, its other modifiers, its die, and the rerolls that it bought. */
  spent = 0;
  bonus = 0;
  die = 0;
  rerolls = 0;
  enemy: Warship = this;
  /** By mode, the marks on the tracker beyond the row being filled, and how many those are in all. */
  private readonly laterMarks = MODES.map(() => 0);
  private repeats = 0;
  /** By mode, what its Dishing It and the enemy's Taking It add to an award of its own. */
  readonly punches = MODES.map(() => 0);
  readonly side: SidePlan;
  /** Whether its stratco may transfer points and buy rerolls. */
  readonly coordinates: boolean;
  readonly captain: Captain;
  readonly boltOns: BoltOns | undefined;
  readonly on: Hooks<SkirmishEvents>;
  private readonly startingPunches = MODES.map(() => 0);
  /** Whether a mode's column holds only one mark. */
  private readonly keepsCycles: boolean;
  /** The best of each spec among the first one, two... escorts. */
  private readonly escortSpecs: number[][];

  constructor(
    plan: SkirmishPlan,
    seat: number,
    outlook: Outlook,
    deck: Deck,
    table: Table,
    log: SkirmishLog | undefined,
  ) {
    const side = plan.sides[seat];
    super(side, seat, deck, table);
    this.side = side;
    this.goal = side.goal;
    this.target = side.target;
    this.coordinates = seat === 0 || plan.rules.npc_naval_tactics;
    this.keepsCycles = plan.rules.egging === 'cycle';
    this.escorts = side.escorts.length;
    this.escortSpecs = side.escorts.map((_, last) =>
      SPECS.map((_, spec) => {
        const values = side.escorts.slice(0, last + 1).map((specs) => specs[spec]);
        return worsening(spec) > 0 ? Math.min(...values) : Math.max(...values);
      }),
    );
    this.captain = new Captain(this, plan, outlook, deck);
    this.boltOns = side.devices.length > 0 ? new BoltOns(this, plan.rules, deck, log) : undefined;
    this.on = table.effects.bind(SKIRMISH_EVENTS, this as Warship, side.effects);
  }

  /** Call once, when both ships are built. */
  face(enemy: Warship): void {
    this.enemy = enemy;
    for (const mode of MODES.keys()) this.startingPunches[mode] = this.punchIn(mode);
  }

  override parts(): object[] {
    return [...super.parts(), this.laterMarks, this.punches, ...(this.boltOns ? [this.boltOns] : [])];
  }

  override start(): void {
    super.start();
    const { side, punches, startingPunches } = this;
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
    this.field = 0;
    this.medicWaste = 0;
    this.wrenchPenalty = 0;
    this.standDown();
    if (this.repeats > 0) this.laterMarks.fill(0);
    this.repeats = 0;
    for (let mode = 0; mode < punches.length; mode++) punches[mode] = startingPunches[mode];
    this.boltOns?.start();
  }

  /** Forgets the showdown that has ended. */
  standDown(): void {
    this.spent = 0;
    this.bonus = 0;
    this.die = 0;
    this.rerolls = 0;
  }

  override setSpec(spec: number, value: number): void {
    const mode = spec >> 1;
    const striker = spec === dishOf(mode) ? this : this.enemy;
    this.specs[spec] = value;
    striker.punches[mode] = striker.punchIn(mode);
  }

  loseEscort(): void {
    this.escorts--;
    for (let spec = 0; spec < SPECS.length; spec++) this.setSpec(spec, this.specs[spec]);
  }

  private punchIn(mode: number): number {
    return (this.best(dishOf(mode)) + this.enemy.best(takeOf(mode))) | 0;
  }

  /** The best value of a spec among the side's active ships (p. 98). */
  private best(spec: number): number {
    const own = this.specs[spec];
    if (this.escorts === 0) return own;
    return (worsening(spec) > 0 ? least : most)(own, this.escortSpecs[this.escorts - 1][spec]);
  }

  /** 1 if attacking in this mode would be egging it. */
  eggs(mode: number): number {
    return (this.egged >> mode) & 1;
  }

  /** Whether the stratco covers other officers' shortfalls. */
  borrows(): boolean {
    return this.captain.transfers && this.coordinates;
  }

  /** Marks the mode tracker (p. 88). */
  mark(mode: number): void {
    if (this.eggs(mode) === 1) this.markAgain(mode);
    this.egged |= 1 << mode;
    if (this.egged !== ALL_MODES) return;
    this.egged = 0;
    if (this.repeats > 0) this.takeUpLaterMarks();
  }

  private markAgain(mode: number): void {
    if (this.keepsCycles) return;
    this.laterMarks[mode]++;
    this.repeats++;
  }

  private takeUpLaterMarks(): void {
    const { laterMarks } = this;
    for (let mode = 0; mode < laterMarks.length; mode++) {
      if (laterMarks[mode] === 0) continue;
      laterMarks[mode]--;
      this.repeats--;
      this.egged |= 1 << mode;
    }
  }

  /** Skirmish points still needed. */
  needs(): number {
    return (this.target - this.points) | 0;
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
