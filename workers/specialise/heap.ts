import { type Callable, Unsupported } from './source.ts';
import { ANY_NUMBER, Cell, isConstant, NUMBERS, only, type Reader, union, type Values } from './values.ts';

/** What the fields of the model's objects can be: what they hold now, and whatever play is found to store there. */
export class Heap {
  /** Arrays that play stores to, and that are taken to keep these lengths. */
  readonly lengths = new Map<unknown[], number>();
  private readonly objects = new Map<object, Map<unknown, Cell>>();

  /** `key` is `ANY_NUMBER` for an element that is not known beforehand. A typed array is taken to be read in range. */
  read(object: object, key: unknown, reader: Reader): Values {
    if (ArrayBuffer.isView(object) && isIndex(key)) return NUMBERS;
    return this.cell(object, key).read(reader);
  }

  /** Notes a store, and says whether it is needed: it is not where the field never holds anything else. */
  write(object: object, key: unknown, values: Values, reader: Reader): boolean {
    if (ArrayBuffer.isView(object)) return true;
    if (Array.isArray(object)) {
      if (object.length === 0 || key === 'length') throw new Unsupported('resizing an array');
      this.lengths.set(object, object.length);
    }
    this.allow(object, key, values);
    return !isConstant(this.cell(object, key).read(reader));
  }

  allow(object: object, key: unknown, values: Values): void {
    const others = !Array.isArray(object) ? [] : key === ANY_NUMBER ? object.keys() : [ANY_NUMBER];
    for (const each of [key, ...others]) this.cell(object, each).add(values);
  }

  /** By object and key, all that has been read or written. Reading any element counts as reading each. */
  cells(): ReadonlyMap<object, Map<unknown, Cell>> {
    for (const [object, cells] of this.objects) {
      if (cells.has(ANY_NUMBER)) for (const index of (object as unknown[]).keys()) this.cell(object, index);
    }
    return this.objects;
  }

  private cell(object: object, key: unknown): Cell {
    const cells = this.objects.get(object) ?? new Map<unknown, Cell>();
    let cell = cells.get(key);
    if (!cell) {
      cell = new Cell(key === ANY_NUMBER ? elementsOf(object) : only(Reflect.get(object, key as PropertyKey)));
      this.objects.set(object, cells.set(key, cell));
    }
    return cell;
  }
}

const isIndex = (key: unknown): boolean => typeof key === 'number' || key === ANY_NUMBER;

function elementsOf(object: object): Values {
  if (!Array.isArray(object)) throw new Unsupported('indexing what is not an array');
  return union([only(undefined), ...Array.from(object, only)]);
}

/** The getter and setter of a property, if it has any. Those of arrays and modules give what never changes. */
export function accessorsOf(object: object, key: unknown): { get?: Callable; set?: Callable } | undefined {
  if (isIndex(key) || Symbol.toStringTag in object) return undefined;
  for (let owner = object; owner; owner = Object.getPrototypeOf(owner)) {
    const property = Object.getOwnPropertyDescriptor(owner, key as PropertyKey);
    if (property) return 'value' in property ? undefined : property;
  }
  return undefined;
}
