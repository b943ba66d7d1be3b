import type {
  CatalogueDescription,
  EventsDescription,
  GameDescription,
  KeyRow,
  KindDescription,
} from '../../study/describe/index.ts';
import { shown } from '../../study/describe/keys.ts';
import type { Metric } from '../../study/index.ts';
import { capitalised } from '../../study/wording/labels.ts';
import type { Block } from './blocks.ts';

/** A catalogue with more keys than this is listed an entry at a time. */
const MOST_COLUMNS = 16;

export function gameBlocks({ system, name, credit, kinds, catalogues, rules }: GameDescription): Block[] {
  return [
    { heading: name, level: 2 },
    { text: credit },
    { heading: 'Kinds', level: 3 },
    { header: ['Kind', 'What it plays'], rows: kinds.map(({ id, about }) => [id, about]), prose: true },
    { heading: 'Catalogues', level: 3 },
    {
      header: ['Catalogue', 'Entries'],
      rows: catalogues.map(({ key, entries }) => [key, Object.keys(entries).join(', ')]),
      prose: true,
    },
    { heading: 'More', level: 3 },
    {
      text: `\`salvo describe ${system} rules\` lists its ${rules.length} rules and rulings. A kind, a catalogue or an entry works there too.`,
    },
  ];
}

export function referenceBlocks(game: GameDescription): Block[] {
  return [
    ...game.kinds.flatMap((kind) => kindBlocks(game, kind, false)),
    ...rulesBlocks(game.rules),
    ...game.catalogues.flatMap(catalogueBlocks),
  ];
}

export function kindBlocks(game: GameDescription, kind: KindDescription, withRules: boolean): Block[] {
  const isAdventure = kind.id === 'adventure';
  const rules = game.rules.filter(({ key }) => kind.rules.includes(key.split('.')[0]));
  return [
    { heading: `Kind: ${kind.id}`, level: 2 },
    { text: kind.about },
    ...Object.entries(kind.keys).flatMap(([where, rows]): Block[] => [
      { heading: `Keys of ${where}`, level: 3 },
      keyTable(rows),
    ]),
    ...(withRules && !isAdventure ? rulesBlocks(rules) : []),
    { heading: 'Metrics', level: 3 },
    metricTable(
      kind.metrics.filter(
        ({ scene, measure }) => !scene || /^(reached|played|through|fatal|first_death|arrival\.)/.test(measure),
      ),
    ),
    ...(kind.tracks.length > 0 ? [{ heading: 'Curves', level: 3 } as const, metricTable(kind.tracks)] : []),
    ...(isAdventure ? [] : kind.events.flatMap(eventBlocks)),
  ];
}

export function rulesBlocks(rules: readonly KeyRow[]): Block[] {
  const groups = { Rulings: rules.filter(({ why }) => why), 'Other rules': rules.filter(({ why }) => !why) };
  return Object.entries(groups).flatMap(([heading, rows]): Block[] =>
    rows.length > 0 ? [{ heading, level: 2 }, keyTable(rows)] : [],
  );
}

export function catalogueBlocks({ key, about, keys, entries, groups = {} }: CatalogueDescription): Block[] {
  const all = Object.entries(entries);
  const columns = keys.filter((row) => all.some(([, entry]) => isNotable(row, entry[row.key])));
  const notable = (entry: Record<string, unknown>): string =>
    columns.flatMap((row) => (isNotable(row, entry[row.key]) ? `${row.key}: ${shown(entry[row.key])}` : [])).join(', ');
  const listing: Block =
    columns.length > MOST_COLUMNS
      ? {
          header: ['Id', 'Keys that differ from their defaults'],
          rows: all.map(([id, entry]) => [id, notable(entry)]),
          prose: true,
        }
      : {
          header: ['Id', ...columns.map((row) => row.key)],
          rows: all.map(([id, entry]) => [id, ...columns.map((row) => shown(entry[row.key]))]),
        };
  return [
    { heading: `Catalogue: ${key}`, level: 2 },
    { text: about },
    listing,
    ...Object.entries(groups).map(([name, ids]) => ({ text: `The group \`${name}\`: ${ids.join(', ')}.` })),
    { heading: 'Keys of an entry', level: 3 },
    keyTable(keys),
  ];
}

function isNotable(row: KeyRow, value: unknown): boolean {
  return shown(value) !== '' && shown(value) !== row.default;
}

export function entryBlocks({ noun, keys, entries }: CatalogueDescription, id: string): Block[] {
  const rows = keys.map(({ key, about }) => [key, shown(entries[id][key]), about]).filter(([, value]) => value !== '');
  return [
    { heading: `${capitalised(noun)}: ${id}`, level: 2 },
    { header: ['Key', 'Value', 'Meaning'], rows },
  ];
}

function keyTable(keys: readonly KeyRow[]): Block {
  const rows = keys.map(({ key, takes, about, page, why, ...row }) => {
    const meaning = `${about.replace(/\.$/, '')}${page ? ` (${page})` : ''}${why ? `. ${capitalised(why)}` : ''}`;
    return [key, takes, row.default, meaning];
  });
  return { header: ['Key', 'Takes', 'Default', 'Meaning'], rows, prose: true };
}

function metricTable(metrics: readonly Metric[]): Block {
  const rows = metrics.map(({ scene, side, member, measure, unit, label }) => {
    const owner = [scene && 'SCENE', side && (side === 'party' ? side : 'SIDE'), member && 'MEMBER'];
    return [[...owner, measure].filter(Boolean).join('.'), unit, capitalised(label)];
  });
  return { header: ['Name', 'Unit', 'Meaning'], rows: [...new Map(rows.map((row) => [row[0], row])).values()] };
}

function eventBlocks({ events, values }: EventsDescription): Block[] {
  const typed = (name: string, { type }: { type?: string | readonly string[] }): string =>
    Array.isArray(type) ? `${name} (${type.join(', ')})` : type === 'flag' ? `${name} (yes or no)` : name;
  const eventRows = Object.entries(events).map(([name, { about, inHand, details = {} }]) => [
    name,
    inHand ? typed(inHand.name, inHand) : '',
    Object.entries(details)
      .map((detail) => typed(...detail))
      .join(', '),
    about,
  ]);
  const valueRows = Object.entries(values).map(([name, value]) => [
    name,
    value.settable ? 'yes' : '',
    typed(value.about, value),
  ]);
  return [
    { heading: 'Events, for effects', level: 3 },
    { header: ['Event', 'In hand', 'Also reads', 'When'], rows: eventRows, prose: true },
    { heading: 'Values of self and enemy at those events', level: 3 },
    { header: ['Value', 'Settable', 'Meaning'], rows: valueRows, prose: true },
  ];
}
