import { writeFile } from 'node:fs/promises';
import { reportHtml } from '../../report/single/html.ts';
import { readRun } from '../../study/results/read.ts';
import { BadInput } from '../../study/scenario/problems.ts';
import { print } from '../terminal.ts';

export async function reportCommand(folder: string, { out, force }: { out: string; force?: boolean }): Promise<void> {
  const html = await reportHtml(await readRun(folder));
  await writeFile(out, html, { flag: force ? 'w' : 'wx' }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EEXIST') throw new BadInput(`${out} already exists; add --force to replace it`);
    throw new Error(`the report could not be saved: ${error.message}`);
  });
  print([`Report: ${out}`]);
}
