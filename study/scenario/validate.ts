import * as z from 'zod';
import type { Path, Written } from '../../rules/shared/game.ts';
import { bare } from '../../rules/shared/keys.ts';
import { labelOf } from './tidy.ts';

/** Takes a mistake at a path, and where in that value's text it lies. */
export type Report = (path: Path, message: string, offset?: number) => void;

/** By schema, valid data as JSON and what it was filled in to. The cells of a sweep are mostly alike. */
const passed = new WeakMap<z.ZodType, Map<string | undefined, unknown>>();
const MOST_REMEMBERED = 256;

/**
 * Checks tidied data and fills in its defaults. Gives undefined if anything was reported. The same data may give the
 * very same object again, so never change it.
 */
export function validate<Data>(schema: z.ZodType, data: unknown, report: Report, within: Path = []): Data | undefined {
  const remembered = passed.get(schema) ?? new Map();
  const json = JSON.stringify(data);
  if (remembered.has(json)) return remembered.get(json);

  const result = schema.safeParse(data, { jitless: true });
  for (const issue of result.error?.issues ?? []) {
    const path = [...within, ...issue.path] as Path;
    const message = explain(issue, labelOf(path), valueAt(data, issue.path as Path));
    report(path, message, issue.code === 'custom' ? issue.params?.offset : 0);
  }
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  if (result.success) passed.set(schema, remembered.set(json, result.data));
  return result.data as Data | undefined;
}

/** The same for a scenario, a key and a side at a time, so that only the parts not seen before are checked. */
export function validateParts<Data>({ shape }: z.ZodObject, scenario: Written, report: Report): Data | undefined {
  let isValid = true;
  const noting: Report = (...mistake) => {
    isValid = false;
    report(...mistake);
  };
  const part = (schema: z.ZodType, data: unknown, path: Path): unknown => {
    const record = data && bare(schema);
    if (!(record instanceof z.ZodRecord)) return validate(schema, data, noting, path);
    const each = record.valueType as z.ZodType;
    return Object.fromEntries(Object.entries(data as Written).map(([id, it]) => [id, part(each, it, [...path, id])]));
  };
  const parts = Object.keys(shape).map((key) => [key, part(shape[key], scenario[key], [key])]);
  return isValid ? Object.fromEntries(parts.filter(([, value]) => value !== undefined)) : undefined;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], data);
}

function explain(issue: z.core.$ZodIssue, key: string, value: unknown): string {
  if (issue.code === 'custom') return issue.message;
  if (value === undefined) {
    return issue.code === 'invalid_value'
      ? `${key} is missing; choose from ${issue.values.join(', ')}`
      : `${key} is missing`;
  }
  if (issue.code === 'invalid_type' && issue.expected === 'int') return `${key} must be a whole number, not ${value}`;
  if (issue.code === 'invalid_union')
    return explain(issue.errors.flat().at(-1) ?? { ...issue, code: 'custom' }, key, value);
  if (issue.code !== 'too_big' && issue.code !== 'too_small') return `${key}: ${issue.message}`;
  const bound = issue.code === 'too_big' ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
  if (Array.isArray(value)) return `${key} must list ${bound}, not ${value.length}`;
  const isPercentage = issue.code === 'too_big' && issue.maximum === 1 && key === 'chance';
  if (isPercentage) return `${key} must be ${bound}, not ${value}; a percentage needs its sign, as in 30%`;
  return typeof value === 'string' ? `${key} must have ${bound} characters` : `${key} must be ${bound}, not ${value}`;
}
