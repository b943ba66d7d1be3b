import { Unsupported } from '../../unsupported.ts';
import { type Heap, isIndex, type Site } from '../heap.ts';
import { ANY_NUMBER, constantIn, isNumber, isObject, some, union, type Values } from '../values.ts';

/** How a field is stored. The first three are 32-bit words. */
export type Storage = 'whole' | 'flag' | 'object' | 'fraction' | 'anything';

/** One field of several objects, or the elements of several arrays, among which some site can choose. */
export interface Group {
  /** `ANY_NUMBER` for elements. */
  readonly key: unknown;
  readonly owners: readonly object[];
  readonly values: Values;
  readonly storage: Storage;
}

export const groupKey = (key: unknown): unknown => (isIndex(key) ? ANY_NUMBER : key);

/** Joins lists that share a member, until none do. */
export function joined<Member>(lists: Iterable<readonly Member[]>): Member[][] {
  const homes = new Map<Member, Member[]>();
  for (const list of lists) {
    const home = homes.get(list[0]) ?? [];
    for (const member of list) {
      if (homes.get(member) === home) continue;
      for (const moved of homes.get(member) ?? [member]) homes.set(moved, home).get(moved)?.push(moved);
    }
  }
  return [...new Set(homes.values())];
}

export function groupsOf(heap: Heap, sites: readonly Site[]): Group[] {
  const byKey = new Map<unknown, Site[]>();
  for (const site of sites) {
    const key = groupKey(constantIn(site.keys));
    if (!byKey.get(key)?.push(site)) byKey.set(key, [site]);
  }
  return [...byKey].flatMap(([key, alike]) => {
    return joined(alike.map(({ owners }) => owners)).map((owners) => {
      const cells = owners.map((owner) => heap.cell(owner, key));
      const values = union(cells.map((cell) => cell.values));
      const hasFractions = cells.some((cell) => heap.fractional.has(cell));
      return { key, owners, values, storage: storageFor(values, hasFractions) };
    });
  });
}

function storageFor(values: Values, hasFractions: boolean): Storage {
  const all = (test: (value: unknown) => boolean): boolean => !some(values, (value) => !test(value));
  if (some(values, isObject) && some(values, isNumber)) throw new Unsupported('a field of objects and numbers');
  if (all(isNumber)) return hasFractions ? 'fraction' : 'whole';
  if (all((value) => typeof value === 'boolean')) return 'flag';
  return all((value) => isObject(value) || value === undefined) ? 'object' : 'anything';
}

export const isWord = ({ storage }: Group): boolean => storage !== 'fraction' && storage !== 'anything';
