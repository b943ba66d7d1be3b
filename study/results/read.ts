import { createReadStream } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Metric } from '../../sim/sheet.ts';
import { type Answer, type CurvePoint, type Estimate, headlines, type Method } from '../run/answer.ts';
import { BadInput } from '../scenario/problems.ts';
import { unguarded } from './cells.ts';
import { papa } from './csv.ts';
import { FORMAT, type RunRecord } from './record.ts';
import { CURVE_COLUMNS } from './tables.ts';

/** A run's folder as plain data, small enough to send to a page. */
export interface SavedRun {
  readonly record: RunRecord & { readonly files: readonly string[] };
  /** Of a plain run: one, or one for each cell of its sweep. */
  readonly answers: readonly Answer[];
  /** Of any other analysis: its result. */
  readonly analysis?: { readonly record: RunRecord };
  /** Says what of a large sweep is only in the CSV files. */
  readonly abridged?: string;
}

/** `id` is the folder's name. One that cannot be read has an `error` in place of its record. */
export type ListedRun =
  | { readonly id: string; readonly record: RunHeading; readonly error?: undefined }
  | { readonly id: string; readonly record?: undefined; readonly error: string };

export type RunHeading = Omit<RunRecord, 'scenario' | 'source' | 'tracks' | 'assumptions' | 'warnings'>;

/** The most that is read: cells, cells with curves and distributions, and estimates over all cells. */
const MOST = { cells: 2500, detailedCells: 30, estimates: 10_000 };

const texts = z.array(z.string());
const recordSchema = z.looseObject({
  format: z.literal(FORMAT),
  version: z.string(),
  analysis: z.string(),
  name: z.string(),
  system: z.string(),
  kind: z.string(),
  seed: z.string(),
  stopped: z.string(),
  variants: texts,
  swept: texts,
  assumptions: texts,
  warnings: texts,
  files: texts,
  tracks: z.array(z.looseObject({ name: z.string() })),
  scenario: z.looseObject({}),
  source: z.looseObject({}),
  timings: z.looseObject({ started: z.iso.datetime(), seconds: z.number(), trials: z.number() }),
});

/** Rejects with `BadInput` if the folder is no run, is damaged, or is of a newer format. */
export async function readRun(folder: string): Promise<SavedRun> {
  const record = await readRecord(folder);
  try {
    if (!record.files.includes('analysis.json')) return { record, ...(await readAnswers(folder, record)) };
    const analysis = JSON.parse(await readFile(join(folder, 'analysis.json'), 'utf8'));
    return { record, answers: [], analysis: { ...analysis, record } };
  } catch (error) {
    throw new BadInput(`${folder} is damaged: ${(error as Error).message}`);
  }
}

/** The runs in a results folder, newest first, and then those that cannot be read. */
export async function listRuns(root: string): Promise<ListedRun[]> {
  const entries = await readdir(root, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  const runs: ListedRun[] = [];
  for (const { name: id } of entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))) {
    try {
      const { scenario, source, tracks, assumptions, warnings, ...record } = await readRecord(join(root, id));
      runs.push({ id, record });
    } catch (error) {
      runs.push({ id, error: (error as Error).message });
    }
  }
  const started = ({ record }: ListedRun): string => record?.timings.started ?? '';
  return runs.sort((a, b) => started(b).localeCompare(started(a)));
}

export async function readRecord(folder: string): Promise<SavedRun['record']> {
  const data = await readFile(join(folder, 'run.json'), 'utf8')
    .then(JSON.parse)
    .catch((error: NodeJS.ErrnoException) => {
      const isMissing = error.code === 'ENOENT' || error.code === 'ENOTDIR';
      throw new BadInput(`${folder} ${isMissing ? "is not a run's folder: it has no" : 'has an unreadable'} run.json`);
    });
  if (data?.format > FORMAT) {
    throw new BadInput(`${folder} is of format ${data.format}, and this Salvo reads format ${FORMAT}; update Salvo`);
  }
  const { error } = recordSchema.safeParse(data);
  if (error)
    throw new BadInput(
      `${folder} is damaged: run.json has no valid ${error.issues[0].path[0]?.toString() ?? 'record'}`,
    );
  return data;
}

interface Gathered {
  readonly variant: string;
  readonly estimates: Estimate[];
  readonly differences: Estimate[];
  readonly distributions: { metric: Metric; points: { value: number; probability: number }[] }[];
  readonly curves: { track: Metric; points: CurvePoint[] }[];
}

async function readAnswers(folder: string, record: SavedRun['record']): Promise<Omit<SavedRun, 'record'>> {
  const { swept, stopped, tracks, files } = record;
  const metrics = new Map<string, Metric>();
  for await (const row of rowsOf(folder, 'metrics.csv')) metrics.set(unguarded(row[0]), metricOf(row.map(unguarded)));
  const metricAt = (name: string): Metric => metrics.get(unguarded(name)) ?? fail(`metrics.csv does not list ${name}`);

  const cells = new Map<string, { values: Answer['values']; outcomes: Gathered[] }>();
  const keyOf = (row: readonly string[]): string => JSON.stringify(row.slice(1, 1 + swept.length));
  const present = new Set<string>();
  for await (const row of rowsOf(folder, 'summary.csv')) {
    if (present.add(keyOf(row)).size > MOST.cells) break;
    const values = Object.fromEntries(swept.map((path, i) => [path, sweptValue(row[1 + i])]));
    const { outcomes } = cells.get(keyOf(row)) ?? { outcomes: [] as Gathered[] };
    const variant = unguarded(row[0]);
    if (!outcomes.some((outcome) => outcome.variant === variant))
      outcomes.push({ variant, estimates: [], differences: [], distributions: [], curves: [] });
    cells.set(keyOf(row), { values, outcomes });
  }
  if (cells.size === 0) fail('summary.csv has no rows');

  const gather = async (
    file: string,
    add: (outcome: Gathered, name: string, rest: string[]) => void,
  ): Promise<void> => {
    if (!files.includes(file)) return;
    for await (const row of rowsOf(folder, file)) {
      const outcome = cells.get(keyOf(row))?.outcomes.find(({ variant }) => variant === unguarded(row[0]));
      if (!outcome) break;
      add(outcome, row[1 + swept.length], row.slice(2 + swept.length));
    }
  };
  const kept = metricsToKeep([...metrics.values()], cells.size * (1 + record.variants.length));
  const estimate = (list: Estimate[], name: string, rest: string[]): void => {
    const metric = metricAt(name);
    if (!kept.has(metric.name) || list.some((other) => other.name === metric.name)) return;
    const [value, low, high, stdError, trials] = rest.slice(0, 5).map(number);
    list.push({ ...metric, value, low, high, stdError, trials, method: rest[5] as Method });
  };
  await gather('summary.csv', ({ estimates }, name, rest) => estimate(estimates, name, rest));
  await gather('differences.csv', ({ differences }, name, rest) => estimate(differences, name, rest));

  const isDetailed = cells.size <= MOST.detailedCells;
  if (isDetailed) {
    await gather('distributions.csv', ({ distributions }, name, rest) => {
      const [metric, [value, probability]] = [metricAt(name), rest.map(number)];
      if (distributions.at(-1)?.metric !== metric) distributions.push({ metric, points: [] });
      distributions.at(-1)?.points.push({ value, probability });
    });
    await gather('curves.csv', ({ curves }, name, rest) => {
      // A variant may have a track that the base lacks, of which only the name is stored.
      const track =
        tracks.find((it) => it.name === unguarded(name)) ??
        metricOf([unguarded(name), '', '', unguarded(name), '', unguarded(name)]);
      if (curves.at(-1)?.track.name !== track.name) curves.push({ track, points: [] });
      curves
        .at(-1)
        ?.points.push(Object.fromEntries(CURVE_COLUMNS.map((key, i) => [key, number(rest[i])])) as CurvePoint);
    });
  }
  const leftOut = [
    ...(present.size > MOST.cells ? [`cells after the first ${MOST.cells.toLocaleString('en')}`] : []),
    ...(kept.size < metrics.size ? ['lesser metrics'] : []),
    ...(isDetailed ? [] : ['curves and distributions']),
  ];
  return {
    answers: [...cells.values()].map((cell) => ({ ...cell, stopped })),
    ...(leftOut.length > 0 && { abridged: `Only in this sweep's CSV files: ${leftOut.join('; ')}.` }),
  };
}

/** All of them if they fit, else those of sides and of the whole trial, else the headline ones. */
function metricsToKeep(metrics: readonly Metric[], outcomes: number): Set<string> {
  const broad = metrics.filter(({ scene, member }) => !scene && !member);
  const least = [...headlines(metrics), ...broad.filter(({ name }) => name === 'stalemate')];
  const fitting = [metrics, broad].find(({ length }) => length * outcomes <= MOST.estimates) ?? least;
  return new Set(fitting.map(({ name }) => name));
}

/** From a row of metrics.csv. Stored values are already divided, and the scene is what starts the name. */
function metricOf([name, side, member, measure, unit, label]: readonly string[]): Metric {
  const scene = name.slice(0, -[side, member, measure].filter(Boolean).join('.').length - 1);
  const owner = { ...(scene && { scene }), ...(side && { side }), ...(member && { member }) };
  return { name, ...owner, measure, label, unit, isChance: unit === 'probability', divisor: 1 };
}

/** A CSV file's rows after its header, read a piece at a time. */
async function* rowsOf(folder: string, file: string): AsyncGenerator<string[]> {
  const source = createReadStream(join(folder, file), 'utf8');
  const rows = source.pipe(papa.parse(papa.NODE_STREAM_INPUT, { delimiter: ',', skipEmptyLines: true }));
  source.on('error', () => rows.destroy(new Error(`${file} cannot be read`)));
  let width: number | undefined;
  try {
    for await (const row of rows) {
      if (width === undefined) width = row.length;
      else yield row.length === width ? row : fail(`${file} has a row of ${row.length} cells, not ${width}`);
    }
  } finally {
    source.destroy();
  }
}

function number(cell: string): number {
  return cell !== '' && Number.isFinite(+cell) ? +cell : fail(`"${cell}" is not a number`);
}

function sweptValue(cell: string): string | number {
  return String(+cell) === cell ? +cell : unguarded(cell);
}

function fail(message: string): never {
  throw new Error(message);
}
