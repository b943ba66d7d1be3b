import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Estimate, Problem } from '../../../study/index.ts';
import type { Asked } from '../../server/analyses.ts';
import type { Address } from '../address.ts';
import type { Data } from '../form/schema.ts';
import type { Asking } from './asking.ts';

/** What the page's main run last found. */
export interface Findings {
  readonly problems: readonly Problem[];
  readonly metrics: readonly Estimate[];
  readonly source?: Data;
}

/** What every job's page has to work with, beside the form. */
export interface Bench extends Findings {
  readonly address: Address;
  /** The scenario, as any request gives it. */
  readonly subject: Pick<Asked, 'text' | 'file'>;
  /** How long to wait before running the last edit. */
  readonly delay: number;
  report(asking: Asking): void;
}

export const BenchContext = createContext<Bench | undefined>(undefined);

export function useBench(): Bench {
  return useContext(BenchContext) as Bench;
}
