import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, test } from 'vitest';
import { Shelf } from '../../study/index.ts';
import { DUEL, useDashboard } from '../../test/dashboard.ts';
import { SERVER_LIMITS } from './limits.ts';
import { serve } from './server.ts';

const dashboard = useDashboard();

async function statusOf(path, headers) {
  const [response] = await once(get(dashboard.url + path, { headers }), 'response');
  response.resume();
  return response.statusCode;
}

describe('the server', () => {
  test('listens on loopback only', () => {
    expect(new URL(dashboard.url).hostname).toBe('127.0.0.1');
  });

  test.each(['', 'api/games'])('refuses a foreign Host or Origin at /%s', async (path) => {
    const { host, port } = new URL(dashboard.url);
    expect(await statusOf(path, { origin: `http://${host}` })).toBe(200);
    expect(await statusOf(path, { host: `localhost:${port}` })).toBe(200);
    for (const name of ['elsewhere.test', '127.0.0.1.elsewhere.test', 'localhost.elsewhere.test'])
      expect(await statusOf(path, { host: `${name}:${port}` })).toBe(403);
    for (const origin of ['http://elsewhere.test', 'null', 'http://127.0.0.1'])
      expect(await statusOf(path, { origin })).toBe(403);
  });

  test('lets a link from another site open the page, but not use the API', async () => {
    expect(await statusOf('', { 'sec-fetch-site': 'cross-site' })).toBe(200);
    expect(await statusOf('api/runs', { 'sec-fetch-site': 'cross-site' })).toBe(403);
  });

  test('sets a policy under which only its own scripts and style sheets load', async () => {
    const policy = (await fetch(dashboard.url)).headers.get('content-security-policy');
    expect(policy).toContain("default-src 'self'");
    expect(policy).toContain("frame-ancestors 'none'");
    expect(policy.replace("style-src-attr 'unsafe-inline'", '')).not.toMatch(/unsafe|https?:|\*/);
  });

  test('refuses a request that is too large, and says what the limit is', async () => {
    const response = await dashboard.call('POST', 'answers', {
      analysis: 'run',
      text: '#'.repeat(SERVER_LIMITS.requestBytes),
    });
    expect([response.status, await response.json()]).toEqual([
      413,
      { error: 'A request may hold at most 2,000,000 bytes.' },
    ]);
  });

  test.each([
    ['POST', 'answers', '{"text":'],
    ['POST', 'answers', undefined],
    ['POST', 'answers', '{"analysis":"run","text":7}'],
    ['POST', 'answers', '{"analysis":"run","text":"","out":"elsewhere"}'],
    ['PUT', 'scenarios/file', '[]'],
    ['GET', 'scenarios/file?file=a.yaml&file=b.yaml', undefined],
    ['GET', 'runs/%E0%A4%A', undefined],
    ['GET', 'games/constructor', undefined],
    ['GET', 'nothing', undefined],
  ])('answers %s %s %s with a message and no stack', async (method, path, body) => {
    const response = await fetch(`${dashboard.url}api/${path}`, {
      method,
      body,
      headers: { 'content-type': 'application/json' },
    });
    expect([400, 404]).toContain(response.status);
    expect(await response.json()).toEqual({ error: expect.not.stringMatching(/\n|node_modules|\.[jt]s:\d/) });
  });

  test('lets no request reach a prototype', async () => {
    for (const key of ['__proto__', 'constructor']) {
      const hostile = JSON.parse(`{"${key}": {"polluted": 1, "prototype": {"polluted": 1}}}`);
      const requests = [
        { text: `${DUEL}${key}: { polluted: 1 }` },
        { text: DUEL, variants: { odd: { [`${key}.polluted`]: 1 } } },
        { text: DUEL, variants: { odd: { rules: hostile } } },
        { text: DUEL, sweep: { [`sides.${key}.hull`]: [1] } },
        { text: DUEL, analysis: 'rank', vary: key },
        { text: DUEL, analysis: 'replay', where: `${key}.polluted` },
      ];
      for (const request of requests) expect((await dashboard.ask(request)).at(-1).problems).toBeDefined();
    }
    expect({}).not.toHaveProperty('polluted');
  });

  test('refuses a busy port that was asked for, and otherwise takes the next free one', async () => {
    const options = { ...dashboard, workers: 1, shelf: await Shelf.open() };
    const port = Number(new URL(dashboard.url).port);
    await expect(serve({ ...options, port })).rejects.toThrow(`port ${port} is in use; choose another with --port`);
    const both = [await serve(options), await serve(options)];
    await Promise.all(both.map(({ close }) => close()));
    expect(both[0].url).not.toBe(both[1].url);
  });

  test('is not started by salvo alone outside a terminal, which prints help', () => {
    expect(execFileSync(process.execPath, ['dist/salvo.js'], { encoding: 'utf8' })).toMatch(/^Usage: salvo.*serve/s);
  });
});
