import { existsSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { parseScenario, run } from '../../study/index.ts';
import { DUEL, useDashboard } from '../../test/dashboard.ts';
import { SERVER_LIMITS } from './limits.ts';

const dashboard = useDashboard();

/** Starts a run that would take days, and gives the way to cancel it once it has sent numbers. */
async function endless(more = {}) {
  const wanted = new AbortController();
  const response = await dashboard.call(
    'POST',
    'answers',
    { analysis: 'run', text: DUEL, trials: 1e12, ...more },
    wanted.signal,
  );
  expect(response.status).toBe(200);
  // Returned, so that the response is not collected, which would cancel it.
  return { response, cancel: () => wanted.abort() };
}

describe('an answer', () => {
  test("sharpens as it streams, ends on the library's numbers, and is not saved unless asked", async () => {
    const lines = await dashboard.ask({ text: DUEL, trials: 20_001 });
    const [first, last] = [lines[0], lines.at(-1)].map(({ answers }) => answers[0].outcomes[0].estimates[0]);
    expect(first.high - first.low).toBeGreaterThan(2 * (last.high - last.low));
    const { answers } = await run(await parseScenario(DUEL), { trials: 20_001, workers: 1 });
    expect(lines.at(-1).answers).toEqual(JSON.parse(JSON.stringify(answers)));
    expect(existsSync(dashboard.results)).toBe(false);
  });

  test('that is a ranking comes roughly first', async () => {
    const lines = await dashboard.ask({ analysis: 'rank', vary: 'ship', text: DUEL, trials: 1000 });
    expect(lines.flatMap(({ rank }) => rank?.record.trials ?? [])).toEqual([200, 1000]);
  });

  test('places mistakes in the text that was sent, also where variants are added to it', async () => {
    const lines = await dashboard.ask({ text: DUEL.replace('pilot-build', 'pilot-biuld'), variants: { v: {} } });
    expect(lines).toEqual([{ problems: [{ line: 6, column: 19, message: expect.stringContaining('"pilot-build"') }] }]);
  });

  test('replays the cell of a sweep that it is asked for', async () => {
    const values = { 'sides.crew.hull': 2, 'sides.raider.hull': 1 };
    const sweep = { 'sides.crew.hull': '1..2', 'sides.raider.hull': '1..3' };
    const [{ replay }] = await dashboard.ask({ analysis: 'replay', text: DUEL, sweep, values, where: 'crew.win' });
    expect(replay.values).toEqual(values);
    expect(replay.metrics.find(({ name }) => name === 'crew.win').value).toBe(1);
  });

  test('that adjusts leaves out the settings that the rules refuse, and says so', async () => {
    const asked = { analysis: 'tune', text: DUEL, target: 'crew.win=50%', trials: 100 };
    const { tune } = (await dashboard.ask({ ...asked, vary: 'sides.raider.hp=-1..2' })).at(-1);
    expect(tune.tried.map(({ setting }) => setting)).toEqual([1, 2]);
    expect(tune.record.warnings[0]).toMatch(/^Not tried: -1 and 0 \(hp must be at least 1/);
    expect((await dashboard.ask({ ...asked, vary: 'sides.raider.hp=-1..0' })).at(-1).problems).toBeDefined();
  });

  test('still comes when it cannot be saved', async () => {
    writeFileSync(dashboard.results, 'a file in the way');
    expect((await dashboard.ask({ text: DUEL, trials: 10, save: true })).at(-1)).toMatchObject({
      done: true,
      answers: [{}],
      problems: [{ message: expect.stringContaining('could not be saved') }],
    });
  });

  test('is refused for a sweep too large for the dashboard', async () => {
    const [{ problems }] = await dashboard.ask({
      text: `${DUEL}sweep: { sides.crew.hp: 1..300, sides.raider.hp: 1..300 }`,
    });
    expect(problems[0].message).toBe(`a sweep may have at most ${SERVER_LIMITS.sweepCells} cells, not 90000`);
  });

  test('is refused while too many are under way, and a cancelled one frees its place and leaves nothing', async () => {
    const runs = await Promise.all(Array.from({ length: SERVER_LIMITS.runsAtOnce }, () => endless({ save: true })));
    expect(await dashboard.ask({ text: DUEL })).toEqual([
      { error: '8 runs are under way already. Cancel one, or wait for it.' },
    ]);
    for (const { cancel } of runs) cancel();
    await expect
      .poll(async () => (await dashboard.ask({ text: DUEL, trials: 10 })).at(-1).done, { timeout: 60_000 })
      .toBe(true);
    expect(await dashboard.get('runs')).toEqual([]);
  });

  test('leaves memory flat after 500 runs and cancellations', { timeout: 300_000 }, async () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    const heapAfter = async (runs) => {
      for (let i = 0; i < runs; i++) {
        const text = `${DUEL}seed: ${runs} ${i}`;
        if (i % 2 === 0) expect((await dashboard.ask({ text, trials: 100 })).at(-1).done).toBe(true);
        else (await endless({ text })).cancel();
      }
      collect();
      return process.memoryUsage().heapUsed;
    };
    const warm = await heapAfter(100);

    expect((await heapAfter(500)) - warm).toBeLessThan(4e6);
  });
});
