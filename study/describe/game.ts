import * as z from 'zod';
import type { Catalogue } from '../../rules/shared/catalogue.ts';
import type { Game, Written } from '../../rules/shared/game.ts';
import type { EventInfo, ValueInfo } from '../../sim/effects/events.ts';
import type { Layout } from '../../sim/layout.ts';
import type { Shelf } from '../../workers/shelf.ts';
import { parseScenario } from '../scenario/load.ts';
import { chosen } from '../scenario/problems.ts';
import { aboutKind, kindsOf, kindsPlayed, rulesOf } from '../scenario/schema.ts';
import { type JsonSchema, jsonSchemaOf } from './json-schema.ts';
import { type KeyRow, keyRows } from './keys.ts';
import { starterOf, starterText } from './starter.ts';

/** What can happen to one sort of actor, and what effects can read and set of it. */
export interface EventsDescription {
  readonly events: Readonly<Record<string, EventInfo>>;
  readonly values: Readonly<Record<string, ValueInfo & { readonly settable: boolean }>>;
}

export interface KindDescription extends Layout {
  readonly id: string;
  readonly about: string;
  /** Whether it has two sides. */
  readonly isFight: boolean;
  readonly schema: JsonSchema;
  /** Reference tables, by heading. */
  readonly keys: Readonly<Record<string, readonly KeyRow[]>>;
  /** The keys under `rules` that it reads. */
  readonly rules: readonly string[];
  readonly events: readonly EventsDescription[];
  /** Commented YAML. `metrics` and `tracks` are this scenario's. */
  readonly starter: string;
}

export interface CatalogueDescription extends Pick<Catalogue, 'key' | 'noun' | 'about' | 'groups' | 'prices'> {
  readonly keys: readonly KeyRow[];
  /** With defaults filled in. */
  readonly entries: Readonly<Record<string, Written>>;
}

/** All there is to know of a game, as plain data. */
export interface GameDescription extends Pick<Game, 'name' | 'credit'> {
  readonly system: string;
  readonly kinds: readonly KindDescription[];
  readonly rules: readonly KeyRow[];
  readonly catalogues: readonly CatalogueDescription[];
}

export async function describeGame(shelf: Shelf, written: string): Promise<GameDescription> {
  const system = chosen('game', written, shelf.systems);
  const game = await shelf.game(system);
  return {
    system,
    name: game.name,
    credit: game.credit,
    kinds: await Promise.all(kindsOf(game).map((kind) => describeKind(shelf, game, system, kind))),
    rules: keyRows(rulesOf(game)),
    catalogues: game.catalogues.map(({ key, noun, about, groups, prices, keys, entries }) => {
      const schema = z.strictObject(keys);
      const filled = Object.entries(entries).map(([id, entry]) => [id, schema.parse(entry)]);
      return { key, noun, about, groups, prices, keys: keyRows(keys), entries: Object.fromEntries(filled) };
    }),
  };
}

async function describeKind(shelf: Shelf, game: Game, system: string, id: string): Promise<KindDescription> {
  const played = Object.values(kindsPlayed(game, id));
  const { base } = await parseScenario(starterOf(game, system, id), { shelf });
  const tables = Object.entries(keysOf(game, id)).filter(([, rows]) => rows.length > 0);
  return {
    id,
    about: aboutKind(game, id),
    isFight: game.kinds[id]?.side !== undefined,
    schema: jsonSchemaOf(game, id),
    keys: Object.fromEntries(tables),
    rules: [...new Set(played.flatMap(({ rules }) => Object.keys(rules)))],
    events: [...new Set(played.flatMap(({ events }) => events))].map(({ events, values }) => ({
      events,
      values: Object.fromEntries(
        Object.entries(values).map(([name, { get: _, set, ...info }]) => [
          name,
          { ...info, settable: set !== undefined },
        ]),
      ),
    })),
    starter: starterText(game, system, id),
    ...base.layout,
  };
}

function keysOf(game: Game, id: string): Record<string, KeyRow[]> {
  const kind = game.kinds[id];
  if (kind)
    return { setup: keyRows(kind.setup), 'each side': keyRows(kind.side ?? {}), tactics: keyRows(kind.tactics) };
  const { rest, ...scenes } = kindsPlayed(game, id);
  return {
    party: keyRows(game.adventures?.party ?? {}),
    ...Object.fromEntries(
      Object.entries(scenes).map(([name, { scene }]) => [`a ${name} scene`, keyRows(scene?.keys ?? {})]),
    ),
    'a rest': [
      ...keyRows({ rest: rest.setup.rest, ...rest.scene?.keys }),
      ...keyRows(rest.setup, 'setup.').filter(({ key }) => key !== 'setup.rest'),
      ...keyRows(rest.tactics, 'tactics.'),
    ],
  };
}
