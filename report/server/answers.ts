import { basename, join } from 'node:path';
import { type Response, Router } from 'express';
import { BadInput, type Problem, parseScenario, type Scenario, type Shelf } from '../../study/index.ts';
import { Refusal } from '../refusal.ts';
import { type Asked, analyse, asking, type Update } from './analyses.ts';
import { checked } from './guard.ts';
import { SERVER_LIMITS } from './limits.ts';
import { pathIn } from './scenarios.ts';
import type { Turns } from './turns.ts';

/** One line of the response. The last is `done` or has `problems`. */
export interface Line extends Update {
  readonly done?: true;
  /** The saved run's id. */
  readonly saved?: string;
  /** Those with a line and no file are in the text that was sent. */
  readonly problems?: readonly Problem[];
}

interface Premises {
  readonly shelf: Shelf;
  readonly scenarios: string;
  readonly results: string;
  readonly turns: Turns;
}

/** The first numbers go at once. Later ones are spaced out, since drawing them takes a core from the trials. */
const PAUSE_MILLISECONDS = { least: 200, most: 500, shareOfRun: 0.2 };
const UNSAVED = 'unsaved.yaml';

/** Runs a scenario, streaming JSON lines. Closing the connection cancels it, and a cancelled run is never saved. */
export function answerRoutes({ shelf, scenarios, results, turns }: Premises): Router {
  let underWay = 0;

  const load = async ({ text, variants, sweep }: Asked, file: string): Promise<Scenario> => {
    const options = { shelf, file, root: scenarios, sweepCells: SERVER_LIMITS.sweepCells };
    const written = await parseScenario(text, options);
    if (!variants && !sweep) return written;
    return parseScenario({ ...written.standalone(), ...(variants && { variants }), ...(sweep && { sweep }) }, options);
  };

  return Router().post('/', async ({ body }, response) => {
    const asked = checked(asking, body);
    const file = asked.file === undefined ? join(scenarios, UNSAVED) : pathIn(scenarios, asked.file);
    if (underWay >= SERVER_LIMITS.runsAtOnce)
      throw new Refusal(429, `${SERVER_LIMITS.runsAtOnce} runs are under way already. Cancel one, or wait for it.`);

    const closing = new AbortController();
    underWay++;
    response.type('application/x-ndjson').on('close', () => {
      underWay--;
      closing.abort();
    });
    const last = await load(asked, file)
      .then(async (scenario): Promise<Line> => {
        const means = {
          workers: turns.share(closing.signal),
          results,
          cancelled: closing.signal,
          tell: paced(response),
        };
        const { folder, writeError, ...update } = await analyse(scenario, asked, means);
        const problems = writeError === undefined ? undefined : [{ message: writeError }];
        return { ...update, done: true, saved: folder && basename(folder), problems };
      })
      .catch((error: Error): Line => {
        const problems: readonly Problem[] = error instanceof BadInput ? error.problems : [{ message: error.message }];
        return { problems: problems.map((it) => (it.file === file ? { ...it, file: undefined } : it)) };
      });
    response.end(`${JSON.stringify(last)}\n`);
  });
}

/** Sends an update now and then, and none to a reader that is behind. */
function paced(response: Response): (update: () => Update) => void {
  const { least, most, shareOfRun } = PAUSE_MILLISECONDS;
  const began = performance.now();
  let next = began;
  return (update) => {
    if (performance.now() < next || response.writableNeedDrain || response.writableEnded) return;
    response.write(`${JSON.stringify(update())}\n`);
    next = performance.now() + Math.min(most, Math.max(least, (performance.now() - began) * shareOfRun));
  };
}
