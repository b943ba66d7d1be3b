import type { JSX, TargetedEvent, TargetedInputEvent } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, findName, titleOf } from '../../../study/wording/index.ts';
import { catalogueOf, type Form, useForm } from './context.ts';
import { type Choice, entryChoices, Picker } from './picker.tsx';
import { isNumeric, itemsIn, keysIn, type Path, type Schema } from './schema.ts';

export interface ControlProps {
  readonly path: Path;
  readonly schema: Schema;
  readonly id: string;
  /** What holds while the key is left out: an entry's stat, the book's rule or the default. */
  readonly usual?: unknown;
  readonly isRequired?: boolean;
  /** Emptying it leaves the key, where the field would otherwise vanish from under the cursor. */
  readonly keepsKey?: boolean;
}

export function isOn(value: unknown): boolean {
  return /^(true|yes|y|on|1)$/i.test(String(value));
}

/** A value as a form shows it. */
export function inWords(value: unknown, schema: Schema): string {
  if (Array.isArray(value)) return value.map((item) => inWords(item, schema.items ?? {})).join(', ') || 'None';
  if (schema.type === 'boolean') return isOn(value) ? 'Yes' : 'No';
  return schema.enum || schema.catalogue || schema.sideOr || schema.anyOf ? titleOf(String(value)) : String(value);
}

/** The input for a key that takes a single value, or a list of them. */
export function Control(props: ControlProps): JSX.Element {
  const { schema, usual, path } = props;
  if (schema.items) return <Chips {...props} />;
  if (schema.catalogue) return <EntryControl {...props} />;
  // A decision that is left to the style is neither on nor off.
  if (schema.type === 'boolean' && (usual !== undefined || !path.includes('tactics'))) return <Switch {...props} />;
  return schema.enum || schema.sideOr || schema.type === 'boolean' ? <Select {...props} /> : <Typed {...props} />;
}

function leftOut({ usual, schema, path }: ControlProps): string {
  if (usual !== undefined) return inWords(usual, schema);
  if (path[0] === 'rules') return 'None';
  return path.includes('tactics') ? 'By style' : '';
}

function choicesFor(form: Form, schema: Schema): Choice[] {
  if (schema.catalogue) return entryChoices(catalogueOf(form, schema.catalogue));
  if (schema.type === 'boolean') return ['true', 'false'].map((id) => ({ id, label: inWords(id, schema) }));
  if (!schema.sideOr) return (schema.enum ?? []).map((id) => ({ id, label: titleOf(id) }));
  const sides = form.kind.id === 'adventure' ? ['party', 'enemy'] : keysIn(form.draft.data.sides);
  return [...sides, ...schema.sideOr].map((id) => ({ id, label: capitalised(id) }));
}

function Select(props: ControlProps): JSX.Element {
  const { path, schema, id, isRequired, usual } = props;
  const form = useForm();
  const choices = choicesFor(form, schema);
  const written = form.get(path)?.toString();
  const given = schema.type === 'boolean' && written ? String(isOn(written)) : written;
  const known = findName(
    String(given ?? usual ?? ''),
    choices.map((choice) => choice.id),
  );
  const unset = path.at(-1) === 'style' ? 'Default' : leftOut(props) || 'Not set';
  return (
    <select
      id={id}
      value={known ?? given ?? ''}
      onChange={({ currentTarget }) => form.set(path, currentTarget.value || undefined)}
    >
      {usual === undefined && !(isRequired && given) && <option value="">{unset}</option>}
      {given !== undefined && known === undefined && <option>{given}</option>}
      {choices.map((choice) => (
        <option key={choice.id} value={choice.id}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

function Switch({ path, id, usual }: ControlProps): JSX.Element {
  const form = useForm();
  const checked = isOn(form.get(path) ?? usual);
  const toggle = (): void => form.set(path, usual !== undefined && checked !== isOn(usual) ? undefined : !checked);
  return (
    <input
      id={id}
      class="switch"
      type="checkbox"
      role="switch"
      aria-checked={checked}
      checked={checked}
      onChange={toggle}
    />
  );
}

function Typed(props: ControlProps): JSX.Element {
  const { path, schema, id, usual } = props;
  const form = useForm();
  // While it is being typed, an emptied box stays empty and a space at the end stays.
  const [typed, setTyped] = useState<string>();
  const written = String(form.get(path) ?? '');
  const shown = isNumeric(schema) && written === '' ? String(usual ?? '') : written;
  const text = typed?.trim() === written ? typed : shown;
  const words = schema.anyOf?.flatMap((option) => option.enum ?? []);
  const isNumber = isNumeric(schema) && /^(-?[\d.]*)$/.test(text);
  const write = (value: string, typing: boolean): void => {
    setTyped(value);
    form.set(path, value.trim() || (props.keepsKey ? '' : undefined), { typing, on: id });
  };
  const onInput = ({ currentTarget, inputType }: TargetedInputEvent<HTMLInputElement>): void =>
    write(currentTarget.value, Boolean(inputType));
  const range = isNumber && { min: schema.minimum, max: schema.maximum, step: schema.type === 'integer' ? 1 : 'any' };
  return (
    <>
      <input
        id={id}
        type={isNumber ? 'number' : 'text'}
        class={
          isNumeric(schema)
            ? 'number'
            : path.at(-1) === 'if' || path.at(-1) === 'do' || schema.roll
              ? 'code'
              : undefined
        }
        autocomplete="off"
        spellcheck={false}
        list={words && `${id}-words`}
        value={text}
        placeholder={leftOut(props) || (isNumeric(schema) && !props.isRequired ? 'Usual' : '')}
        aria-invalid={form.problemAt(path) !== undefined}
        onInput={onInput}
        onBlur={() => setTyped(undefined)}
        data-usual={written === ''}
        {...range}
      />
      {words && (
        <datalist id={`${id}-words`}>
          {words.map((word) => (
            <option key={word} value={word} />
          ))}
        </datalist>
      )}
    </>
  );
}

function EntryControl(props: ControlProps): JSX.Element {
  const { path, schema, id, isRequired } = props;
  const form = useForm();
  const written = form.get(path);
  const none = written === undefined || isRequired ? [] : [{ id: '', label: `(${leftOut(props) || 'None'})` }];
  return (
    <Picker
      id={id}
      choices={[...none, ...choicesFor(form, schema)]}
      shown={written === undefined ? '' : titleOf(String(written))}
      placeholder={leftOut(props) || 'None'}
      onPick={(picked) => form.set(path, picked || undefined)}
    />
  );
}

function Chips({ path, schema, id, usual }: ControlProps): JSX.Element {
  const form = useForm();
  const item = schema.items as Schema;
  const written = form.get(path);
  const items = itemsIn(written ?? usual);
  const choices = choicesFor(form, item);
  const write = (list: readonly unknown[]): void =>
    form.set(path, list.length > 0 || itemsIn(usual).length > 0 ? list : undefined);
  if (choices.length === 0) {
    const onChange = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void =>
      write(
        currentTarget.value
          .split(/[,;]/)
          .map((part) => part.trim())
          .filter(Boolean),
      );
    return (
      <input
        id={id}
        type="text"
        placeholder="Separated by commas"
        key={items.join()}
        defaultValue={items.join(', ')}
        onChange={onChange}
      />
    );
  }
  return (
    <div class="chips">
      {items.map((each, i) => (
        <button
          key={i}
          type="button"
          aria-label={`Remove ${inWords(each, item)}`}
          onClick={() => write(items.toSpliced(i, 1))}
        >
          {inWords(each, item)} <span aria-hidden="true">×</span>
        </button>
      ))}
      <Picker id={id} choices={choices} placeholder="Add…" onPick={(picked) => write([...items, picked])} />
    </div>
  );
}

/** A name that is a key in the scenario, and so changes only once it is typed out. */
export function Rename(props: {
  name: string;
  label: string;
  taken: readonly string[];
  onRename(name: string): void;
}): JSX.Element {
  const { name, label, taken, onRename } = props;
  const onChange = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const wanted = currentTarget.value.trim();
    const isFree = !findName(
      wanted,
      taken.filter((other) => other !== name),
    );
    if (wanted !== '' && isFree) onRename(wanted);
    else currentTarget.value = name;
  };
  return (
    <input
      key={name}
      class="rename"
      type="text"
      aria-label={label}
      autocomplete="off"
      defaultValue={name}
      onChange={onChange}
    />
  );
}
