import { describeGame, editorSchema, type GameDescription, listExamples } from '../../study/describe/index.ts';
import { catalogueCsv } from '../../study/describe/spreadsheet.ts';
import { loadPlugins } from '../../study/plugins.ts';
import { BadInput, chosen } from '../../study/scenario/problems.ts';
import { kindsOf } from '../../study/scenario/schema.ts';
import type { PluginFlags } from '../flags.ts';
import { bold, dim, print, printJson, table } from '../terminal.ts';
import { asMarkdown, asText, type Block } from '../views/blocks.ts';
import {
  catalogueBlocks,
  entryBlocks,
  gameBlocks,
  kindBlocks,
  referenceBlocks,
  rulesBlocks,
} from '../views/reference.ts';

interface Flags extends PluginFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly markdown?: boolean;
  readonly schema?: boolean;
}

export async function describeCommand(
  system: string | undefined,
  topic: string | undefined,
  flags: Flags,
): Promise<void> {
  const shelf = await loadPlugins(flags.plugin);
  if (flags.schema) return printJson(await editorSchema(shelf));
  if (flags.csv && topic === undefined) throw new BadInput('--csv needs a game and one of its catalogues');
  if (system === undefined) {
    if (flags.markdown) throw new BadInput('--markdown needs a game');
    const games = await Promise.all(shelf.systems.map(async (id) => ({ id, game: await shelf.game(id) })));
    const listed = games.map(({ id, game }) => ({ system: id, name: game.name, kinds: kindsOf(game) }));
    if (flags.json) return printJson(listed);
    const rows = listed.map(({ system, name, kinds }) => [system, name, kinds.join(', ')]);
    return print([...table(['Game', 'Name', 'Kinds'], rows, 'l'), '', dim('For more: salvo describe GAME')]);
  }

  const game = await describeGame(shelf, system);
  if (flags.csv) {
    const key = chosen(
      'catalogue',
      topic ?? '',
      game.catalogues.map(({ key }) => key),
    );
    process.stdout.write(catalogueCsv(game.catalogues.filter((catalogue) => catalogue.key === key)[0]));
    return;
  }
  const topics = topicsOf(game);
  const whole = { data: game, blocks: () => (flags.markdown ? referenceBlocks(game) : gameBlocks(game)) };
  const { data, blocks } =
    topic === undefined ? whole : (topics.get(chosen('topic', topic, [...topics.keys()])) ?? whole);
  if (flags.json) printJson(data);
  else print(flags.markdown ? [asMarkdown(blocks())] : asText(blocks(), process.stdout.columns));
}

/** Where names clash, a kind wins over a catalogue, and that over an entry. */
function topicsOf(game: GameDescription): Map<string, { data: unknown; blocks(): Block[] }> {
  const topics = new Map<string, { data: unknown; blocks(): Block[] }>();
  for (const id of new Set(game.catalogues.flatMap(({ entries }) => Object.keys(entries)))) {
    const holders = game.catalogues.filter(({ entries }) => id in entries);
    topics.set(id, { data: holders[0].entries[id], blocks: () => holders.flatMap((it) => entryBlocks(it, id)) });
  }
  for (const data of game.catalogues) topics.set(data.key, { data, blocks: () => catalogueBlocks(data) });
  for (const data of game.kinds) topics.set(data.id, { data, blocks: () => kindBlocks(game, data, true) });
  return topics.set('rules', { data: game.rules, blocks: () => rulesBlocks(game.rules) });
}

export function examplesCommand(game: string | undefined): void {
  const examples = listExamples();
  const systems = [...new Set(examples.map(({ system }) => system))];
  const lines = (game === undefined ? systems : [chosen('game', game, systems)]).flatMap((system) => [
    bold(system),
    ...table(
      ['', ''],
      examples.filter((it) => it.system === system).map(({ id, question }) => [id, question]),
      'l',
    ),
    '',
  ]);
  print([...lines, dim('Any command takes one in place of a file: salvo run GAME/NAME')]);
}
