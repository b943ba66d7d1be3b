import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalised } from '../../../study/wording/index.ts';
import { HouseRuleView, type RunProps } from '../../views/index.ts';
import { Changes } from '../form/changes.tsx';
import { useForm } from '../form/context.ts';
import { Effects } from '../form/effects.tsx';
import { Entries } from '../form/entries.tsx';
import { Fold } from '../form/fields.tsx';
import { Rules } from '../form/rules.tsx';
import { Cast, Extras, OwnEntries } from '../form/scenario.tsx';
import { keysIn, type Path, pathOf, type Schema, startsWith } from '../form/schema.ts';
import { settingsAt } from '../form/variant.ts';
import { useBench } from './bench.ts';
import { Layout } from './layout.tsx';
import { Panel, previewOf } from './panel.tsx';
import { useReplay } from './replay.tsx';
import { Variants } from './variants.tsx';

export function HouseRule(): JSX.Element {
  const { draft } = useForm();
  const { subject } = useBench();
  const [replayOf, replay] = useReplay();
  const form = (
    <>
      <Variants title="Your change">{(name) => <Amendments variant={name} />}</Variants>
      <div class="section">
        <OwnEntries hint="An entry of your own counts once someone has it: hand it out under “Other changes”." />
        <Fold title="The scenario that it is tried on">
          <Cast />
          <Extras />
        </Fold>
      </div>
    </>
  );
  return (
    <Layout form={form}>
      <Panel isMain asked={{ analysis: 'run', ...subject }} preview={previewOf(draft)}>
        {({ record, answers = [], asked }) =>
          record && <Verdict record={record} answers={answers} onReplay={replayOf(asked)} />
        }
      </Panel>
      {replay}
    </Layout>
  );
}

/** Leads with the variant that is being edited. */
function Verdict({ record, answers, onReplay }: RunProps): JSX.Element {
  const { variant } = useBench().address;
  return useMemo(() => {
    const ordered = answers.map(({ outcomes: [base, ...others], ...answer }) => ({
      ...answer,
      outcomes: [base, ...others.toSorted((a, b) => Number(b.variant === variant) - Number(a.variant === variant))],
    }));
    return <HouseRuleView key={variant} record={record} answers={ordered} onReplay={onReplay} />;
  }, [answers, variant]);
}

function Amendments({ variant }: { variant: string }): JSX.Element {
  const { draft, game, get } = useForm();
  const catalogues = game.catalogues.map(({ key }) => [key]);
  const owners: (readonly [string, Path])[] = [
    ['For everyone', ['effects']],
    ...keysIn(draft.data.sides).map((side) => [`For ${capitalised(side)} only`, ['sides', side, 'effects']] as const),
  ];
  const effects = owners.map(([, path]) => path);
  const isElsewhere = (path: Path): boolean =>
    [['rules'], ...catalogues, ...effects].some((home) => startsWith(path, home));
  const has = (paths: readonly Path[]): boolean => paths.some((path) => get(path) !== undefined);
  return (
    <>
      <Rules inVariant />
      <Fold title="New abilities" startsOpen={has(effects)}>
        {owners.map(([title, path]) => (
          <div key={title}>
            <p class="list-title">{title}</p>
            <Effects path={path} schema={pathOf(path.join('.'), draft.schema, draft.data).schema as Schema} />
          </div>
        ))}
      </Fold>
      {catalogues.length > 0 && (
        <Fold title="Changed entries" startsOpen={has(catalogues)}>
          <Entries inVariant />
        </Fold>
      )}
      <Fold
        title="Other changes"
        startsOpen={settingsAt(draft, ['variants', variant]).some(({ path }) => !isElsewhere(path))}
      >
        <Changes variant={variant} isElsewhere={isElsewhere} />
      </Fold>
    </>
  );
}
