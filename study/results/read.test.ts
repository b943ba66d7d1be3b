import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recordIn, scratch } from '../../test/command.ts';
import { BadInput, loadScenario, parseScenario, run, tune } from '../index.ts';
import { listRuns, readRun } from './read.ts';

const fight = (more = {}) => ({
  system: 'death-in-space',
  kind: 'combat',
  sides: {
    crew: { members: [{ name: '=Niko, "the kid"', hp: 4, weapon: 'pistol' }] },
    gang: { members: [{ npc: 'the-gang' }] },
  },
  ...more,
});

async function saved(scenario, trials = 200, out = join(scratch(), 'run')) {
  return run(await scenario, { trials, workers: 1, out });
}

/** As CSV keeps it: ten digits, already divided. */
const stored = (data) =>
  JSON.parse(
    JSON.stringify(data, (key, it) =>
      key === 'divisor' ? undefined : typeof it === 'number' ? +it.toPrecision(10) : it,
    ),
  );

test.each([
  [
    'variants, a sweep and names that look like formulas',
    () =>
      parseScenario(
        fight({
          variants: { '@tough': { 'sides.gang.members.0.hp': 9 } },
          sweep: { 'sides.crew.members.0.tec': [-1, 2] },
        }),
      ),
  ],
  [
    'an adventure, with its scenes and fresh fights',
    () => loadScenario('scenarios/shadows-of-ares/adventure-salvage-run.yaml'),
  ],
])('a run reads back as it was answered: %s', async (_, open) => {
  const { folder, answers } = await saved(open());
  const read = await readRun(folder);
  expect(stored(read.answers)).toEqual(stored(answers));
  expect(read.abridged).toBeUndefined();
});

test('an analysis reads back with its record', async () => {
  const options = { vary: 'sides.crew.members.0.hp=1..3', target: 'crew.win=0.5', trials: 200, workers: 1 };
  const { folder, best } = await tune(await parseScenario(fight()), { ...options, out: join(scratch(), 'run') });
  expect((await readRun(folder)).analysis).toMatchObject({
    best: JSON.parse(JSON.stringify(best)),
    record: { analysis: 'tune' },
  });
});

test('a large sweep keeps its headline numbers and says what it leaves out', async () => {
  const sweep = { 'sides.crew.members.0.hp': '1..25', 'sides.gang.members.0.hp': '1..25' };
  const { folder, answers } = await saved(parseScenario(fight({ sweep })), 10);
  const read = await readRun(folder);
  const wins = (all) => all.map(({ values, outcomes }) => [values, outcomes[0].estimates[0].value]);
  expect(wins(read.answers)).toEqual(wins(answers));
  expect(JSON.stringify(read).length).toBeLessThan(JSON.stringify(answers).length / 5);
  expect(read.abridged).toMatch(/lesser metrics; curves and distributions/);
});

test('damaged and newer runs are listed with their cause, after the good ones', async () => {
  const root = scratch({
    'README.md': '',
    'broken/run.json': '{',
    'hollow/run.json': 'null',
    '.salvo-x/run.json': '{',
  });
  await saved(parseScenario(fight({ name: 'First' })), 10, join(root, 'a'));
  await saved(parseScenario(fight({ name: 'Second' })), 10, join(root, 'b'));
  mkdirSync(join(root, 'empty'));
  cpSync(join(root, 'a'), join(root, 'newer'), { recursive: true });
  writeFileSync(join(root, 'newer/run.json'), JSON.stringify({ ...recordIn(root, 'a'), format: 2 }));
  expect((await listRuns(root)).map(({ record, error }) => record?.name ?? error)).toEqual([
    'Second',
    'First',
    expect.stringMatching(/broken has an unreadable run.json/),
    expect.stringMatching(/empty is not a run's folder/),
    expect.stringMatching(/hollow is damaged/),
    expect.stringMatching(/newer is of format 2, and this Salvo reads format 1/),
  ]);
  expect(await listRuns(join(root, 'nowhere'))).toEqual([]);
});

test.each([
  ['curves.csv cannot be read', (at) => rmSync(at('curves.csv'))],
  ['summary.csv has a row of 2 cells', (at) => appendFileSync(at('summary.csv'), 'base,crew.w')],
  ['summary.csv has no rows', (at) => writeFileSync(at('summary.csv'), '')],
  [
    '"x" is not a number',
    (at) =>
      writeFileSync(at('summary.csv'), readFileSync(at('summary.csv'), 'utf8').replace(',10,sample', ',x,sample')),
  ],
])('a damaged file is refused: %s', async (cause, damage) => {
  const { folder } = await saved(parseScenario(fight()), 10);
  damage((file) => join(folder, file));
  const error = await readRun(folder).catch((it) => it);
  expect(error).toBeInstanceOf(BadInput);
  expect(error.message).toContain(cause);
});
