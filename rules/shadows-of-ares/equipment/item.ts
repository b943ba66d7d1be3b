import type { WrittenEffect } from '../../../sim/index.ts';
import type { Desk, Path } from '../../shared/game.ts';
import { choice, entry, type Output, whole } from '../../shared/keys.ts';
import { components, EQUIPMENT } from '../catalogues.ts';
import { levelOfBuild, misfits, missingTypes } from './components.ts';

export const ITEM_RULES = {
  base_failure_rate: whole('The failure rate of a standard build, or of a wild Construction', {
    page: 'l. 29',
  }).default(1),
  misfit_failure_rate: whole('What each component outside the standard build adds to it', { page: 'l. 29' }).default(1),
  missing_parts: choice('Whether each standard type that is absent adds to it too', ['free', 'count'], {
    page: 'l. 29',
    why: 'The formula counts only what is in the item',
  }).default('free'),
};

export const ITEM_KEYS = {
  equipment: entry('What the item is', 'equipment', { page: 'l. 41', primary: true }).optional(),
  components: components('What it is made of; the standard build unless given').optional(),
  level: whole("Its level, in place of its lowest component's", { min: -20, max: 20, page: 'l. 41' }).optional(),
  failure_rate: whole('Its failure rate, in place of what its components give', { page: 'l. 29' }).optional(),
};

export type ItemRules = Output<typeof ITEM_RULES>;
export type WrittenItem = Output<typeof ITEM_KEYS>;

export interface Item {
  readonly level: number;
  readonly failureRate: number;
  readonly components: readonly string[];
  readonly effects: readonly WrittenEffect[];
}

export function isItem({ equipment, components, level, failure_rate }: WrittenItem): boolean {
  return (equipment ?? components ?? level ?? failure_rate) !== undefined;
}

export function itemOf(written: WrittenItem, rules: ItemRules, path: Path, desk: Desk): Item {
  const standard = written.equipment === undefined ? undefined : desk.entry(EQUIPMENT, written.equipment);
  if (written.components && !standard) {
    desk.problem([...path, 'components'], 'components need `equipment`, to compare them with its standard build');
  }
  const slots = standard?.components ?? [];
  const parts = written.components ?? slots;
  const faults = misfits(parts, slots) + (rules.missing_parts === 'count' ? missingTypes(parts, slots) : 0);
  return {
    level: written.level ?? (parts.length > 0 ? levelOfBuild(parts) : 1),
    failureRate: written.failure_rate ?? rules.base_failure_rate + faults * rules.misfit_failure_rate,
    components: parts,
    effects: standard?.effects ?? [],
  };
}
