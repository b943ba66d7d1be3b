import { basename, dirname, extname } from 'node:path';
import type { Written } from '../../rules/shared/game.ts';
import { Shelf } from '../../workers/shelf.ts';
import { Draft } from './draft.ts';
import { Inliner, readText } from './files.ts';
import type { Setting } from './paths.ts';
import { BadInput, chosen, Problems, refuse } from './problems.ts';
import { Scenario } from './scenario.ts';
import { kindsOf, schemaOf } from './schema.ts';
import { childOf, entriesOf, type Tree, textOf, treeOf, withChild } from './tree.ts';
import { readYaml } from './yaml.ts';

/** Changes by path: `PATH=VALUE` texts as `--set` takes them, or values by path. */
export type Changes = readonly string[] | Readonly<Record<string, unknown>>;

export interface LoadOptions {
  readonly set?: Changes;
  /** The games and plugins to use; by default the built-in games alone. */
  readonly shelf?: Shelf;
  /** No file outside this folder is read. */
  readonly root?: string;
  /** A lower limit on a sweep's cells, all of which are checked on loading. */
  readonly sweepCells?: number;
}

/** Reads and checks a scenario file. Rejects with `BadInput`, which lists every mistake. */
export async function loadScenario(file: string, options: LoadOptions = {}): Promise<Scenario> {
  return parseScenario(readText(file, options.root), { ...options, file });
}

/** The same for YAML text or plain data. Files that it names are looked for beside `file`. */
export async function parseScenario(
  source: string | Written,
  options: LoadOptions & { readonly file?: string } = {},
): Promise<Scenario> {
  const { file = 'scenario', root, set = [], shelf = await Shelf.open() } = options;
  const tree = typeof source === 'string' ? readYaml(source, file) : treeOf(source, { file });
  if (!entriesOf(tree))
    refuse(tree.place, 'a scenario needs keys such as system and kind; salvo new writes one to start from');
  const system = required(tree, 'system', shelf.systems);
  const [game, models] = await Promise.all([shelf.game(system), shelf.models(system)]);
  const kind = required(tree, 'kind', kindsOf(game));

  const folder = dirname(file);
  const whole = new Inliner(schemaOf(game, kind), root).inline(tree, folder);
  let plain = withChild(withChild(whole, 'variants', undefined), 'sweep', undefined);
  for (const [key, id] of Object.entries({ system, kind })) plain = withChild(plain, key, treeOf(id, tree.place));
  const draft = new Draft(
    { shelf, game, models, folder, root, address: { plugins: shelf.plugins, system, kind } },
    plain,
  );

  const problems = new Problems();
  const changed = problems.gather(() => draft.with(settingsOf(set))) ?? draft;
  const name = textOf(childOf(changed.tree, 'name'))?.trim() || basename(file, extname(file));
  const scenario = problems.gather(
    () => new Scenario(name, changed, childOf(whole, 'variants'), childOf(whole, 'sweep'), options.sweepCells),
  );
  if (!scenario || problems.found.length > 0) throw new BadInput(problems.found);
  return scenario;
}

/** `flag` is what messages call the place where they were given. */
export function settingsOf(changes: Changes, flag = '--set'): Setting[] {
  if (!Array.isArray(changes)) {
    return Object.entries(changes).map(([path, data]) => ({
      path,
      place: { file: flag },
      value: treeOf(data, { file: path }),
    }));
  }
  return changes.map((change: string) => {
    const [, path, value] =
      /^([^=]+)=(.*)$/s.exec(change) ?? refuse({ file: flag }, `expected PATH=VALUE, not "${change}"`);
    return { path: path.trim(), place: { file: flag }, value: readYaml(value, `${flag} ${path}`, false) };
  });
}

function required(tree: Tree, key: string, ids: readonly string[]): string {
  const written = childOf(tree, key);
  const text = textOf(written);
  if (!written || !text)
    return refuse(written?.place ?? tree.place, `${key} is missing; choose from ${ids.join(', ')}`);
  return chosen(key, text, ids, written.place);
}
