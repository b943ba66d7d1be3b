import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type * as z from 'zod';
import { infoOf } from '../../rules/shared/keys.ts';
import { LIMITS } from '../../sim/limits.ts';
import { findName } from '../../sim/names.ts';
import { layOver } from './paths.ts';
import { type Place, refuse } from './problems.ts';
import { readSpreadsheet } from './spreadsheet.ts';
import { childOf, entriesOf, itemsOf, type Tree, textOf, withChild } from './tree.ts';
import { readYaml } from './yaml.ts';

const MOST_FILES = 50;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission to read it is denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it again with the encoding UTF-8',
};

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** A text file, which must lie inside `root`, links followed, if that is given. `place` is what named it. */
export function readText(file: string, root?: string, place?: Place): string {
  try {
    if (
      root !== undefined &&
      !(isInside(resolve(root), resolve(file)) && isInside(realpathSync(root), realpathSync(file)))
    ) {
      throw new Error('it lies outside the scenario folder');
    }
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > LIMITS.fileBytes) throw new Error(`a file may hold at most ${LIMITS.fileBytes} bytes`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return refuse(place, `cannot read ${file}: ${CAUSES[code] ?? message}`);
  }
}

/** Replaces references to other files by what those hold, so that the rest of Salvo sees one whole scenario. */
export class Inliner {
  constructor(
    private readonly schema: z.ZodObject,
    private readonly root: string | undefined,
  ) {}

  /** `include`d files lie under the scenario, in their order; their effects all count. */
  inline(scenario: Tree, folder: string, read = { files: 0 }): Tree {
    let own = withChild(scenario, 'include', undefined);
    for (const [written, child] of entriesOf(own) ?? []) {
      own = withChild(own, written, this.valueFor(written, child, folder, read));
    }
    const include = childOf(scenario, 'include');
    const layers = (itemsOf(include) ?? (include ? [include] : [])).map((name) => {
      const { tree, file } = this.open(name, folder, read);
      if (!entriesOf(tree)) refuse(tree.place, 'an included file holds keys such as rules and effects');
      return this.inline(tree, dirname(file), read);
    });
    if (layers.length === 0) return own;
    const all = [...layers, own];
    const effects = all.map((layer) => childOf(layer, 'effects')).filter((it): it is Tree => Boolean(it?.value));
    const whole = { ...all.reduce(layOver), place: own.place };
    return withChild(whole, 'effects', { place: own.place, value: effects.flatMap((it) => itemsOf(it) ?? [it]) });
  }

  /** What a top-level key holds, read from the file that it names if it names one. */
  valueFor(written: string, value: Tree, folder: string, read = { files: 0 }): Tree {
    const key = findName(written, Object.keys(this.schema.shape));
    if (key === undefined || !textOf(value) || !infoOf(this.schema.shape[key]).file) return value;
    const { tree } = this.open(value, folder, read);
    return { ...((entriesOf(tree)?.size === 1 && childOf(tree, key)) || tree), keyPlace: value.keyPlace };
  }

  private open(reference: Tree, folder: string, read: { files: number }): { tree: Tree; file: string } {
    const { place } = reference;
    const name = (textOf(reference) ?? '').trim().replaceAll('\\', '/');
    const type = extname(name).toLowerCase();
    if (!['.yaml', '.yml', '.json', '.csv', '.tsv'].includes(type)) {
      refuse(place, `expected keys and values, or the name of a YAML or CSV file, not "${name}"`);
    }
    if (++read.files > MOST_FILES) refuse(place, `over ${MOST_FILES} files are included; does one include itself?`);
    const file = isAbsolute(name) ? name : join(folder, name);
    const text = readText(file, this.root, place);
    return { file, tree: type.endsWith('sv') ? readSpreadsheet(text, file) : readYaml(text, file) };
  }
}
