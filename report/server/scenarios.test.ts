import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listExamples, parseScenario, Shelf } from '../../study/index.ts';
import { installed } from '../../study/install.ts';
import { DUEL, useDashboard } from '../../test/dashboard.ts';
import { serve } from './server.ts';

const dashboard = useDashboard();
const open = (file) => dashboard.call('GET', `scenarios/file?${new URLSearchParams({ file })}`);
const save = (file, text, revision?) => dashboard.call('PUT', 'scenarios/file', { file, text, revision });

describe('the scenario folder', () => {
  test('lists scenarios, parties and broken files, but no other YAML', async () => {
    await save('fights/Düel 1.yaml', DUEL);
    await save('crew.yaml', 'party: { ship: hull-build }');
    await save('rules.yaml', 'rules: { ram_limit: 0 }');
    await save('broken.yaml', 'a: [');
    expect((await dashboard.get('scenarios')).sort((a, b) => a.file.localeCompare(b.file))).toMatchObject([
      { file: 'broken.yaml', error: expect.any(String) },
      { file: 'crew.yaml', isParty: true },
      { file: 'fights/Düel 1.yaml', name: 'A duel', system: 'belta', kind: 'skirmish' },
    ]);
  });

  test('never has a file overwritten that is new to the page or has changed on disk', async () => {
    const path = join(dashboard.scenarios, 'duel.yaml');
    const { revision } = await (await save('duel.yaml', DUEL)).json();
    expect(await (await save('duel.yaml', 'other')).json()).toEqual({ error: 'duel.yaml already exists.' });
    writeFileSync(path, '# edited elsewhere');
    const refused = await save('duel.yaml', 'other', revision);
    expect([refused.status, (await refused.json()).error]).toEqual([
      409,
      'duel.yaml has changed on disk since it was opened.',
    ]);
    expect(readFileSync(path, 'utf8')).toBe('# edited elsewhere');

    await save('duel.yaml', 'other', (await (await open('duel.yaml')).json()).revision);
    expect(readFileSync(path, 'utf8')).toBe('other');
  });

  test('is all that a path, a link or a reference can read or write', async () => {
    const outside = join(dashboard.home, 'outside');
    const secret = join(outside, 'secret.yaml');
    mkdirSync(outside);
    writeFileSync(secret, 'rules: { private_words: 1 }');
    symlinkSync(outside, join(dashboard.scenarios, 'folder'));
    symlinkSync(secret, join(dashboard.scenarios, 'link.yaml'));
    symlinkSync(join(outside, 'new.yaml'), join(dashboard.scenarios, 'dangling.yaml'));

    for (const file of [
      '../outside/secret.yaml',
      'a/../../outside/secret.yaml',
      secret,
      'folder/secret.yaml',
      'link.yaml',
    ]) {
      expect((await open(file)).status).toBe(403);
      expect((await save(file, 'lost')).status).toBe(403);
      expect((await dashboard.call('POST', 'answers', { analysis: 'run', text: DUEL, file })).status).toBe(403);
      for (const text of [
        `${DUEL}rules: ${file}`,
        `${DUEL}include: ${file}`,
        `${DUEL}variants: { v: { rules: ${file} } }`,
      ])
        expect((await dashboard.ask({ text })).at(-1).problems[0].message).toMatch(/outside the scenario folder$/);
    }
    for (const file of ['folder/new.yaml', 'folder/deep/new.yaml', 'dangling.yaml', '.hidden/new.yaml'])
      expect((await save(file, 'lost')).status).toBe(403);
    expect((await save('plugin.ts', 'lost')).status).toBe(400);
    expect(await dashboard.get('scenarios')).toEqual([]);
    expect(readdirSync(outside)).toEqual(['secret.yaml']);
    expect(readFileSync(secret, 'utf8')).toContain('private_words');
  });

  test('gives a scenario the files beside it, and names the one that a mistake is in', async () => {
    await save('fights/rules.yaml', 'ram_limt: 0');
    const [{ problems }] = await dashboard.ask({ text: `${DUEL}rules: rules.yaml`, file: 'fights/duel.yaml' });
    expect(problems).toMatchObject([
      { file: expect.stringMatching(/rules\.yaml$/), line: 1, message: expect.stringContaining('ram_limit') },
    ]);
  });

  test('leaves the bundled examples read-only, even where it holds them', async () => {
    const served = await serve({
      ...dashboard,
      scenarios: installed('scenarios'),
      port: 0,
      workers: 1,
      shelf: await Shelf.open(),
    });
    dashboard.url = served.url;
    const [{ id, system, text }] = listExamples();
    const { revision } = await (await open(`${id}.yaml`)).json();
    const statuses = [
      (await save(`${id}.yaml`, text, revision)).status,
      (await save(`${system}/new.yaml`, text)).status,
    ];
    await served.close();
    expect(statuses).toEqual([403, 403]);
    expect(existsSync(installed('scenarios', system, 'new.yaml'))).toBe(false);
  });

  test('gets examples that need no other file, keep their question and play the same', async () => {
    const games = await Promise.all(
      (await dashboard.get('games')).map(({ system }) => dashboard.get(`games/${system}`)),
    );
    const copies = new Map(games.flatMap(({ examples }) => examples.map(({ id, text }) => [id, text])));
    const inlined = listExamples().filter(({ id, text }) => copies.get(id) !== text);
    expect(inlined.length).toBeGreaterThan(0);
    for (const { id, file, text, question } of inlined) {
      const plans = (scenario) => scenario.question(0).cases.map(({ plan }) => plan);
      const copy = await parseScenario(copies.get(id), { root: dashboard.scenarios });
      expect(plans(copy), id).toEqual(plans(await parseScenario(text, { file })));
      expect(copies.get(id)).toContain(`# ${question}`);
    }
  });
});
