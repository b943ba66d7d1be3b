import type { Dice } from './dice/dice.ts';
import { type CodedEffects, Effects } from './effects/effects.ts';
import { AGAIN, DONE, type Model, NEXT_ROUND, type Party, type Step } from './model.ts';

/** Where a replayed trial is told. Each line is shown with the dice rolled since the line before. */
export interface Log {
  say(text: string): void;
  /** For the engine, which heads each scene and round. */
  heading(level: 'scene' | 'round', text: string): void;
}

/** Builds a model at its table. */
export type Seat = (table: Table) => Model;

export interface TableOptions {
  log?: Log;
  /** Whether an adventure has more scenes to come. */
  moreFollow?: boolean;
  /** In an adventure, for a scene whose steps roll for the party itself, such as a rest. */
  party?: Party;
  coded?: CodedEffects;
}

/** Past any real round. The aftermath rolls the same dice however long the fight was. */
const AFTERMATH_ROUND = 1 << 15;
/** A round that house rules have made endless (every roll a tie) is called off like a fight at its round limit. */
const MOST_STEPS = 10_000;

/** Runs one model through its opening, rounds and aftermath, and is what that model knows of the engine. */
export class Table {
  /** Present only in a replay. */
  readonly log: Log | undefined;
  /** The party's default tactics keep something back when this is true. A fight asks `savesForLater`. */
  readonly moreFollow: boolean;
  readonly effects: Effects;
  readonly model: Model;
  readonly clock = { round: 0, over: false };
  /** Set by reading `round`, so that the solver knows which steps depend on it. */
  roundWasRead = false;
  /** Played in this round. */
  steps = 0;

  constructor(
    seat: Seat,
    readonly dice: Dice,
    readonly options: TableOptions = {},
  ) {
    this.log = options.log;
    this.moreFollow = options.moreFollow ?? false;
    this.effects = new Effects(this, options.coded);
    this.model = seat(this);
    this.effects.noteStartingValues();
    this.start();
  }

  /** The round being played, from 1. A step that reads it is solved anew for every round, so prefer a flag in state. */
  get round(): number {
    this.roundWasRead = true;
    return this.clock.round;
  }

  /** Whether this side of a fight has more scenes to come. Only the party does, and it is the first. */
  savesForLater(seat: number): boolean {
    return seat === 0 && this.moreFollow;
  }

  start(): void {
    this.clock.round = 0;
    this.clock.over = false;
    this.steps = 0;
    this.effects.start();
    this.model.start();
  }

  /** Plays one step. `NEXT_ROUND` means that a new round has begun, and `DONE` that nothing is left to play. */
  advance(): Step {
    const { model, clock, dice } = this;
    let step: Step;
    if (clock.over) step = model.aftermath?.(dice) ?? DONE;
    else if (clock.round > 0) step = model.step(dice);
    else step = model.opening?.(dice) ?? NEXT_ROUND;

    if (step === AGAIN && ++this.steps < MOST_STEPS) return AGAIN;
    this.steps = 0;
    if (clock.over) return DONE;
    if (step === NEXT_ROUND && clock.round < model.maxRounds) {
      dice.startRound(++clock.round);
      return NEXT_ROUND;
    }
    if (model.aftermath === undefined) return DONE;
    clock.over = true;
    dice.startRound(AFTERMATH_ROUND);
    return AGAIN;
  }

  /** Plays from wherever the trial stands to its end. */
  finish(): void {
    while (this.advance() !== DONE);
  }
}
