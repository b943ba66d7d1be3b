import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import type { Solution } from '../../sim/exact/solve.ts';
import { addTally, type Tally } from '../../sim/sample/tally.ts';
import { VERSION } from '../install.ts';
import type { FolderOptions } from '../results/folder.ts';
import { readRecord } from '../results/read.ts';
import { type RunRecord, recordOf } from '../results/record.ts';
import { type LoadOptions, parseScenario } from '../scenario/load.ts';
import { BadInput } from '../scenario/problems.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Stop } from './answer.ts';
import type { Survey } from './job.ts';
import { type Aim, aimOf, type RunOptions, requireWhole } from './options.ts';
import { type KeepOptions, perform, type Run, writeRun } from './run.ts';
import { emptyTallies } from './sample.ts';
import type { Finding } from './summarize.ts';

const FILE = 'tallies.jsonl';
const MOST_SHARDS = 100_000;

/** Part `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

type Stored = { stopped: Stop } & ({ tallies: Tally[] } | { solutions: Solution[] });

/** Plays one part of a run, for `merge` to join: a stretch of whole pairs, or of a sweep's cells. */
export async function runShard(scenario: Scenario, shard: Shard, options: RunOptions & FolderOptions): Promise<Run> {
  const aim = aimOf(scenario, options);
  requireWhole('the number of shards', shard.count, MOST_SHARDS);
  requireWhole("a shard's number", shard.index, shard.count);
  const survey = surveyOf(scenario, aim, shard);
  return perform(scenario, aim, options, async (job, folder) => {
    const hash = createHash('sha256');
    folder.addText(FILE, '');
    for await (const { question: _, ...stored } of job.findings(survey)) {
      const line = `${JSON.stringify(stored, pack)}\n`;
      hash.update(line);
      folder.addText(FILE, line);
    }
    const request = { shard, run: fingerprint(scenario, aim), sha256: hash.digest('hex') };
    const record = recordOf('shard', scenario, job, request);
    return { record, answers: [], ...folder.finish(record) };
  });
}

function surveyOf(scenario: Scenario, aim: Aim, { index, count }: Shard): Survey {
  const edges = (total: number): number[] => [index - 1, index].map((i) => Math.floor((total / count) * i + 1e-6));
  if (scenario.axes.length > 0) {
    const [from, to] = edges(scenario.cells);
    return {
      count: (index === count ? scenario.cells : to) - from,
      question: (cell) => scenario.question(from + cell),
    };
  }
  if (aim.trials === undefined || aim.method !== 'sample') {
    throw new BadInput('a shard needs --trials, unless the scenario is a sweep');
  }
  const [first, end] = edges(Math.floor(aim.trials / 2)).map((pair) => 2 * pair);
  const trials = (index === count ? aim.trials : end) - first;
  return { count: 1, question: () => scenario.question(), first, aim: { ...aim, trials } };
}

/** Equal for shards of one run. The plan stands for what this build makes of the scenario. */
function fingerprint(scenario: Scenario, aim: Aim): string {
  const { name: _, ...source } = scenario.standalone();
  return createHash('sha256')
    .update(JSON.stringify([VERSION, aim, source, scenario.base.plan]))
    .digest('hex');
}

/** Joins the folders of all of a run's shards into that run. Rejects with `BadInput` unless they are exactly that. */
export async function merge(
  folders: readonly string[],
  options: Pick<RunOptions, 'workers' | 'signal'> &
    FolderOptions &
    Pick<KeepOptions, 'keep'> &
    Pick<LoadOptions, 'shelf'> = {},
): Promise<Run> {
  const shards = await Promise.all(folders.map(openShard));
  requireWholeSet(shards);
  const records = shards.map(({ record }) => record);
  const scenario = await parseScenario(records[0].source, { shelf: options.shelf, file: join(folders[0], 'run.json') });
  const aim = aimOf(scenario, {});
  const amend = (record: RunRecord): RunRecord => ({
    ...record,
    stopped:
      record.stopped === 'interrupted'
        ? record.stopped
        : (records.find(({ stopped }) => stopped !== 'solved') ?? records[0]).stopped,
    timings: {
      ...record.timings,
      trials: records.reduce((sum, { timings }) => sum + timings.trials, record.timings.trials),
    },
  });
  const ordered = shards.toSorted((a, b) => a.index - b.index);
  return perform(scenario, aim, options, (job, folder) =>
    writeRun(scenario, job, folder, joined(scenario, ordered), options, amend),
  );
}

interface ShardFolder extends Shard {
  readonly folder: string;
  readonly record: RunRecord;
}

async function openShard(folder: string): Promise<ShardFolder> {
  const record = await readRecord(folder);
  if (record.analysis !== 'shard') throw new BadInput(`${folder} is a whole run, not a shard`);
  if (record.stopped === 'interrupted') throw new BadInput(`${folder} was interrupted; run that shard again`);
  if (record.version !== VERSION)
    throw new BadInput(`${folder} was made by Salvo ${record.version}, and this is ${VERSION}`);
  return { folder, record, ...(record.request.shard as Shard) };
}

function requireWholeSet(shards: readonly ShardFolder[]): void {
  const [first] = shards;
  if (!first) throw new BadInput('there are no shards to merge');
  const seen = new Map<number, string>();
  for (const { folder, record, index, count } of shards) {
    if (record.request.run !== first.record.request.run || count !== first.count) {
      throw new BadInput(
        `${folder} is from another run than ${first.folder}: their scenario, seed, trials or number of shards differ`,
      );
    }
    if (seen.has(index)) throw new BadInput(`shard ${index}/${count} is given twice: ${seen.get(index)} and ${folder}`);
    seen.set(index, folder);
  }
  const missing = Array.from({ length: first.count }, (_, i) => i + 1).filter((index) => !seen.has(index));
  if (missing.length > 0)
    throw new BadInput(`of ${first.count} shards, these are missing: ${missing.slice(0, 50).join(', ')}`);
}

async function* joined(scenario: Scenario, shards: readonly ShardFolder[]): AsyncGenerator<Finding> {
  if (scenario.axes.length > 0) {
    let cell = 0;
    for (const shard of shards)
      for await (const stored of storedIn(shard)) yield { ...stored, question: scenario.question(cell++) };
    return;
  }
  const question = scenario.question();
  const tallies = emptyTallies(question);
  for (const shard of shards) {
    for await (const stored of storedIn(shard)) {
      for (const [variant, tally] of 'tallies' in stored ? stored.tallies.entries() : [])
        addTally(tallies[variant], tally);
    }
  }
  yield { question, tallies, stopped: 'trials' };
}

async function* storedIn({ folder, record }: ShardFolder): AsyncGenerator<Stored> {
  const file = join(folder, FILE);
  const hash = createHash('sha256');
  const isRead = await pipeline(createReadStream(file), hash).then(
    () => true,
    () => false,
  );
  if (!isRead || hash.digest('hex') !== record.request.sha256)
    throw new BadInput(`${file} is missing or damaged; run that shard again`);
  for await (const line of createInterface({ input: createReadStream(file) })) yield JSON.parse(line, unpack);
}

function pack(_: string, value: unknown): unknown {
  if (typeof value === 'bigint') return { total: String(value) };
  return value instanceof Map ? { weights: [...value] } : value;
}

function unpack(_: string, value: { total?: string; weights?: [number, number][] } | null): unknown {
  if (value?.total !== undefined) return BigInt(value.total);
  return value?.weights ? new Map(value.weights) : (value ?? undefined);
}
