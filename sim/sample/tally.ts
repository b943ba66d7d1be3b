import { addWeight, type Weights } from '../weights.ts';
import type { PackedHistograms } from './histograms.ts';

/** Whole-number totals by metric. Adding them is exact, so the order and size of batches cannot change a result. */
export interface Totals {
  trials: number;
  /** Over all trials. */
  sums: bigint[];
  /** The share of `sums` that comes from an odd last trial, which has no mirror. */
  unpaired: bigint[];
  /** Of each pair's total. */
  squares: bigint[];
  /** Of each pair's total less the base's, for metrics that the base has too. */
  differenceSquares: bigint[];
}

/** What a batch of trials gives for one variant. */
export interface Batch extends Totals {
  distributions: PackedHistograms;
  curves: PackedHistograms;
}

export interface Tally extends Totals {
  /** By metric; chances have none. */
  distributions: Weights[];
  /** By `curveRow`. */
  curves: Weights[];
}

const TOTALS = ['sums', 'unpaired', 'squares', 'differenceSquares'] as const;

const SHAPES = ['distributions', 'curves'] as const;

export function noTotals(metrics: number): Totals {
  const zeros = (): bigint[] => new Array(metrics).fill(0n);
  return { trials: 0, sums: zeros(), unpaired: zeros(), squares: zeros(), differenceSquares: zeros() };
}

export function emptyTally(metrics: number): Tally {
  return { ...noTotals(metrics), distributions: [], curves: [] };
}

function addTotals(tally: Tally, more: Totals): void {
  tally.trials += more.trials;
  for (const key of TOTALS) tally[key] = tally[key].map((total, metric) => total + more[key][metric]);
}

export function addBatch(tally: Tally, batch: Batch): void {
  addTotals(tally, batch);
  for (const key of SHAPES) {
    const packed = batch[key];
    for (let i = 0; i < packed.length; i += 3) addWeight(tally[key], packed[i], packed[i + 1], packed[i + 2]);
  }
}

export function addTally(tally: Tally, more: Tally): void {
  addTotals(tally, more);
  for (const key of SHAPES) {
    more[key].forEach((weights, row) => {
      for (const [value, count] of weights) addWeight(tally[key], row, value, count);
    });
  }
}
