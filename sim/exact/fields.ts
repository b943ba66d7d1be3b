/** The number and boolean fields of some objects, read and written as one list of integers. */
export class Fields {
  private readonly owners: Record<string, number | boolean>[] = [];
  private readonly keys: string[] = [];
  private readonly isFlag: boolean[] = [];
  /** As last read or written. */
  readonly values: number[] = [];

  constructor(objects: readonly object[]) {
    for (const owner of new Set(objects)) {
      for (const [key, value] of Object.entries(owner)) {
        if (typeof value !== 'number' && typeof value !== 'boolean') continue;
        this.owners.push(owner as Record<string, number | boolean>);
        this.keys.push(key);
        this.isFlag.push(typeof value === 'boolean');
        this.values.push(+value);
      }
    }
  }

  /** Fills `values`, and gives their hash. */
  read(): number {
    const { owners, keys, values } = this;
    let hash = 0;
    for (let i = 0; i < keys.length; i++) {
      const value = owners[i][keys[i]];
      values[i] = typeof value === 'number' ? value : value ? 1 : 0;
      hash = Math.imul(hash ^ (hash >>> 15) ^ values[i], 0x2c1b3c6d) + 1;
    }
    return hash | 0;
  }

  /** Sets the fields to `wanted`, or to 0. Nothing else may have changed them since `read`. */
  write(wanted?: readonly number[]): void {
    const { owners, keys, values } = this;
    for (let i = 0; i < keys.length; i++) {
      const value = wanted ? wanted[i] : 0;
      if (value === values[i]) continue;
      values[i] = value;
      owners[i][keys[i]] = this.isFlag[i] ? value !== 0 : value;
    }
  }

  equal(others: readonly number[]): boolean {
    return this.values.every((value, i) => value === others[i]);
  }
}
