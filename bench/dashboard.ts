import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from 'playwright-core';
import { executablePath } from '../test/chromium.ts';

export interface DashboardFigures {
  /** From a slider's move to the frame that shows the first numbers for it; the median of seven moves. */
  readonly firstNumbersMs: number;
  /** The same, until the win rates and their differences are within ±0.5 points. */
  readonly halfPointMs: number;
  /** All the script that the first page loads, gzipped. */
  readonly firstPageBytes: number;
}

const SKIRMISH = `system: ashen-stars
kind: skirmish
sides:
  lasers: { ship: hammer, goal: cripple }
  raiders: { ship: rampart, goal: cripple }
`;
const MOVES = [4, 5, 6, 2, 7, 1, 8];

/** Measures the built dashboard in Chromium. Run it from the checkout's root. */
export async function measureDashboard(): Promise<DashboardFigures> {
  if (!executablePath) throw new Error('the dashboard benchmark needs chromium on PATH');
  const cwd = await mkdtemp(join(tmpdir(), 'salvo-bench-'));
  const browser = await chromium.launch({ executablePath });
  const server = spawn(process.execPath, [resolve('dist/salvo.js'), 'serve', '--port', '0'], { cwd });
  try {
    const [printed] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const url = String(/http\S+/.exec(String(printed)));
    const page = await browser.newPage();
    const firstPageBytes = await scriptBytes(page, url);

    await page.goto(`${url}#/house-rule?${new URLSearchParams({ scenario: SKIRMISH })}`);
    await page.waitForSelector('[data-state="done"]');
    const slider = page.getByRole('slider', { name: 'Rock threshold' });
    const times: number[][] = [];
    for (const value of MOVES) times.push(await slider.evaluate(timeMove, value));
    const median = (of: number): number => times.map((each) => each[of]).sort((a, b) => a - b)[(MOVES.length - 1) / 2];
    return { firstNumbersMs: median(0), halfPointMs: median(1), firstPageBytes };
  } finally {
    server.kill();
    await browser.close();
    await rm(cwd, { recursive: true });
  }
}

async function scriptBytes(page: Page, url: string): Promise<number> {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.body()));
  await page.goto(url, { waitUntil: 'networkidle' });
  page.removeAllListeners('response');
  return (await Promise.all(scripts)).reduce((total, script) => total + gzipSync(script).length, 0);
}

/** Runs in the page. A preview is done when it reaches ±0.5 points. */
async function timeMove(slider: HTMLInputElement, value: number): Promise<number[]> {
  const began = performance.now();
  slider.value = String(value);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  const times: number[] = [];
  for (const selector of ['.outcome:not(.stale) .lede', '[data-state="done"]']) {
    // A timer set in a frame's callback fires once that frame is drawn.
    for (let isDrawn = false; !isDrawn; await new Promise((drawn) => setTimeout(drawn))) {
      await new Promise(requestAnimationFrame);
      if (document.querySelector('.problems')) throw new Error('the scenario was refused');
      isDrawn = document.querySelector(selector) !== null;
    }
    times.push(performance.now() - began);
  }
  return times;
}
