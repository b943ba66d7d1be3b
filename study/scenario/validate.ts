import type * as z from 'zod';
import type { Path } from '../../rules/shared/game.ts';
import { labelOf } from './tidy.ts';

/** Takes a mistake at a path, and where in that value's text it lies. */
export type Report = (path: Path, message: string, offset?: number) => void;

/** Checks tidied data and fills in its defaults. Gives undefined if anything was reported. */
export function validate<Data>(schema: z.ZodType, data: unknown, report: Report): Data | undefined {
  const result = schema.safeParse(data, { jitless: true });
  for (const issue of result.error?.issues ?? []) {
    const path = issue.path as Path;
    report(
      path,
      explain(issue, labelOf(path), valueAt(data, path)),
      issue.code === 'custom' ? issue.params?.offset : 0,
    );
  }
  return result.data as Data | undefined;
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
  return typeof value === 'string' ? `${key} must have ${bound} characters` : `${key} must be ${bound}, not ${value}`;
}
