import type { JSX } from 'preact';
import { ENEMIES } from '../../views/enemies.ts';
import { EncounterView, RunView } from '../../views/index.ts';
import { useForm } from '../form/context.ts';
import type { Draft } from '../form/draft.ts';
import { keysIn, leavesOf } from '../form/schema.ts';
import { Adjust } from './adjust.tsx';
import { useBench } from './bench.ts';
import { CheckGrid } from './check-grid.tsx';
import { Layout } from './layout.tsx';
import { Panel, previewOf } from './panel.tsx';
import { useReplay } from './replay.tsx';
import { WholeScenario } from './variants.tsx';

/** The opposition playing badly and well, as variants. A scenario that asks its own question gets none. */
function enemiesIn({ schema, data }: Draft): Record<string, Record<string, string>> | undefined {
  if (data.variants || data.sweep) return undefined;
  const [, enemy] = keysIn(data.sides);
  const theirs = leavesOf(schema, data).filter(({ path }) => {
    const owner = path.slice(0, -2);
    return path.at(-2) === 'tactics' && (owner.at(-1) === 'against' || owner.join('.') === `sides.${enemy}`);
  });
  if (theirs.length === 0) return undefined;
  const changesFor = (decisions: (typeof ENEMIES)[string]): string[][] =>
    theirs.flatMap(({ path, dotted, schema: leaf }) => {
      const choice = decisions[String(path.at(-1))]?.find((each) => leaf.enum?.includes(each));
      return choice ? [[dotted, choice]] : [];
    });
  return Object.fromEntries(
    Object.entries(ENEMIES).map(([name, each]) => [name, Object.fromEntries(changesFor(each))]),
  );
}

export function Encounter(): JSX.Element {
  const { draft, kind } = useForm();
  const { subject, problems } = useBench();
  const [replayOf, replay] = useReplay();
  const toAdjust = problems.length === 0 && (
    <button type="button" onClick={() => document.getElementById('adjust-target')?.focus()}>
      Adjust the odds ↓
    </button>
  );
  return (
    <Layout form={<WholeScenario />}>
      <Panel
        isMain
        tools={toAdjust}
        asked={{ analysis: 'run', ...subject, variants: enemiesIn(draft) }}
        preview={previewOf(draft)}
      >
        {({ record, answers = [], asked }) => {
          const View = asked.variants ? EncounterView : RunView;
          return record && <View record={record} answers={answers} onReplay={replayOf(asked)} />;
        }}
      </Panel>
      {draft.kind && kind.id === 'check' && !draft.data.sweep && <CheckGrid />}
      {draft.kind && <Adjust key={kind.id} />}
      {replay}
    </Layout>
  );
}
