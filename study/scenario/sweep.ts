import * as z from 'zod';
import type { Game } from '../../rules/shared/game.ts';
import { bare, infoOf } from '../../rules/shared/keys.ts';
import { LIMITS } from '../../sim/limits.ts';
import { findName } from '../../sim/names.ts';
import { refuse } from './problems.ts';
import type { Known } from './tidy.ts';
import { itemsOf, type Tree, textOf } from './tree.ts';

const NUMBER = /(\d+(?:\.\d+)?)\s*%?/.source;
const RANGE = new RegExp(
  `^([+-]?)${NUMBER}\\s*(?:\\.{2,3}|…)\\s*([+-]?)${NUMBER}(?:\\s+(?:step|by)\\s+${NUMBER})?$`,
  'i',
);

/** The values that a sweep gives one key: a list, a range (`6..12`, `0..100 step 10`), or a group such as `all`. */
export function valuesToSweep(written: Tree, wrapped: z.ZodType, game: Game, known: Known): readonly Tree[] {
  const items = itemsOf(written);
  if (items?.length === 0) refuse(written.place, 'this list of values to sweep is empty');
  if (items) return items;
  const text = textOf(written)
    ?.replace(/[\p{Pd}−]/gu, '-')
    .trim();
  if (!text) return refuse(written.place, 'a sweep takes a list, a range such as 6..12, or all');
  const values = range(text, written) ?? group(text, bare(wrapped), game, known) ?? text.split(/,\s+|,(?!\d{3}\b)/);
  return values.map((value) => ({ ...written, value: String(value) }));
}

function range(text: string, { place }: Tree): string[] | undefined {
  const match = RANGE.exec(text);
  if (!match) return undefined;
  const [, fromSign, first, toSign, last, by] = match;
  // Counted in the smallest decimal place, so that no step is lost to rounding.
  const scale = 10 ** Math.max(...[first, last, by].map((number) => number?.split('.')[1]?.length ?? 0));
  const [from, to] = [fromSign + first, toSign + last].map((number) => Math.round(Number(number) * scale));
  const step = by === undefined ? 1 : Math.round(Number(by) * scale);
  if (step === 0) refuse(place, "a range's step must be more than 0");
  const length = Math.floor(Math.abs(to - from) / step) + 1;
  if (!(length <= LIMITS.sweepCells))
    refuse(place, `a sweep may have at most ${LIMITS.sweepCells} cells, not ${length}`);
  const unit = text.includes('%') ? '%' : '';
  return Array.from({ length }, (_, i) => `${(from + Math.sign(to - from) * step * i) / scale}${unit}`);
}

function group(text: string, schema: z.ZodType, game: Game, known: Known): readonly unknown[] | undefined {
  const catalogue = game.catalogues.find(({ key }) => key === infoOf(schema).catalogue);
  const groups = new Map<string, readonly unknown[]>(Object.entries(catalogue?.groups ?? {}));
  if (catalogue) {
    const own = known.catalogues.get(catalogue.key)?.ids.filter((id) => !(id in catalogue.entries)) ?? [];
    groups.set('all', [...(groups.get('all') ?? Object.keys(catalogue.entries)), ...own]);
    if (own.length > 0) groups.set('own', own);
  }
  if (schema instanceof z.ZodEnum) groups.set('all', schema.options);
  if (schema instanceof z.ZodBoolean) groups.set('all', [false, true]);
  return groups.get(findName(text, groups.keys()) ?? '');
}
