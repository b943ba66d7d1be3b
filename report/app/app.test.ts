import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { showChange, showFigure, showValue, titleOf } from '../../study/index.ts';
import { describeInBrowser, seriousFindings } from '../../test/browser.ts';
import { csvIn, rowsOf, salvo } from '../../test/command.ts';
import { DUEL, useDashboard } from '../../test/dashboard.ts';

vi.setConfig({ testTimeout: 400_000 });
const PATIENCE = 90_000;
const eventually = (read) => expect.poll(read, { timeout: PATIENCE });
const button = (within, name) => within.getByRole('button', { name, exact: true });
const scenarioIn = (page) => new URLSearchParams(page.url().split('?')[1]).get('scenario');
const settled = (page) =>
  page.waitForFunction(() => document.querySelector('.panel') && !document.querySelector('[data-state="running"]'));
const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ');
const asChance = (row) => ({ ...row, isChance: true });

async function pick(box, text) {
  await box.fill(text);
  await box.press('Enter');
}

describeInBrowser('the dashboard', (launch, errors) => {
  const dashboard = useDashboard(['docs/examples/rocket-duel.ts']);
  const open = async (address = '', options = {}) => {
    const page = await launch(dashboard.url + address, { viewport: { width: 1280, height: 900 }, ...options });
    page.setDefaultTimeout(PATIENCE);
    return page;
  };
  const openScenario = (scenario, job = 'check') => open(`#/${job}?${new URLSearchParams({ scenario })}`);
  const start = async (game, job) => {
    const page = await open();
    await page.getByRole('link', { name: game }).click();
    await page.getByRole('link', { name: job }).click();
    await settled(page);
    return page;
  };
  const savedRuns = () => (existsSync(dashboard.results) ? readdirSync(dashboard.results) : []);
  /** Runs and saves, and gives the rows of one of the CSV files. */
  const runAndSave = async (page, file) => {
    await page.getByLabel('How far a saved run goes').selectOption('± 1 point');
    await button(page, 'Run and save').click();
    await page.getByRole('link', { name: 'Open, with CSV' }).waitFor();
    return rowsOf(csvIn(dashboard.results, savedRuns()[0])[file]);
  };

  test('checks an encounter, tells a death and adjusts the enemies, with no YAML', async () => {
    const page = await start('Death in Space', 'Check an encounter');
    const [players, enemies] = [0, 1].map((i) => page.locator('.section').nth(i));
    await button(players, 'Add a character').click();
    await players.getByLabel('Name', { exact: true }).last().fill('Ines <b>');
    await pick(players.getByLabel('Weapon', { exact: true }).last(), 'pist');
    await pick(enemies.getByLabel('From the book', { exact: true }), 'merc');
    await settled(page);
    expect(savedRuns()).toEqual([]);

    const rows = await runAndSave(page, 'summary.csv');
    const row = (variant, metric) => asChance(rows.find((it) => it.variant === variant && it.metric === metric));
    expect(await textOf(page.locator('.lede'))).toContain(showFigure(row('base', 'crew.win')));
    const risks = await page.getByRole('figure').filter({ hasText: "Each character's chance of dying" }).textContent();
    for (const variant of ['careless', 'ruthless'])
      expect(risks).toContain(showValue(row(variant, 'crew.Ines <b>.dead')));
    expect(await seriousFindings(page)).toEqual([]);

    await button(page, 'Show me a fight where Niko dies').click();
    await eventually(() => page.getByRole('dialog').innerText()).toMatch(/Dead: .*Niko/);
    await page.keyboard.press('Escape');

    await page.getByLabel('to be (%)').fill('0');
    await page.getByLabel('within').fill('1..3');
    await button(page, 'Adjust').click();
    await page.getByRole('button', { name: /^Set .*Count to 1$/ }).click();
    await eventually(() => enemies.getByLabel('Count').inputValue()).toBe('1');
  });

  test('tests a house rule by keyboard, and shows the difference that the CSV holds', async () => {
    const page = await start('Ashen Stars', 'Test a house rule');
    await page.getByLabel('Start afresh with another kind').selectOption('combat');
    await page.getByLabel('Start afresh with another kind').selectOption('skirmish');
    await page.getByLabel('Search the rules').fill('rock threshold');
    expect(await textOf(page.locator('.rule').first())).toMatch(/Book: 3, p\. \d+/);
    await page.getByRole('slider', { name: 'Rock threshold' }).press('End');
    await eventually(() => scenarioIn(page)).toMatch(/variants:\n +house rule:.*\s.*rules\.rock_threshold: 8/);

    const rows = await runAndSave(page, 'differences.csv');
    expect(await textOf(page.getByRole('figure').filter({ hasText: 'change most' }))).toContain(
      showChange(asChance(rows.find(({ metric }) => metric === 'lasers.win'))).replace(' points', ''),
    );
    expect(await seriousFindings(page)).toEqual([]);

    await page.getByText('New abilities').click();
    await button(page, 'Add an effect').first().click();
    await page.getByLabel('Do', { exact: true }).fill('nonsense += 1');
    await eventually(() => page.locator('.card .problem').allInnerTexts()).toEqual([
      expect.stringContaining('"nonsense"'),
    ]);
  });

  test('compares ships, opens a match-up from its cell, and weighs stats', async () => {
    const page = await start('Belta', 'Compare ships');
    const [best] = await runAndSave(page, 'ranking.csv');
    const ranking = await page.getByRole('figure').filter({ hasText: 'The ranking' }).textContent();
    expect(ranking).toContain(`1. ${titleOf(best.entry)}`);
    expect(ranking).toContain(showValue(asChance({ ...best, value: best.score })));
    expect(await seriousFindings(page)).toEqual([]);

    await page.getByRole('figure').first().locator('[tabindex="0"]').first().focus();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await eventually(() => page.url()).toContain('#/check');
    const ships = await page
      .getByLabel('Ship', { exact: true })
      .evaluateAll((boxes) => boxes.map(({ value }) => value));
    expect(await page.getByLabel("The scenario's name").inputValue()).toBe(ships.join(' against '));

    await page.goBack();
    await button(page, 'Stat weights').click();
    await eventually(() => page.locator('.outcome').innerText()).toMatch(/one more/i);
  });

  test('saves one run for a double click, and none for a run that is cancelled or replaced', async () => {
    const page = await openScenario(DUEL);
    const aim = page.getByLabel('How far a saved run goes');
    await settled(page);
    await aim.selectOption('1 billion trials');
    await button(page, 'Run and save').click();
    await page.locator('[data-state="running"] .outcome:not(.stale) .lede').waitFor();
    await button(page, 'Cancel').click();
    await page.getByText('Cancelled, and not saved').waitFor();
    expect(await page.locator('.lede').isVisible()).toBe(true);

    await button(page, 'Run and save').click();
    await button(page, 'Cancel').waitFor();
    await pick(page.getByLabel('Ship', { exact: true }).first(), 'hull');
    await page.getByText(/^Preview · /).waitFor();

    await aim.selectOption('± 1 point');
    await button(page, 'Run and save').dblclick();
    await page.getByRole('link', { name: 'Open, with CSV' }).waitFor();
    await button(page, 'Run and save').click({ force: true });
    await settled(page);
    await eventually(savedRuns).toHaveLength(1);
  });

  test('keeps form, YAML and address in step, with comments kept and mistakes marked', async () => {
    const page = await openScenario(`# Mine\n${DUEL}`);
    const ship = page.getByLabel('Ship', { exact: true }).first();
    await pick(ship, 'hull');
    await page.reload();
    expect(await ship.inputValue()).toBe('Hull build');
    await page.goBack();
    await eventually(() => ship.inputValue()).toBe('Weapons build');
    await page.goForward();

    await button(page, 'YAML').click();
    const editor = page.getByRole('textbox', { name: 'The scenario as YAML' });
    expect(await editor.innerText()).toMatch(/# Mine.*crew: \{ ship: hull-build \}/s);
    await editor.press('ControlOrMeta+End');
    await page.keyboard.insertText('setup: { max_ronds: 7 }');
    await eventually(() => page.locator('.cm-lintRange-error').allInnerTexts()).toEqual(['max_ronds']);
    expect(await page.getByRole('alert').innerText()).toContain('did you mean "max_rounds"? (line 8)');
    expect(await seriousFindings(page)).toEqual([]);

    await editor.fill(`${DUEL}setup: { Max Rounds: 7 }`);
    await button(page, 'Form').click();
    expect(await page.getByLabel('Max rounds').inputValue()).toBe('7');
  });

  test('saves and reopens a scenario, and asks before replacing one that changed on disk', async () => {
    const page = await openScenario(DUEL);
    const file = join(dashboard.scenarios, 'a-duel.yaml');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Download' }).click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(DUEL);
    await button(page, 'Save').click();
    await button(page.getByRole('dialog'), 'Save').click();
    await button(page, 'Saved').waitFor();

    await page.getByRole('link', { name: 'Scenarios' }).click();
    await button(page, 'A duel').click();
    await pick(page.getByLabel('Ship', { exact: true }).first(), 'hull');
    writeFileSync(file, '# edited elsewhere');
    await button(page, 'Save').click();
    await page.getByText('has changed on disk').waitFor();
    expect(readFileSync(file, 'utf8')).toBe('# edited elsewhere');
    expect(errors.splice(0)).toEqual([expect.stringContaining('409')]);
    await button(page, 'Replace that file').click();
    await eventually(() => readFileSync(file, 'utf8')).toContain('hull-build');
  });

  test('keeps a party for next time, also for an adventure', async () => {
    const page = await start('Death in Space', 'Check an encounter');
    await page.getByLabel('Name', { exact: true }).first().fill('Zoë');
    await button(page, 'Save this party').click();
    await button(page.getByRole('dialog'), 'Save').click();
    await page.getByText('The party is saved').waitFor();

    await page.getByLabel('Start afresh with another kind').selectOption('adventure');
    await page.getByLabel('Use a saved party').selectOption({ label: 'Crew' });
    await button(page, 'Show me an adventure where Zoë dies').waitFor();
  });

  test('lists runs from the command line, to rename, compare, report and delete', async () => {
    writeFileSync(join(dashboard.scenarios, 'duel.yaml'), DUEL);
    for (const seed of [1, 2]) await salvo(dashboard.home, `run scenarios/duel.yaml --trials 200 --seed ${seed}`);
    const page = await open('#/runs');
    await button(page, 'Rename A duel').first().click();
    await page.getByRole('dialog').getByLabel('Name').fill('<i>Second</i>');
    await page.keyboard.press('Enter');
    for (const name of ['Compare A duel', 'Compare <i>Second</i>']) await page.getByLabel(name).last().check();
    expect(await seriousFindings(page)).toEqual([]);
    await button(page, 'Compare').click();
    await page.getByRole('figure').first().waitFor();

    await page.getByRole('link', { name: '<i>Second</i>' }).click();
    const fetched = async (name) =>
      (await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]))[0];
    const [win] = rowsOf(readFileSync(await (await fetched('summary.csv')).path(), 'utf8'));
    const report = join(dashboard.home, 'report.html');
    await (await fetched('Download the report')).saveAs(report);
    for (const shown of [page, await launch(pathToFileURL(report).href, { offline: true })])
      expect(await textOf(shown.locator('.lede'))).toContain(showFigure(asChance(win)));

    await button(page, 'Delete <i>Second</i>').click();
    await button(page, 'Delete for good').click();
    await page.getByRole('link', { name: 'A duel' }).waitFor();
    expect(savedRuns()).toHaveLength(1);
  });

  test("has a form and an answer for every kind, a plugin's too, 380 px wide and dark, all from this server", async () => {
    const page = await open('', { viewport: { width: 380, height: 700 }, colorScheme: 'dark' });
    const hosts = new Set();
    page.on('request', (request) => hosts.add(new URL(request.url()).host));
    // Few trials are enough to draw everything.
    await page.route('**/api/answers', (route) =>
      route.continue({
        postData: { ...route.request().postDataJSON(), precision: undefined, trials: 50, method: 'sample' },
      }),
    );
    await page.getByRole('link', { name: 'Rocket Duel' }).waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    for (const { system } of await dashboard.get('games')) {
      for (const { id, starter } of (await dashboard.get(`games/${system}`)).kinds) {
        await page.goto(`${dashboard.url}#/check?${new URLSearchParams({ game: system, scenario: starter })}`);
        await eventually(() => page.getByLabel('Start afresh with another kind').inputValue()).toBe(id);
        await page.locator('[data-state="done"] .outcome:not(.stale) .lede').waitFor();
        if (id === 'check') await page.locator('.check-grid [aria-busy="false"] figure').first().waitFor();
        expect(await page.locator('.setting :is(.field, .card)').count(), `${system} ${id}`).toBeGreaterThan(0);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), `${system} ${id}`).toBe(380);
      }
    }
    expect(await seriousFindings(page)).toEqual([]);
    expect([...hosts]).toEqual([new URL(dashboard.url).host]);
  });
});
