import { Document } from 'yaml';

/** As a scenario is read: every single value is text, so none needs quotes to keep its type. */
export const YAML_OPTIONS = { schema: 'failsafe', merge: true } as const;

export function asText(data: unknown): unknown {
  return JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === 'object' ? (value ?? undefined) : `${value}`,
  );
}

export function yamlOf(data: unknown): string {
  return new Document(asText(data), YAML_OPTIONS).toString();
}
