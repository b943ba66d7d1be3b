import { setImmediate } from 'node:timers/promises';
import { Trials } from '../../sim/replay.ts';
import type { Question, Scenario } from '../scenario/scenario.ts';
import type { RunFolder } from './folder.ts';

const ROWS_AT_ONCE = 1000;

/** Streams single trials to `trials.csv`. Workers return only tallies, so the trials are played again here. */
export class TrialTable {
  private readonly metrics: string[];

  constructor(
    private readonly folder: RunFolder,
    private readonly scenario: Scenario,
    private readonly seed: string,
    private readonly signal?: AbortSignal,
  ) {
    const names = new Set<string>();
    for (let cell = 0; cell < scenario.cells; cell++) {
      for (const { layout } of scenario.question(cell).cases) for (const { name } of layout.metrics) names.add(name);
    }
    this.metrics = [...names];
  }

  async add({ values, cases }: Question, count: number): Promise<void> {
    const header = ['variant', ...Object.keys(values), 'trial', 'pair', ...this.metrics];
    for (const { variant, seat, layout } of cases) {
      const trials = new Trials(seat, this.seed, { coded: this.scenario.draft.context.shelf.coded });
      const columns = this.metrics.map((name) => layout.metrics.findIndex((metric) => metric.name === name));
      const row = (trial: number) => {
        const scores = trials.values(trial);
        const cells = columns.map((at) => (at < 0 ? '' : scores[at] / layout.metrics[at].divisor));
        return [variant, ...Object.values(values), trial, Math.floor(trial / 2), ...cells];
      };
      for (let first = 0; first < count && !this.signal?.aborted; first += ROWS_AT_ONCE) {
        const length = Math.min(ROWS_AT_ONCE, count - first);
        this.folder.add('trials.csv', header, () => Array.from({ length }, (_, i) => row(first + i)));
        await setImmediate();
      }
    }
  }
}
