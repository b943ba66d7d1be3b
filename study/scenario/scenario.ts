import type { Written } from '../../rules/shared/game.ts';
import { LIMITS } from '../../sim/limits.ts';
import { findName } from '../../sim/names.ts';
import type { Case, Draft } from './draft.ts';
import type { Setting } from './paths.ts';
import { type Place, Problems, refuse } from './problems.ts';
import { RUN_KEYS } from './schema.ts';
import { dataOf, entriesOf, type Tree } from './tree.ts';

export const BASE = 'base';

/** One cell of a sweep, or a whole scenario without one: the base and its variants, played on the same dice. */
export interface Question {
  /** By swept path. */
  readonly values: Readonly<Record<string, string | number>>;
  readonly cases: readonly (Pick<Case, 'plan' | 'seat' | 'layout'> & { readonly variant: string })[];
  /** Added to the seed, where questions must be independent of each other. */
  readonly dice?: string;
}

interface Axis {
  readonly path: string;
  readonly place: Place;
  readonly values: ReturnType<Draft['sweep']>;
}

/** Cells with mistakes tend to share them, so a few are enough to show. */
const BAD_CELLS_SHOWN = 20;

/** A checked scenario with its variants and sweep. */
export class Scenario {
  /** The scenario as written, or its first cell where it leaves a needed key to the sweep. */
  readonly base: Case;
  readonly variants: ReadonlyMap<string, readonly Setting[]>;
  readonly axes: readonly Axis[];
  readonly cells: number;
  /** Of the base and the variants, in the first cell. */
  readonly warnings: readonly string[];

  /** Throws `BadInput`, with the mistakes of every variant and cell. */
  constructor(
    readonly name: string,
    readonly draft: Draft,
    variants?: Tree,
    sweep?: Tree,
    mostCells: number = LIMITS.sweepCells,
  ) {
    const problems = new Problems();
    this.variants = problems.gather(() => this.readVariants(variants, problems)) ?? new Map();
    this.axes = this.readSettings(sweep, problems).flatMap(
      (setting) => problems.gather(() => ({ ...setting, values: draft.sweep(setting) })) ?? [],
    );
    this.cells = this.axes.reduce((cells, { values }) => cells * values.length, 1);
    if (this.cells > mostCells) {
      refuse(sweep?.keyPlace, `a sweep may have at most ${mostCells} cells, not ${this.cells}`);
    }
    const first = problems.gather(() => this.question(0));
    for (let cell = 1, bad = 0; cell < this.cells && bad < BAD_CELLS_SHOWN; cell++) {
      const isValid = problems.gather(() => this.eachCase(cell, [], (draft) => draft.check()));
      if (!isValid) bad++;
    }
    problems.throwIfAny();
    const unswept = this.axes.length > 0 ? new Problems().gather(() => draft.resolve()) : undefined;
    const { cases } = first as NonNullable<typeof first>;
    this.base = unswept ?? cases[0];
    this.warnings = cases.flatMap(({ variant, warnings }, i) =>
      i === 0 ? warnings : warnings.filter((it) => !cases[0].warnings.includes(it)).map((it) => `${variant}: ${it}`),
    );
  }

  get system(): string {
    return this.draft.context.address.system;
  }

  get kind(): string {
    return this.draft.context.address.kind;
  }

  /** The last path swept changes fastest. `changes` apply after the sweep's and before each variant's. */
  question(
    cell = 0,
    changes: readonly Setting[] = [],
  ): Omit<Question, 'cases'> & { cases: (Case & { variant: string })[] } {
    const values = Object.fromEntries(this.picks(cell).map(({ path, label }) => [path, label]));
    return { values, cases: this.eachCase(cell, changes, (draft, variant) => ({ ...draft.resolve(), variant })) };
  }

  /** A scenario that needs no other file and gives the same results: `base.written`, with variants and sweep. */
  standalone(): Written {
    const changes = (settings: readonly Setting[]) =>
      Object.fromEntries(settings.map((setting) => [setting.path, dataOf(this.draft.contentOf(setting))]));
    const variants = [...this.variants].map(([name, settings]) => [name, changes(settings)]);
    const sweep = this.axes.map(({ path, values }) => [path, values.map(({ value }) => dataOf(value))]);
    return {
      name: this.name,
      ...this.base.written,
      ...(variants.length > 0 && { variants: Object.fromEntries(variants) }),
      ...(sweep.length > 0 && { sweep: Object.fromEntries(sweep) }),
    };
  }

  private picks(cell: number): (Setting & { label: string | number })[] {
    let rest = cell;
    const picks = this.axes.toReversed().map(({ path, place, values }) => {
      const pick = values[rest % values.length];
      rest = Math.floor(rest / values.length);
      return { path, place, ...pick };
    });
    return picks.reverse();
  }

  private eachCase<Result>(
    cell: number,
    changes: readonly Setting[],
    work: (draft: Draft, variant: string) => Result,
  ): Result[] {
    const draft = this.draft.with([...this.picks(cell), ...changes]);
    const problems = new Problems();
    const results = [[BASE, []] as const, ...this.variants].map(([variant, settings]) =>
      problems.gather(() => work(draft.with(settings), variant)),
    );
    problems.throwIfAny();
    return results as Result[];
  }

  private readVariants(tree: Tree | undefined, problems: Problems): Map<string, Setting[]> {
    const variants = [...keysOf(tree, 'variants takes a name for each, then its changes')];
    if (variants.length > LIMITS.variants) refuse(tree?.keyPlace, `there may be at most ${LIMITS.variants} variants`);
    for (const [name, { keyPlace }] of variants) {
      if (findName(name, [BASE]))
        problems.add(keyPlace, '"base" is the scenario as written; call this variant something else');
      if (/^\d+$/.test(name)) problems.add(keyPlace, `"${name}" cannot be a name; add a word to it`);
    }
    return new Map(variants.map(([name, changes]) => [name.trim(), this.readSettings(changes, problems)]));
  }

  private readSettings(tree: Tree | undefined, problems: Problems): Setting[] {
    const written = problems.gather(() => keysOf(tree, 'expected paths and values, as in rules.some_rule: 4')) ?? [];
    const reached = new Set<string>();
    return [...written].flatMap(([path, value]) => {
      const setting = { path: path.trim(), value, place: value.keyPlace ?? value.place };
      const keys = problems.gather(() => this.draft.follow(setting))?.map(({ key }) => key);
      if (!keys) return [];
      if (keys[0] in RUN_KEYS) problems.add(setting.place, `${keys[0]} holds for the whole run, so it cannot vary`);
      const whole = (path.includes('*') ? keys.with(1, '*') : keys).join('.');
      if (reached.has(whole)) problems.add(setting.place, `${whole} is set twice here`);
      reached.add(whole);
      return [setting];
    });
  }
}

function keysOf(tree: Tree | undefined, expected: string): ReadonlyMap<string, Tree> {
  return tree?.value ? (entriesOf(tree) ?? refuse(tree.place, expected)) : new Map();
}
