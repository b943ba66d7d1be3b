import { sum } from 'd3';
import type { JSX } from 'preact';
import type { Distribution } from '../../study/run/answer.ts';
import { measureLabel, metricLabel, showFigure } from '../../study/wording/index.ts';
import { Histogram } from '../charts/histogram.tsx';
import { Lines } from '../charts/lines.tsx';
import type { Cast } from './cast.ts';
import { useChoice } from './parts.tsx';
import { CHANCE, named, readingOf, shareOf } from './readings.ts';

const isWhenDone = ({ metric }: Distribution): boolean => metric.measure.startsWith('done.');

const isLopsided = ({ points }: Distribution): boolean => points.some(({ probability }) => probability > 0.9);

/** The first count, which in a fight is its length; and beside it any other that the reader chooses. */
export function Distributions({ cast }: { cast: Cast }): JSX.Element {
  const varied = cast.outcome.distributions.filter(
    (each) => each.points.every(({ probability }) => probability < 0.9999) && !isWhenDone(each),
  );
  // Those that one value all but fills come last.
  varied.sort((a, b) => +isLopsided(a) - +isLopsided(b));
  const first = varied.find(({ metric }) => metric.name === 'rounds') ?? varied[0];
  const rest = varied.filter((each) => each !== first);
  const damage = rest.find(({ metric }) => metric.measure === 'damage' && !metric.scene);
  const [chosen, menu] = useChoice('Show', rest, ({ metric }) => metricLabel(metric), damage);
  return (
    <>
      {first && <Spread cast={cast} distribution={first} />}
      {chosen && <Spread cast={cast} distribution={chosen} menu={menu} />}
    </>
  );
}

function Spread({
  cast,
  distribution,
  menu,
}: {
  cast: Cast;
  distribution: Distribution;
  menu?: JSX.Element;
}): JSX.Element {
  const { outcome, noun } = cast;
  const { metric, points } = distribution;
  const mean = named(outcome.estimates, metric.name);
  const notes = [
    mean && `The mean, dashed, is ${showFigure(mean)}${mean.method === 'exact' ? ', exactly' : ''}.`,
    metric.scene && 'It counts as 0 where the scene is not played.',
  ];
  return (
    <Histogram
      title={metric.name === 'rounds' ? `How long ${noun}s last` : `How “${metricLabel(metric)}” varies`}
      note={notes.filter(Boolean).join(' ')}
      x={{ label: measureLabel(metric), mark: mean && { value: mean.value } }}
      share={`Share of ${noun}s`}
      points={points}
      colour={cast.colourOf(metric)}
      format={(probability) => showFigure(shareOf(probability, outcome))}
    >
      {menu}
    </Histogram>
  );
}

/** The chance of having finished by each value: `done.*` is 0 for an unfinished job, so this counts down from success. */
export function doneBy(points: Distribution['points'], success: number): { value: number; chance: number }[] {
  let chance = success - sum(points, ({ value, probability }) => (value > 0 ? probability : 0));
  const steps = [{ value: 0, chance }];
  for (const { value, probability } of points.filter((point) => point.value > 0)) {
    // The last thousandth can lie very far out.
    if (steps.length > 1 && chance > 0.999 * success) break;
    chance += probability;
    steps.push({ value, chance });
  }
  return steps;
}

export function DoneBy({ cast }: { cast: Cast }): JSX.Element {
  const { outcome } = cast;
  const success = named(outcome.estimates, 'success');
  const limits = outcome.distributions.filter(
    (each) => isWhenDone(each) && !each.metric.scene && each.points.some(({ value }) => value > 0),
  );
  return (
    <>
      {success &&
        limits.map(({ metric, points }) => {
          const plain = { ...metric, label: metric.label.replace(/, counting finished jobs only$/, '') };
          const steps = doneBy(points, success.value);
          return (
            <Lines
              title={`The chance of being done, by ${plain.label.toLowerCase()}`}
              note={`In the end the job succeeds ${showFigure(success)} of the time. ${cast.certainty}`}
              x={{ label: measureLabel(plain), include: [1.05 * steps[steps.length - 1].value] }}
              y={{ ...CHANCE, label: 'Chance of being done', include: [0, 1] }}
              steps
              dots
              lines={[
                {
                  name: 'Done',
                  colour: cast.colourOf(metric),
                  points: steps.map(({ value, chance }) => ({ ...readingOf(shareOf(chance, outcome)), x: value })),
                },
              ]}
            />
          );
        })}
    </>
  );
}
