import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RunRecord } from '../../study/results/record.ts';
import { type Answer, type Estimate, headlines } from '../../study/run/answer.ts';
import { metricLabel, pathLabel, titleOf } from '../../study/wording/index.ts';
import { castOf, otherColour } from './cast.ts';
import { resultLabel, resultsOf } from './odds.tsx';
import { Figures, useChoice } from './parts.tsx';
import { type Metric, named } from './readings.ts';
import { OnePath, type Strand, TwoPaths, valuesOf } from './sweep-charts.tsx';

interface SweepProps {
  readonly record: RunRecord;
  readonly answers: readonly Answer[];
  onPick?(answer: Answer): void;
}

/** Lines or bars for one swept path, and a heat map for two. Further paths are held at values that the reader picks. */
export function SweepCharts({ record, answers, onPick }: SweepProps): JSX.Element {
  const { outcomes } = answers[0];
  const cast = castOf(record, outcomes[0]);
  const [first, second, ...further] = record.swept;
  const [metric, metrics] = useChoice(
    'Show',
    cast.outcome.estimates,
    metricLabel,
    headlines(cast.outcome.estimates)[0],
  );
  const layers = outcomes.flatMap(({ variant }, at) => [
    { name: titleOf(variant), at, isChange: false },
    ...(at > 0 ? [{ name: `${titleOf(variant)}, less the base`, at, isChange: true }] : []),
  ]);
  const [layer, variants] = useChoice('Variant', second ? layers : layers.slice(0, 1), ({ name }) => name);
  const [held, setHeld] = useState<Record<string, number>>({});
  const holds = further.map((path) => ({ path, values: valuesOf(answers, path), at: held[path] ?? 0 }));
  const cells = answers.filter(({ values }) =>
    holds.every((hold) => values[hold.path] === (hold.values[hold.at] ?? hold.values[0])),
  );
  const pick = ({ outcomes }: Answer, at: number, name: string): Estimate | undefined =>
    named(outcomes[at]?.[layer.isChange ? 'differences' : 'estimates'] ?? [], name);

  // A side's wins are drawn with the other results, and any other measure with the other side's.
  const kin = resultsOf(cast.outcome).includes(metric)
    ? resultsOf(cast.outcome).filter(
        (each) =>
          each === metric ||
          each.measure === 'win' ||
          cells.some((cell) => outcomes.some((_, at) => (pick(cell, at, each.name)?.value ?? 0) > 1e-6)),
      )
    : cast.outcome.estimates.filter(
        ({ scene, member, measure }) =>
          scene === metric.scene && member === metric.member && measure === metric.measure,
      );
  const strandsOf = (shown: Metric): Strand[] =>
    outcomes.length > 1
      ? outcomes.map(({ variant }, at) => ({
          name: titleOf(variant),
          colour: at === 0 ? cast.colourOf(shown) : otherColour(at - +(cast.sides.length > 0), cast),
          of: (cell) => pick(cell, at, shown.name),
        }))
      : kin.map((each) => ({
          name: resultLabel(each, cast),
          colour: cast.colourOf(each),
          pale: each.name === 'stalemate',
          of: (cell) => pick(cell, 0, each.name),
        }));
  // A chart with no room for stalemates beside its wins is followed by one of them.
  const isCrowded = metric.measure === 'win' && (second !== undefined || outcomes.length > 1);
  const charted = [metric, ...(isCrowded ? kin.filter(({ name }) => name === 'stalemate') : [])];
  const shared = { cells, cast, onPick };
  return (
    <>
      <div class="choices">
        {metrics}
        {variants}
        {holds.map(({ path, values, at }) => (
          <label class="choice">
            {pathLabel(path)}
            <select value={at} onChange={(event) => setHeld({ ...held, [path]: +event.currentTarget.value })}>
              {values.map((value, i) => (
                <option value={i}>{titleOf(value)}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <Figures>
        {charted.map((shown) =>
          second ? (
            <TwoPaths
              {...shared}
              metric={shown}
              paths={[first, second]}
              isChange={layer.isChange}
              of={(cell) => pick(cell, layer.at, shown.name)}
            />
          ) : (
            <OnePath
              {...shared}
              metric={shown}
              path={first}
              strands={strandsOf(shown)}
              isOfSides={outcomes.length === 1 && kin.length > 1}
            />
          ),
        )}
      </Figures>
    </>
  );
}
