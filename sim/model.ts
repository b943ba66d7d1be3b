import type { Dice } from './dice/dice.ts';
import type { Measure, Sheet } from './sheet.ts';
import type { Log, Table } from './table.ts';

/** The round has another step. */
export const AGAIN = 0;
/** The round is over and play goes on. */
export const NEXT_ROUND = 1;
/** The matter is settled. */
export const DONE = 2;
export type Step = typeof AGAIN | typeof NEXT_ROUND | typeof DONE;

/** How a scene left the party: through it, failed but free to go on, or stopped (beaten, stranded). */
export type Passage = 'through' | 'failed' | 'stopped';

/**
 * One kind of scenario, played a step at a time. It is built once and reset for each trial, keeps only integers and
 * booleans that change, and takes all chance from the dice. That is what lets one model be sampled, replayed and
 * solved. docs/architecture.md explains each demand.
 */
export interface Model<Party = unknown, Role = unknown> {
  /** Play stops after this many rounds, settled or not. */
  readonly maxRounds: number;
  /**
   * The objects and arrays whose own number and boolean fields hold all that play changes and later reads. The solver
   * saves and restores those fields, and merges states in which they are equal: clear what is stale.
   */
  readonly state: readonly object[];
  /** Objects whose number fields only feed metrics. Play only adds to them; `report` and `track` only sum them. */
  readonly counters: readonly object[];

  /** Resets state and counters to the scenario's starting values. */
  start(): void;
  /** Steps before round 1 (initiative, a trap), until one gives `NEXT_ROUND` or `DONE`. */
  opening?(dice: Dice): Step;
  /** One small step that rolls a few dice. To roll again, give `AGAIN`. */
  step(dice: Dice): Step;
  /** Steps after the end, also when the round limit ended it (wear, first aid), for as long as they give `AGAIN`. */
  aftermath?(dice: Dice): Step;

  /** Writes the values drawn as curves, after each round. Always the same ones in the same order. */
  track(out: Sheet): void;
  /** Writes the trial's metrics. Always the same ones in the same order. */
  report(out: Sheet, rounds: number): void;

  /** In an adventure, between `start` and the first step: take on the party's wounds, wear and supplies. */
  enter?(party: Party, role: Role): void;
  /** In an adventure, after the last step: hand them back. Like a step, this reads state and never counters. */
  leave?(party: Party, role: Role): Passage;
  /** In an adventure, when it reports: add what the scene took. Like `report`, this may sum counters. */
  charge?(bill: Bill): void;
}

export interface Bill {
  minutes: number;
  money: number;
}

/** A plan is a scenario with every name and option resolved: plain JSON, which is all that a worker receives. */
export type ModelClass<Plan = never> = new (plan: Plan, table: Table) => Model;

/** What a game's people and ship carry from scene to scene of an adventure. */
export interface Party {
  readonly state: readonly object[];
  /** How to report a bill's minutes (give a divisor) and money, where the game counts them. */
  readonly time?: Measure;
  readonly money?: Measure;
  /** For a book without death: the adventure then reports none. */
  readonly immortal?: boolean;
  /** As they stand now. */
  readonly members: readonly { readonly name: string; readonly down: boolean; readonly dead: boolean }[];
  start(): void;
  /** Whether anyone is left to meet another scene. */
  canGoOn(): boolean;
  /** Writes what the party has left, `about('party')` or `about('party', member)`. A scene's `if` can read these. */
  supplies(out: Sheet): void;
}

/** A game's half that runs in workers. */
export interface Models {
  readonly kinds: Readonly<Record<string, ModelClass>>;
  /** Models that take the place of those in `kinds` in an adventure. */
  readonly scenes?: Readonly<Record<string, ModelClass>>;
  readonly party?: new (plan: never, log: Log | undefined) => Party;
}
