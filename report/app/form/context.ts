import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CatalogueDescription, KindDescription } from '../../../study/describe/index.ts';
import { findName } from '../../../study/wording/index.ts';
import type { OpenedGame } from '../../server/games.ts';
import type { Draft } from './draft.ts';
import { type Data, isData, keysIn, type Path, type Schema, valueAt } from './schema.ts';

/** How an edit was made. Typing waits for a pause before it is run, and typing and dragging are one step for Back. */
export interface Gesture {
  readonly typing?: boolean;
  readonly on?: string;
}

/** What fields read and write: the scenario itself, or one variant's changes to it. */
export interface Form {
  readonly game: OpenedGame;
  readonly kind: KindDescription;
  readonly draft: Draft;
  /** The scenario as it was last run, with other files' contents in place. */
  readonly source?: Data;
  get(path: Path): unknown;
  set(path: Path, value: unknown, gesture?: Gesture): void;
  edit(text: string, gesture?: Gesture): void;
  problemAt(path: Path): string | undefined;
  /** Whether there is a mistake at or anywhere under `path`. */
  problemIn(path: Path): boolean;
}

export const FormContext = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  return useContext(FormContext) as Form;
}

/** The book's entries with the scenario's own laid over them. */
export function catalogueOf(form: Form, key: string): CatalogueDescription {
  const book = form.game.catalogues.find((catalogue) => catalogue.key === key) as CatalogueDescription;
  const own = [form.draft.data[key], form.source?.[key]].find(isData) ?? {};
  const entries = new Map(Object.entries(book.entries));
  for (const written of keysIn(own)) {
    const id = findName(written, entries.keys()) ?? written;
    const from = findName(String(valueAt(own, [written, 'from']) ?? id), entries.keys()) ?? id;
    entries.set(id, { ...entries.get(from), ...(own[written] as Data) });
  }
  return { ...book, entries: Object.fromEntries(entries) };
}

export function entryOf({ entries }: CatalogueDescription, id: unknown): Data | undefined {
  const known = typeof id === 'string' ? findName(id, Object.keys(entries)) : undefined;
  return known === undefined ? undefined : entries[known];
}

/** The least value that `schema` accepts, to start from. */
export function seedFor(form: Form, schema: Schema): unknown {
  const { properties, required = [], items, catalogue, anyOf } = schema;
  if (properties) return Object.fromEntries(required.map((key) => [key, seedFor(form, properties[key])]));
  if (schema.default !== undefined) return schema.default;
  if (items) return Array.from({ length: schema.minItems ?? 0 }, () => seedFor(form, items));
  if (catalogue) return Object.keys(catalogueOf(form, catalogue).entries)[0];
  if (anyOf) return seedFor(form, anyOf[0]);
  if (schema.sideOr) return keysIn(form.draft.data.sides)[0] ?? schema.sideOr[0];
  if (schema.type === 'string') return schema.enum?.[0] ?? (schema.roll ? '1d6' : 'New');
  return schema.type === 'boolean' ? true : Math.min(schema.maximum ?? 1, Math.max(schema.minimum ?? 1, 1));
}

/** `stem`, or `stem 2` and so on where that is taken. */
export function freeName(stem: string, taken: readonly unknown[], joint = ' '): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}${joint}${number}`;
    if (!findName(name, taken.map(String))) return name;
  }
}
