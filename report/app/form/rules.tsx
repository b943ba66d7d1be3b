import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { findName } from '../../../study/wording/index.ts';
import { FormContext, useForm } from './context.ts';
import { Control, inWords } from './controls.tsx';
import { Fold, FromFile, Problem } from './fields.tsx';
import { isNumeric, type Leaf, leavesOf, type Schema, valueAt } from './schema.ts';

const LEAST_SHOWN = 5;
/** A range up to this wide fits a slider whole. */
const SLIDER_STEPS = 24;

/** The kind's rules as sliders and switches. In a variant, each starts from the value that the scenario plays. */
export function Rules({ inVariant = false }: { inVariant?: boolean }): JSX.Element {
  const form = useForm();
  const [query, setQuery] = useState('');
  const all = leavesOf(form.draft.schema.properties?.rules as Schema, {}, ['rules']).filter(({ path }) =>
    form.kind.rules.includes(String(path[1])),
  );
  const [changedAtFirst] = useState(() =>
    all.filter(({ path }) => form.get(path) !== undefined).map(({ dotted }) => dotted),
  );
  const weightOf = ({ schema, dotted }: Leaf): number =>
    4 * Number(changedAtFirst.includes(dotted)) + 2 * Number(schema.primary ?? false) + Number(isNumeric(schema));
  const byWeight = all.toSorted((a, b) => weightOf(b) - weightOf(a));
  // As in a group, a rule stays where it is while it is being moved.
  const { current: layout } = useRef({ front: new Set<string>(), isFoldOpen: false });
  byWeight.forEach(({ dotted, path, schema }, i) => {
    const isLead = i < LEAST_SHOWN || schema.primary || form.get(path) !== undefined;
    if (isLead && !layout.isFoldOpen) layout.front.add(dotted);
  });
  if (typeof form.get(['rules']) === 'string') return <FromFile path={['rules']} />;
  if (all.length === 0) return <p class="hint">This kind has no rules to change.</p>;

  const played = (leaf: Leaf): unknown =>
    inVariant ? (valueAt(form.draft.data, leaf.path) ?? valueAt(form.source, leaf.path)) : undefined;
  const draw = (leaf: Leaf): JSX.Element => <Rule key={leaf.dotted} leaf={leaf} played={played(leaf)} />;
  const words = query.toLowerCase().split(/\s+/);
  const found = byWeight.filter(({ label, schema }) =>
    words.every((word) => `${label} ${schema.description} ${schema.why ?? ''}`.toLowerCase().includes(word)),
  );
  const [front, folded] = [true, false].map((side) =>
    byWeight.filter(({ dotted }) => layout.front.has(dotted) === side),
  );
  return (
    <div class="rules">
      {all.length > LEAST_SHOWN && (
        <input
          type="search"
          aria-label="Search the rules"
          placeholder={`Search ${all.length} rules`}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      )}
      {(query ? found : front).map(draw)}
      {query && found.length === 0 && <p class="hint">No rule matches. An effect can add what the book lacks.</p>}
      {!query && folded.length > 0 && (
        <Fold
          title="More rules"
          note={String(folded.length)}
          onToggle={(isFoldOpen) => Object.assign(layout, { isFoldOpen })}
        >
          {folded.map(draw)}
        </Fold>
      )}
    </div>
  );
}

function Rule({ leaf: { path, schema, label }, played }: { leaf: Leaf; played: unknown }): JSX.Element {
  const outer = useForm();
  const id = useId();
  const usual = played ?? schema.default;
  // Moving a rule back takes it out of the scenario. What is being typed stays, as it may be the start of more.
  const form: typeof outer = {
    ...outer,
    set: (at, value, gesture) =>
      outer.set(at, !gesture?.typing && findName(String(value), [String(usual)]) ? undefined : value, gesture),
  };
  const value = form.get(path);
  // The ends never move in, or the slider would slip from under the pointer.
  const { current: reached } = useRef(new Set<number>());
  if (Number.isFinite(Number(value))) reached.add(Number(value));
  const range = sliderRange(schema, Number(usual ?? schema.minimum), reached);
  const book = schema.default === undefined ? 'none' : inWords(schema.default, schema);
  return (
    <div class={`rule ${value === undefined ? '' : 'changed'}`}>
      <label for={id}>{label}</label>
      <FormContext.Provider value={form}>
        <Control path={path} schema={schema} id={id} usual={usual} />
      </FormContext.Provider>
      {isNumeric(schema) && (
        <input
          type="range"
          aria-label={label}
          {...range}
          class={(value ?? usual) === undefined ? 'unset' : undefined}
          value={Number(value ?? usual ?? range.max)}
          onInput={({ currentTarget }) => form.set(path, currentTarget.value, { on: id })}
        />
      )}
      <p class="hint">
        {schema.description}. {schema.why && <em>{schema.why.replace(/\.?$/, '.')}</em>}
      </p>
      <p class="book">
        {schema.why ? 'Ruling' : 'Book'}: <b>{book}</b>
        {schema.page && `, ${schema.page}`}
        {played !== undefined && `. This scenario plays ${inWords(played, schema)}.`}
        {value !== undefined && (
          <button type="button" class="slight" aria-label={`Reset ${label}`} onClick={() => outer.set(path, undefined)}>
            Reset
          </button>
        )}
      </p>
      <Problem path={path} />
    </div>
  );
}

/** Most keys allow far more than anyone plays, so the slider keeps near the usual value. The box takes the rest. */
function sliderRange(
  schema: Schema,
  usual: number,
  reached: Iterable<number>,
): { min: number; max: number; step: number } {
  const { minimum = 0, maximum = usual } = schema;
  const reach =
    maximum - minimum <= SLIDER_STEPS ? SLIDER_STEPS : Math.max(Math.abs(usual), schema.default === undefined ? 20 : 5);
  const ends = [
    Math.max(minimum, usual - reach),
    Math.min(maximum, usual + reach),
    ...[...reached].filter((value) => value >= minimum && value <= maximum),
  ];
  const step = schema.type === 'integer' ? 1 : maximum <= 1 ? 0.01 : 0.25;
  return { min: Math.min(...ends), max: Math.max(...ends), step };
}
