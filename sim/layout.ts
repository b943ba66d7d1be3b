import type { Model } from './model.ts';
import { listMetrics, type Metric } from './sheet.ts';

/** What a model reports, in the order in which it does. */
export interface Layout {
  readonly metrics: Metric[];
  readonly tracks: Metric[];
}

export function layoutOf(model: Model): Layout {
  return { metrics: listMetrics((out) => model.report(out, 0)), tracks: listMetrics((out) => model.track(out)) };
}
