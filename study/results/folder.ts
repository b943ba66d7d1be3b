import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { toId } from '../../sim/names.ts';
import { BadInput } from '../scenario/problems.ts';
import { type Cell, toCsv } from './csv.ts';

export interface FolderOptions {
  /** The run's folder. */
  readonly out?: string;
  /** In place of `out`: make a new folder in this one. With neither, nothing is written. */
  readonly results?: string;
  /** Replace an earlier run at `out`. */
  readonly force?: boolean;
}

export interface Saved {
  /** Where the run was written, if it was. */
  readonly folder?: string;
  /** Why it could not be. */
  readonly writeError?: string;
}

const FLUSH_AT = 1 << 18;

/**
 * A run's folder, written under a hidden name and then renamed, so that it appears whole or not at all. A failure to
 * write is kept for `finish` to report, so that the answer is not lost with it.
 */
export class RunFolder {
  private readonly pending = new Map<string, string>();
  private hidden: string | undefined;
  private error: Error | undefined;

  /** Throws `BadInput` at once if `out` is taken. */
  constructor(
    private readonly name: string,
    private readonly options: FolderOptions,
  ) {
    if (options.out !== undefined) refuseIfTaken(options.out, options.force);
  }

  private get parent(): string | undefined {
    const { out, results } = this.options;
    return out === undefined ? results : dirname(resolve(out));
  }

  /** Appends rows to a CSV file, under `header` if they are its first. */
  add(file: string, header: readonly string[], rows: () => readonly (readonly Cell[])[]): void {
    if (this.parent !== undefined) this.addText(file, (this.pending.has(file) ? '' : toCsv([header])) + toCsv(rows()));
  }

  /** Appends to any file. */
  addText(file: string, more: string): void {
    const text = (this.pending.get(file) ?? '') + more;
    this.pending.set(file, text);
    if (text.length > FLUSH_AT) this.flush(file);
  }

  finish(record: object): Saved {
    if (this.parent === undefined) return {};
    const files = [...this.pending.keys()];
    this.addText('run.json', `${JSON.stringify({ ...record, files }, null, 2)}\n`);
    for (const file of this.pending.keys()) this.flush(file);
    const folder = this.attempt((hidden) => this.reveal(hidden));
    this.discard();
    return folder === undefined ? { writeError: `the results could not be saved: ${this.error?.message}` } : { folder };
  }

  /** Removes what was written but not finished. */
  discard(): void {
    if (this.hidden) rmSync(this.hidden, { recursive: true, force: true });
  }

  private flush(file: string): void {
    this.attempt((hidden) => appendFileSync(join(hidden, 'run', file), this.pending.get(file) ?? ''));
    this.pending.set(file, '');
  }

  private attempt<Result>(write: (hidden: string) => Result): Result | undefined {
    const { parent } = this;
    if (this.error || parent === undefined) return undefined;
    try {
      if (!this.hidden) {
        mkdirSync(parent, { recursive: true });
        this.hidden = mkdtempSync(join(parent, '.salvo-'));
        mkdirSync(join(this.hidden, 'run'));
      }
      return write(this.hidden);
    } catch (error) {
      this.error = error as Error;
      return undefined;
    }
  }

  private reveal(hidden: string): string {
    const { out, results = '', force } = this.options;
    const run = join(hidden, 'run');
    if (out !== undefined) {
      refuseIfTaken(out, force);
      const replaced = join(hidden, 'replaced');
      if (existsSync(out)) renameSync(out, replaced);
      try {
        renameSync(run, out);
      } catch (error) {
        if (existsSync(replaced)) renameSync(replaced, out);
        throw error;
      }
      return out;
    }
    const stem = `${timeStamp()}-${
      toId(this.name)
        .replace(/[^\p{L}\p{N}-]/gu, '')
        .slice(0, 50) || 'run'
    }`;
    for (let copy = 1; ; copy++) {
      const folder = join(results, copy === 1 ? stem : `${stem}-${copy}`);
      try {
        // Renaming onto a folder that has files fails, so two runs at once cannot take the same name.
        renameSync(run, folder);
        return folder;
      } catch (error) {
        if (!existsSync(folder)) throw error;
      }
    }
  }
}

function timeStamp(): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
}

/** Even `force` replaces only a folder that holds nothing but an earlier run's own files. */
function refuseIfTaken(out: string, force = false): void {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new BadInput(`${out} is a file; the results need a folder of their own`);
  if (resolve(out) === process.cwd()) throw new BadInput('the results need a folder of their own, not the current one');
  const present = readdirSync(out);
  if (present.length === 0) return;
  const own = filesOfRun(out);
  const other = present.find((file) => !own.includes(file));
  if (other !== undefined)
    throw new BadInput(`${out} holds ${basename(other)}, which is not part of a run; choose another folder`);
  if (!force) throw new BadInput(`${out} already holds a run; add --force to replace it`);
}

function filesOfRun(folder: string): string[] {
  try {
    return ['run.json', ...JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8')).files];
  } catch {
    return [];
  }
}
