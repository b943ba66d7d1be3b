import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ListedRun, RunHeading } from '../../../study/results/read.ts';
import { titleOf } from '../../../study/wording/index.ts';
import type { GameHeading } from '../../server/games.ts';
import { go, hrefOf } from '../address.ts';
import { call, runPath, useFetched } from '../api.ts';
import { NameField, Prompt } from '../dialog.tsx';
import { gameName, Pending, useTitle, When } from '../parts.tsx';

const ANALYSES = new Map(
  Object.entries({
    rank: 'Ranking',
    tune: 'Adjustment',
    weigh: 'Stat weights',
    balance: 'Rebalancing',
    shard: 'Shard',
  }),
);

export function Runs({ games }: { games: readonly GameHeading[] }): JSX.Element {
  const { data: runs, error, reload } = useFetched<ListedRun[]>('runs');
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [query, setQuery] = useState('');
  useTitle('Saved runs');
  // Coming back from the terminal shows what was run there.
  useEffect(() => {
    addEventListener('focus', reload);
    return () => removeEventListener('focus', reload);
  }, []);

  const pair = ticked.filter((id) => runs?.some((run) => run.id === id));
  const tick = (id: string): void =>
    setTicked(pair.includes(id) ? pair.filter((other) => other !== id) : [...pair.slice(-1), id]);
  const isFound = ({ id, record }: ListedRun): boolean =>
    (record ? `${record.name} ${gameName(games, record.system)} ${record.kind}` : id)
      .toLowerCase()
      .includes(query.toLowerCase());
  return (
    <main class="page">
      <header class="page-head">
        <h1>Saved runs</h1>
      </header>
      {!runs && <Pending error={error} />}
      {runs?.length === 0 && (
        <p class="empty">
          Nothing is saved yet. “Run and save” keeps an answer here with its CSV files, as does every run on the command
          line.
        </p>
      )}
      {runs && (runs.length > 1 || query) && (
        <div class="tools">
          <input
            type="search"
            aria-label="Search the runs"
            placeholder="Search"
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
          <button
            type="button"
            class="primary"
            disabled={pair.length < 2}
            onClick={() => go({ page: 'runs', run: pair[0], other: pair[1] })}
          >
            Compare
          </button>
          <span class="hint">Tick two runs to set them side by side.</span>
        </div>
      )}
      <ul class="entries runs">
        {runs?.filter(isFound).map(({ id, record, error }) => (
          <li key={id}>
            <input
              type="checkbox"
              aria-label={`Compare ${record?.name ?? id}`}
              disabled={!record}
              checked={pair.includes(id)}
              onChange={() => tick(id)}
            />
            <div>
              {record ? <a href={hrefOf({ page: 'runs', run: id })}>{record.name}</a> : <strong>{id}</strong>}
              <small>{record ? <Particulars record={record} games={games} /> : `Cannot be opened: ${error}`}</small>
            </div>
            <RunTools id={id} name={record?.name} onRenamed={reload} onDeleted={reload} />
          </li>
        ))}
      </ul>
    </main>
  );
}

export function Particulars({ record, games }: { record: RunHeading; games: readonly GameHeading[] }): JSX.Element {
  const { system, kind, analysis, stopped, timings } = record;
  const played =
    stopped === 'solved'
      ? 'Exact'
      : `${timings.trials.toLocaleString('en')} trials${stopped === 'interrupted' ? ', interrupted' : ''}`;
  const parts = [gameName(games, system), titleOf(kind), ANALYSES.get(analysis), played];
  return (
    <>
      {parts.filter(Boolean).join(' · ')} · <When time={timings.started} />
    </>
  );
}

/** A run that cannot be read has no `name`. */
export function RunTools(props: { id: string; name?: string; onRenamed(): void; onDeleted(): void }): JSX.Element {
  const { id, name = id } = props;
  const [renaming, setRenaming] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);
  return (
    <div class="tools">
      {props.name !== undefined && (
        <button type="button" aria-label={`Rename ${name}`} onClick={() => setRenaming(name)}>
          Rename
        </button>
      )}
      <button type="button" aria-label={`Delete ${name}`} onClick={() => setDeleting(true)}>
        Delete
      </button>
      {renaming !== undefined && (
        <Prompt
          title="Rename this run"
          action="Rename"
          onAction={() => call('PATCH', runPath(id), { name: renaming }).then(props.onRenamed)}
          onClose={() => setRenaming(undefined)}
        >
          <NameField name={renaming} onInput={setRenaming} />
        </Prompt>
      )}
      {isDeleting && (
        <Prompt
          title="Delete this run?"
          action="Delete for good"
          onAction={() => call('DELETE', runPath(id)).then(props.onDeleted)}
          onClose={() => setDeleting(false)}
        >
          <p>“{name}” and its files will be removed from the disk.</p>
        </Prompt>
      )}
    </div>
  );
}
