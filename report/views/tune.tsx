import { sort } from 'd3';
import type { JSX } from 'preact';
import type { Tune } from '../../study/analyses/index.ts';
import { pathLabel, showValue, subjectOf, titleOf, tuneSentences } from '../../study/wording/index.ts';
import { Bars } from '../charts/bars.tsx';
import { Lines } from '../charts/lines.tsx';
import { seriesColour } from './cast.ts';
import { Figures, Page } from './parts.tsx';
import { axisOf, readingOf } from './readings.ts';

export function TuneView({ result }: { result: Tune }): JSX.Element {
  const { record, path, target, best, tried } = result;
  const { estimate } = best;
  const wanted = showValue({ ...estimate, value: target, low: target, high: target });
  const axis = {
    ...axisOf(estimate, estimate.isChance ? 'Chance' : undefined),
    mark: { value: target, label: `Target: ${wanted}` },
  };
  const colour = seriesColour(Math.max(0, Object.keys(record.scenario.sides ?? {}).indexOf(estimate.side ?? '')));
  const caption = {
    title: `${subjectOf(estimate)}, by “${pathLabel(path)}”`,
    note: 'With 95% intervals. Settings far from the target get few trials, so theirs are wider.',
  };
  const name = subjectOf(estimate);
  const points = sort(tried, ({ setting }) => +setting).map((each) => ({
    ...readingOf(each.estimate),
    x: +each.setting,
  }));
  return (
    <Page record={record} sentences={tuneSentences(result)}>
      <Figures>
        {tried.every(({ setting }) => typeof setting === 'number') ? (
          <Lines
            {...caption}
            x={{
              label: pathLabel(path),
              whole: points.every(({ x }) => Number.isInteger(x)),
              mark: { value: +best.setting, label: `Nearest: ${best.setting}` },
            }}
            y={axis}
            lines={[{ name, colour, points }]}
            dots
          />
        ) : (
          <Bars
            {...caption}
            of={pathLabel(path)}
            axis={axis}
            rows={sort(tried, (each) => -each.estimate.value).map(({ setting, estimate }) => ({
              label: `${titleOf(setting)}${setting === best.setting ? ' (nearest)' : ''}`,
              bars: [{ ...readingOf(estimate), name, colour, pale: setting !== best.setting }],
            }))}
          />
        )}
      </Figures>
    </Page>
  );
}
