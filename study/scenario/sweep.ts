import * as z from 'zod';
import type { Game } from '../../rules/shared/game.ts';
import { bare, infoOf } from '../../rules/shared/keys.ts';
import { LIMITS } from '../../sim/limits.ts';
import { findName } from '../../sim/names.ts';
import { refuse } from './problems.ts';
import type { Known } from './tidy.ts';
import { itemsOf, type Tree, textOf } from './tree.ts';

const RANGE = /^([+-]?\d+)\s*(?:\.{2,3}|…)\s*([+-]?\d+)(?:\s+(?:step|by)\s+(\d+))?$/i;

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

function range(text: string, { place }: Tree): number[] | undefined {
  const match = RANGE.exec(text);
  if (!match) return undefined;
  const [from, to, step] = [Number(match[1]), Number(match[2]), Number(match[3] ?? 1)];
  if (step === 0) refuse(place, "a range's step must be at least 1");
  const length = Math.floor(Math.abs(to - from) / step) + 1;
  if (!(length <= LIMITS.sweepCells))
    refuse(place, `a sweep may have at most ${LIMITS.sweepCells} cells, not ${length}`);
  return Array.from({ length }, (_, i) => from + Math.sign(to - from) * step * i);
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
