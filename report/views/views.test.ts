// One example of each kind of each game is drawn; with EXAMPLES=all, every one.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { balance, loadScenario, rank, replay, run, tune, Workers, weigh } from '../../study/index.ts';
import { describeInBrowser, seriousFindings } from '../../test/browser.ts';

const files = readdirSync('scenarios', { recursive: true }).filter((file) => /^[^/]+\/[^/]+\.yaml$/.test(file));
const kindOf = (file) => `${file.split('/')[0]} ${/^kind: (\S+)/m.exec(readFileSync(`scenarios/${file}`, 'utf8'))[1]}`;
const examples =
  process.env.EXAMPLES === 'all' ? files : [...new Map(files.map((file) => [kindOf(file), file])).values()];

const STAGE = `
  import { h, render } from 'preact';
  import * as views from './index.ts';
  window.calls = [];
  const note = (...call) => calls.push(call);
  window.show = (view, props) =>
    render(h('main', { class: 'report' }, h(views[view], { ...props, onReplay: note, onPick: note })), document.body);
`;

/** What a reader would call broken: text over text, text outside its chart, a page that scrolls sideways, a raw value. */
function blemishes() {
  const found = document.documentElement.scrollWidth > innerWidth ? ['the page is too wide'] : [];
  found.push(...(/.{0,40}(NaN|undefined|Infinity|\[object).{0,40}/.exec(document.body.innerHTML)?.slice(0, 1) ?? []));
  for (const figure of document.querySelectorAll('figure:has(svg)')) {
    const title = figure.querySelector('h3').textContent;
    const frame = figure.querySelector('svg').getBoundingClientRect();
    const texts = [...figure.querySelectorAll('text')]
      .filter((text) => text.textContent)
      .map((text) => ({
        box: text.getBoundingClientRect(),
        words: text.textContent,
        isSlanted: text.getAttribute('transform')?.includes('-45'),
      }));
    for (const [i, { box, words, isSlanted }] of texts.entries()) {
      const outside = Math.max(
        frame.left - box.left,
        box.right - frame.right,
        frame.top - box.top,
        box.bottom - frame.bottom,
      );
      if (outside > 3) found.push(`${title}: "${words}" is cut off`);
      for (const other of texts.slice(0, i).filter((each) => !(isSlanted && each.isSlanted))) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 1 && down > 4) found.push(`${title}: "${words}" is over "${other.words}"`);
      }
    }
  }
  return found;
}

describeInBrowser('the views', (open) => {
  const options = { trials: 200, workers: new Workers(1) };
  const example = (name, set) => loadScenario(`scenarios/${name}.yaml`, { set });
  const hammer = (set) => example('ashen-stars/hammer-vs-rampart', set);
  const server = createServer();

  beforeAll(async () => {
    const { outputFiles } = await build({
      stdin: { contents: STAGE, resolveDir: import.meta.dirname },
      bundle: true,
      write: false,
    });
    const site = {
      '/': [
        'text/html',
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Views</title><link rel="stylesheet" href="css"><script src="js"></script>',
      ],
      '/js': ['text/javascript', outputFiles[0].text],
      '/css': ['text/css', readFileSync('dist/web/report.css')],
    };
    server.on('request', ({ url }, response) => {
      const [type, content] = site[url] ?? ['text/plain', ''];
      response.writeHead(200, { 'content-type': type, 'content-security-policy': "default-src 'self'" }).end(content);
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  });
  afterAll(() => Promise.all([server.close(), options.workers.close()]));

  async function show(page, view, props) {
    await page.evaluate(([name, json]) => window.show(name, JSON.parse(json)), [view, JSON.stringify(props)]);
    // Charts measure themselves, and then draw.
    await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    return page;
  }

  const stage = () => open(`http://127.0.0.1:${server.address().port}/`);
  const titles = (page) => page.locator('figure h3').allTextContents();

  /** Draws a view narrow and dark, then wide and light. */
  async function inspect(view, props, { axe = true } = {}) {
    const page = await stage();
    for (const [width, colorScheme] of [
      [380, 'dark'],
      [1100, 'light'],
    ]) {
      await Promise.all([page.setViewportSize({ width, height: 800 }), page.emulateMedia({ colorScheme })]);
      await show(page, view, props);
      const faults = [...(await page.evaluate(blemishes)), ...(axe ? await seriousFindings(page) : [])];
      expect.soft(faults, `${view}, ${width} wide`).toEqual([]);
    }
    return page;
  }

  test.each(examples)('%s is drawn without a blemish', async (file) => {
    const result = await run(await loadScenario(`scenarios/${file}`), options);
    expect(await titles(await inspect('RunView', result, { axe: false }))).not.toEqual([]);
  });

  test('a house rule stands beside the book, and crowded labels would be noticed', async () => {
    const page = await inspect('HouseRuleView', await run(await example('belta/house-thin-hulls'), options));
    expect((await titles(page)).slice(0, 2)).toEqual([
      expect.stringMatching(/^Book against/),
      'The chances that change most',
    ]);
    await page.evaluate(() => document.querySelector('figure svg').style.setProperty('font-size', '40px'));
    expect(String(await page.evaluate(blemishes))).toMatch(/is cut off.*is over|is over.*is cut off/);
  });

  test('an encounter offers only fights that can be replayed', async () => {
    const scenario = await example('death-in-space/gang-shootout');
    const page = await inspect('EncounterView', await run(scenario, options));
    for (const button of await page.getByRole('button', { name: 'Show me a fight' }).all()) await button.click();
    const calls = await page.evaluate('calls');
    expect(calls[0]).toEqual(['crew.Niko.dead', { variant: 'base', values: {} }]);
    const told = await Promise.all(calls.map(([where]) => replay(scenario, where ? { where } : { typical: true })));
    await inspect('ReplayView', { result: told[0] });
    expect(await (await show(page, 'ReplayView', { result: told[0] })).getByRole('listitem').count()).toBe(
      told[0].lines.filter(({ kind }) => kind === 'event').length,
    );
  });

  test("an adventure sets each fight's risk beside its risk met fresh", async () => {
    const page = await inspect(
      ['EncounterView'],
      await run(await example('death-in-space/adventure-evening'), options),
    );
    expect(await titles(page)).toEqual(
      expect.arrayContaining([
        'Someone dies: each fight in the adventure, and met fresh',
        'Members standing, scene by scene',
      ]),
    );
  });

  test('a choice lasts while a sweep streams in, and an exact one says so', async () => {
    const { record, answers } = await run(await example('belta/volley'), { workers: options.workers });
    const page = await show(await stage(), 'RunView', { record, answers: [] });
    await show(page, 'RunView', { record, answers: answers.slice(0, 2) });
    await page.getByLabel('Setting').selectOption({ index: 1 });
    await show(page, 'RunView', { record, answers });
    expect(await page.getByLabel('Setting').inputValue()).toBe('1');
    expect(await page.locator('.provenance').textContent()).toMatch(/^Exact/);
    await inspect('CheckGridView', { record, answers });
  });

  test('a match-up is picked by keyboard from the sorted heat map', async () => {
    const result = await rank(await hammer(), { ...options, vary: 'ship' });
    const page = await inspect('RankView', { result });
    await page.getByLabel('Sort by').selectOption('Name');
    await page.getByRole('application', { name: 'Every match-up' }).focus();
    for (const key of ['Home', 'ArrowDown', 'Enter']) await page.keyboard.press(key, { delay: 20 });
    const [first, second] = result.entries.toSorted();
    expect(await page.evaluate('calls')).toEqual([[second, first, { variant: 'base', values: {} }]]);
  });

  test.each([
    ['weigh', (scenario) => weigh(scenario, options), /one less or one more/],
    [
      'tune',
      (scenario) => tune(scenario, { ...options, vary: 'sides.lasers.output=4..12', target: 'lasers.win=0.6' }),
      /Lasers, output/,
    ],
    [
      'balance',
      (scenario) => balance(scenario, { ...options, vary: 'ship=hammer,runner,miser', balance: 'output=4..16' }),
      /before and after/,
    ],
  ])('a saved %s is drawn', async (_, analyse, title) => {
    const analysis = await analyse(await hammer());
    const page = await inspect('SavedView', { run: { record: analysis.record, answers: [], analysis } });
    expect((await titles(page))[0]).toMatch(title);
  });

  test('two runs are compared by their settings and their numbers', async () => {
    const runs = [await run(await hammer(), options), await run(await hammer({ 'sides.lasers.output': 16 }), options)];
    const page = await inspect('CompareView', { runs });
    expect(await page.getByRole('table', { name: 'How the scenarios differ' }).locator('tbody').innerText()).toMatch(
      /^Lasers, output\t.*\t16$/,
    );
    expect(await page.locator('.lede').textContent()).toMatch(/\d+ ± \d+ points more often/);
  });
});
