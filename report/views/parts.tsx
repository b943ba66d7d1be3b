// The furniture of an answer's page.

import { extent } from 'd3';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { RunRecord } from '../../study/results/record.ts';

import { capitalised } from '../../study/wording/index.ts';

interface PageProps {
  readonly record: RunRecord;
  /** The answer in words, the headline first. */
  readonly sentences: readonly string[];
  /** Those behind each figure, 0 for an exact one. Without it, the page gives the run's total. */
  readonly trials?: readonly number[];
  readonly children?: ComponentChildren;
}

/** An answer: its sentences, how it was found, its charts, and what was assumed. */
export function Page({ record, sentences: [lede, ...rest], trials, children }: PageProps): JSX.Element {
  const { warnings, assumptions, stopped } = record;
  return (
    <div class="answer">
      <div class="opening">
        <p class="lede">
          <Prose text={lede} />
        </p>
        {rest.length > 0 && (
          <p class="standfirst">
            <Prose text={rest.join(' ')} />
          </p>
        )}
        <Provenance record={record} trials={trials} />
        {stopped === 'interrupted' && (
          <p class="caution">This run was stopped early, so it holds only the work finished by then.</p>
        )}
        {warnings.map((warning) => (
          <p class="caution">
            <Prose text={warning} />
          </p>
        ))}
      </div>
      {children}
      {assumptions.length > 0 && (
        <Section title="What was assumed">
          <ul class="prose">
            {assumptions.map((assumption) => (
              <li>
                <Prose text={capitalised(assumption)} />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}

/** Keeps a figure on one line with its margin, and sets a `key` as code. */
function Prose({ text }: { text: string }): JSX.Element {
  const pieces = text.split(/(`\w+`|[\d.,%+−]+ ± [\d.,]*\d)/).map((piece, i) => {
    if (i % 2 === 0) return piece;
    return piece.startsWith('`') ? <code>{piece.slice(1, -1)}</code> : <span class="unbroken">{piece}</span>;
  });
  return <>{pieces}</>;
}

function Provenance({ record, trials }: Pick<PageProps, 'record' | 'trials'>): JSX.Element {
  const counts = trials ?? [record.timings.trials];
  const sampled = counts.filter((count) => count > 0);
  if (sampled.length === 0) {
    return (
      <p class="provenance">
        <b>Exact</b> Worked out over every way that the dice can fall.
      </p>
    );
  }
  const range = [...new Set(extent(sampled))].map((count) => count?.toLocaleString('en')).join(' to ');
  return (
    <p class="provenance">
      <b>{sampled.length < counts.length ? 'Partly exact' : 'Sampled'}</b> {range} trials
      {trials ? counts.length > 1 && ' each' : ' in all'}, on the seed “{record.seed}”. ±&nbsp;gives a 95% interval.
    </p>
  );
}

/** The page's style hides one that has nothing to show. */
export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="part">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Figures({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="figures">{children}</div>;
}

/** Folded away, and not drawn until it is opened. */
export function More({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="answer">{children}</div>}
    </details>
  );
}

export function Waiting(): JSX.Element {
  return <p class="nothing">No results yet.</p>;
}

/**
 * The chosen one of `options`, at first `start` or else the first; its menu, if there is a choice; and a way to
 * choose. The choice goes by `nameOf`, so that it lasts while results stream in.
 */
export function useChoice<Option>(
  label: string,
  options: readonly Option[],
  nameOf: (option: Option) => string,
  start = options[0],
): [Option, JSX.Element | undefined, (option: Option) => void] {
  const id = useId();
  const [name, setName] = useState<string>();
  // Two options may read alike, and are then told apart by number.
  const seen = new Map<string, number>();
  const names = options.map(nameOf).map((each) => {
    const count = (seen.get(each) ?? 0) + 1;
    seen.set(each, count);
    return count > 1 ? `${each} (${count})` : each;
  });
  const chosen = options[names.indexOf(name as string)] ?? start;
  const menu = (
    <span class="choice">
      <label for={id}>{label}</label>
      <select id={id} value={options.indexOf(chosen)} onChange={(event) => setName(names[+event.currentTarget.value])}>
        {names.map((each, i) => (
          <option value={i}>{each}</option>
        ))}
      </select>
    </span>
  );
  return [chosen, options.length > 1 ? menu : undefined, (option) => setName(names[options.indexOf(option)])];
}
