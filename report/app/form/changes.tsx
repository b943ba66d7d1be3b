import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { pathLabel } from '../../../study/wording/index.ts';
import { type Form, seedFor, useForm } from './context.ts';
import { Field, Problem } from './fields.tsx';
import { leafChoices, Picker } from './picker.tsx';
import { holdsKeys, isNumeric, type Leaf, leavesOf, type Path } from './schema.ts';
import { type Setting, settingsAt } from './variant.ts';

const SWEPT_STEPS = 3;

/** Keys worth varying: not names, nor the wording of effects. */
export function variableLeaves({ draft, kind }: Form): Leaf[] {
  return leavesOf(draft.schema, draft.data).filter(
    ({ path }) =>
      !path.includes('effects') &&
      !['name', 'kind'].includes(String(path.at(-1))) &&
      (path[0] !== 'rules' || kind.rules.includes(String(path[1]))),
  );
}

function labelFor({ path, key }: Setting, leaves: readonly Leaf[]): string {
  return leaves.find(({ dotted }) => dotted === path.join('.'))?.label ?? pathLabel(key);
}

function Remove({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="slight" aria-label={`Remove ${label}`} onClick={onClick}>
      Remove
    </button>
  );
}

/** A variant's lines, but for those that `isElsewhere`. The form in force is the variant's. */
export function Changes({ variant, isElsewhere }: { variant: string; isElsewhere?(path: Path): boolean }): JSX.Element {
  const form = useForm();
  const leaves = variableLeaves(form).filter(({ path }) => !isElsewhere?.(path));
  const settings = settingsAt(form.draft, ['variants', variant]).filter(({ path }) => !isElsewhere?.(path));
  const add = (picked: string): void => {
    const { path, value, schema } = leaves.find(({ dotted }) => dotted === picked) as Leaf;
    form.set(path, value ?? seedFor(form, schema));
  };
  return (
    <div class="list">
      {settings.map((setting) => {
        const { key, path, schema, value } = setting;
        const label = labelFor(setting, leaves);
        return (
          <div key={key} class="change">
            {schema && !holdsKeys(schema) ? (
              <Field path={path} schema={schema} label={label} isRequired keepsKey />
            ) : (
              <p>
                {label}: <code>{JSON.stringify(value).replace(/"/g, '').replace(/[:,]/g, '$& ')}</code>
              </p>
            )}
            <Remove label={label} onClick={() => form.set(path, undefined)} />
          </div>
        );
      })}
      <Picker
        label="Change something else"
        placeholder="Change something else…"
        choices={leafChoices(leaves)}
        onPick={add}
      />
    </div>
  );
}

/** Values near a key's own, or all that it can take. */
export function valuesAround({ schema, value }: Leaf, steps = SWEPT_STEPS): string {
  if (schema.anyOf) return (schema.anyOf.find((option) => option.enum)?.enum ?? [value ?? 1]).join(', ');
  if (schema.enum || schema.catalogue || schema.type === 'boolean') return 'all';
  if (!isNumeric(schema)) return String(value ?? schema.default ?? '');
  const { minimum = 0, maximum = Infinity } = schema;
  const middle = Math.round(Number(value ?? schema.default ?? Math.max(minimum, 0))) || 0;
  const from = Math.ceil(Math.max(minimum, Math.min(middle - steps, maximum - 2 * steps)));
  return `${from}..${Math.min(maximum, from + 2 * steps)}`;
}

export function Sweep(): JSX.Element {
  const form = useForm();
  const id = useId();
  const leaves = variableLeaves(form).filter(({ schema }) => !schema.items);
  const add = (picked: string): void =>
    form.set(['sweep', picked], valuesAround(leaves.find(({ dotted }) => dotted === picked) as Leaf));
  return (
    <div class="list">
      <p class="hint">
        Plays every combination. Give a range such as <code>6..12</code>, values with commas between, or{' '}
        <code>all</code>.
      </p>
      {settingsAt(form.draft, ['sweep']).map((setting, i) => {
        const { key, value } = setting;
        const label = labelFor(setting, leaves);
        const isPlain = [value].flat().every((item) => typeof item === 'string');
        return (
          <div key={key} class="change">
            <div class="field">
              <label for={`${id}-${i}`}>{label}</label>
              <input
                id={`${id}-${i}`}
                type="text"
                class="code"
                readOnly={!isPlain}
                value={isPlain ? [value].flat().join(', ') : 'Edit this list as YAML'}
                onInput={({ currentTarget }) =>
                  form.set(['sweep', key], currentTarget.value, { typing: true, on: key })
                }
              />
              <Problem path={['sweep', key]} />
            </div>
            <Remove label={label} onClick={() => form.set(['sweep', key], undefined)} />
          </div>
        );
      })}
      <Picker label="Try a range of" placeholder="Try a range of…" choices={leafChoices(leaves)} onPick={add} />
    </div>
  );
}
