import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Problem } from '../../../study/index.ts';
import { capitalised } from '../../../study/wording/index.ts';
import type { Asked } from '../../server/analyses.ts';
import { hrefOf } from '../address.ts';
import { runPath } from '../api.ts';
import type { Draft } from '../form/draft.ts';
import { Boundary } from '../parts.tsx';
import { type Asking, useAsking } from './asking.ts';
import { useBench } from './bench.ts';

type Played = Exclude<Asked, { analysis: 'replay' }>;
type Preview = Pick<Played, 'precision' | 'trials' | 'method'>;

/** How far a saved run may go. The first leaves it to the scenario, and then to the command line's defaults. */
const AIMS: Readonly<Record<string, Pick<Played, 'trials' | 'precision'>>> = {
  'Usual precision': {},
  '± 1 point': { precision: 0.01 },
  '± 0.5 points': { precision: 0.005 },
  '± 0.1 points': { precision: 0.001 },
  '± 0.01 points': { precision: 0.0001 },
  '1 million trials': { trials: 1e6 },
  '1 billion trials': { trials: 1e9 },
};

/** Fights are mostly too large to solve, and trying would hold up their first numbers. */
export function previewOf({ kind, data }: Draft): Preview {
  const isLarge = kind?.isFight || kind?.id === 'adventure';
  if (!isLarge) return { precision: 0.005, method: 'auto' };
  return data.sweep ? { trials: 4000, method: 'sample' } : { precision: 0.005, method: 'sample' };
}

interface PanelProps {
  readonly asked: Played;
  /** How a preview is run. Only the Run button saves. */
  readonly preview: Preview;
  /** The page's own answer, whose mistakes the form marks. */
  readonly isMain?: boolean;
  /** More for the bar above the answer. */
  readonly tools?: ComponentChildren;
  /** Called only when there are new numbers, as charts are slow to draw. */
  children(shown: NonNullable<Asking['shown']>): ComponentChildren;
}

/** An answer that follows the scenario, under its progress and the buttons that cancel and save it. */
export function Panel({ asked, preview, isMain, tools, children }: PanelProps): JSX.Element {
  const { delay, report } = useBench();
  const [aim, setAim] = useState(Object.keys(AIMS)[0]);
  const [saving, setSaving] = useState<{ of: string; aim: string }>();
  const key = JSON.stringify(asked);
  const isSaving = saving?.of === key;
  const asking = useAsking(
    { ...asked, ...(isSaving ? { ...AIMS[saving.aim], save: true } : preview) },
    isSaving ? 0 : delay,
  );
  const { state, shown, saved } = asking;
  useEffect(() => {
    if (isMain) report(asking);
  }, [asking.problems, asking.isStale]);
  // Coming back to a scenario must not save it again.
  useEffect(() => setSaving((last) => (last?.of === key ? last : undefined)), [key]);
  const drawn = useMemo(() => shown && children(shown), [shown]);

  const isTaken = isSaving && saving.aim === aim && (state === 'running' || saved !== undefined);
  const run = (): void => {
    if (isTaken) return;
    setSaving({ of: key, aim });
    asking.again();
  };
  return (
    <div class="panel" data-state={state}>
      <div class="run-bar">
        <Status asking={asking} />
        {saved !== undefined && (
          <span class="saved-links">
            <a href={hrefOf({ page: 'runs', run: saved })}>Open, with CSV</a>
            <a href={`/api/${runPath(saved)}/report`} download>
              Report
            </a>
          </span>
        )}
        {tools}
        <select
          aria-label="How far a saved run goes"
          value={aim}
          onChange={({ currentTarget }) => setAim(currentTarget.value)}
        >
          {Object.keys(AIMS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button type="button" class="primary" aria-disabled={isTaken} onClick={run}>
          Run and save
        </button>
      </div>
      <Answered asking={asking}>{drawn}</Answered>
    </div>
  );
}

function Status({ asking }: { asking: Asking }): JSX.Element {
  const { state, share, trials, shown, saved } = asking;
  const { record } = shown?.rank ?? shown?.weigh ?? shown?.tune ?? shown ?? {};
  const played =
    record?.stopped === 'solved' ? 'Solved exactly' : `${record?.timings.trials.toLocaleString('en')} trials`;
  const words = {
    running: 'Running',
    done: `${saved === undefined ? 'Preview' : 'Saved'} · ${played}`,
    cancelled: 'Cancelled, and not saved',
    refused: 'Not run',
  };
  return (
    <div class="status">
      {state === 'running' && (
        <>
          <button type="button" onClick={asking.cancel}>
            Cancel
          </button>
          <progress aria-label="Progress" value={share} />
        </>
      )}
      <span role="status">{words[state]}</span>
      {state === 'running' && trials > 0 && <span>{trials.toLocaleString('en')} trials</span>}
    </div>
  );
}

/** Numbers that no longer answer the scenario are dimmed, and are gone once it is refused. */
export function Answered({ asking, children }: { asking: Asking; children: ComponentChildren }): JSX.Element {
  const { state, isStale, problems, shown } = asking;
  const isOver = isStale && state !== 'running';
  return (
    <>
      {problems.length > 0 && <Problems problems={problems} />}
      {isOver && state === 'cancelled' && <p class="empty">Cancelled before there was anything to show.</p>}
      {!shown && state === 'running' && <p class="empty late">Rolling the dice…</p>}
      <div class={isStale ? 'outcome stale' : 'outcome'} hidden={isOver} aria-busy={state === 'running'}>
        <Boundary resetOn={shown}>{children}</Boundary>
      </div>
    </>
  );
}

function Problems({ problems }: { problems: readonly Problem[] }): JSX.Element {
  return (
    <div class="problems" role="alert">
      <ul>
        {problems.map(({ file, line, message }, i) => (
          <li key={i}>
            {capitalised(message)}
            {line !== undefined && !file?.startsWith('--') && (
              <small>
                {' '}
                ({file && `${file.split(/[/\\]/).at(-1)}, `}line {line})
              </small>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
