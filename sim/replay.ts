import type { Dice } from './dice/dice.ts';
import type { Pool } from './dice/pool.ts';
import { SeededDice } from './dice/seeded.ts';
import { layoutOf } from './layout.ts';
import { DONE, NEXT_ROUND } from './model.ts';
import { type Metric, Scorecard } from './sheet.ts';
import { type Log, type Seat, Table, type TableOptions } from './table.ts';

export interface Face {
  readonly sides: number;
  readonly face: number;
}

export interface Line {
  readonly kind: 'scene' | 'round' | 'event';
  readonly text: string;
  /** The faces of each roll made since the line before. */
  readonly rolls: Face[][];
}

/** Plays any one trial of a scenario, exactly as a run counts it. */
export class Trials {
  readonly metrics: Metric[];
  private readonly dice: SeededDice;
  private readonly table: Table;
  private readonly card: Scorecard;

  constructor(
    private readonly seat: Seat,
    private readonly seed: string,
    private readonly options: TableOptions = {},
  ) {
    this.dice = new SeededDice(seed);
    this.table = new Table(seat, this.dice, options);
    this.metrics = layoutOf(this.table.model).metrics;
    this.card = new Scorecard(new Float64Array(this.metrics.length));
  }

  /** The trial's metrics before any divisor, in an array that the next call reuses. */
  values(trial: number): Float64Array {
    this.dice.startTrial(trial);
    this.table.start();
    this.table.finish();
    return this.score(this.table);
  }

  tell(trial: number): { lines: Line[]; values: Float64Array } {
    const teller = new Teller(this.dice, new SeededDice(`faces of ${this.seed}`), trial);
    const table = new Table(this.seat, teller, { ...this.options, log: teller });
    tellRounds(table, this.metrics);
    return { lines: teller.close(), values: this.score(table) };
  }

  private score({ model, clock }: Table): Float64Array {
    this.card.at = 0;
    model.report(this.card, clock.round);
    return this.card.values;
  }
}

function tellRounds(table: Table, metrics: readonly Metric[]): void {
  for (let step = table.advance(); step !== DONE; step = table.advance()) {
    if (step === NEXT_ROUND) headRound(table, metrics);
  }
}

/** Heads a round in the game's own word for it ("Attack 3"). Kinds that do not count `rounds` get no headings. */
export function headRound({ log, clock }: Table, metrics: readonly Metric[]): void {
  const unit = metrics.find(({ name }) => name === 'rounds')?.unit;
  if (unit) log?.heading('round', `${unit[0].toUpperCase()}${unit.slice(1).replace(/s$/, '')} ${clock.round}`);
}

/** Seeded dice that remember their faces, and the log that shows them. */
class Teller implements Dice, Log {
  private readonly lines: Line[] = [];
  private rolls: Face[][] = [];
  private readonly turnsTaken = new Set<number>();

  constructor(
    private readonly dice: SeededDice,
    private readonly faces: SeededDice,
    trial: number,
  ) {
    dice.startTrial(trial);
    faces.startTrial(trial);
  }

  die(sides: number): number {
    const face = this.dice.die(sides);
    this.rolls.push([{ sides, face }]);
    return face;
  }

  /** A pool is one draw, so its faces are thrown from a separate stream until they give the outcome drawn. */
  roll(pool: Pool): number {
    const outcome = this.dice.roll(pool);
    const thrown: Face[] = [];
    const throwOne = (sides: number): number => {
      const face = this.faces.die(sides);
      thrown.push({ sides, face });
      return face;
    };
    while (pool.throwFaces(throwOne) !== outcome) thrown.length = 0;
    if (thrown.length > 0) this.rolls.push(thrown);
    return outcome;
  }

  reaches(pool: Pool, need: number): boolean {
    return this.roll(pool) >= need;
  }

  turn(actor: number): void {
    if (this.turnsTaken.has(actor)) throw new Error(`turn ${actor} was opened twice in a round, repeating its dice`);
    this.turnsTaken.add(actor);
    this.dice.turn(actor);
  }

  startScene(scene: number): void {
    this.turnsTaken.clear();
    this.dice.startScene(scene);
  }

  startRound(round: number): void {
    this.turnsTaken.clear();
    this.dice.startRound(round);
  }

  say(text: string): void {
    this.lines.push({ kind: 'event', text, rolls: this.rolls });
    this.rolls = [];
  }

  heading(level: 'scene' | 'round', text: string): void {
    this.close().push({ kind: level, text, rolls: [] });
  }

  close(): Line[] {
    if (this.rolls.length > 0) this.say('Also rolled:');
    return this.lines;
  }
}
