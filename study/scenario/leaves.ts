import * as z from 'zod';
import type { Path } from '../../rules/shared/game.ts';
import { bare } from '../../rules/shared/keys.ts';
import { sceneSchemas } from './schema.ts';

/** A key that takes a single value, or a list of them. */
export interface Leaf {
  readonly path: Path;
  readonly schema: z.ZodType;
  /** Undefined where the scenario leaves it to a catalogue entry or a style. */
  readonly value: unknown;
}

/** Every such key that a path could set in this scenario, written or not. Lists of members count as they stand. */
export function leavesOf(wrapped: z.ZodType, value: unknown, path: Path = []): Leaf[] {
  const schema = bare(wrapped);
  const data = (value ?? {}) as Record<string, unknown>;
  const inside = (keys: readonly (string | number)[], schemaAt: (key: string | number) => unknown): Leaf[] =>
    keys.flatMap((key) => leavesOf(schemaAt(key) as z.ZodType, data[key], [...path, key]));
  if (schema instanceof z.ZodDiscriminatedUnion) {
    return leavesOf(sceneSchemas(schema).get(String(data.kind)) as z.ZodType, value, path);
  }
  if (schema instanceof z.ZodObject) return inside(Object.keys(schema.shape), (key) => schema.shape[key]);
  if (schema instanceof z.ZodRecord) return inside(Object.keys(data), () => schema.valueType);
  if (schema instanceof z.ZodArray && holdsKeys(schema.element as z.ZodType)) {
    return inside([...((value ?? []) as unknown[]).keys()], () => schema.element);
  }
  return [{ path, schema, value }];
}

function holdsKeys(schema: z.ZodType): boolean {
  return schema instanceof z.ZodObject || schema instanceof z.ZodDiscriminatedUnion;
}
