type Owner = Record<string, number | boolean>;

/** So few reads would not repay V8 for compiling a reader. */
const READS_BY_KEY = 500;

interface Field {
  readonly owner: Owner;
  readonly key: string;
  readonly isFlag: boolean;
}

/** The number and boolean fields of some objects, read and written as one list of integers. */
export class Fields {
  /** As last read or written. */
  readonly values: number[] = [];
  private readonly fields: Field[] = [];
  private reads = 0;
  private reader: (() => void) | undefined;

  constructor(objects: readonly object[]) {
    for (const owner of new Set(objects as Owner[])) {
      for (const [key, value] of Object.entries(owner)) {
        if (typeof value === 'number' || typeof value === 'boolean') {
          this.fields.push({ owner, key, isFlag: typeof value === 'boolean' });
        }
      }
    }
    this.fill();
  }

  /** Fills `values`, and gives their hash. */
  read(): number {
    const { values } = this;
    this.fill();
    let hash = 0;
    for (let i = 0; i < values.length; i++) hash = (Math.imul(hash ^ (hash >>> 15) ^ values[i], 0x2c1b3c6d) + 1) | 0;
    return hash;
  }

  /** Sets the fields to `wanted`, or to 0. Nothing else may have changed them since `read`. */
  write(wanted?: readonly number[]): void {
    const { values } = this;
    for (let i = 0; i < values.length; i++) {
      const value = wanted ? wanted[i] : 0;
      if (value === values[i]) continue;
      const { owner, key, isFlag } = this.fields[i];
      values[i] = value;
      owner[key] = isFlag ? value !== 0 : value;
    }
  }

  private fill(): void {
    const { fields, values } = this;
    if (++this.reads === READS_BY_KEY) this.reader = readerOf(fields, values);
    if (this.reader) this.reader();
    else for (let i = 0; i < fields.length; i++) values[i] = +fields[i].owner[fields[i].key];
  }

  equal(others: readonly number[]): boolean {
    const { values } = this;
    for (let i = 0; i < values.length; i++) if (values[i] !== others[i]) return false;
    return true;
  }
}

/**
 * Reading by key meets too many shapes of object to be fast, so the reads are written out as a function. Its code
 * holds only positions and the quoted names of a model's own fields: nothing from a scenario.
 */
function readerOf(fields: readonly Field[], values: number[]): () => void {
  const owners = [...new Set(fields.map(({ owner }) => owner))];
  const lines = fields.map(
    ({ owner, key, isFlag }, i) =>
      `values[${i}] = o${owners.indexOf(owner)}[${JSON.stringify(key)}]${isFlag ? ' ? 1 : 0' : ''};`,
  );
  const code = `const [${owners.map((_, i) => `o${i}`)}] = owners; return () => { ${lines.join('')} };`;
  return new Function('owners', 'values', code)(owners, values);
}
