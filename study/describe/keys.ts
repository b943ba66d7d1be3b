import * as z from 'zod';
import { bare, infoOf, type Note, type Shape } from '../../rules/shared/keys.ts';
import { LIMITS } from '../../sim/limits.ts';

/** One key, as reference tables show it. */
export interface KeyRow extends Note {
  /** Dotted within groups; `members[].hp` is a key of each entry of a list. */
  readonly key: string;
  readonly takes: string;
  /** Empty where the key has none; `required` where it must be written. */
  readonly default: string;
  readonly about: string;
}

export function keyRows(shape: Shape, prefix = ''): KeyRow[] {
  return Object.entries(shape).flatMap(([name, wrapped]) => {
    const { description = '', page, why, primary } = infoOf(wrapped);
    const schema = bare(wrapped);
    const row = {
      key: prefix + name,
      takes: takes(schema),
      default: defaultOf(wrapped),
      about: description,
      page,
      why,
      primary,
    };
    const inner = schema instanceof z.ZodArray ? schema.element : schema;
    if (!(inner instanceof z.ZodObject) || name === 'effects') return [row];
    return [row, ...keyRows(inner.shape, `${row.key}${inner === schema ? '' : '[]'}.`)];
  });
}

function defaultOf(schema: z.ZodType): string {
  if (schema instanceof z.ZodDefault) return shown(schema.def.defaultValue);
  return schema === bare(schema) ? 'required' : '';
}

/** A value as it would be written on one line. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? `[${value.map(shown).join(', ')}]` : '';
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  const written = Object.entries(value).filter(([, each]) => shown(each) !== '');
  return written.length > 0 ? `{ ${written.map(([key, each]) => `${key}: ${shown(each)}`).join(', ')} }` : '';
}

function takes(schema: z.ZodType): string {
  if (schema instanceof z.ZodBoolean) return 'true, false';
  if (schema instanceof z.ZodEnum) return schema.options.join(', ');
  if (schema instanceof z.ZodUnion) return schema.options.map((option) => takes(option as z.ZodType)).join(', or ');
  if (schema instanceof z.ZodObject) return 'keys';
  if (schema instanceof z.ZodArray) {
    return schema.element instanceof z.ZodObject ? 'a list' : `a list: ${takes(schema.element as z.ZodType)}`;
  }
  if (schema instanceof z.ZodNumber) {
    const [least, most] = [schema.minValue ?? 0, schema.maxValue ?? LIMITS.stat];
    if (most < LIMITS.stat) return `${least} to ${most}`;
    return least <= -LIMITS.stat ? 'a number' : `${least} or more`;
  }
  const { roll, catalogue, sideOr } = infoOf(schema);
  if (roll) return 'a roll';
  if (catalogue) return `an id in ${catalogue}`;
  return sideOr ? ['a side', ...sideOr].join(', ') : 'text';
}
