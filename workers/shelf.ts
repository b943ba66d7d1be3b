import { GAMES } from '../rules/index.ts';
import type { Game } from '../rules/shared/game.ts';
import { Adventure, type AdventurePlan } from '../sim/adventure/adventure.ts';
import type { CodedEffects } from '../sim/effects/effects.ts';
import type { Models, WrittenEffect } from '../sim/index.ts';
import type { Seat } from '../sim/table.ts';

/** A named way to play, which a scenario takes up with `tactics: NAME`. */
export interface PluginTactics {
  /** Keys of `tactics`, `style` among them. */
  readonly decisions?: Readonly<Record<string, unknown>>;
  /** Effects that change decisions as the fight goes. */
  readonly effects?: readonly WrittenEffect[];
}

/** The default export of a plugin. */
export interface Plugin {
  readonly games?: Readonly<Record<string, { game: Game; models: Models }>>;
  /** Functions for an effect's `run`. */
  readonly effects?: CodedEffects;
  readonly tactics?: Readonly<Record<string, PluginTactics>>;
}

/** All that a worker needs to build a model. */
export interface Address {
  /** The URLs of compiled plugins. */
  readonly plugins: readonly string[];
  readonly system: string;
  readonly kind: string;
}

/** The games and plugins within reach. */
export class Shelf {
  readonly coded: CodedEffects;
  readonly tactics: Readonly<Record<string, PluginTactics>>;
  private readonly added: NonNullable<Plugin['games']>;

  private constructor(
    readonly plugins: readonly string[],
    loaded: readonly Plugin[],
  ) {
    this.added = Object.assign({}, ...loaded.map(({ games }) => games));
    this.coded = Object.assign({}, ...loaded.map(({ effects }) => effects));
    this.tactics = Object.assign({}, ...loaded.map(({ tactics }) => tactics));
  }

  static async open(plugins: readonly string[] = []): Promise<Shelf> {
    return new Shelf(plugins, await Promise.all(plugins.map(async (url) => (await import(url)).default)));
  }

  get systems(): string[] {
    return Object.keys({ ...GAMES, ...this.added });
  }

  async game(system: string): Promise<Game> {
    return (this.added[system] ?? (await GAMES[system].game())).game;
  }

  async models(system: string): Promise<Models> {
    return (this.added[system] ?? (await GAMES[system].models())).models;
  }
}

/** `plan` is JSON, because `JSON.parse` gives objects of one fast shape wherever it runs. */
export function seatFor(models: Models, kind: string, plan: string): Seat {
  if (kind === 'adventure') return (table) => new Adventure(JSON.parse(plan) as AdventurePlan, models, table);
  return (table) => new models.kinds[kind](JSON.parse(plan) as never, table);
}
