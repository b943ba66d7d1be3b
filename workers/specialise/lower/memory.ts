import { type Heap, isFractional, lengthOf, type Site, valueAt } from '../heap.ts';
import { ANY_NUMBER, constantIn, isObject, some } from '../values.ts';
import { fail } from './fail.ts';
import { type Group, groupKey, groupsOf, isWord, joined } from './groups.ts';

/** `constant + perOwner * owner + perIndex * index`, where an owner is an object's number. */
export interface Formula {
  readonly constant: number;
  readonly perOwner: number;
  readonly perIndex: number;
}

/** A group's place in memory. */
export interface Column extends Group {
  readonly address: Formula;
}

const keysOf = ({ key }: Group, owner: object): unknown[] =>
  key === ANY_NUMBER ? [...(owner as unknown[]).keys()] : [key];
const solved = ({ constant, perOwner, perIndex }: Formula, owner: number, index: number): number =>
  constant + perOwner * owner + perIndex * index;

/**
 * The model's fields in typed arrays, where V8 need check no shape and tag no number. Each object is a number, from 1.
 * A field that can change becomes an accessor on its object, so that other code still sees what play has stored.
 */
export class Memory {
  readonly words: Int32Array;
  readonly fractions: Float64Array;
  /** Each object at its number, and then the fields that are neither words nor fractions. */
  readonly things: unknown[] = [undefined];
  private readonly numbers = new Map<unknown, number>();
  private readonly views = new Map<number, Int32Array>();
  /** By key and then owner. */
  private readonly columns = new Map<unknown, Map<object, Column>>();

  constructor(
    private readonly heap: Heap,
    sites: readonly Site[],
    constants: readonly unknown[],
  ) {
    const groups = groupsOf(heap, sites);
    this.number(groups, constants);
    const { size } = this.numbers;
    let end = size + 1;
    const columns = groups.map((group): Column => {
      const numbers = group.owners.map((owner) => this.numberOf(owner) as number).sort((a, b) => a - b);
      const perOwner = group.key === ANY_NUMBER ? Math.max(...group.owners.map(lengthOf)) : 1;
      const constant = end - perOwner * numbers[0];
      end = constant + perOwner * (numbers[numbers.length - 1] + 1);
      return { ...group, address: { constant, perOwner, perIndex: 1 } };
    });
    // With a buffer of its own, even a small array stays at one address, which V8 then compiles in.
    this.words = new Int32Array(new ArrayBuffer(4 * (end + size)));
    this.fractions = new Float64Array(new ArrayBuffer(8 * end));
    while (this.things.length < end) this.things.push(undefined);
    for (const column of columns) for (const owner of column.owners) this.moveIn(column, owner);
  }

  numberOf(object: unknown): number | undefined {
    return this.numbers.get(object);
  }

  columnAt({ owners, keys }: Site): Column {
    return this.columnOf(owners[0], constantIn(keys)) as Column;
  }

  /** A field by its owner's number. All are equally long, so V8 checks an owner's number against them only once. */
  view({ address: { constant } }: Column): Int32Array {
    const view = this.views.get(constant) ?? this.words.subarray(constant, constant + this.numbers.size + 1);
    this.views.set(constant, view);
    return view;
  }

  /** Whether a field is stored in a way that can hold this number. */
  holds(owner: object, key: unknown, value: unknown): boolean {
    return !isFractional(value) || this.columnOf(owner, key)?.storage !== 'whole';
  }

  /** The word that a site reads, if that never changes and is quicker to work out: a ship's enemy, say. */
  formulaAt(site: Site): Formula | undefined {
    const column = this.columnAt(site);
    if (!isWord(column) || site.owners.some((owner) => this.canChange(column, owner))) return undefined;
    const owners = site.owners.filter((owner) => column.key !== ANY_NUMBER || lengthOf(owner) > 0);
    const numbers = owners.map((owner) => this.numberOf(owner) as number);
    const wordAt = (owner: number, index = 0): number => this.words[solved(column.address, owner, index)];
    const [first, second] = numbers;
    const long = column.key === ANY_NUMBER && numbers.find((_, i) => lengthOf(owners[i]) > 1);
    const perOwner = second ? (wordAt(second) - wordAt(first)) / (second - first) : 0;
    const perIndex = long ? wordAt(long, 1) - wordAt(long) : 0;
    const formula = { constant: wordAt(first) - perOwner * first, perOwner, perIndex };
    const fits = (owner: number, i: number): boolean =>
      keysOf(column, owners[i]).every((_, index) => wordAt(owner, index) === solved(formula, owner, index));
    return !Object.values(formula).some(isFractional) && numbers.every(fits) ? formula : undefined;
  }

  /** Objects that share a column get numbers in a row, in the order in which play first came to them. */
  private number(groups: readonly Group[], constants: readonly unknown[]): void {
    const ranks = new Map<unknown, number>(Array.from(this.heap.cells.keys(), (owner, rank) => [owner, rank]));
    const byRank = (a: unknown, b: unknown): number => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0);
    const lists = groups.flatMap(({ owners, values }) => [owners, [...values].filter(isObject)]);
    for (const object of [...joined(lists).flatMap((kin) => kin.sort(byRank)), ...constants.filter(isObject)]) {
      if (!this.numbers.has(object)) this.numbers.set(object, this.things.push(object) - 1);
    }
  }

  private columnOf(owner: object, key: unknown): Column | undefined {
    return this.columns.get(groupKey(key))?.get(owner);
  }

  private canChange({ key }: Column, owner: object): boolean {
    return this.heap.changing.has(this.heap.cell(owner, key));
  }

  private moveIn(column: Column, owner: object): void {
    this.columns.set(column.key, (this.columns.get(column.key) ?? new Map()).set(owner, column));
    const canChange = this.canChange(column, owner);
    keysOf(column, owner).forEach((key, index) => {
      const at = solved(column.address, this.numberOf(owner) as number, index);
      this.store(column, at, valueAt(owner, key));
      if (!canChange) return;
      Object.defineProperty(owner, key as PropertyKey, {
        get: () => this.load(column, at),
        set: (value) => this.store(column, at, value),
        enumerable: true,
        configurable: true,
      });
    });
  }

  private load({ storage, values }: Column, at: number): unknown {
    if (storage === 'whole') return this.words[at];
    if (storage === 'flag') return this.words[at] === 1;
    if (storage === 'object') return this.things[this.words[at]];
    if (storage === 'fraction') return this.fractions[at];
    const thing = this.things[at];
    return typeof thing === 'number' && some(values, isObject) ? this.things[thing] : thing;
  }

  private store({ storage }: Column, at: number, value: unknown): void {
    const stored = this.numberOf(value) ?? value;
    if (storage === 'whole' && isFractional(value)) fail();
    if (storage === 'anything') this.things[at] = stored;
    else (storage === 'fraction' ? this.fractions : this.words)[at] = stored as number;
  }
}
