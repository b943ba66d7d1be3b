import { createHash } from 'node:crypto';
import {
  type Dirent,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Router } from 'express';
import writeAtomically from 'write-file-atomic';
import * as z from 'zod';
import { exampleFiles } from '../../study/describe/examples.ts';
import { BadInput } from '../../study/index.ts';
import { isInside, readText } from '../../study/scenario/files.ts';
import { childOf, type Tree, textOf } from '../../study/scenario/tree.ts';
import { readYaml } from '../../study/scenario/yaml.ts';
import { Refusal } from '../refusal.ts';
import { checked } from './guard.ts';
import { SERVER_LIMITS } from './limits.ts';

/** A scenario or a party in the scenario folder. One that cannot be read has an `error`. */
export interface ListedFile {
  readonly file: string;
  readonly changed: string;
  readonly name?: string;
  readonly system?: string;
  readonly kind?: string;
  readonly isParty?: boolean;
  readonly error?: string;
}

export interface OpenedFile {
  readonly text: string;
  /** Stands for what the file held, so that saving can tell whether it has changed since. */
  readonly revision: string;
}

const FOLDERS_DEEP = 3;
const SCENARIO = /\.(ya?ml|json)$/i;
const naming = z.strictObject({ file: z.string().max(200) });
const saving = naming.extend({ text: z.string(), revision: z.string().optional() });

/** The full path of a file that may be read or written in `folder`. */
export function pathIn(folder: string, file: string): string {
  const path = resolve(folder, file);
  const isPlain = file.split(/[/\\]/).every((part) => /^[^.\p{Cc}:][^\p{Cc}:]*$/u.test(part));
  if (!isPlain || !isInside(realPath(folder), realPath(path)))
    throw new Refusal(403, `"${file}" is not a file's name inside the scenario folder.`);
  if (!SCENARIO.test(file)) throw new Refusal(400, `"${file}" does not end in .yaml, .yml or .json.`);
  return path;
}

/** With links followed, as far as the path exists. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  const parent = dirname(path);
  if (lstatSync(path, { throwIfNoEntry: false })) throw new Refusal(403, 'That path leads through a broken link.');
  return join(realPath(parent), path.slice(parent.length));
}

/** In a checkout, the default scenario folder is the one that holds the bundled examples. */
function exampleFolders(): string[] {
  return [...new Set([...exampleFiles().values()].map(dirname))].map(realPath);
}

export function scenarioRoutes(folder: string): Router {
  const examples = exampleFolders();
  const isExample = (path: string): boolean => examples.some((each) => isInside(each, realPath(path)));

  function* filesUnder(route: readonly string[]): Generator<string> {
    const here = join(folder, ...route);
    if (route.length > FOLDERS_DEEP || isExample(here)) return;
    for (const entry of entriesOf(here).filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')) {
      if (entry.isDirectory()) yield* filesUnder([...route, entry.name]);
      else if (entry.isFile() && SCENARIO.test(entry.name)) yield [...route, entry.name].join('/');
    }
  }

  return Router()
    .get('/', (_, response) => {
      const files = [...filesUnder([])].slice(0, SERVER_LIMITS.listedScenarios);
      response.json(files.flatMap((file) => listed(folder, file)).sort((a, b) => b.changed.localeCompare(a.changed)));
    })
    .get('/file', ({ query }, response) => {
      const path = pathIn(folder, checked(naming, query).file);
      response.json({ text: readText(path, folder), revision: revisionOf(path) } satisfies OpenedFile);
    })
    .put('/file', ({ body }, response) => {
      const { file, text, revision } = checked(saving, body);
      const path = pathIn(folder, file);
      if (isExample(path)) throw new Refusal(403, 'The bundled examples are read-only. Save under another name.');
      if (existsSync(path) && revisionOf(path) !== revision)
        throw new Refusal(409, `${file} ${revision ? 'has changed on disk since it was opened' : 'already exists'}.`);
      mkdirSync(dirname(path), { recursive: true });
      writeAtomically.sync(path, text);
      response.json({ revision: revisionOf(path) });
    });
}

/** Nothing, where the folder is not there yet or is closed to this user. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function revisionOf(path: string): string {
  return createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 16);
}

/** Nothing for a file of house rules or entries, which only a scenario can use. */
function listed(folder: string, file: string): ListedFile[] {
  const path = join(folder, file);
  const changed = statSync(path).mtime.toISOString();
  let tree: Tree;
  try {
    tree = readYaml(readText(path, folder), file);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return [{ file, changed, error: error.problems[0].message }];
  }
  const [name, system, kind] = ['name', 'system', 'kind'].map((key) => textOf(childOf(tree, key)));
  if (system && kind) return [{ file, changed, name, system, kind }];
  return childOf(tree, 'party') ? [{ file, changed, isParty: true }] : [];
}
