import type { JSX } from 'preact';
import type { SavedRun } from '../../study/results/read.ts';
import { changeSentence, headline, pathLabel } from '../../study/wording/index.ts';
import { Table } from '../charts/table.tsx';
import { castOf, certaintyOf } from './cast.ts';
import { Changes } from './changes.tsx';
import { EveryNumber } from './odds.tsx';
import { Section } from './parts.tsx';
import { named, unpairedChange } from './readings.ts';
import { SavedView } from './saved.tsx';

type Pair<Each> = readonly [Each, Each];

/** Two saved runs: the second less the first where they share metrics, and otherwise one above the other. */
export function CompareView({ runs }: { runs: Pair<SavedRun> }): JSX.Element {
  const [a, b] = runs.map(({ record }) => record);
  const [before, after] = runs.map(({ record, answers }) =>
    record.swept.length === 0 ? answers[0]?.outcomes[0] : undefined,
  );
  const differences =
    after?.estimates.flatMap((estimate) => {
      const earlier = named(before?.estimates ?? [], estimate.name);
      return earlier?.unit === estimate.unit ? [unpairedChange(estimate, earlier)] : [];
    }) ?? [];
  const settings = a.system === b.system && <Settings runs={runs} />;
  if (!before || !after || differences.length === 0 || a.system !== b.system) {
    return (
      <div class="answer">
        <p class="standfirst">
          These two runs cannot be set against each other number by number, so each is shown whole.
        </p>
        {settings}
        {runs.map((run, i) => (
          <Section title={`Run ${'AB'[i]}: ${run.record.name}`}>
            <SavedView run={run} />
          </Section>
        ))}
      </div>
    );
  }
  const outcome = { ...after, differences };
  const cast = { ...castOf(b, outcome), certainty: certaintyOf([before.estimates[0], after.estimates[0]]) };
  return (
    <div class="answer">
      <div class="opening">
        <p class="lede">From run A to run B: {changeSentence(outcome)}</p>
        {[before, after].map((each, i) => (
          <p class="standfirst">
            <b>
              Run {'AB'[i]}, {runs[i].record.name}.
            </b>{' '}
            {headline(each)}
          </p>
        ))}
        <p class="provenance">
          Differences treat the two runs as independent. Variants of one run share their dice, and so give narrower
          intervals.
        </p>
      </div>
      {settings}
      <Changes cast={cast} before={{ outcome: before, names: ['Run A', 'Run B'] }} />
      <EveryNumber
        outcomes={[
          { ...before, variant: 'Run A' },
          { ...after, variant: 'Run B' },
        ]}
      />
    </div>
  );
}

/** Each value of a scenario, by its path. */
function leavesOf(data: unknown, path: readonly string[] = []): [string, string][] {
  if (typeof data !== 'object' || data === null) return [[path.join('.'), String(data)]];
  return Object.entries(data).flatMap(([key, value]) => leavesOf(value, [...path, key]));
}

function Settings({ runs }: { runs: Pair<SavedRun> }): JSX.Element {
  const [a, b] = runs.map(({ record }) => new Map(leavesOf({ ...record.scenario, name: '', seed: record.seed })));
  const paths = [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
  return (
    <Section title="How the scenarios differ">
      {paths.length === 0 ? (
        <p class="nothing">Their settings and their seeds are the same.</p>
      ) : (
        <Table
          label="How the scenarios differ"
          words={3}
          header={['Setting', 'Run A', 'Run B']}
          rows={paths.map((path) => [pathLabel(path), a.get(path) ?? 'not set', b.get(path) ?? 'not set'])}
        />
      )}
    </Section>
  );
}
