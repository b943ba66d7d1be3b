import type { Events, WrittenEffect } from '../../sim/index.ts';
import type { Catalogue } from './catalogue.ts';
import type { Output, Shape } from './keys.ts';
import type { Style } from './tactics.ts';

export type Path = readonly (string | number)[];

/** What `resolve` may ask and tell while it turns a valid scenario into a plan. */
export interface Desk {
  /** The entry as the scenario has it: the book's, changed or the user's own. */
  entry<Keys extends Shape>(catalogue: Catalogue<Keys>, id: string): Output<Keys> & { id: string };
  /** Whether the user wrote this key, for refusing one that does not apply. */
  wrote(path: Path): boolean;
  /** A mistake, which stops the run. Carry on resolving, so that all are reported at once. */
  problem(path: Path, message: string): void;
  /** Something filled in that the user did not write, as a sentence. */
  assume(sentence: string): void;
  /** Something to know when reading the answer, as a sentence: a broken building limit, a side that cannot attack. */
  warn(sentence: string): void;
}

/** Added to every side, or to the setup of a kind without sides, with those at the top of the file merged in. */
export interface Play<Tactics extends Shape> {
  tactics: Output<Tactics> & { style: Style };
  effects: WrittenEffect[];
}

export type SideOf<Side extends Shape, Tactics extends Shape> = Output<Side> & Play<Tactics> & { name: string };

/** A scenario's data, as a user could write it. */
export type Written = Readonly<Record<string, unknown>>;

/** How a kind is played as a scene of an adventure. */
export interface Casting<Keys extends Shape = Shape, Party = never> {
  /** What a scene of this kind says of the party's part, beside `setup` and `against`: a goal, who rolls. */
  readonly keys: Keys;
  /**
   * The party's keys for the first side or the setup, as a user could write them, and the `role` for the model's
   * `enter` and `leave`. The scene's own `setup` is laid over this one, and its `against` over `enemy`. `desk` takes
   * paths within the scene.
   */
  cast(
    party: Party,
    scene: Output<Keys>,
    desk: Desk,
  ): { side?: Written; enemy?: Written; setup?: Written; role?: unknown };
}

interface KindBase<Rules extends Shape, Setup extends Shape, Tactics extends Shape> {
  /** One sentence. */
  readonly about: string;
  /** The house rules and rulings that this kind reads, each with the book's value as its default. */
  readonly rules: Rules;
  readonly setup: Setup;
  /** Decisions, each `.optional()`: one left out follows the style. */
  readonly tactics: Tactics;
  /** One for each sort of actor. Event names differ across them. */
  readonly events: readonly Events[];
  /** The least that makes a scenario worth running: `setup`, `sides` or both. */
  readonly starter: Written;
  readonly scene?: Casting;
}

/** A kind with two sides. */
export interface FightKind<Rules extends Shape, Setup extends Shape, Side extends Shape, Tactics extends Shape>
  extends KindBase<Rules, Setup, Tactics> {
  readonly side: Side;
  resolve(
    scenario: { rules: Output<Rules>; setup: Output<Setup>; sides: SideOf<Side, Tactics>[] },
    desk: Desk,
  ): unknown;
}

/** A kind with all its keys under `setup`. */
export interface TaskKind<Rules extends Shape, Setup extends Shape, Tactics extends Shape>
  extends KindBase<Rules, Setup, Tactics> {
  resolve(scenario: { rules: Output<Rules>; setup: Output<Setup> & Play<Tactics> }, desk: Desk): unknown;
}

export interface Kind extends KindBase<Shape, Shape, Shape> {
  readonly side?: Shape;
  /** Gives the model's plan. */
  resolve(scenario: never, desk: Desk): unknown;
}

/** What a game says about adventures, beside each kind's `scene`. */
export interface Adventures<Keys extends Shape = Shape, Plan = unknown> {
  /** A party's keys. Its effects may be on any kind's events: each scene takes those that it knows. */
  readonly party: Keys;
  /**
   * Gives the plan of the game's `Party`, which each kind's `cast` also gets. `desk` takes paths within the party, and
   * `rules` holds every kind's.
   */
  resolve(party: Output<Keys>, desk: Desk, rules: Written): Plan;
  /** Played as the model named `rest`. Its `setup` has the key `rest`, a choice of the game's rests. */
  readonly rest: Kind;
  /** `party` and `encounters`. */
  readonly starter: Written;
}

/** A game's half that reads scenarios. */
export interface Game {
  readonly name: string;
  /** Who made the game. */
  readonly credit: string;
  readonly catalogues: readonly Catalogue[];
  readonly kinds: Readonly<Record<string, Kind>>;
  readonly adventures?: Adventures;
}

// These only infer the types that `resolve` and `cast` receive.

export function defineFight<Rules extends Shape, Setup extends Shape, Side extends Shape, Tactics extends Shape>(
  kind: FightKind<Rules, Setup, Side, Tactics>,
): Kind {
  return kind;
}

export function defineTask<Rules extends Shape, Setup extends Shape, Tactics extends Shape>(
  kind: TaskKind<Rules, Setup, Tactics>,
): Kind {
  return kind;
}

export function defineCasting<Keys extends Shape, Party>(casting: Casting<Keys, Party>): Casting {
  return casting;
}

export function defineAdventures<Keys extends Shape, Plan>(adventures: Adventures<Keys, Plan>): Adventures {
  return adventures;
}
