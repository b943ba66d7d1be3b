import * as z from 'zod';
import type { Catalogue } from '../../rules/shared/catalogue.ts';
import type { Desk, Game, Kind, Path, Written } from '../../rules/shared/game.ts';
import type { Output, Shape } from '../../rules/shared/keys.ts';
import type { WrittenEffect } from '../../sim/index.ts';
import { type Report, validate, valueAt } from './validate.ts';

export interface Played {
  readonly tactics?: Written;
  readonly effects: readonly WrittenEffect[];
}

/** A valid scenario of one kind, with its defaults. */
export interface Filled extends Played, Written {
  readonly rules: Written;
  readonly setup: Written;
  readonly sides?: Readonly<Record<string, Written & Played>>;
}

/** Sentences, each said once with all the scenes of which it holds. */
export class Sentences {
  private readonly scenes = new Map<string, string[]>();

  add(sentence: string, scene?: string): void {
    this.scenes.set(sentence, [...new Set([...(this.scenes.get(sentence) ?? []), ...(scene ? [scene] : [])])]);
  }

  list(): string[] {
    return [...this.scenes].map(([sentence, scenes]) =>
      scenes.length > 0 ? `${scenes.join(', ')}: ${sentence}` : sentence,
    );
  }
}

export type Remarks = Readonly<Record<'assumptions' | 'warnings', Sentences>>;

const entrySchemas = new WeakMap<object, z.ZodType>();

/** A scenario's catalogues: the book's entries with the user's own laid over them. */
export class Entries {
  private valid = true;

  constructor(
    private readonly scenario: Written,
    private readonly report: Report,
  ) {}

  /** Reports the mistakes in every entry that the user wrote, used or not. */
  areValid(game: Game): boolean {
    for (const catalogue of game.catalogues) for (const id of Object.keys(this.own(catalogue))) this.get(catalogue, id);
    return this.valid;
  }

  get<Keys extends Shape>(catalogue: Catalogue<Keys>, id: string): Output<Keys> & { id: string } {
    const schema = entrySchemas.get(catalogue) ?? z.strictObject(catalogue.keys);
    entrySchemas.set(catalogue, schema);
    const report: Report = (path, message) => this.report([catalogue.key, id, ...path], `${id}: ${message}`);
    const entry = validate<Output<Keys>>(schema, this.stats(catalogue, id, []), report);
    this.valid &&= entry !== undefined;
    return { ...(entry as Output<Keys>), id };
  }

  private own({ key }: { key: string }): Record<string, Written & { from?: string }> {
    return (this.scenario[key] ?? {}) as Record<string, Written>;
  }

  private stats<Keys extends Shape>(catalogue: Catalogue<Keys>, id: string, children: string[]): object {
    const { from = id, ...own } = this.own(catalogue)[id] ?? {};
    if (from === id) return { ...catalogue.entries[id], ...own };
    if (!children.includes(from)) return { ...this.stats(catalogue, from, [...children, id]), ...own };
    this.report([catalogue.key, id, 'from'], `${id} and ${from} each start from the other`);
    return own;
  }
}

export function deskFor(written: unknown, entries: Entries, report: Report, remarks: Remarks, scene?: string): Desk {
  return {
    entry: (catalogue, id) => entries.get(catalogue, id),
    wrote: (path: Path) => valueAt(written, path) !== undefined,
    problem: report,
    assume: (sentence) => remarks.assumptions.add(sentence, scene),
    warn: (sentence) => remarks.warnings.add(sentence, scene),
  };
}

/** Has the kind resolve a scenario, with the tactics and effects at the top of the file handed down to the sides. */
export function planOf(kind: Kind, { rules, setup, sides, ...top }: Filled, desk: Desk): unknown {
  const handDown = (own: Written & Partial<Played>): Written => ({
    ...own,
    tactics: { style: 'balanced', ...top.tactics, ...own.tactics },
    effects: [...top.effects, ...(own.effects ?? [])],
  });
  const ownRules = Object.fromEntries(Object.keys(kind.rules).map((key) => [key, rules[key]]));
  if (!sides) return kind.resolve({ rules: ownRules, setup: handDown(setup) } as never, desk);

  const named = Object.entries(sides).map(([name, side]) => ({ ...handDown(side), name }));
  if (named.length === 2) return kind.resolve({ rules: ownRules, setup, sides: named } as never, desk);
  return desk.problem(['sides'], `a fight has two sides, not ${named.length}`);
}
