import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { executablePath } from './chromium.ts';

export type Open = (url: string, options?: BrowserContextOptions) => Promise<Page>;

/**
 * A suite that opens pages in Chromium. A console error or an uncaught one fails the test that caused it. Without
 * Chromium the suite is skipped, or fails if CI is set.
 */
export function describeInBrowser(title: string, suite: (open: Open, errors: string[]) => void) {
  if (!executablePath) {
    const message = `No chromium on PATH: the browser tests of "${title}" were skipped.`;
    if (process.env.CI === 'true') return test(title, () => expect.fail(message));
    process.stderr.write(`${message}\n`);
    return test.skip(title);
  }
  describe(title, () => {
    let browser: Browser;
    const errors: string[] = [];
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath });
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(errors.splice(0)).toEqual([]);
    });
    afterAll(() => browser.close());

    suite(async (url, options) => {
      const page = await (await browser.newContext(options)).newPage();
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      page.on('pageerror', (error) => errors.push(error.message));
      await page.goto(url);
      return page;
    }, errors);
  });
}

/** The page's serious and critical accessibility faults, a line for each. */
export async function seriousFindings(page: Page): Promise<string[]> {
  // Evaluated, since a content security policy refuses an added script.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}
