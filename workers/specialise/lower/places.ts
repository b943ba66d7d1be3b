import type { Site } from '../heap.ts';
import { type Facts, type Place, unknown } from './facts.ts';
import { isWord } from './groups.ts';
import { after, type Lowered, literal, operation, whole } from './lowered.ts';
import type { Column, Formula, Memory } from './memory.ts';

/** A site with its owner and, for an element, its index. */
export interface Access {
  readonly site: Site;
  readonly owner: Lowered;
  readonly index?: Lowered;
}

/**
 * One function's reads and stores of the memory. V8 would read a typed array anew each time, so each place has a
 * variable that keeps its value at hand. `«copy»` marks where that is set, if it turns out to be read.
 */
export class Places {
  private readonly copies = new Map<string, string>();
  private readonly used = new Set<string>();

  constructor(
    private readonly memory: Memory,
    /** Gives the name that the code has for an array. */
    private readonly nameOf: (array: unknown) => string,
  ) {}

  /** Those that are read. */
  get variables(): string[] {
    return [...this.used];
  }

  finish(code: string): string {
    return code.replace(/«(\w+)»/g, (_, copy) => (this.used.has(copy) ? `${copy} = ` : ''));
  }

  load(access: Access, facts: Facts): Lowered {
    const { site, owner, index } = access;
    const column = this.memory.columnAt(site);
    const formula = this.memory.formulaAt(site);
    if (formula) return decoded(column, worked(formula, access));

    const { place, copy } = this.locate(column, access);
    const held = facts.at(place);
    const parts = index ? [owner, index] : [owner];
    if (held?.isKnown) return after(parts, literal(held.known));
    if (held) {
      this.used.add(copy);
      return after(parts, { code: copy, value: held, isPure: true });
    }
    const { code, value } = decoded(column, {
      code: this.cellOf(column, access),
      value: unknown(isWord(column)),
      isPure: false,
    });
    facts.load(place, value);
    return { code: `(«${copy}»${code})`, value, isPure: false };
  }

  store(access: Access, stored: Lowered, facts: Facts): Lowered {
    const column = this.memory.columnAt(access.site);
    const { place, copy } = this.locate(column, access);
    const isWhole = column.storage === 'whole';
    const value = isWhole ? { ...stored.value, isWhole } : stored.value;
    facts.store(place, value);
    const [cell, code] = [this.cellOf(column, access), `«${copy}»${isWhole ? whole(stored) : stored.code}`];
    if (!isWord(column) || value.isWhole) return { code: `(${cell} = ${code})`, value, isPure: false };
    // V8 is slow to turn a boolean into a number unless it is asked to, and a constant one even then.
    const word = value.isKnown ? Number(value.known ?? 0) : 'w | 0';
    return { code: `(${cell} = (w = ${code}, ${word}), w)`, value, isPure: false };
  }

  private cellOf(column: Column, access: Access): string {
    const { memory, nameOf } = this;
    const { owner, index } = access;
    if (isWord(column) && !index && !owner.value.isKnown) return `${nameOf(memory.view(column))}[${owner.code}]`;
    const bank = isWord(column) ? memory.words : column.storage === 'fraction' ? memory.fractions : memory.things;
    return `${nameOf(bank)}[${worked(column.address, access).code}]`;
  }

  private locate(column: Column, { owner, index }: Access): { place: Place; copy: string } {
    const { constant, perOwner } = column.address;
    const first = constant + perOwner * (this.memory.numberOf(column.owners[0]) as number);
    const name = `${first} ${owner.value.name} ${index?.value.name}`;
    const copy = this.copies.get(name) ?? `c${this.copies.size}`;
    this.copies.set(name, copy);
    return { place: { group: column, owner: owner.value, index: index?.value, name }, copy };
  }
}

function worked({ constant, perOwner, perIndex }: Formula, { owner, index }: Access): Lowered {
  const add = (total: Lowered, factor: number, part?: Lowered): Lowered => {
    if (!part) return total;
    const size = Math.abs(factor);
    const product = size === 1 ? part : size === 0 ? after([part], literal(0)) : operation('imul', part, literal(size));
    return operation(factor < 0 ? '-' : '+', total, product);
  };
  return operation('|', add(add(literal(constant), perOwner, owner), perIndex, index), literal(0));
}

function decoded({ storage, values }: Column, word: Lowered): Lowered {
  if (storage === 'flag') return operation('===', word, literal(1));
  const mayLack = storage === 'object' && values.has(undefined);
  return mayLack ? { ...word, code: `(${word.code} || undefined)`, value: unknown() } : word;
}
