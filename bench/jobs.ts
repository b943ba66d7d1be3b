import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../report/server/server.ts';
import { loadScenario, parseScenario, run, Shelf } from '../study/index.ts';
import { halfWidth } from '../study/run/intervals.ts';
import { measureDashboard } from './dashboard.ts';
import { command, compileBaseline, fastest, type Rows, ratio, scratch, seconds } from './measure.ts';

const ASHEN = 'bench/baselines/ashen-skirmish.yaml';
const CHECK = 'test/cases/space-pirates/check-difficult-lock.yaml';
const megabytes = (value: number): string => `${value.toFixed(0)} MB`;

export async function startUp(): Promise<Rows> {
  const node = await fastest(() => spawnSync(process.execPath, ['-e', '0']), 10);
  const check = command(`run ${CHECK}`, 10).seconds;
  const cases = readdirSync('test/cases', { recursive: true, encoding: 'utf8' })
    .map((file) => join('test/cases', file))
    .filter((file) => file.endsWith('.yaml') && /^kind: (check|repair|voyage)/m.test(readFileSync(file, 'utf8')))
    .map((file) => ({ file, ...command(`run ${file} --method exact`, 2) }));
  const slowest = cases.reduce((a, b) => (a.seconds > b.seconds ? a : b));
  return [
    ['Whole process', 'Time', 'Ratio'],
    ['`salvo run` on a single check, against `node -e 0`', seconds(check), ratio(check / node)],
    [
      `The slowest of ${cases.length} exact cases (${slowest.file.slice(11, -5)}), against that check`,
      seconds(slowest.seconds),
      ratio(slowest.seconds / check),
    ],
  ];
}

export async function largeJobs(): Promise<Rows> {
  const rows = [['Job, on two workers', 'Time', 'Cores busy', 'Peak memory', 'Against C']];
  const add = (title: string, args: string, cSeconds?: number): void => {
    const cost = command(`${args} --workers 2`, cSeconds ? 3 : 1);
    rows.push([
      title,
      seconds(cost.seconds),
      ratio(cost.cpuSeconds / cost.seconds),
      megabytes(cost.megabytes),
      cSeconds ? `C takes ${seconds(cSeconds)}` : '',
    ]);
  };
  add('100 thousand skirmishes', `run ${ASHEN} --trials 100k`);
  add('100 million skirmishes', `run ${ASHEN} --trials 100M`);
  for (const outputs of [10, 100]) {
    const file = join(scratch, 'sweep.yaml');
    writeFileSync(
      file,
      `${readFileSync(ASHEN, 'utf8')}\nsweep: { sides.lasers.output: 1..${outputs}, sides.raiders.output: 1..20 }`,
    );
    add(`A sweep of ${(20 * outputs).toLocaleString('en')} cells, 10,000 trials each`, `run ${file} --trials 10k`);
  }
  const c = compileBaseline('ashen-skirmish');
  const cSeconds = (144 * 38_416) / Math.max(c(2e6).rate, c(2e6).rate);
  const rank = 'rank ashen-stars/hammer-vs-rampart --vary ship';
  add('`rank` of the 12 classes, to ±0.5 a cell of the matrix', rank, cSeconds);
  add('The same, to ±0.5 from each seat', `${rank} --precision ${0.005 / Math.SQRT2}`, cSeconds);
  return rows;
}

export async function interfaces(): Promise<Rows> {
  const text = readFileSync(ASHEN, 'utf8');
  const server = await serve({ port: 0, workers: 2, scenarios: scratch, results: scratch, shelf: await Shelf.open() });
  const rows = [['The same job, on two workers', 'Command line', 'Library', 'HTTP, to a running server']];
  for (const trials of [10_000, 3_000_000]) {
    const body = JSON.stringify({ analysis: 'run', text, trials });
    const overHttp = async (): Promise<void> => {
      const response = await fetch(`${server.url}api/answers`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      });
      const last = JSON.parse((await response.text()).trim().split('\n').at(-1) ?? '');
      if (!last.done) throw new Error(JSON.stringify(last));
    };
    rows.push([
      `${trials.toLocaleString('en')} skirmishes`,
      seconds(command(`run ${ASHEN} --trials ${trials} --workers 2`).seconds),
      seconds(await fastest(async () => run(await parseScenario(text), { trials, workers: 2 }))),
      seconds(await fastest(overHttp)),
    ]);
  }
  await server.close();
  return rows;
}

export async function dashboard(): Promise<Rows> {
  const { firstNumbersMs, halfPointMs, firstPageBytes } = await measureDashboard();
  return [
    ['The dashboard, on an Ashen Stars skirmish', ''],
    ['From moving a slider to the first numbers', `${firstNumbersMs.toFixed(0)} ms`],
    ['To ±0.5 points', `${halfPointMs.toFixed(0)} ms`],
    ["The first page's script, compressed", `${(firstPageBytes / 1000).toFixed(0)} kB`],
  ];
}

export async function pairing(): Promise<Rows> {
  const standalone = (await loadScenario(ASHEN)).standalone();
  const scenario = await parseScenario({ ...standalone, variants: { more: { 'sides.lasers.output': 10 } } });
  const [base, more] = (await run(scenario, { trials: 400_000 })).answers[0].outcomes;
  const [before, after, difference] = [base.estimates[0], more.estimates[0], more.differences[0]];
  const variance = ({ value, trials }: typeof before): number => (value * (1 - value)) / trials;
  return [
    ['On ashen-skirmish', 'Times fewer trials for the same error'],
    ['The win rate, by mirroring', ratio(variance(before) / before.stdError ** 2)],
    [
      'Its change at Output 10, against two independent plain runs',
      ratio((variance(before) + variance(after)) / difference.stdError ** 2),
    ],
    [
      'The same, against two independent mirrored runs',
      ratio((halfWidth(before) ** 2 + halfWidth(after) ** 2) / halfWidth(difference) ** 2),
    ],
  ];
}
