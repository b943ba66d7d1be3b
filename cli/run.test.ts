import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { csvIn, recordIn, rowsOf, SALVO, salvo, scratch, start } from '../test/command.ts';

const FIGHT = `name: Test fight
system: ashen-stars
kind: skirmish
sides:
  lasers: { ship: hammer, goal: cripple }
  raiders: { ship: rampart, goal: cripple }
variants:
  tough: { rules.rock_threshold: 4 }
`;
const SWEEP = `${FIGHT}sweep: { sides.lasers.output: 6..10 }\n`;
const CHECK = 'system: ashen-stars\nkind: check\nsetup: { difficulty: 6, spend: 1 }\n';
const FILES = { 'fight.yaml': FIGHT, 'sweep.yaml': SWEEP, 'check.yaml': CHECK };

async function csvOf(folder, args, out = 'out') {
  const { status, stderr } = await salvo(folder, `${args} --out ${out} --force`);
  expect([status, stderr]).toEqual([0, '']);
  return csvIn(folder, out);
}

test('the answer leads with a sentence, and ends with the assumptions and where the files are', async () => {
  const folder = scratch(FILES);
  const { stdout } = await salvo(folder, 'run fight.yaml --trials 20k');
  const [run] = readdirSync(join(folder, 'results'));
  expect(stdout.split('\n')[1]).toMatch(/^Lasers win \d\d\.\d% ± 0\.\d, usually in \d+ to \d+ attacks\.$/);
  expect(stdout).toMatch(
    new RegExp(`tough: Lasers win .* points (more|less) often.*Assumed:.*Results: results/${run}\n$`, 's'),
  );
});

test('the folder holds the files and columns of the contract, and --json the same numbers', async () => {
  const folder = scratch(FILES);
  const { stdout } = await salvo(folder, 'run sweep.yaml --trials 1001 --out out --json --keep-trials 3');
  const files = csvIn(folder, 'out');
  const start = 'variant,sides.lasers.output';
  expect(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.slice(0, text.indexOf('\r\n'))])),
  ).toEqual({
    'summary.csv': `${start},metric,value,low,high,std_error,trials,method`,
    'differences.csv': `${start},metric,value,low,high,std_error,trials,method`,
    'distributions.csv': `${start},metric,value,probability`,
    'curves.csv': `${start},track,round,active,mean,p05,p25,p50,p75,p95`,
    'metrics.csv': 'metric,side,member,measure,unit,description',
    'trials.csv': expect.stringMatching(`^${start},trial,pair,lasers.win,`),
  });
  const [estimate] = JSON.parse(stdout).answers[0].outcomes[0].estimates;
  expect(rowsOf(files['summary.csv'])[0]).toMatchObject({
    metric: estimate.name,
    value: +estimate.value.toPrecision(10),
    trials: 1001,
  });
  expect(recordIn(folder, 'out')).toMatchObject({
    format: 1,
    seed: 'salvo',
    stopped: 'trials',
    scenario: { rules: { rock_threshold: 3 } },
  });
});

test('kept trials are the trials that were counted, and that replay tells', async () => {
  const folder = scratch(FILES);
  const files = await csvOf(folder, 'run fight.yaml --trials 11 --keep-trials 50');
  const kept = rowsOf(files['trials.csv']).filter(({ variant }) => variant === 'tough');
  const summary = rowsOf(files['summary.csv']).find(
    ({ variant, metric }) => variant === 'tough' && metric === 'rounds',
  );
  expect(kept.map(({ pair }) => pair)).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]);
  expect(kept.reduce((sum, { rounds }) => sum + rounds / 11, 0)).toBeCloseTo(summary.value, 7);
  const { metrics } = JSON.parse((await salvo(folder, 'replay fight.yaml --trial 7 --variant tough --json')).stdout);
  expect(kept[7]).toMatchObject(Object.fromEntries(metrics.map(({ name, value }) => [name, value])));
  expect((await salvo(folder, 'replay fight.yaml --trial 7')).stdout).toMatch(/Attack 1\n.*\[d6: \d/s);
});

test.each(['fight.yaml --trials 60001', 'fight.yaml --precision 0.004', 'sweep.yaml --precision 0.008'])(
  'the CSV is the same bytes on 1, 2, 3 and 7 workers: %s',
  async (args) => {
    const folder = scratch(FILES);
    const runs = [];
    for (const workers of [1, 2, 3, 7]) {
      runs.push(await csvOf(folder, `run ${args} --workers ${workers}`));
      expect(recordIn(folder, 'out').timings.workers).toBe(workers);
    }
    for (const files of runs.slice(1)) expect(files).toEqual(runs[0]);
  },
);

test('precision holds for the headlines and their differences', async () => {
  const files = await csvOf(scratch(FILES), 'run fight.yaml --precision 0.003');
  const wins = ['summary.csv', 'differences.csv']
    .flatMap((file) => rowsOf(files[file]))
    .filter(({ metric }) => metric.endsWith('.win'));
  const widest = Math.max(...wins.map(({ low, high }) => (high - low) / 2));
  expect(wins).toHaveLength(6);
  expect(widest).toBeLessThanOrEqual(0.003);
  expect(widest).toBeGreaterThan(0.0025);
});

test('a cheap scenario is solved unless trials are given, and a large one is refused as exact', async () => {
  const folder = scratch(FILES);
  expect(rowsOf((await csvOf(folder, 'run check.yaml'))['summary.csv'])[0]).toMatchObject({
    value: 0.3333333333,
    method: 'exact',
  });
  expect(rowsOf((await csvOf(folder, 'run check.yaml --trials 10'))['summary.csv'])[0].method).toBe('sample');
  expect(await salvo(folder, 'run fight.yaml --method exact')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('too large to solve exactly'),
  });
});

test("a run's folder is enough to run it again, when its files are gone", async () => {
  const folder = scratch({
    'a.yaml': `${SWEEP}ships: fleet.csv`.replace('tough: {', 'tough: { ships: other.csv,'),
    'fleet.csv': 'id,output\nrampart,3',
    'other.csv': 'id,output\nrampart,12',
  });
  const first = await csvOf(folder, 'run a.yaml --trials 500 --seed x --set rules.egg_bonus=1 --keep-trials 2');
  for (const file of ['a.yaml', 'fleet.csv', 'other.csv']) rmSync(join(folder, file));
  expect(await csvOf(folder, 'run out', 'again')).toEqual(first);
});

test.each([
  ['run bad.yaml', /^bad.yaml:5:19: unknown ship "hamer"; did you mean "hammer"\?\n$/],
  ['run none.yaml', /no such file/],
  ['run fight.yaml --trials 1,000', /ambiguous/],
  ['run fight.yaml --trials 2.5', /whole number/],
  ['run fight.yaml --trials 1e13', /from 1 to 1000000000000/],
  ['run fight.yaml --trials 9 --precision 0.1', /cannot be used with/],
  ['run fight.yaml --precision 0', /at least/],
  ['run fight.yaml --workers 0', /workers must be/],
  ['run fight.yaml --metric laser.win', /did you mean "lasers.win"/],
  ['run fight.yaml --set sides.lasers.ouput=3', /did you mean "output"/],
  ['run fight.yaml --plugin bad.yaml', /bad.yaml/],
  ['run fight.yaml --shard 1/2', /needs --trials/],
  ['runn', /Did you mean run/],
])('salvo %s exits with 2, no stack trace and no folder', async (args, message) => {
  const folder = scratch({ ...FILES, 'bad.yaml': FIGHT.replace('hammer', 'hamer') });
  const { status, stdout, stderr } = await salvo(folder, args);
  expect([status, stdout, existsSync(join(folder, 'results'))]).toEqual([2, '', false]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('nothing is overwritten without --force, and with it only an earlier run', async () => {
  const folder = scratch(FILES);
  await csvOf(folder, 'run check.yaml');
  expect((await salvo(folder, 'run check.yaml --out out')).stderr).toContain('add --force');
  writeFileSync(join(folder, 'out/notes.txt'), 'mine');
  for (const out of ['out', '.', 'check.yaml'])
    expect((await salvo(folder, `run check.yaml --force --out ${out}`)).status).toBe(2);
  expect(readdirSync(join(folder, 'out'))).toContain('notes.txt');
});

test('names stay text in the terminal and in spreadsheets, and negative numbers stay numbers', async () => {
  const hostile = FIGHT.replace('lasers', '"=cmd()"')
    .replace('Test fight', '"\\e[2J\\a../../x"')
    .replace('tough', '"@x\\n+1"');
  const folder = scratch({ 'a.yaml': hostile });
  const { stdout } = await salvo(folder, 'run a.yaml --trials 2000');
  expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
  const cells = Object.values(csvIn(folder, 'results', readdirSync(join(folder, 'results'))[0])).flatMap((text) =>
    rowsOf(text).flatMap(Object.values),
  );
  expect(cells.filter((cell) => typeof cell === 'string' && /^[=+\-@]/.test(cell))).toEqual([]);
  expect(cells).toContain("'=cmd().win");
  expect(cells.some((cell) => typeof cell === 'number' && cell < 0)).toBe(true);
});

describe('shards', () => {
  const adventure = resolve('scenarios/belta/adventure-long-haul.yaml');

  test.each([
    'fight.yaml --trials 3001',
    'fight.yaml --trials 3',
    'sweep.yaml --precision 0.02',
    'belta/volley',
    `${adventure} --trials 2000`,
  ])('merged, they equal the whole run byte for byte: %s', async (args) => {
    const folder = scratch(FILES);
    for (const shard of [1, 2, 3]) await csvOf(folder, `run ${args} --shard ${shard}/3`, `part-${shard}`);
    expect(await csvOf(folder, 'merge part-3 part-1 part-2', 'merged')).toEqual(await csvOf(folder, `run ${args}`));
  });

  test('a missing, repeated, foreign or damaged shard is refused', async () => {
    const folder = scratch(FILES);
    const shards = { a: '1/2', b: '2/2', seeded: '2/2 --seed 2', ruled: '2/2 --set rules.egg_bonus=1', damaged: '2/2' };
    for (const [name, shard] of Object.entries(shards))
      await csvOf(folder, `run fight.yaml --trials 100 --shard ${shard}`, name);
    writeFileSync(join(folder, 'damaged/tallies.jsonl'), '');
    const causes = {
      a: 'missing: 2',
      'a b a': 'given twice',
      'a seeded': 'another run',
      'a ruled': 'another run',
      'a damaged': 'damaged',
    };
    for (const [names, cause] of Object.entries(causes)) {
      expect(await salvo(folder, `merge ${names} --out merged`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(cause),
      });
    }
    expect(existsSync(join(folder, 'merged'))).toBe(false);
  });

  test('they run under GNU Parallel', async ({ skip }) => {
    const folder = scratch(FILES);
    const command = [
      process.execPath,
      SALVO,
      ...'run fight.yaml --trials 5k --workers 1 --shard {}/4 --out part-{} ::: 1 2 3 4'.split(' '),
    ];
    const ran = await start('parallel', ['--will-cite', '-q', ...command], { cwd: folder }).ended.catch(
      () => undefined,
    );
    skip(!ran && !process.env.CI, 'GNU Parallel is not installed');
    expect(ran.status).toBe(0);
    expect(await csvOf(folder, 'merge part-1 part-2 part-3 part-4', 'merged')).toEqual(
      await csvOf(folder, 'run fight.yaml --trials 5k'),
    );
  });
});
