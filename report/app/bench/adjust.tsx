import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Estimate } from '../../../study/index.ts';
import { findName, metricLabel, titleOf } from '../../../study/wording/index.ts';
import { TuneView } from '../../views/index.ts';
import { valuesAround, variableLeaves } from '../form/changes.tsx';
import { useForm } from '../form/context.ts';
import { leafChoices, Picker } from '../form/picker.tsx';
import { type Data, isNumeric, itemsIn, keysIn, type Leaf, type Path, pathOf, valueAt } from '../form/schema.ts';
import { useBench } from './bench.ts';
import { Panel } from './panel.tsx';

const MOST_ENEMIES = 10;
/** The measure to aim at, best first, with the chance in percent that a GM is likely to want. */
const USUAL_TARGETS: Readonly<Record<string, number>> = { any_death: 10, win: 70, success: 70, arrive: 90 };

/** The GM says what risk is acceptable and what may change, and `tune` finds the setting. */
export function Adjust(): JSX.Element | null {
  const form = useForm();
  const { subject, metrics, problems } = useBench();
  const [chosen, choose] = useState<{ metric?: string; percent?: string; path?: string; range?: string }>({});
  const [wanted, setWanted] = useState<{ text: string; vary: string; target: string }>();

  const section = useRef<HTMLElement>(null);
  useEffect(() => void (wanted && section.current?.scrollIntoView()), [wanted]);

  const chances = metrics.filter(({ isChance, scene }) => isChance && !scene);

  const leaves = variableLeaves(form).filter(
    ({ schema }) => !schema.items && (schema.type !== 'string' || schema.enum || schema.catalogue),
  );
  const leaf =
    leaves.find(({ dotted }) => dotted === chosen.path) ?? usualLeaf(leaves, keysIn(form.draft.data.sides)[1]);
  const isCount = leaf?.path.at(-1) === 'count';
  const metric = chances.find(({ name }) => name === chosen.metric) ?? usualMetric(chances, isCount);
  if (!metric || !leaf || problems.length > 0) return null;
  const percent = chosen.percent ?? String(USUAL_TARGETS[metric.measure] ?? 50);

  const range =
    chosen.range ?? (isCount ? `1..${Math.max(MOST_ENEMIES, 2 * Number(leaf.value ?? 1))}` : valuesAround(leaf, 6));

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    setWanted({
      text: subject.text,
      vary: `${byNames(leaf.path, form.draft.data)}=${range}`,
      target: `${metric.name}=${percent}%`,
    });
  };
  return (
    <section ref={section} class="follow-up">
      <h2>Too hard, or too easy?</h2>
      <form class="adjust" onSubmit={onSubmit}>
        <label>
          I want the chance of
          <select
            value={metric.name}
            onChange={({ currentTarget }) => choose({ ...chosen, metric: currentTarget.value })}
          >
            {chances.map((each) => (
              <option key={each.name} value={each.name}>
                {metricLabel(each)}
              </option>
            ))}
          </select>
        </label>
        <label>
          to be (%)
          <input
            id="adjust-target"
            type="number"
            required
            min={0}
            max={100}
            step="any"
            value={percent}
            onInput={({ currentTarget }) => choose({ ...chosen, percent: currentTarget.value })}
          />
        </label>
        <div>
          <label for="adjust-path">by changing</label>
          <Picker
            id="adjust-path"
            choices={leafChoices(leaves)}
            shown={leaf.label}
            onPick={(path) => choose({ ...chosen, path, range: undefined })}
          />
        </div>
        <label>
          within
          <input
            type="text"
            class="code"
            required
            value={range}
            onInput={({ currentTarget }) => choose({ ...chosen, range: currentTarget.value })}
          />
        </label>
        <button type="submit" class="primary">
          Adjust
        </button>
      </form>
      {wanted?.text === subject.text && (
        <Panel asked={{ analysis: 'tune', ...subject, ...wanted }} preview={{}}>
          {({ tune }) => {
            const { path } = pathOf(tune?.path ?? '', form.draft.schema, form.draft.data);
            const changed = leaves.find(({ dotted }) => dotted === path.join('.'));
            if (!tune || !changed) return null;
            const apply = (): void => {
              form.set(changed.path, tune.best.setting);
              scrollTo(0, 0);
            };
            return (
              <>
                <TuneView result={tune} />
                <button type="button" class="primary" onClick={apply}>
                  Set {changed.label} to {titleOf(tune.best.setting)}
                </button>
              </>
            );
          }}
        </Panel>
      )}
    </section>
  );
}

/** A path with members and scenes by name where that is plain and theirs alone, as the answer quotes it. */
function byNames(path: Path, data: Data): string {
  const parts = path.map((key, depth) => {
    if (typeof key === 'string') return key;
    const names = itemsIn(valueAt(data, path.slice(0, depth))).map((item) =>
      String(valueAt(item, ['name']) ?? valueAt(item, ['npc']) ?? ''),
    );
    const isPlain = /^\p{L}[\p{L}\p{N} -]*$/u.test(names[key]);
    return isPlain && !findName(names[key], names.toSpliced(key, 1)) ? names[key] : key;
  });
  return parts.join('.');
}

/** A death is the thing to aim at where there is a risk of one, or where more enemies would bring it. */
function usualMetric(chances: readonly Estimate[], canAddEnemies: boolean): Estimate | undefined {
  const found = Object.keys(USUAL_TARGETS).flatMap(
    (wanted) => chances.find(({ measure, member }) => measure === wanted && !member) ?? [],
  );
  return found.find(({ measure, value }) => measure !== 'any_death' || canAddEnemies || value > 0.01) ?? chances[0];
}

/** The number of enemies, or else their ship, or else the most telling number. */
function usualLeaf(leaves: readonly Leaf[], enemy: string | undefined): Leaf | undefined {
  const weight = ({ path, schema, value }: Leaf): number => {
    const isTheirs = path.includes('against') || (path[0] === 'sides' && path[1] === enemy);
    const isWritten = value !== undefined;
    const merits = [
      isTheirs && path.at(-1) === 'count' && path.includes('members'),
      isTheirs && isWritten && schema.catalogue,
      isTheirs,
      isNumeric(schema) && path[0] !== 'rules' && !path.includes('tactics'),
      schema.primary,
      isWritten,
    ];
    return merits.reduce<number>((sum, merit) => 2 * sum + Number(Boolean(merit)), 0);
  };
  return leaves.toSorted((a, b) => weight(b) - weight(a))[0];
}
