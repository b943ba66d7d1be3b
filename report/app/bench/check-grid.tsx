import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CheckGridView } from '../../views/index.ts';
import { valuesAround, variableLeaves } from '../form/changes.tsx';
import { useForm } from '../form/context.ts';
import { isNumeric, type Leaf } from '../form/schema.ts';
import { useAsking } from './asking.ts';
import { useBench } from './bench.ts';
import { Answered } from './panel.tsx';

/** A check's chance over a range of abilities and difficulties, so that one chart serves a whole table. */
export function CheckGrid(): JSX.Element | null {
  const { subject, delay, problems } = useBench();
  const weight = ({ schema, value }: Leaf): number => 2 * Number(value !== undefined) + Number(schema.primary ?? false);
  const leaves = variableLeaves(useForm())
    .filter(
      ({ path, schema }) =>
        path[0] === 'setup' && path.length === 2 && (isNumeric(schema) || schema.enum || schema.anyOf),
    )
    .toSorted((a, b) => weight(b) - weight(a));
  const [chosen, choose] = useState<{ across?: string; lines?: string }>({});
  const isDifficulty = ({ dotted }: Leaf): boolean => /difficulty|penalty|edge|hull/.test(dotted);
  const numbers = leaves.filter(({ schema }) => isNumeric(schema));
  const across = numbers.find(({ dotted }) => dotted === chosen.across) ?? numbers.find((leaf) => !isDifficulty(leaf));
  const others = leaves.filter((leaf) => leaf !== across);
  const lines = others.find(({ dotted }) => dotted === chosen.lines) ?? others.find(isDifficulty) ?? others[0];
  const sweep = across && {
    [across.dotted]: valuesAround(across, 4),
    ...(lines && { [lines.dotted]: valuesAround(lines, 2) }),
  };
  const asking = useAsking(sweep && { analysis: 'run', ...subject, variants: {}, sweep, precision: 0.005 }, delay);
  if (!across || problems.length > 0) return null;

  const select = (of: keyof typeof chosen, label: string, from: readonly Leaf[], leaf: Leaf): JSX.Element => (
    <label>
      {label}
      <select value={leaf.dotted} onChange={({ currentTarget }) => choose({ ...chosen, [of]: currentTarget.value })}>
        {from.map((each) => (
          <option key={each.dotted} value={each.dotted}>
            {each.label}
          </option>
        ))}
      </select>
    </label>
  );
  const { record, answers = [] } = asking.shown ?? {};
  return (
    <div class="check-grid">
      <Answered asking={asking}>{record && <CheckGridView record={record} answers={answers} />}</Answered>
      <div class="adjust">
        {select('across', 'The ability to vary', numbers, across)}
        {lines && select('lines', 'The difficulty to vary', others, lines)}
      </div>
    </div>
  );
}
