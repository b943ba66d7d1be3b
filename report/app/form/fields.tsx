import type { ComponentChildren, JSX, TargetedEvent } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { capitalised, titleOf } from '../../../study/wording/index.ts';
import { catalogueOf, entryOf, seedFor, useForm } from './context.ts';
import { Control, type ControlProps } from './controls.tsx';
import { Effects } from './effects.tsx';
import { List } from './lists.tsx';
import {
  type Data,
  holdsKeys,
  isData,
  isNumeric,
  itemsIn,
  keysIn,
  labelOf,
  type Path,
  type Schema,
  valueAt,
} from './schema.ts';

export interface KeyProps {
  readonly path: Path;
  readonly schema: Schema;
}

/** Its content is drawn only while it is open, as most of a form's keys are never looked at. */
export function Fold(props: {
  title: string;
  note?: string;
  startsOpen?: boolean;
  onToggle?(isOpen: boolean): void;
  children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(props.startsOpen ?? false);
  const onToggle = ({ currentTarget }: TargetedEvent<HTMLDetailsElement>): void => {
    setOpen(currentTarget.open);
    props.onToggle?.(currentTarget.open);
  };
  return (
    <details class="fold" open={isOpen} onToggle={onToggle}>
      <summary>
        {props.title} {props.note && <small>{props.note}</small>}
      </summary>
      {isOpen && props.children}
    </details>
  );
}

export function Problem({ path }: { path: Path }): JSX.Element | null {
  const problem = useForm().problemAt(path);
  return problem === undefined ? null : <p class="problem">{capitalised(problem)}</p>;
}

export function Field(props: Omit<ControlProps, 'id'> & { label?: string }): JSX.Element {
  const { path, schema, usual = schema.default, label = labelOf(path[path.length - 1], schema) } = props;
  const id = useId();
  const isShort = isNumeric(schema) || schema.roll || schema.type === 'boolean';
  const isLong = schema.items || path.at(-1) === 'if' || path.at(-1) === 'do';
  return (
    <div class={`field ${isShort ? 'short' : isLong ? 'long' : ''}`}>
      <label for={id}>{label}</label>
      <Control {...props} id={id} usual={usual} />
      <p class="hint">
        {schema.description} {schema.page && `(${schema.page})`}
      </p>
      <Problem path={path} />
    </div>
  );
}

/** A key whose value stands in another file, which the form does not edit. */
export function FromFile({ path }: { path: Path }): JSX.Element {
  const { get, set, source } = useForm();
  const held = valueAt(source, path);
  return (
    <div class="from-file">
      <p class="hint">Read from the file {String(get(path))}.</p>
      <button type="button" disabled={!held} onClick={() => set(path, held)}>
        Copy it here to edit
      </button>
      <Problem path={path} />
    </div>
  );
}

interface GroupProps extends KeyProps {
  /** Keys that are drawn elsewhere. */
  readonly without?: readonly string[];
  /** What its keys override, unless one of them names a catalogue entry. */
  readonly inherits?: Data;
  readonly foldTitle?: string;
}

/** The keys that matter or are written, and the rest folded away. */
export function Group({ path, schema, without = [], inherits, foldTitle = 'More' }: GroupProps): JSX.Element {
  const form = useForm();
  const value = form.get(path);
  const keys = Object.entries(schema.properties ?? {}).filter(([key]) => !without.includes(key));
  const [entryKey, { catalogue = '' } = {}] = keys.find(([, each]) => each.catalogue) ?? [''];
  const entry = catalogue ? entryOf(catalogueOf(form, catalogue), valueAt(value, [entryKey])) : undefined;
  const usual = entry ?? inherits;
  // A creature from the book needs only its number, and a named character neither that nor a stat block.
  const isSettled = (key: string): boolean =>
    entry
      ? key in entry || (entryKey === 'npc' && key !== 'count')
      : valueAt(value, ['name']) !== undefined && ['npc', 'count'].includes(key);

  // A field must not move while it is being typed in, so none leaves the front and none joins it from an open fold.
  const { current: layout } = useRef({ front: new Set<string>(), isFoldOpen: false });
  for (const [key, each] of layout.isFoldOpen ? [] : keys) {
    const isLead =
      (each.primary && !isSettled(key)) ||
      key === schema.shorthand ||
      (key === 'tactics' && path.length === 2) ||
      (key === 'setup' && !schema.properties?.against && !schema.properties?.rest);
    const isWritten = valueAt(value, [key]) !== undefined;
    if (isLead || isWritten || schema.required?.includes(key)) layout.front.add(key);
  }
  if (typeof value === 'string') return <FromFile path={path} />;

  const draw = ([key, each]: [string, Schema]): JSX.Element => {
    const at = { path: [...path, key], schema: each };
    if (holdsKeys(each)) return <Nested key={key} {...at} isRequired={schema.required?.includes(key)} />;
    return <Field key={key} {...at} usual={usual?.[key]} isRequired={schema.required?.includes(key)} />;
  };
  const placeOf = ([key, each]: [string, Schema]): number => (key === 'members' ? -1 : Number(holdsKeys(each)));
  const ordered = keys.toSorted((a, b) => placeOf(a) - placeOf(b));
  const [front, folded] = [true, false].map((side) => ordered.filter(([key]) => layout.front.has(key) === side));
  const rows = <div class="rows">{folded.map(draw)}</div>;
  return (
    <>
      {front.length > 0 && <div class="fields">{front.map(draw)}</div>}
      {path.length > 0 && <Problem path={path} />}
      {folded.length > 0 && foldTitle === '' && rows}
      {folded.length > 0 && foldTitle !== '' && (
        <Fold
          title={foldTitle}
          note={String(folded.length)}
          onToggle={(isOpen) => Object.assign(layout, { isFoldOpen: isOpen })}
        >
          {rows}
        </Fold>
      )}
    </>
  );
}

/** A key of a group that holds keys itself. */
export function Nested({ path, schema, isRequired }: KeyProps & { isRequired?: boolean }): JSX.Element {
  const form = useForm();
  const key = path[path.length - 1];
  const label = labelOf(key, schema);
  const value = form.get(path);
  if (key === 'effects') {
    const { length } = itemsIn(value);
    return (
      <Fold title="Effects" note={length > 0 ? String(length) : undefined} startsOpen={length > 0}>
        <Effects path={path} schema={schema} />
      </Fold>
    );
  }
  if (schema.items) return <List path={path} schema={schema} />;
  if (key === 'tactics') {
    const decisions = keysIn(value).filter((each) => each !== 'style').length;
    const style = titleOf(
      String(valueAt(value, ['style']) ?? valueAt(form.draft.data, ['tactics', 'style']) ?? 'balanced'),
    );
    return (
      <Fold title="Tactics" note={decisions > 0 ? `${style}, with ${decisions} set` : style}>
        <Group path={path} schema={schema} foldTitle="More decisions" />
      </Fold>
    );
  }

  // Such a group is a thing that is there or not, as a party's ship is.
  const canBeAbsent = !isRequired && schema.default === undefined && key !== 'setup';
  const isAbsent = canBeAbsent && !isData(value);
  return (
    <fieldset class="nested">
      <legend>
        {label}
        {canBeAbsent && (
          <button
            type="button"
            class="slight"
            onClick={() => form.set(path, isAbsent ? seedFor(form, schema) : undefined)}
          >
            {isAbsent ? 'Add' : 'Remove'}
            <span class="visually-hidden"> {label}</span>
          </button>
        )}
      </legend>
      {isAbsent && <p class="hint">{schema.description}</p>}
      {!isAbsent && <Group path={path} schema={schema} />}
    </fieldset>
  );
}
