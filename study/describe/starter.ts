import { Document, isMap, isScalar, isSeq, type Node } from 'yaml';
import * as z from 'zod';
import type { Game, Written } from '../../rules/shared/game.ts';
import { bare, infoOf } from '../../rules/shared/keys.ts';
import { aboutKind, kindsPlayed, sceneSchemas, schemaOf } from '../scenario/schema.ts';
import { titleOf } from '../wording/labels.ts';
import { keyRows } from './keys.ts';

const RULES_SHOWN = 4;

/** The least scenario of a kind that is worth running. */
export function starterOf(game: Game, system: string, kind: string): Written {
  return { name: `${titleOf(kind)} in ${game.name}`, system, kind, ...(game.kinds[kind] ?? game.adventures).starter };
}

/** The starter as YAML, with a comment on each key and the next things to try. */
export function starterText(game: Game, system: string, kind: string): string {
  const { name, ...starter } = starterOf(game, system, kind);
  const document = new Document({ name, ...starter }, { aliasDuplicateObjects: false });
  annotate(
    document.contents,
    schemaOf(game, kind),
    new Set(Object.values(schemaOf(game, kind).shape).slice(0, 4).map(bare)),
  );

  const rules = keyRows(Object.assign({}, ...Object.values(kindsPlayed(game, kind)).map((each) => each.rules)))
    .filter((rule) => rule.default !== '' && !rule.key.includes('.'))
    .toSorted((a, b) => Number(b.primary ?? false) - Number(a.primary ?? false))
    .slice(0, RULES_SHOWN);
  const ideas = [
    'tactics: cautious # or balanced (the default), reckless or plain',
    ...(rules.length > 0 ? ["rules: # house rules; these are the book's values"] : []),
    ...rules.map((rule) => `  ${rule.key}: ${rule.default} # ${rule.about}`),
  ];
  return [
    `# ${aboutKind(game, kind)}`,
    `# \`salvo describe ${system} ${kind}\` lists every key.`,
    document.toString({ lineWidth: 0 }),
    ...ideas.map((line) => `# ${line}`),
    '',
  ].join('\n');
}

/** Comments each key the first time that it appears. */
function annotate(node: unknown, wrapped: z.ZodType, explained: Set<z.ZodType>): void {
  const schema = bare(wrapped);
  if (isSeq(node) && schema instanceof z.ZodArray) {
    node.flow = node.items.every(isScalar);
    for (const item of node.items) annotate(item, schema.element as z.ZodType, explained);
  }
  if (!isMap(node)) return;
  const group =
    schema instanceof z.ZodDiscriminatedUnion ? sceneSchemas(schema).get(String(node.get('kind') ?? 'rest')) : schema;
  for (const { key, value } of node.items) {
    const child = group instanceof z.ZodRecord ? group.valueType : (group as z.ZodObject).shape[String(key)];
    annotate(value, child, explained);
    const isOneLine = isScalar(value) || (isSeq(value) && value.flow);
    if (isOneLine && !explained.has(bare(child))) (value as Node).comment = ` ${infoOf(child).description}`;
    explained.add(bare(child));
  }
}
