import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { describeInBrowser, seriousFindings } from '../../test/browser.ts';
import { csvIn, rowsOf, salvo, scratch } from '../../test/command.ts';

const TITLE = '</title></script><img src=x onerror=alert(1)><!--<script>';
const MEMBER = '=1+1<b>&amp;';
const scenario = JSON.stringify({
  name: TITLE,
  system: 'death-in-space',
  kind: 'combat',
  sides: {
    crew: {
      members: [
        { name: MEMBER, hp: 4, weapon: 'pistol' },
        { name: 'Bowie', hp: 7, weapon: 'shotgun' },
      ],
    },
    gang: { members: [{ npc: 'the-gang', count: 2 }] },
  },
});

async function withRun() {
  const folder = scratch({ 'fight.yaml': scenario, 'taken.html': 'mine' });
  expect(await salvo(folder, 'run fight.yaml --trials 4000 --workers 1 --out run')).toMatchObject({ status: 0 });
  return folder;
}

test('a report replaces a file only with --force, and needs a run', async () => {
  const folder = await withRun();
  const taken = () => readFileSync(join(folder, 'taken.html'), 'utf8');
  expect(await salvo(folder, 'report run --out taken.html')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(taken()).toBe('mine');
  expect(await salvo(folder, 'report run --out taken.html --force')).toMatchObject({ status: 0 });
  expect(taken()).toMatch(/^<!doctype html>/);
  expect(await salvo(folder, 'report fight.yaml --out new.html')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a run's folder"),
  });
  expect(existsSync(join(folder, 'new.html'))).toBe(false);
});

describeInBrowser('the single-file report', (open) => {
  async function opened() {
    const folder = await withRun();
    await salvo(folder, 'report run --out report.html');
    const page = await open(pathToFileURL(join(folder, 'report.html')).href, { offline: true });
    const summary = new Map(rowsOf(csvIn(folder, 'run')['summary.csv']).map((row) => [row.metric, row]));
    return {
      page,
      summary,
      figure: (title) => page.locator('figure', { has: page.getByRole('heading', { name: title }) }),
    };
  }

  test("opens offline with the CSV's numbers, and names stay text", async () => {
    const { page, summary, figure } = await opened();
    expect(await page.locator('h1').textContent()).toBe(TITLE);
    expect(await page.title()).toContain(TITLE);
    expect(await figure('Crew: each member').locator('svg').textContent()).toContain(MEMBER);
    expect(await page.locator('img').count()).toBe(0);

    await page.getByText('Every number', { exact: true }).click();
    const table = page.getByRole('table', { name: 'Every number' });
    await table.waitFor();
    const rows = await table
      .locator('tbody tr')
      .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
    expect(rows.map(([, name]) => name)).toEqual([...summary.keys()]);
    for (const [, name, shown] of rows.filter((row) => row[2].includes('±'))) {
      const [, digits, decimals = '', percent] = /^(\d+(?:\.(\d+))?)(%?)/.exec(shown);
      expect(Math.abs(digits - summary.get(name).value * (percent ? 100 : 1)), name).toBeLessThan(
        0.5001 * 10 ** -decimals.length,
      );
    }
    expect(await page.locator('.lede').textContent()).toContain(rows[0][2]);
    expect(await seriousFindings(page)).toEqual([]);
  });

  test('a chart is read by pointer, by keyboard and as a table', async () => {
    const { page, figure } = await opened();
    const wins = figure('Who wins');
    await wins.getByRole('button', { name: 'Table' }).click();
    const gangs = await wins.getByRole('row', { name: 'Win for Gang' }).getByRole('cell').textContent();
    expect(gangs).toMatch(/% ± /);
    await wins.getByRole('application').focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await expect.poll(() => wins.locator('.tooltip').textContent()).toContain(gangs);
    await wins.getByRole('application').hover({ position: { x: 200, y: 8 } });
    await expect.poll(() => wins.locator('.tooltip').textContent()).toContain('Win for Crew');
  });

  test('a chart is saved as CSV that runs no formula, as SVG that stands alone, and as PNG', async () => {
    const { page, summary, figure } = await opened();
    const save = async (format) => {
      const download = page.waitForEvent('download');
      await figure('Crew: each member')
        .getByRole('button', { name: `Save as ${format}` })
        .click();
      return readFileSync(await (await download).path());
    };
    const { value, low, high } = summary.get(`crew.${MEMBER}.dead`);
    expect(rowsOf(String(await save('CSV')))).toContainEqual({
      Member: `'${MEMBER}`,
      series: 'Dies',
      value,
      low,
      high,
    });

    const svg = String(await save('SVG'));
    expect(svg).not.toMatch(/var\(|class=/);
    const text = await page.evaluate(
      (it) =>
        new DOMParser().parseFromString(it, 'image/svg+xml').querySelector('svg:not(:has(parsererror)) > g')
          .textContent,
      svg,
    );
    expect(text).toContain(MEMBER);

    const png = await save('PNG');
    expect(png.toString('latin1', 1, 4)).toBe('PNG');
    expect(png.readUInt32BE(16)).toBe(2 * /<svg[^>]* width="(\d+)"/.exec(svg)[1]);
  });
});
