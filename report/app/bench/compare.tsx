import type { JSX } from 'preact';
import { RankView, WeighView } from '../../views/index.ts';
import { go } from '../address.ts';
import { useForm } from '../form/context.ts';
import type { Draft } from '../form/draft.ts';
import { keysIn, type Leaf, leavesOf } from '../form/schema.ts';
import { settingsAt } from '../form/variant.ts';
import { WEIGHTS } from '../jobs.ts';
import { useBench } from './bench.ts';
import { Layout } from './layout.tsx';
import { openMatchUp } from './match-up.ts';
import { Panel, previewOf } from './panel.tsx';
import { WholeScenario } from './variants.tsx';

/** A preview's trials for each match-up or stat. A ranking's own intervals are far narrower than its cells'. */
const PREVIEW = { trials: 3000, method: 'sample' } as const;

/** The keys of the first side, or of its members, by which a field can be ranked, with their names for `vary`. */
export function rankableIn({ schema, data }: Draft): (Leaf & { readonly vary: string })[] {
  const [side] = keysIn(data.sides);
  return leavesOf(schema, data)
    .filter(
      ({ path, schema: leaf }) =>
        path[0] === 'sides' && path[1] === side && (leaf.catalogue || path.at(-1) === 'style'),
    )
    .filter(
      ({ path }) =>
        path.length === 3 || path[2] === 'tactics' || (path[2] === 'members' && path[3] === 0 && path.length === 5),
    )
    .map((leaf) => ({ ...leaf, vary: leaf.path.slice(leaf.path[2] === 'members' ? 4 : 2).join('.') }))
    .toSorted(
      (a, b) =>
        Number(b.value !== undefined && !!b.schema.catalogue) - Number(a.value !== undefined && !!a.schema.catalogue),
    );
}

export function Compare(): JSX.Element {
  const { draft, game } = useForm();
  const { subject, address } = useBench();
  const fields = rankableIn(draft);
  const usual = fields.find(({ schema }) => schema.catalogue)?.vary ?? WEIGHTS;
  // A saved ranking may vary what no tab offers, but only a fight can be ranked at all.
  const vary = draft.kind?.isFight === false ? WEIGHTS : (address.vary ?? usual);
  const preview = previewOf(draft).method === 'sample' ? PREVIEW : previewOf(draft);
  // A sweep of the key that is being ranked would be overruled in every cell.
  const isSwept = settingsAt(draft, ['sweep']).some(({ path }) => path.join('.').endsWith(`.${vary}`));

  const tab = (id: string, label: string): JSX.Element => (
    <button key={id} type="button" aria-pressed={id === vary} onClick={() => go({ ...address, vary: id })}>
      {label}
    </button>
  );
  const nounOf = ({ schema }: Leaf): string =>
    game.catalogues.find(({ key }) => key === schema.catalogue)?.noun ?? 'tactics';
  return (
    <Layout form={<WholeScenario />}>
      <div class="segments fields-to-rank">
        {fields.map((each) =>
          tab(
            each.vary,
            `By ${fields.filter((other) => nounOf(other) === nounOf(each)).length > 1 ? each.vary.replaceAll('_', ' ') : nounOf(each)}`,
          ),
        )}
        {tab(WEIGHTS, 'Stat weights')}
      </div>
      {vary === WEIGHTS ? (
        <Panel key={vary} isMain asked={{ analysis: 'weigh', ...subject }} preview={preview}>
          {({ weigh }) => weigh && <WeighView result={weigh} />}
        </Panel>
      ) : (
        <Panel
          key={vary}
          isMain
          asked={{ analysis: 'rank', vary, ...subject, ...(isSwept && { sweep: {} }) }}
          preview={preview}
        >
          {({ rank, asked }) =>
            rank && <RankView result={rank} onPick={(...cell) => openMatchUp(game, asked, rank, ...cell)} />
          }
        </Panel>
      )}
    </Layout>
  );
}
