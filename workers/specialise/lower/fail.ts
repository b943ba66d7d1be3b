import { Unsupported } from '../../unsupported.ts';

/** What specialised rules call where they cannot go on. */
export function fail(): never {
  throw new Unsupported('a trial that indexes past an array, or stores what is not a 32-bit integer in place of one');
}
