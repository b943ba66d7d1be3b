import { Unsupported } from '../../unsupported.ts';
import type { Heap, Site } from '../heap.ts';
import type { Routine } from '../routine.ts';

/**
 * What the first stage hands on. In its code `owner.$site` is a field and `owner.$site[index]` an element,
 * `within(index, length)` is a checked index, and `real(object)` is an object on its way out of the specialised rules.
 */
export interface Findings {
  /** The method's own comes first. */
  readonly routines: readonly Routine[];
  readonly heap: Heap;
  readonly sites: readonly Site[];
  /** By the name that the code has for each. */
  readonly constants: ReadonlyMap<string, unknown>;
}

export const CALL = /(?<![.\w])(f\d+_\w*)\(/g;
export const sitesIn = (code: string): number[] => (code.match(/(?<=\.\$)\d+/g) ?? []).map(Number);

/** What the code calls where it cannot go on. */
export function fail(): never {
  throw new Unsupported('a trial that indexes past an array, or stores what is not a 32-bit integer in place of one');
}
