/** Something that a trial measures. */
export interface Measure {
  /** snake_case; a dot makes a family, such as `ending.wrecked`. */
  readonly name: string;
  /** A short phrase for tables and charts, in the players' words. */
  readonly label: string;
  /** What a count counts, in the plural. A chance has none. */
  readonly unit?: string;
  /** For a fractional metric, which is written as a whole number of these parts. */
  readonly divisor?: number;
}

/** A measure of the whole trial, of a side or of a member, under its full name. */
export interface Metric {
  readonly name: string;
  readonly scene?: string;
  readonly side?: string;
  readonly member?: string;
  readonly measure: string;
  readonly label: string;
  readonly unit: string;
  readonly isChance: boolean;
  readonly divisor: number;
}

/** Where a model writes its results. One method both names its metrics and, a million times over, gives them. */
export interface Sheet {
  /** Whom the entries that follow are about; with no arguments, the whole trial. */
  about(side?: string, member?: string): void;
  chance(measure: Measure, happened: boolean): void;
  count(measure: Measure, value: number): void;
  /** For adventures: the scene that all further entries belong to. */
  scene(name: string): void;
  /** For adventures: gives other metrics again, with these values or else 0, in a family of their own if named. */
  copy(metrics: readonly Metric[], values?: Float64Array, family?: string): void;
}

/** The metrics that `write` gives, in its order. */
export function listMetrics(write: (out: Sheet) => void): Metric[] {
  const listing = new Listing();
  write(listing);
  return listing.metrics;
}

/** A class, since V8 inlines no call that has once been made to a closure in its place. */
class Listing implements Sheet {
  readonly metrics: Metric[] = [];
  private sceneName: string | undefined = undefined;
  private side: string | undefined = undefined;
  private member: string | undefined = undefined;

  about(side?: string, member?: string): void {
    this.side = side;
    this.member = member;
  }

  chance(measure: Measure): void {
    this.list(measure, true);
  }

  count(measure: Measure): void {
    this.list(measure, false);
  }

  scene(name: string): void {
    this.sceneName = name;
  }

  copy(others: readonly Metric[], _?: Float64Array, family?: string): void {
    for (const other of others) this.add(family ? { ...other, measure: `${family}.${other.measure}` } : other);
  }

  private list({ name, label, unit = 'probability', divisor = 1 }: Measure, isChance: boolean): void {
    this.add({ side: this.side, member: this.member, measure: name, label, unit, isChance, divisor });
  }

  private add({ side, member, measure, label, unit, isChance, divisor }: Omit<Metric, 'name'>): void {
    const scene = this.sceneName;
    const name = [scene, side, member, measure].filter((part) => part !== undefined).join('.');
    this.metrics.push({ name, scene, side, member, measure, label, unit, isChance, divisor });
  }
}

/** Writes bare values into an array, starting at `at`. */
export class Scorecard implements Sheet {
  at = 0;

  constructor(readonly values: Float64Array) {}

  about(): void {}
  scene(): void {}

  chance(_: Measure, happened: boolean): void {
    this.values[this.at++] = happened ? 1 : 0;
  }

  count(_: Measure | undefined, value: number): void {
    this.values[this.at++] = value;
  }

  copy(metrics: readonly Metric[], values?: Float64Array): void {
    for (let i = 0; i < metrics.length; i++) this.count(undefined, values ? values[i] : 0);
  }
}
