import type { JSX } from 'preact';
import type { Rank } from '../../../study/analyses/index.ts';
import type { GameHeading, OpenedGame } from '../../server/games.ts';
import type { OpenedRun } from '../../server/runs.ts';
import { CompareView, SavedView } from '../../views/index.ts';
import type { OnPick } from '../../views/rank.tsx';
import { isEncounter } from '../../views/saved.tsx';
import { type Address, go, hrefOf } from '../address.ts';
import { call, gamePath, runPath, useFetched, useLoaded } from '../api.ts';
import { openMatchUp } from '../bench/match-up.ts';
import { useReplay } from '../bench/replay.tsx';
import { Draft } from '../form/draft.ts';
import { jobFor, WEIGHTS } from '../jobs.ts';
import { Boundary, Pending, useTitle } from '../parts.tsx';
import { Particulars, RunTools } from './runs.tsx';

type Games = readonly GameHeading[];

export function Saved({ address: { run = '', other }, games }: { address: Address; games: Games }): JSX.Element {
  return (
    <main class="page">
      {other === undefined ? <One id={run} games={games} /> : <Two ids={[run, other]} games={games} />}
    </main>
  );
}

function One({ id, games }: { id: string; games: Games }): JSX.Element {
  const { data: run, error, reload } = useFetched<OpenedRun>(runPath(id));
  const [replayOf, replay] = useReplay();
  useTitle(run?.record.name ?? 'A saved run');
  if (!run) return <Pending error={error} />;

  const { record, text } = run;
  const path = `/api/${runPath(id)}`;
  const isPlayable = games.some(({ system }) => system === record.system);
  const onPick: OnPick = async (...cell) =>
    openMatchUp(await call<OpenedGame>('GET', gamePath(record.system)), { text }, run.analysis as Rank, ...cell);
  // The workbench adds an encounter's variants itself.
  const scenario = isEncounter(run) ? new Draft(text, []).with([['variants'], undefined]) : text;
  const plays = isPlayable && { onReplay: replayOf({ text }), onPick };
  const vary =
    record.analysis === 'weigh' ? WEIGHTS : record.analysis === 'rank' ? (run.analysis as Rank).vary : undefined;
  return (
    <>
      <header class="page-head">
        <p class="hint">
          <Particulars record={record} games={games} />
        </p>
        <h1>{record.name}</h1>
        <div class="tools">
          {isPlayable && (
            <a
              class="button primary"
              href={hrefOf({ page: vary ? 'compare' : jobFor(scenario), game: record.system, vary, scenario })}
            >
              Open in the workbench
            </a>
          )}
          <a class="button" href={`${path}/report`} download>
            Download the report
          </a>
          <RunTools id={id} name={record.name} onRenamed={reload} onDeleted={() => go({ page: 'runs' })} />
        </div>
        <p class="downloads">
          Data:
          {[...record.files, 'run.json'].map((file) => (
            <a key={file} href={`${path}/files/${encodeURIComponent(file)}`} download>
              {file}
            </a>
          ))}
        </p>
      </header>
      <Boundary resetOn={run}>
        <SavedView run={run} {...plays} />
      </Boundary>
      {replay}
    </>
  );
}

function Two({ ids, games }: { ids: readonly string[]; games: Games }): JSX.Element {
  const { data: runs, error } = useLoaded(ids.join('/'), () =>
    Promise.all(ids.map((id) => call<OpenedRun>('GET', runPath(id)))),
  );
  useTitle('Two runs compared');
  if (!runs) return <Pending error={error} />;
  return (
    <>
      <header class="page-head">
        <h1>Two runs compared</h1>
        <ul class="entries">
          {runs.map(({ record }, i) => (
            <li key={i}>
              <a href={hrefOf({ page: 'runs', run: ids[i] })}>{record.name}</a>
              <small>
                <Particulars record={record} games={games} />
              </small>
            </li>
          ))}
        </ul>
      </header>
      <Boundary resetOn={runs}>
        <CompareView runs={[runs[0], runs[1]]} />
      </Boundary>
    </>
  );
}
