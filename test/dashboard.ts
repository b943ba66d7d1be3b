import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach } from 'vitest';
import { serve } from '../report/server/server.ts';
import { loadPlugins } from '../study/index.ts';

/** A dashboard for each test, on empty folders inside `home`. */
export function useDashboard(plugins: string[] = []) {
  const dashboard = {
    url: '',
    home: '',
    scenarios: '',
    results: '',
    call: (method: string, path: string, body?: unknown, signal?: AbortSignal) =>
      fetch(`${dashboard.url}api/${path}`, {
        method,
        signal,
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }),
    get: async (path: string) => (await dashboard.call('GET', path)).json(),
    /** Every line of an answer. */
    ask: async (body: object) => {
      const text = await (await dashboard.call('POST', 'answers', { analysis: 'run', ...body })).text();
      return text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    },
  };
  beforeEach(async ({ onTestFinished }) => {
    const home = mkdtempSync(join(tmpdir(), 'salvo-dashboard-'));
    const folders = { scenarios: join(home, 'scenarios'), results: join(home, 'results') };
    mkdirSync(folders.scenarios);
    const served = await serve({ ...folders, port: 0, workers: 1, shelf: await loadPlugins(plugins) });
    Object.assign(dashboard, { home, url: served.url }, folders);
    // This comes after `afterEach`, so pages are closed before their server is.
    onTestFinished(async () => {
      await served.close();
      rmSync(home, { recursive: true, force: true });
    });
  });
  return dashboard;
}

export const DUEL = `name: A duel
system: belta
kind: skirmish
sides:
  crew: { ship: weapons-build }
  raider: { ship: pilot-build }
`;
