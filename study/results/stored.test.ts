// The folders in test/fixtures/format-1 stand for runs that users have saved. Never regenerate or edit them.
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { csvIn, rowsOf, salvo, scratch } from '../../test/command.ts';
import { parseScenario, readRun } from '../index.ts';

const FIXTURES = resolve('test/fixtures/format-1');

test('there is a stored run of each analysis', () => {
  expect(readdirSync(FIXTURES)).toEqual(['adventure', 'balance', 'rank', 'run', 'tune', 'weigh']);
});

test.each(readdirSync(FIXTURES))('a stored %s opens whole, makes a report, and its scenario loads', async (name) => {
  const folder = join(FIXTURES, name);
  const { record, answers, analysis } = await readRun(folder);
  const stored = rowsOf(csvIn(folder)['summary.csv']).map(({ value }) => value);
  const read = answers.flatMap(({ outcomes }) =>
    outcomes.flatMap(({ estimates }) => estimates.map(({ value }) => value)),
  );
  if (record.analysis === 'run') expect(read).toEqual(stored);
  else expect(analysis.rankings ?? analysis.adjustments ?? analysis.tried ?? analysis.stats).not.toHaveLength(0);
  expect((await parseScenario(record.source)).kind).toBe(record.kind);
  expect(await salvo(scratch(), ['report', folder, '--out', 'report.html'])).toMatchObject({ status: 0 });
});
