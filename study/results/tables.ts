import type { Metric } from '../../sim/sheet.ts';
import type { Answer, Estimate, Outcome } from '../run/answer.ts';
import type { Cell } from './csv.ts';
import type { RunFolder } from './folder.ts';

const ESTIMATE_COLUMNS = ['metric', 'value', 'low', 'high', 'std_error', 'trials', 'method'] as const;
export const CURVE_COLUMNS = ['round', 'active', 'mean', 'p05', 'p25', 'p50', 'p75', 'p95'] as const;

function estimateCells({ name, value, low, high, stdError, trials, method }: Estimate): Cell[] {
  return [name, value, low, high, stdError, trials, method];
}

/** Streams answers into a folder's CSV files, a cell of a sweep at a time. */
export class AnswerTables {
  private readonly listed = new Set<string>();

  /** An analysis writes estimates only, without `shapes`. */
  constructor(
    private readonly folder: RunFolder,
    private readonly shapes = true,
  ) {}

  add({ values, outcomes }: Answer): void {
    const table = (file: string, columns: readonly string[], rowsOf: (outcome: Outcome) => Cell[][]): void =>
      this.folder.add(file, ['variant', ...Object.keys(values), ...columns], () =>
        outcomes.flatMap((outcome) => {
          const start = [outcome.variant, ...Object.values(values)];
          return rowsOf(outcome).map((row) => [...start, ...row]);
        }),
      );
    table('summary.csv', ESTIMATE_COLUMNS, ({ estimates }) => estimates.map(estimateCells));
    if (outcomes.length > 1)
      table('differences.csv', ESTIMATE_COLUMNS, ({ differences }) => differences.map(estimateCells));
    for (const { estimates } of outcomes) this.list(estimates);
    if (!this.shapes) return;
    table('distributions.csv', ['metric', 'value', 'probability'], ({ distributions }) =>
      distributions.flatMap(({ metric, points }) =>
        points.map(({ value, probability }) => [metric.name, value, probability]),
      ),
    );
    table('curves.csv', ['track', ...CURVE_COLUMNS], ({ curves }) =>
      curves.flatMap(({ track, points }) =>
        points.map((point) => [track.name, ...CURVE_COLUMNS.map((key) => point[key])]),
      ),
    );
  }

  private list(metrics: readonly Metric[]): void {
    const rows: Cell[][] = [];
    for (const { name, side = '', member = '', measure, unit, label } of metrics) {
      if (this.listed.has(name)) continue;
      rows.push([name, side, member, measure, unit, label]);
      this.listed.add(name);
    }
    this.folder.add('metrics.csv', ['metric', 'side', 'member', 'measure', 'unit', 'description'], () => rows);
  }
}
