import { readdirSync, readFileSync } from 'node:fs';
import { installed } from '../install.ts';
import { childOf, textOf } from '../scenario/tree.ts';
import { readYaml } from '../scenario/yaml.ts';

/** A scenario that comes with Salvo. */
export interface Example {
  /** `GAME/NAME`, which commands take in place of a file. */
  readonly id: string;
  readonly file: string;
  readonly system: string;
  readonly kind: string;
  readonly name: string;
  /** Its first comment line. */
  readonly question: string;
  readonly text: string;
}

export function exampleFiles(): Map<string, string> {
  const ids = readdirSync(installed('scenarios'), { recursive: true, encoding: 'utf8' })
    .map((path) => /^([^/\\]+)[/\\]([^/\\]+)\.yaml$/.exec(path)?.slice(1).join('/'))
    .filter((id) => id !== undefined);
  return new Map(ids.sort().map((id) => [id, installed('scenarios', `${id}.yaml`)]));
}

export function listExamples(): Example[] {
  return [...exampleFiles()].map(([id, file]) => {
    const text = readFileSync(file, 'utf8');
    const tree = readYaml(text, file);
    const [system, kind, name] = ['system', 'kind', 'name'].map((key) => textOf(childOf(tree, key)) ?? id);
    return { id, file, system, kind, name, question: /^# *(.*)/.exec(text)?.[1] ?? name, text };
  });
}
