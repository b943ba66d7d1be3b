import { lstat, readdir, readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Router } from 'express';
import writeAtomically from 'write-file-atomic';
import * as z from 'zod';
import { type ListedRun, listRuns, readRun, type SavedRun } from '../../study/results/read.ts';
import { Refusal } from '../refusal.ts';
import { reportHtml } from '../single/html.ts';
import { checked } from './guard.ts';
import { yamlOf } from './yaml.ts';

export interface OpenedRun extends SavedRun {
  /** Its scenario, to edit. */
  readonly text: string;
}

const naming = z.strictObject({ name: z.string().trim().min(1).max(200) });

/** Saved runs: the folders directly inside `results`. */
export function runRoutes(results: string): Router {
  const filesOf = async (id: string): Promise<string[]> => {
    const isName = id === basename(id) && !id.startsWith('.');
    const stats = isName ? await lstat(join(results, id)).catch(() => undefined) : undefined;
    const entries = stats?.isDirectory() ? await readdir(join(results, id), { withFileTypes: true }) : [];
    if (!entries.some(({ name }) => name === 'run.json')) throw new Refusal(404, `There is no saved run "${id}".`);
    const link = entries.find((entry) => !entry.isFile() && !entry.isDirectory());
    if (link) throw new Refusal(403, `The run "${id}" is not opened, because its ${link.name} is a link.`);
    return entries.map(({ name }) => name);
  };
  const open = async (id: string): Promise<SavedRun> => {
    await filesOf(id);
    return readRun(join(results, id));
  };
  const vetted = (run: ListedRun): Promise<ListedRun[]> =>
    filesOf(run.id).then(
      () => [run],
      ({ status, message }: Refusal) => (status === 404 ? [] : [{ id: run.id, error: message }]),
    );

  return Router()
    .get('/', async (_, response) => {
      response.json((await Promise.all((await listRuns(results)).map(vetted))).flat());
    })
    .get('/:id', async ({ params }, response) => {
      const run = await open(params.id);
      response.json({ ...run, text: yamlOf(run.record.source) } satisfies OpenedRun);
    })
    .get('/:id/report', async ({ params: { id } }, response) => {
      const html = await reportHtml(await open(id));
      response.attachment(`${id}.html`).send(html);
    })
    .get('/:id/files/:file', async ({ params: { id, file } }, response) => {
      if (!(await filesOf(id)).includes(file)) throw new Refusal(404, `The run "${id}" has no file "${file}".`);
      response.download(file, file, { root: join(results, id) });
    })
    .patch('/:id', async ({ params: { id }, body }, response) => {
      const { record } = await open(id);
      const renamed = { ...record, ...checked(naming, body) };
      await writeAtomically(join(results, id, 'run.json'), `${JSON.stringify(renamed, null, 2)}\n`);
      response.json({});
    })
    .delete('/:id', async ({ params: { id } }, response) => {
      const files = await filesOf(id);
      const isOwn = await ownFiles(join(results, id));
      const other = files.find((file) => file !== 'run.json' && !isOwn(file));
      if (other) throw new Refusal(409, `The run was not deleted, because its folder also holds ${other}.`);
      await rm(join(results, id), { recursive: true });
      response.json({});
    });
}

/** Tells a run's own files from those that the user put beside them. A damaged run no longer lists its own. */
async function ownFiles(folder: string): Promise<(file: string) => boolean> {
  try {
    const listed: unknown[] = [...JSON.parse(await readFile(join(folder, 'run.json'), 'utf8')).files];
    return (file) => listed.includes(file);
  } catch {
    return (file) => file.endsWith('.csv') || file === 'analysis.json';
  }
}
