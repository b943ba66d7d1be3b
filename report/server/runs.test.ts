import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseScenario, run } from '../../study/index.ts';
import { DUEL, useDashboard } from '../../test/dashboard.ts';

const dashboard = useDashboard();

/** As the command line writes it. */
async function savedRun(options = { results: dashboard.results }) {
  const { folder } = await run(await parseScenario(DUEL), { trials: 100, ...options });
  return { folder, id: basename(folder), path: `runs/${basename(folder)}` };
}

describe('saved runs', () => {
  test('are listed, downloaded, renamed and deleted', async () => {
    expect(await dashboard.get('runs')).toEqual([]);
    const { folder, id, path } = await savedRun();
    const csv = await dashboard.call('GET', `${path}/files/summary.csv`);
    expect(csv.headers.get('content-disposition')).toMatch(/^attachment/);
    expect(await csv.text()).toBe(readFileSync(join(folder, 'summary.csv'), 'utf8'));

    await dashboard.call('PATCH', path, { name: '<b>Ünder\r\nfire</b>' });
    expect(await dashboard.get('runs')).toMatchObject([{ id, record: { name: '<b>Ünder\r\nfire</b>' } }]);
    const report = await dashboard.call('GET', `${path}/report`);
    expect(report.headers.get('content-disposition')).toContain(`${id}.html`);
    expect(await report.text()).not.toContain('<b>Ünder');

    await dashboard.call('DELETE', path);
    expect(existsSync(folder)).toBe(false);
  });

  test('hold a scenario that gives the same numbers again', async () => {
    const { folder, path } = await savedRun();
    const { saved } = (await dashboard.ask({ text: (await dashboard.get(path)).text, save: true })).at(-1);
    const summary = (of) => readFileSync(join(of, 'summary.csv'), 'utf8');
    expect(summary(join(dashboard.results, saved))).toBe(summary(folder));
  });

  test('are listed beside damaged ones, which say what is wrong and can be deleted', async () => {
    const { folder, id } = await savedRun();
    const copy = (name, file, text) => {
      cpSync(folder, join(dashboard.results, name), { recursive: true });
      writeFileSync(join(dashboard.results, name, file), text);
    };
    copy('cut-short', 'run.json', '{"format": 1, "na');
    copy('newer', 'run.json', '{"format": 2}');
    copy('no-rows', 'summary.csv', 'variant,metric\r\nbase');
    mkdirSync(join(dashboard.results, 'no-run-at-all'));

    const errors = Object.fromEntries((await dashboard.get('runs')).map((each) => [each.id, each.error ?? 'none']));
    expect(errors).toEqual({
      [id]: 'none',
      'no-rows': 'none',
      'cut-short': expect.stringContaining('unreadable'),
      newer: expect.stringContaining('format 2'),
    });
    expect((await dashboard.get('runs/no-rows')).error).toContain('damaged');
    expect((await dashboard.call('DELETE', 'runs/cut-short')).status).toBe(200);
  });

  test("are not deleted along with a file of the user's", async () => {
    const { folder, path } = await savedRun();
    writeFileSync(join(folder, 'notes.csv'), 'mine');
    expect((await (await dashboard.call('DELETE', path)).json()).error).toContain('notes.csv');
    expect(existsSync(join(folder, 'summary.csv'))).toBe(true);
  });

  test('are read and changed only inside the results folder', async () => {
    const outside = await savedRun({ out: join(dashboard.home, 'outside') });
    const { folder, id, path } = await savedRun();
    symlinkSync(outside.folder, join(dashboard.results, 'link'));
    expect((await dashboard.call('GET', `${path}/files/..%2F..%2Foutside%2Frun.json`)).status).toBe(404);
    for (const stranger of ['runs/link', 'runs/..%2Foutside', `runs/${encodeURIComponent(outside.folder)}`]) {
      for (const method of ['GET', 'DELETE']) expect((await dashboard.call(method, stranger)).status).toBe(404);
      expect((await dashboard.call('PATCH', stranger, { name: 'Taken' })).status).toBe(404);
    }

    rmSync(join(folder, 'summary.csv'));
    symlinkSync(join(outside.folder, 'summary.csv'), join(folder, 'summary.csv'));
    for (const route of [path, `${path}/report`, `${path}/files/summary.csv`])
      expect((await dashboard.call('GET', route)).status).toBe(403);
    expect(await dashboard.get('runs')).toEqual([{ id, error: expect.stringContaining('is a link') }]);
  });
});
