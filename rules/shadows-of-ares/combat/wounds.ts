/** Where a wound is (l. 35). The rules treat chest, gut and head alike. */
export const PLACES = ['senses', 'limb', 'vital'] as const;
export const [SENSES, LIMB, VITAL] = PLACES.keys();
/** A mental wound differs from a physical one only there, where it drives insane rather than kills. */
export const VITAL_MENTAL = 3;

export const SEVERITIES = ['none', 'regular', 'critical'] as const;
export const [UNHURT, REGULAR, CRITICAL] = SEVERITIES.keys();

// A sort of wound is its stage plus its place. The stages are in the order in which a medic sees to them.
/** Has just turned critical, and may yet become permanent. */
export const TURNING = 0;
/** Dealt as critical, minutes ago. */
export const FRESH = 4;
/** Regular, and worsening. */
export const OPEN = 8;
/** Regular, and no longer worsening. */
export const STABLE = 12;
/** Turned critical, and stays so until it is healed. */
export const FESTERED = 16;
export const PERMANENT = 20;
const SORTS = 24;

export const placeOf = (sort: number): number => sort & 3;
export const stageOf = (sort: number): number => sort & ~3;
export const isRegular = (sort: number): boolean => sort >= OPEN && sort < FESTERED;

export interface WoundRules {
  readonly regular_penalty: number;
  readonly critical_penalty: number;
  readonly wound_penalty: 'worst' | 'stack' | 'limb';
  readonly progressed_permanent: boolean;
}

/** One person's wounds, counted by sort. */
export class Wounds {
  readonly counts: number[] = new Array(SORTS).fill(0);
  /** Those that are not permanent. */
  unhealed = 0;
  permanent = 0;
  /** Those that hinder a roll. */
  private regular = 0;
  private critical = 0;
  private readonly stack: boolean;
  private readonly onlyLimbsHinder: boolean;

  constructor(private readonly rules: WoundRules) {
    this.stack = rules.wound_penalty === 'stack';
    this.onlyLimbsHinder = rules.wound_penalty === 'limb';
  }

  get penalty(): number {
    const { regular, critical, rules } = this;
    if (this.stack) return regular * rules.regular_penalty + critical * rules.critical_penalty;
    return critical > 0 ? rules.critical_penalty : regular > 0 ? rules.regular_penalty : 0;
  }

  clear(): void {
    if (this.unhealed + this.permanent > 0) for (let sort = 0; sort < SORTS; sort++) this.counts[sort] = 0;
    this.unhealed = this.permanent = this.regular = this.critical = 0;
  }

  copy(other: Wounds): void {
    this.clear();
    if (other.unhealed + other.permanent === 0) return;
    for (let sort = 0; sort < SORTS; sort++) if (other.counts[sort] > 0) this.add(sort, other.counts[sort]);
  }

  /** A place is noted only while it can matter, so that the solver sees alike wounds as one. */
  take(stage: number, place: number): void {
    const canKill = stage === OPEN ? this.rules.progressed_permanent : stage !== STABLE && stage !== FESTERED;
    const matters = place === LIMB ? this.onlyLimbsHinder : canKill;
    this.add(stage + (matters ? place : SENSES), 1);
  }

  remove(sort: number): void {
    this.add(sort, -1);
  }

  advance(sort: number, stage: number): void {
    this.remove(sort);
    this.take(stage, placeOf(sort));
  }

  /** The most urgent sort that it has from `from` up to `end`, or -1. */
  first(from: number, end: number): number {
    if (this.unhealed > 0) for (let sort = from; sort < end; sort++) if (this.counts[sort] > 0) return sort;
    return -1;
  }

  get kill(): boolean {
    return this.counts[PERMANENT + VITAL] > 0;
  }

  get madden(): boolean {
    return this.counts[PERMANENT + VITAL_MENTAL] > 0;
  }

  private add(sort: number, count: number): void {
    this.counts[sort] += count;
    if (sort < PERMANENT) this.unhealed += count;
    else this.permanent += count;
    if (this.onlyLimbsHinder && placeOf(sort) !== LIMB) return;
    if (isRegular(sort)) this.regular += count;
    else this.critical += count;
  }
}
