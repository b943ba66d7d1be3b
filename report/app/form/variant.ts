import type { Form } from './context.ts';
import type { Draft } from './draft.ts';
import {
  type Data,
  isData,
  itemsIn,
  keysIn,
  type Path,
  pathOf,
  type Schema,
  spelled,
  startsWith,
  valueAt,
} from './schema.ts';

/** One line of a variant or a sweep. */
export interface Setting {
  /** The path as written. */
  readonly key: string;
  readonly path: Path;
  readonly schema?: Schema;
  readonly value: unknown;
}

export function settingsAt(draft: Draft, at: Path): Setting[] {
  const written = valueAt(draft.data, at);
  return keysIn(written).map((key) => ({
    key,
    ...pathOf(key, draft.schema, draft.data),
    value: valueAt(written, [key]),
  }));
}

/** The form of one variant: fields see its changes at their own paths, and write them as the variant's lines. */
export function variantForm(form: Form, name: string): Form {
  const { draft } = form;
  const home = ['variants', name];
  const settings = settingsAt(draft, home);
  const changes = settings.reduce<unknown>(
    (all, { path, value, schema }) => laidOver(all, path, spelled(value, schema)),
    {},
  );
  const placeOf = (path: Path): Path => {
    const owner = settings.find((setting) => startsWith(path, setting.path));
    return owner ? [...home, owner.key, ...path.slice(owner.path.length)] : [...home, path.join('.')];
  };
  return {
    ...form,
    get: (path) => valueAt(changes, path),
    problemAt: (path) => form.problemAt(placeOf(path)),
    set: (path, value, gesture) => {
      const within = settings.filter((setting) => startsWith(setting.path, path));
      if (value === undefined && within.length > 0) {
        form.edit(draft.with(...within.map(({ key }) => [[...home, key], undefined] as const)), gesture);
        return;
      }
      // A variant's list replaces the scenario's, so its first effect must bring the others along.
      const isFirstEffect = path.at(-1) === 'effects' && within.length === 0 && Array.isArray(value);
      form.set(placeOf(path), isFirstEffect ? [...itemsIn(valueAt(draft.data, path)), ...value] : value, gesture);
    },
  };
}

function laidOver(under: unknown, [key, ...rest]: Path, value: unknown): unknown {
  const held: Data = isData(under) ? under : {};
  if (key !== undefined) return { ...held, [key]: laidOver(valueAt(held, [key]), rest, value) };
  return isData(value) ? { ...held, ...value } : value;
}
