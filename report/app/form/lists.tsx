import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../../../study/wording/index.ts';
import { catalogueOf, type Form, freeName, seedFor, useForm } from './context.ts';
import { inWords, isOn } from './controls.tsx';
import { Draft } from './draft.ts';
import { Group, type KeyProps, Problem } from './fields.tsx';
import { entryChoices, Picker } from './picker.tsx';
import {
  type Data,
  fitted,
  isData,
  itemsIn,
  labelOf,
  NAMING,
  nameOfItem,
  type Path,
  type Schema,
  sceneKindOf,
  shapeOf,
  valueAt,
} from './schema.ts';

export function append(form: Form, path: Path, item: unknown): void {
  const { length } = itemsIn(form.get(path));
  if (length > 0) form.set([...path, length], item);
  else form.set(path, [item]);
}

export function Card(props: {
  title: ComponentChildren;
  name: string;
  tools?: ComponentChildren;
  onRemove?(): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset class="card" aria-label={props.name}>
      <div class="card-head">
        <strong>{props.title}</strong>
        {props.tools}
        {props.onRemove && (
          <button type="button" class="slight" aria-label={`Remove ${props.name}`} onClick={props.onRemove}>
            Remove
          </button>
        )}
      </div>
      {props.children}
    </fieldset>
  );
}

/** A longer list starts with its entries shut, so that the opposition is in sight below a whole party. */
const MOST_OPEN = 2;

/** Members, scenes and other lists of groups. */
export function List({ path, schema }: KeyProps): JSX.Element {
  const form = useForm();
  const items = itemsIn(form.get(path));
  const either = schema.items as Schema;
  const key = path[path.length - 1];
  const [opened, setOpened] = useState(items.length > MOST_OPEN || either.oneOf ? [] : [...items.keys()]);
  const move = (from: number, to: number, name: string): JSX.Element => (
    <button
      type="button"
      class="slight"
      aria-label={`Move ${name} ${to < from ? 'up' : 'down'}`}
      disabled={to < 0 || to >= items.length}
      onClick={() => {
        setOpened(opened.map((at) => (at === from ? to : at === to ? from : at)));
        form.edit(form.draft.swapped(path, from, to));
      }}
    >
      {to < from ? '↑' : '↓'}
    </button>
  );
  const remove = (i: number): void => {
    setOpened(opened.filter((at) => at !== i).map((at) => at - Number(at > i)));
    form.set([...path, i], undefined);
  };
  const add = (item: unknown): void => {
    setOpened([...opened, items.length]);
    append(form, path, item);
  };
  const Adder = either.oneOf ? AddScene : AddMember;
  return (
    <div class="list">
      {key !== 'members' && key !== 'encounters' && <p class="list-title">{labelOf(key, schema)}</p>}
      {items.map((item, i) => {
        const shape = shapeOf(either, item);
        const name = nameOfItem(item, `no. ${i + 1}`);
        const isOpen = opened.includes(i) || form.problemIn([...path, i]);
        const toggle = (): void => setOpened(isOpen ? opened.filter((at) => at !== i) : [...opened, i]);
        return (
          <Card
            key={`${i} of ${items.length} ${valueAt(item, ['kind'])}`}
            name={name}
            title={
              <button type="button" class="opener" aria-expanded={isOpen} onClick={toggle}>
                {either.oneOf ? `${i + 1}. ${name}` : name} {!isOpen && <small>{gistOf(item, shape)}</small>}
              </button>
            }
            tools={either.oneOf && [move(i, i - 1, name), move(i, i + 1, name)]}
            onRemove={items.length > (schema.minItems ?? 0) ? () => remove(i) : undefined}
          >
            {isOpen && <Group path={[...path, i]} schema={shape} without={either.oneOf && ['kind']} />}
          </Card>
        );
      })}
      <Problem path={path} />
      {items.length < (schema.maxItems ?? Infinity) && <Adder path={path} schema={either} onAdd={add} />}
    </div>
  );
}

/** What is written of an entry beside its name, in a line. */
function gistOf(item: unknown, { properties = {} }: Schema): string {
  const naming = NAMING.find((key) => valueAt(item, [key]) !== undefined);
  const parts = Object.entries(properties).flatMap(([key, schema]) => {
    const value = valueAt(item, [key]);
    if (key === 'against')
      return [itemsIn(valueAt(value, ['members'])), value].flat().flatMap((it) => nameOfItem(it, '') || []);
    if (typeof value !== 'string' || key === naming || key === 'if') return [];
    if (schema.type === 'boolean') return isOn(value) ? [labelOf(key, schema)] : [];
    return [
      schema.catalogue || schema.enum ? titleOf(value) : `${labelOf(key, schema)}\u00a0${inWords(value, schema)}`,
    ];
  });
  return parts.join(' · ');
}

type AdderProps = KeyProps & { onAdd(item: unknown): void };

function AddMember({ path, schema, onAdd }: AdderProps): JSX.Element {
  const form = useForm();
  const items = itemsIn(form.get(path)).filter(isData);
  const { properties = {} } = schema;
  const catalogue = properties.npc?.catalogue;
  const add = (): void => {
    const like = items.findLast((item) => !item.npc) ?? firstMemberOf(form, schema) ?? (seedFor(form, schema) as Data);
    const name =
      properties.name &&
      freeName(
        'Newcomer',
        items.map((item) => item.name),
      );
    onAdd({ name, ...like, ...(name && { name }), count: undefined });
  };
  return (
    <div class="adders">
      <button type="button" onClick={add}>
        {path.at(-1) === 'members' ? 'Add a character' : 'Add one'}
      </button>
      {catalogue && (
        <Picker
          label="Add from the book"
          placeholder="Add from the book…"
          choices={entryChoices(catalogueOf(form, catalogue))}
          onPick={(id) => onAdd({ npc: id })}
        />
      )}
    </div>
  );
}

function starterOf({ game }: Form, kind: string): Data {
  return new Draft(game.kinds.find(({ id }) => id === kind)?.starter ?? '', game.kinds).data;
}

/** A starter's first character, who has all the stats that one needs. */
function firstMemberOf(form: Form, schema: Schema): Data | undefined {
  const { party, sides } = starterOf(form, form.kind.id);
  const first = valueAt(party ?? Object.values(sides ?? {})[0], ['members', 0]);
  return isData(first) && !('npc' in first) && 'name' in (schema.properties ?? {})
    ? (fitted(first, schema) as Data)
    : undefined;
}

function AddScene({ schema, onAdd }: AdderProps): JSX.Element {
  const form = useForm();
  const scenes = schema.oneOf ?? [];
  const add = (kind: string): void => {
    const shape = shapeOf(schema, { kind });
    const adventures = form.game.examples.filter((example) => example.kind === 'adventure');
    const like = [starterOf(form, 'adventure'), ...adventures.map(({ text }) => new Draft(text, form.game.kinds).data)]
      .flatMap(({ encounters }) => itemsIn(encounters))
      .find((scene) => shapeOf(schema, scene) === shape);
    const against = Object.values(starterOf(form, kind).sides ?? {})[1];
    const scene = like ?? { ...(seedFor(form, shape) as Data), against };
    // Another adventure's condition and names speak of its own scenes and party.
    const known = JSON.stringify(form.draft.data.party);
    const isStranger = (value: unknown): boolean =>
      typeof value === 'string' && /^\p{Lu}/u.test(value) && !known.includes(`"${value}"`);
    const kept = Object.entries(scene).filter(
      ([key, value]) => !['name', 'if', 'chance', 'repeat'].includes(key) && !isStranger(value),
    );
    onAdd(Object.fromEntries(kept));
  };
  return (
    <Picker
      label="Add a scene"
      placeholder="Add a scene…"
      choices={scenes.map((scene) => ({
        id: sceneKindOf(scene),
        label: titleOf(sceneKindOf(scene)),
        detail: scene.description,
      }))}
      onPick={add}
    />
  );
}
