import type { JSX } from 'preact';
import type { Weigh } from '../../study/analyses/index.ts';
import type { Estimate } from '../../study/run/answer.ts';
import { clearWeights, listed, pathLabel, subjectOf, titleOf, weighSentences } from '../../study/wording/index.ts';
import { type Bar, Bars } from '../charts/bars.tsx';
import { certaintyOf, NEUTRAL, seriesColour } from './cast.ts';
import { Figures, More, Page } from './parts.tsx';
import { changeAxisOf, changeOf } from './readings.ts';

export function WeighView({ result }: { result: Weigh }): JSX.Element {
  const { record, base, stats, rulings } = result;
  const { stats: felt, rulings: decisive } = clearWeights(result);
  const unfelt = [
    ...stats.filter((stat) => !felt.includes(stat)),
    ...rulings.filter(({ path }) => !decisive.some((ruling) => ruling.path === path)),
  ];
  const sides = Object.keys(record.scenario.sides ?? {});
  const colourOf = (path: string): string =>
    seriesColour(
      Math.max(
        0,
        sides.findIndex((side) => path.startsWith(`sides.${side}.`)),
      ),
    );
  const bar = (name: string, colour: string, change?: Estimate, pale?: boolean): Bar[] =>
    change ? [{ ...changeOf(change), name, colour, pale }] : [];
  const axis = { ...changeAxisOf(base), mark: undefined };
  const setting = (value: string | number | boolean): string =>
    typeof value === 'boolean' ? (value ? 'yes' : 'no') : titleOf(value).toLowerCase();
  return (
    <Page record={record} sentences={weighSentences(result)}>
      <Figures>
        {felt.length > 0 && (
          <Bars
            title={`${subjectOf(base)}, with one less or one more of each stat`}
            note={`Largest first, with each stat's present value in brackets. ${certaintyOf([base])}`}
            wide
            of="Stat"
            axis={axis}
            legend={[
              { name: 'One less', colour: 'var(--ink)', pale: true },
              { name: 'One more', colour: 'var(--ink)' },
            ]}
            rows={felt.map(({ path, value, less, more }) => {
              const colour = sides.length > 0 && !path.startsWith('sides.') ? NEUTRAL : colourOf(path);
              return {
                label: `${pathLabel(path)} (${value})`,
                bars: [...bar('One less', colour, less, true), ...bar('One more', colour, more)],
              };
            })}
          />
        )}
        {decisive.length > 0 && (
          <Bars
            title={`${subjectOf(base)}, under other readings of the rules`}
            note={certaintyOf([base])}
            wide
            of="Ruling"
            axis={axis}
            rows={decisive.map(({ path, value, alternative, difference }) => ({
              label: `${pathLabel(path)}: ${setting(value)} → ${setting(alternative)}`,
              bars: bar('Change', NEUTRAL, difference),
            }))}
          />
        )}
      </Figures>
      {unfelt.length > 0 && (
        <More title="What makes no clear difference">
          <p class="prose">{listed([...new Set(unfelt.map(({ path }) => `“${pathLabel(path)}”`))])}.</p>
        </More>
      )}
    </Page>
  );
}
