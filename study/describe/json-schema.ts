import * as z from 'zod';
import type { Game } from '../../rules/shared/game.ts';
import type { KeyInfo } from '../../rules/shared/keys.ts';
import type { Shelf } from '../../workers/shelf.ts';
import { kindsOf, schemaOf } from '../scenario/schema.ts';

/** Each key's schema also carries its `KeyInfo`. */
export type JsonSchema = z.core.JSONSchema.JSONSchema & KeyInfo;

/** One kind's keys as the schema spells them, without `include`, `variants` and `sweep`. Forms are built from it. */
export function jsonSchemaOf(game: Game, kind: string): JsonSchema {
  return z.toJSONSchema(schemaOf(game, kind), { io: 'input' }) as JsonSchema;
}

const BY_PATH = { type: 'object', description: 'Values by path, such as rules.some_rule' };
const ABOUT_OTHER_SCENARIOS = {
  include: { type: ['string', 'array'], description: 'Files of rules, effects and entries to lay this scenario over' },
  variants: {
    type: 'object',
    additionalProperties: BY_PATH,
    description: 'Named changes, each compared with the base',
  },
  sweep: { ...BY_PATH, description: 'For each path a list, a range such as 6..12, or all' },
};

/** One schema for any scenario file, for editors' completion and checks. */
export async function editorSchema(shelf: Shelf): Promise<object> {
  const when = (wanted: Record<string, string>, schema: object): object => ({
    if: {
      required: Object.keys(wanted),
      properties: Object.fromEntries(Object.entries(wanted).map(([key, id]) => [key, { const: id }])),
    },
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword.
    then: schema,
  });
  const branches = await Promise.all(
    shelf.systems.map(async (system) => {
      const game = await shelf.game(system);
      return [
        when({ system }, { properties: { kind: { enum: kindsOf(game) } } }),
        ...kindsOf(game).map((kind) => {
          const { $schema: _, ...schema } = forEditors(jsonSchemaOf(game, kind), game) as JsonSchema;
          return when({ system, kind }, { ...schema, properties: { ...schema.properties, ...ABOUT_OTHER_SCENARIOS } });
        }),
      ];
    }),
  );
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Salvo scenario',
    type: 'object',
    required: ['system', 'kind'],
    properties: { system: { type: 'string', examples: shelf.systems }, kind: { type: 'string' } },
    allOf: branches.flat(),
  };
}

/** Admits the short forms that loading accepts, and offers catalogue ids. */
function forEditors(node: unknown, game: Game): unknown {
  if (Array.isArray(node)) return node.map((item) => forEditors(item, game));
  if (typeof node !== 'object' || node === null) return node;
  const schema = Object.fromEntries(
    Object.entries(node).map(([key, value]) => [key, forEditors(value, game)]),
  ) as JsonSchema;
  if (typeof schema.type !== 'string') return schema;
  const { description, shorthand, file, roll, catalogue } = schema;
  const entries = game.catalogues.find(({ key }) => key === catalogue)?.entries;
  // A rest is known by its `rest` key.
  if (schema.properties?.rest && schema.properties.kind) return { ...schema, required: ['rest'] };
  if (entries) return { ...schema, examples: Object.keys(entries) };
  if (schema.type === 'number' && schema.maximum === 1)
    return { description, anyOf: [schema, { type: 'string', pattern: '%$' }] };
  if (roll) return { ...schema, type: ['string', 'integer'] };
  if (shorthand) return { description, anyOf: [schema.properties?.[shorthand], schema] };
  return file ? { description, anyOf: [schema, { type: 'string' }] } : schema;
}
