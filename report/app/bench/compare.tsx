import type { JSX } from 'preact';
import { RankView, WeighView } from '../../views/index.ts';
import { go } from '../address.ts';
import { useForm } from '../form/context.ts';
import type { Draft } from '../form/draft.ts';
import { keysIn, type Leaf, labelOf, leavesOf, type Path, startsWith } from '../form/schema.ts';
import { settingsAt } from '../form/variant.ts';
import { WEIGHTS } from '../jobs.ts';
import { useBench } from './bench.ts';
import { Layout } from './layout.tsx';
import { openMatchUp } from './match-up.ts';
import { Panel, previewOf } from './panel.tsx';
import { WholeScenario } from './variants.tsx';

/** A preview's trials for each match-up or stat. A ranking's own intervals are far narrower than its cells'. */
const PREVIEW = { trials: 3000, method: 'sample' } as const;

/** The keys of the first side, or of its members, by which a field can be ranked; the likeliest first. */
function fieldsIn({ schema, data }: Draft): { vary: string; label: string }[] {
  const [side] = keysIn(data.sides);
  if (side === undefined) return [];
  const own = (start: Path): Leaf[] =>
    leavesOf(schema, data).filter(({ path }) => path.length === start.length + 1 && startsWith(path, start));
  const entries = [...own(['sides', side]), ...own(['sides', side, 'members', 0])]
    .filter((leaf) => leaf.schema.catalogue && (leaf.schema.primary || leaf.value !== undefined))
    .toSorted((a, b) => Number(b.value !== undefined) - Number(a.value !== undefined))
    .map(({ path, schema: leaf }) => ({
      vary: String(path.at(-1)),
      label: path.at(-1) === 'npc' ? 'Stat block' : labelOf(String(path.at(-1)), leaf),
    }));
  return [...entries, { vary: 'tactics.style', label: 'Tactics' }];
}

export function Compare(): JSX.Element {
  const { draft, game } = useForm();
  const { subject, address } = useBench();
  const fields = fieldsIn(draft);
  const usual = fields.length > 1 ? fields[0].vary : WEIGHTS;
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
  return (
    <Layout form={<WholeScenario />}>
      <div class="segments fields-to-rank">
        {fields.length > 0 && <span class="kicker">Rank by</span>}
        {fields.map((each) => tab(each.vary, each.label))}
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
