import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { csvIn, recordIn, rowsOf, SALVO, salvo, scratch, start, startSalvo } from '../test/command.ts';

const TOY = `--plugin ${resolve('test/toy.ts')}`;
const FILES = { 'a.yaml': 'system: toy\nkind: throws\nsetup: { roll: 2d6kh1, count: 3, target: 14 }\n' };
const PATIENTLY = { timeout: 60_000, interval: 20 };
const visible = (folder) => (existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith('.')) : []);

test('Ctrl-C keeps the finished work as an interrupted run, with its true trial count', async () => {
  const folder = scratch(FILES);
  // This makes the toy leave a file once a worker is playing.
  const { child, ended } = startSalvo(folder, `run a.yaml ${TOY} --trials 1e11 --out out --set setup.crash=playing`);
  await vi.waitFor(() => expect(existsSync(join(folder, 'playing'))).toBe(true), PATIENTLY);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ status: 130, stdout: expect.stringContaining('Interrupted after') });
  const { stopped, timings } = recordIn(folder, 'out');
  expect([stopped, rowsOf(csvIn(folder, 'out')['summary.csv'])[0].trials]).toEqual(['interrupted', timings.trials]);
  await salvo(folder, `run out ${TOY} --out again`);
  expect(csvIn(folder, 'again')).toEqual(csvIn(folder, 'out'));
});

test('kill -9 leaves no half-written run in sight', async () => {
  const folder = scratch({ 'a.yaml': `${FILES['a.yaml']}sweep: { setup.target: 1..5000 }` });
  const { child, ended } = startSalvo(folder, `run a.yaml ${TOY} --trials 2000`);
  await vi.waitFor(() => expect(readdirSync(join(folder, 'results'))).toHaveLength(1), PATIENTLY);
  await setTimeout(20);
  child.kill('SIGKILL');
  expect((await ended).status).toBe(null);
  expect(visible(join(folder, 'results'))).toEqual([]);
});

test("a crashed worker's batch is run again with the same result, and a second crash is a clear error", async () => {
  const folder = scratch(FILES);
  const run = (more) => salvo(folder, `run a.yaml ${TOY} --trials 200k --workers 1 ${more}`);
  await run('--out sound');
  expect((await run('--out mended --set setup.crash=crashed')).status).toBe(0);
  expect(existsSync(join(folder, 'crashed'))).toBe(true);
  expect(csvIn(folder, 'mended')).toEqual(csvIn(folder, 'sound'));
  expect(await run('--out lost --set setup.crash=always')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^salvo: a worker failed twice.*\n$/),
  });
  expect(existsSync(join(folder, 'lost'))).toBe(false);
});

test.each([
  'run a.yaml --trials 100',
  'run a.yaml --trials 200k --workers 1',
  'run a.yaml --method exact',
  'replay a.yaml',
])('a roll that only play shows too large to tabulate is bad input: %s', async (command) => {
  const folder = scratch({
    'a.yaml': '{ system: belta, kind: check, effects: [{ when: before-attack, run: vast }] }',
    'vast.ts': `export default { effects: { vast: (scope) => scope.set('dice', scope.roll('50d100kh25')) } };`,
  });
  expect(await salvo(folder, `${command} --plugin vast.ts`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^this roll can fall too many ways to tabulate\n$/),
  });
  expect(readdirSync(folder)).toEqual(['a.yaml', 'vast.ts']);
});

test("a value that a plugin's effect cannot reach is bad input, which names the effect", async () => {
  const folder = scratch({
    'a.yaml': '{ system: belta, kind: check, effects: [{ when: before-attack, run: heal }] }',
    'heal.ts': `export default { effects: { heal: (scope) => scope.get('self.health') } };`,
  });
  expect(await salvo(folder, 'run a.yaml --plugin heal.ts')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^the effect heal on before-attack \(.*\): unknown value "self.health"/),
  });
});

test('an unwritable folder is reported, and the answer is still printed', async () => {
  const { status, stdout, stderr } = await salvo(
    scratch({ ...FILES, results: 'a file in the way' }),
    `run a.yaml ${TOY}`,
  );
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringContaining('It succeeds'),
    expect.stringContaining('could not be saved'),
  ]);
});

test('so is a disk that fills up midway, and nothing is left on it', async () => {
  const folder = scratch();
  // A limit on file size fails a write as a full disk does.
  const script = `trap '' XFSZ; ulimit -f 2; exec "$0" "$1" run belta/raider --trials 1000`;
  const { status, stdout, stderr } = await start('sh', ['-c', script, process.execPath, SALVO], { cwd: folder }).ended;
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringContaining('Crew wins'),
    expect.stringContaining('could not be saved'),
  ]);
  expect(readdirSync(join(folder, 'results'))).toEqual([]);
});

test('runs at once do not collide', async () => {
  const folder = scratch();
  await Promise.all([1, 2, 3, 4].map((seed) => salvo(folder, `run belta/raider --trials 100 --seed ${seed}`)));
  expect(
    visible(join(folder, 'results'))
      .map((run) => recordIn(folder, 'results', run).seed)
      .sort(),
  ).toEqual(['1', '2', '3', '4']);
});

test('a closed pipe ends the command quietly, with the run saved', async () => {
  const folder = scratch();
  const { child, ended } = startSalvo(folder, 'run belta/raider --trials 100 --out out');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
  expect(recordIn(folder, 'out').stopped).toBe('trials');
});

test.each([
  ['members', 'sides.gang.members.0.count=1e9'],
  ['dice', 'rules.check_die=1000000000d1000000000'],
  ['rounds', 'setup.max_rounds=1e9'],
  ['stat values', 'sides.gang.members.0.hp=1e15'],
])('input past the limit on %s is refused under a small memory cap', async (_, change) => {
  const folder = scratch({
    'a.yaml':
      'system: death-in-space\nkind: combat\nsides: { crew: { members: [{ hp: 4 }] }, gang: { members: [{ npc: the-gang }] } }',
  });
  expect(await salvo(folder, `run a.yaml --set ${change}`, ['--max-old-space-size=48'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('at most'),
  });
});
