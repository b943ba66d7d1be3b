import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { CatalogueDescription } from '../../../study/describe/index.ts';
import { titleOf } from '../../../study/wording/index.ts';
import { type Leaf, labelOf } from './schema.ts';

export interface Choice {
  readonly id: string;
  readonly label: string;
  readonly detail?: string;
}

interface Props {
  readonly choices: readonly Choice[];
  /** The label of what is chosen. */
  readonly shown?: string;
  readonly placeholder?: string;
  readonly id?: string;
  /** Where no `label` element names it. */
  readonly label?: string;
  onPick(id: string): void;
}

const MOST_SHOWN = 80;
const STATS_SHOWN = 6;

/** A searchable list: ARIA's combobox. */
export function Picker({ choices, shown = '', placeholder, id, label, onPick }: Props): JSX.Element {
  const listId = useId();
  const list = useRef<HTMLDivElement>(null);
  // Undefined while it is closed.
  const [query, setQuery] = useState<string>();
  const [active, setActive] = useState(0);
  const found = query === undefined ? [] : search(choices, query);
  useEffect(() => void list.current?.children[active]?.scrollIntoView({ block: 'nearest' }), [active, query]);

  const open = (text = ''): void => {
    setQuery(text);
    setActive(
      text === ''
        ? Math.max(
            0,
            search(choices, '').findIndex((it) => it.label === shown),
          )
        : 0,
    );
  };
  const pick = (choice: Choice | undefined): void => {
    setQuery(undefined);
    if (choice) onPick(choice.id);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && query === undefined) open();
    else if (step) setActive((active + step + found.length) % Math.max(1, found.length));
    else if (event.key === 'Enter' && query !== undefined) pick(found[active]);
    else if (event.key === 'Escape' && query !== undefined) pick(undefined);
    else return;
    event.preventDefault();
  };

  return (
    <div class="picker">
      <input
        id={id}
        type="text"
        role="combobox"
        autocomplete="off"
        spellcheck={false}
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={found.length > 0}
        aria-controls={listId}
        aria-activedescendant={found[active] && `${listId}-${active}`}
        value={query ?? shown}
        placeholder={query === undefined ? placeholder : 'Type to search'}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onClick={() => query === undefined && open()}
        onInput={({ currentTarget }) => open(currentTarget.value)}
        onBlur={() => setQuery(undefined)}
        onKeyDown={onKeyDown}
      />
      <div
        ref={list}
        id={listId}
        class="matches"
        role="listbox"
        aria-label="Choices"
        tabIndex={-1}
        hidden={found.length === 0}
      >
        {found.map((choice, i) => (
          <div
            key={choice.id}
            id={`${listId}-${i}`}
            role="option"
            tabIndex={-1}
            aria-selected={i === active}
            onMouseDown={(event) => {
              // The focus stays in the box.
              event.preventDefault();
              pick(choice);
            }}
          >
            {choice.label}
            {choice.detail && <small>{choice.detail}</small>}
          </div>
        ))}
      </div>
      {query !== undefined && found.length === 0 && <p class="matches hint">Nothing matches.</p>}
    </div>
  );
}

/** Those that hold every word, with matches in the name first. */
function search(choices: readonly Choice[], query: string): Choice[] {
  const words = query.toLowerCase().split(/[\s_-]+/);
  const holds = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const byName = choices.filter(({ label }) => holds(label));
  const others = choices.filter(({ label, detail }) => !holds(label) && holds(`${label} ${detail ?? ''}`));
  return [...byName, ...others].slice(0, MOST_SHOWN);
}

export function entryChoices({ entries, keys }: CatalogueDescription): Choice[] {
  const stats = keys.toSorted((a, b) => Number(b.primary ?? false) - Number(a.primary ?? false));
  return Object.entries(entries).map(([id, entry]) => {
    const telling = stats.filter(
      ({ key, default: usual }) => /^(number|string)$/.test(typeof entry[key]) && `${entry[key]}` !== usual,
    );
    const detail = telling.slice(0, STATS_SHOWN).map(({ key, title }) => `${labelOf(key, { title })} ${entry[key]}`);
    return { id, label: titleOf(id), detail: detail.join(' · ') };
  });
}

export function leafChoices(leaves: readonly Leaf[]): Choice[] {
  const rank = ({ value, schema }: Leaf): number => (value !== undefined ? 0 : schema.primary ? 1 : 2);
  return leaves
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ dotted, label, schema }) => ({ id: dotted, label, detail: schema.description }));
}
