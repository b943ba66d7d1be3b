import { Unsupported } from '../unsupported.ts';
import type { Callable } from './source.ts';
import { ANY_NUMBER, Cell, isConstant, only, type Reader, some, union, type Values } from './values.ts';

/** One read or store in the code. Its keys are one name, or indices, where `ANY_NUMBER` stands for all. */
export interface Site {
  readonly owners: readonly object[];
  readonly keys: Values;
  readonly isElement: boolean;
  readonly isStore: boolean;
}

/** What the fields of the model's objects can be: what they hold now, and whatever play is found to store there. */
export class Heap {
  /** By object and key, all that has been read or written. */
  readonly cells = new Map<object, Map<unknown, Cell>>();
  /** The cells that can come to hold something else than they do now. */
  readonly changing = new Set<Cell>();
  /** The cells that have been seen with a number that is not a 32-bit integer. */
  readonly fractional = new Set<Cell>();

  read(object: object, key: unknown, reader: Reader): Values {
    return this.cell(object, key).read(reader);
  }

  /** Notes a store, and says whether it is needed: it is not where the field never holds anything else. */
  write(object: object, key: unknown, values: Values, reader: Reader): boolean {
    if (Array.isArray(object) && !isIndex(key)) throw new Unsupported('resizing an array');
    this.allow(object, key, values);
    return !isConstant(this.cell(object, key).read(reader));
  }

  allow(object: object, key: unknown, values: Values): void {
    const others = !Array.isArray(object) ? [] : key === ANY_NUMBER ? object.keys() : [ANY_NUMBER];
    for (const each of [key, ...others]) {
      const cell = this.cell(object, each);
      this.changing.add(cell);
      this.widen(cell, values);
    }
  }

  cell(object: object, key: unknown): Cell {
    const cells = this.cells.get(object) ?? new Map<unknown, Cell>();
    let cell = cells.get(key);
    if (!cell) {
      cell = new Cell();
      this.widen(cell, key === ANY_NUMBER ? new Set(object as unknown[]) : only(valueAt(object, key)));
      this.cells.set(object, cells.set(key, cell));
    }
    return cell;
  }

  private widen(cell: Cell, values: Values): void {
    if (some(values, isFractional)) this.fractional.add(cell);
    cell.add(union([values, cell.values]));
  }
}

export const isIndex = (key: unknown): boolean => typeof key === 'number' || key === ANY_NUMBER;
export const isFractional = (value: unknown): boolean => typeof value === 'number' && (value | 0) !== value;
export const lengthOf = (list: object): number => (list as unknown[]).length;
export const valueAt = (owner: object, key: unknown): unknown => Reflect.get(owner, key as PropertyKey);

/** The getter and setter of a property, if it has any. Those of arrays and modules give what never changes. */
export function accessorsOf(object: object, key: unknown): { get?: Callable; set?: Callable } | undefined {
  if (isIndex(key) || Symbol.toStringTag in object) return undefined;
  for (let owner = object; owner; owner = Object.getPrototypeOf(owner)) {
    const property = Object.getOwnPropertyDescriptor(owner, key as PropertyKey);
    if (property) return 'value' in property ? undefined : property;
  }
  return undefined;
}
