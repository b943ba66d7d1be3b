// `npm run bench` prints the tables of docs/benchmarks.md; `npm run bench -- c jobs` only those parts.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { againstC } from './against-c.ts';
import { dashboard, interfaces, largeJobs, pairing, startUp } from './jobs.ts';
import { adventures, crowds, everyKind, tactics } from './kinds.ts';
import type { Rows } from './measure.ts';

const PARTS: Record<string, () => Promise<Rows>> = {
  c: againstC,
  pairing,
  tactics,
  crowds,
  adventures,
  start: startUp,
  jobs: largeJobs,
  interfaces,
  dashboard,
  kinds: everyKind,
};

const asked = process.argv.slice(2);
if (asked.some((name) => !(name in PARTS))) throw new Error(`the parts are ${Object.keys(PARTS).join(', ')}`);
const gcc = execFileSync('gcc', ['-dumpfullversion'], { encoding: 'utf8' }).trim();
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}, gcc ${gcc}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const [header, ...rows] = await PARTS[name]();
  console.log(`\n${[header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')}`);
}
