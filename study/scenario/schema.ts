import * as z from 'zod';
import type { Catalogue } from '../../rules/shared/catalogue.ts';
import type { Adventures, Game, Kind } from '../../rules/shared/game.ts';
import * as keys from '../../rules/shared/keys.ts';
import { STYLES } from '../../rules/shared/tactics.ts';
import { LIMITS } from '../../sim/limits.ts';

const { choice, decimal, described, effects, entry, flag, group, list, overriding, text, whole } = keys;

export const METHODS = ['auto', 'sample', 'exact'] as const;

/** Keys that say how to run a scenario. A variant or a sweep cannot change them. */
export const RUN_KEYS = {
  seed: text('Any text; the same seed gives the same dice').optional(),
  trials: whole('Sample exactly this many trials', { min: 1, max: LIMITS.trials }).optional(),
  precision: decimal('Run until the 95% half-width is at most this', { min: 1e-6 }).optional(),
  metric: text('The metric that precision is judged by, in place of wins or success').optional(),
  method: choice('Whether to solve exactly or to sample', METHODS).optional(),
};

export function kindsOf(game: Game): string[] {
  return [...Object.keys(game.kinds), ...(game.adventures ? ['adventure'] : [])];
}

export function aboutKind(game: Game, kind: string): string {
  return game.kinds[kind]?.about ?? 'Encounters in a row, with wounds, wear and repairs carried over.';
}

/** The kinds that a scenario of this kind plays: itself, or all that an adventure may hold. */
export function kindsPlayed(game: Game, kind: string): Record<string, Kind> {
  if (kind !== 'adventure' || !game.adventures) return { [kind]: game.kinds[kind] };
  return {
    ...Object.fromEntries(Object.entries(game.kinds).filter(([, { scene }]) => scene)),
    rest: game.adventures.rest,
  };
}

/** All of a game's rules: one set of house rules serves every kind. */
export function rulesOf(game: Game): keys.Shape {
  return Object.assign({}, ...[...Object.values(game.kinds), game.adventures?.rest].map((kind) => kind?.rules));
}

const schemas = new WeakMap<Game, Map<string, z.ZodObject>>();

/** A scenario of one kind, without `include`, `variants` and `sweep`, which stand for other scenarios. */
export function schemaOf(game: Game, kind: string): z.ZodObject {
  const known = schemas.get(game) ?? new Map<string, z.ZodObject>();
  const schema = known.get(kind) ?? build(game, kind);
  schemas.set(game, known.set(kind, schema));
  return schema;
}

function build(game: Game, kind: string): z.ZodObject {
  const played = kindsPlayed(game, kind);
  return z.strictObject({
    $schema: described(z.string(), 'For editors').optional(),
    name: text('The title of the results', { primary: true }).optional(),
    system: text('The game'),
    kind: text('What is played'),
    ...RUN_KEYS,
    rules: group("House rules and rulings; each defaults to the book's", rulesOf(game), { file: true }).prefault({}),
    ...Object.fromEntries(game.catalogues.map((catalogue) => [catalogue.key, ownEntries(catalogue)])),
    ...(game.adventures && kind === 'adventure' ? adventureKeys(game.adventures, played) : kindKeys(played[kind])),
  });
}

export function kindKeys(kind: Kind): keys.Shape {
  const play = playKeys(kind);
  if (!kind.side) return { ...play, setup: group('What is attempted', { ...kind.setup, ...play }).prefault({}) };
  const side = group('One side', { ...kind.side, ...play });
  return {
    ...play,
    setup: group('What belongs to neither side', kind.setup).prefault({}),
    sides: described(z.record(z.string(), side), "Two sides, named as you like; the first is the players'", {
      keyedBy: 'sides',
    }),
  };
}

function playKeys({ tactics, events }: Pick<Kind, 'tactics' | 'events'>) {
  const style = choice('How decisions that are left out are made; `balanced` unless given', STYLES, { primary: true });
  const about = 'Decisions: one that is written is followed to the letter, and the rest follow the style';
  return {
    tactics: group(about, { style: style.optional(), ...tactics }, { shorthand: 'style' }).optional(),
    effects: effects(...events),
  };
}

function ownEntries({ key, noun, keys: stats }: Catalogue): z.ZodType {
  const from = entry(`The ${noun} to start from`, key, { primary: true }).optional();
  const entries = z.record(z.string(), group(`A ${noun}`, { from, ...overriding(stats) }));
  return described(entries, `Your own ${key}, and changes to the book's`, { keyedBy: key, file: true }).optional();
}

function adventureKeys(adventures: Adventures, played: Record<string, Kind>): keys.Shape {
  const [first, ...others] = Object.entries(played).map(([id, kind]) => sceneSchema(id, kind));
  const scene = z.discriminatedUnion('kind', [first, ...others]);
  return {
    ...playKeys({ tactics: {}, events: Object.values(played).flatMap(({ events }) => events) }),
    party: group('Who goes on the adventure, and their ship', adventures.party, { file: true, primary: true }),
    encounters: list('The scenes, in order', scene, { min: 1, max: LIMITS.scenes, primary: true }),
  };
}

function sceneSchema(id: string, kind: Kind) {
  const play = playKeys(kind);
  const { rest, ...setup } = kind.setup;
  return group(kind.about, {
    name: text('What the results call this scene', { primary: true }).optional(),
    kind: choice('What is played', [id]),
    ...(id === 'rest' ? { rest } : {}),
    ...kind.scene?.keys,
    setup: group(
      "The scene's setup, beyond what the party brings",
      overriding(id === 'rest' ? setup : kind.setup),
    ).optional(),
    ...(kind.side ? { against: group('The opposition', { ...kind.side, ...play }, { primary: true }) } : {}),
    ...play,
    repeat: whole('How many times in a row it is played', { min: 1, max: LIMITS.scenes }).default(1),
    chance: decimal('The chance that it happens, in whole percent: 0.3 or 30%', { max: 1 }).default(1),
    if: described(z.string(), "A condition on the party's supplies and earlier scenes' metrics").optional(),
    optional: flag('Failing it neither ends the adventure nor counts against it').default(false),
  });
}

/** Which sort of scene one is, given its `kind` as written or, without one, whether it has `rest`. */
export function sceneSchemas(union: z.ZodUnion): Map<string, z.ZodObject> {
  const options = union.options as z.ZodObject[];
  return new Map(options.map((option) => [String((option.shape.kind as z.ZodEnum).options[0]), option]));
}
