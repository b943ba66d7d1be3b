// Who wins, how it ends and what else happens.

import { groups, sort, sum } from 'd3';
import type { JSX } from 'preact';
import { type Estimate, headlines, type Outcome } from '../../study/run/answer.ts';
import { capitalised, type Figure, metricLabel, ownerOf, showFigure, titleOf } from '../../study/wording/index.ts';
import { type Bar, Bars } from '../charts/bars.tsx';
import { Hundred, type Share } from '../charts/hundred.tsx';
import { Table } from '../charts/table.tsx';
import { type Cast, NEUTRAL, ours, seriesColour } from './cast.ts';
import { More } from './parts.tsx';
import { broad, CHANCE, type Metric, named, opposite, readingOf, SLIGHT, shareOf } from './readings.ts';

export function barOf(estimate: Estimate, cast: Cast, name = 'Chance'): Bar {
  return { ...readingOf(estimate), name, colour: cast.colourOf(estimate) };
}

/** The headline metrics, and with a fight's wins its draws and stalemates. */
export function resultsOf({ estimates }: Outcome): Estimate[] {
  return [...headlines(estimates), ...['draw', 'stalemate'].flatMap((name) => named(estimates, name) ?? [])];
}

/** A result's name. Stalemates name the round limit, unless a variant or a sweep may have moved it. */
export function resultLabel(estimate: Metric, { record, outcome }: Cast): string {
  if (estimate.measure === 'win' && estimate.side) return `Win for ${titleOf(estimate.side)}`;
  if (estimate.name === 'draw') return 'Draw';
  if (estimate.name !== 'stalemate') return metricLabel(estimate);
  const limit = (record.scenario.setup as { max_rounds?: number } | undefined)?.max_rounds;
  const mayDiffer = /max.?rounds/i.test(
    JSON.stringify([record.swept, outcome.variant !== 'base' && record.source.variants]),
  );
  const unit = named(outcome.estimates, 'rounds')?.unit ?? 'rounds';
  return limit === undefined || mayDiffer ? 'Stalemate at the round limit' : `Stalemate after ${limit} ${unit}`;
}

export function WinRates({ cast }: { cast: Cast }): JSX.Element {
  return (
    <Bars
      title="Who wins"
      note={`A stalemate is also counted as a draw. ${cast.certainty}`}
      of="Result"
      axis={{ ...CHANCE, label: 'Share of fights', include: [0, 1] }}
      rows={resultsOf(cast.outcome).map((result) => ({
        label: resultLabel(result, cast),
        bars: [{ ...barOf(result, cast), pale: result.name === 'stalemate' }],
      }))}
    />
  );
}

export function Endings({ cast }: { cast: Cast }): JSX.Element | null {
  const all = broad(cast.outcome.estimates);
  const ways = all.filter(({ measure }) => measure.startsWith('ending.'));

  const seen = [...ways, ...all.filter(({ name }) => name === 'stalemate')].filter(({ value }) => value > 1e-9);
  if (ways.length === 0 || seen.length < 2) return null;
  return (
    <Bars
      title={`How ${cast.noun}s end`}
      note={`Endings that never came up are left out. ${cast.certainty}`}
      of="Ending"
      axis={{ ...CHANCE, label: `Share of ${cast.noun}s`, include: [0, 1] }}
      rows={sort(seen, ({ value }) => -value).map((way) => ({
        label: resultLabel(way, cast),
        bars: [barOf(way, cast)],
      }))}
    />
  );
}

function share(name: string, figure: Figure, colour: string, shape?: Share['shape']): Share {
  return { ...readingOf(figure), name, colour, shape };
}

export function HundredResults({ cast }: { cast: Cast }): JSX.Element | null {
  const { outcome, noun, isFight } = cast;
  const [lead, ...rest] = resultsOf(outcome);
  if (!lead.isChance) return null;
  const failure = { voyage: 'Does not arrive', adventure: 'Does not come through' }[noun] ?? 'Does not succeed';
  const stalemate = named(rest, 'stalemate');
  const shareOfResult = (result: Estimate): Share => {
    if (result.name !== 'draw')
      return share(resultLabel(result, cast), result, cast.colourOf(result), result === stalemate ? 'ring' : 'diamond');
    return share('Draw', stalemate?.value ? shareOf(result.value - stalemate.value, outcome) : result, NEUTRAL);
  };
  const others = isFight
    ? rest.map(shareOfResult).filter(({ value }, i) => rest[i].measure === 'win' || value > 1e-9)
    : [share(failure, opposite(lead), NEUTRAL, 'ring')];
  const shares = [share(resultLabel(lead, cast), lead, cast.colourOf(lead)), ...others];
  return <Hundred title={`How a hundred ${noun}s turn out`} shares={shares} />;
}

/** The worst that befalls the players' side, trial by trial. The dead are down too, so each step holds the next. */
export function HundredFates({ cast }: { cast: Cast }): JSX.Element | null {
  const { outcome, noun } = cast;
  const totals = ours(broad(outcome.estimates), cast);
  const chance = (wanted: string): number | undefined => totals.find(({ measure }) => measure === wanted)?.value;
  const fallen = outcome.distributions.find(({ metric }) => metric.measure === 'down' && named(totals, metric.name));
  const anyDown = fallen && sum(fallen.points, ({ value, probability }) => (value > 0 ? probability : 0));
  const [anyDeath, allDead] = [chance('any_death'), chance('all_dead')];
  const isMortal = anyDeath !== undefined;
  const steps: [string, number | undefined, string, Share['shape']][] = [
    [fallen ? 'Nobody goes down' : 'Nobody dies', 1, 'var(--faint)', 'dot'],
    [isMortal ? 'Someone goes down, but nobody dies' : 'Some go down', anyDown, seriesColour(0), 'ring'],
    isMortal
      ? ['Some die', anyDeath, seriesColour(3), 'diamond']
      : ['Everyone goes down', chance('all_down'), 'var(--ink)', 'cross'],
    ['Everyone dies', allDead, 'var(--ink)', 'cross'],
  ];
  const known = steps.filter(([, atLeast]) => atLeast !== undefined);
  const shares = known
    .map(([name, atLeast = 0, colour, shape], i) =>
      share(name, shareOf(atLeast - (known[i + 1]?.[1] ?? 0), outcome), colour, shape),
    )
    .filter(({ value }, i) => i === 0 || value > 0);
  const whom = cast.isFight ? titleOf(cast.sides[0]) : 'the party';
  return shares[0].value <= 1 - SLIGHT ? (
    <Hundred title={`What a hundred ${noun}s cost ${whom}`} shares={shares} />
  ) : null;
}

/** Every chance that has no chart of its own. */
export function OtherChances({ cast }: { cast: Cast }): JSX.Element | null {
  const results = resultsOf(cast.outcome);
  const others = broad(cast.outcome.estimates).filter(
    (each) => each.isChance && !results.includes(each) && !each.measure.startsWith('ending.'),
  );
  const seen = groups(others, ({ measure }) => measure).filter(([, each]) => each.some(({ value }) => value >= SLIGHT));
  if (seen.length === 0) return null;
  return (
    <Bars
      title="What else happens"
      note={`Events rarer than 1 in ${1 / SLIGHT} are left out. ${cast.certainty}`}
      of="Event"
      axis={{ ...CHANCE, label: `Share of ${cast.noun}s` }}
      rows={seen.map(([, each]) => ({
        label: capitalised(each[0].label),
        bars: each.map((estimate) =>
          barOf(estimate, cast, ownerOf(estimate) || (cast.isFight ? 'Either side' : undefined)),
        ),
      }))}
    />
  );
}

export function EveryNumber({ outcomes }: { outcomes: readonly Outcome[] }): JSX.Element {
  return (
    <More title="Every number">
      <NumbersTable outcomes={outcomes} />
    </More>
  );
}

function NumbersTable({ outcomes }: { outcomes: readonly Outcome[] }): JSX.Element {
  const byName = outcomes.map(({ estimates }) => new Map(estimates.map((estimate) => [estimate.name, estimate])));
  const metrics = [...new Map(byName.flatMap((each) => [...each])).values()];
  const figure = (estimate?: Estimate): string | undefined => estimate && showFigure(estimate);
  return (
    <Table
      label="Every number"
      words={2}
      header={[
        'Measure',
        'Name in the CSV files',
        ...outcomes.map(({ variant }) => (outcomes.length > 1 ? titleOf(variant) : 'Chance or mean')),
      ]}
      rows={metrics.map((metric) => [
        metricLabel(metric),
        <code>{metric.name}</code>,
        ...byName.map((each) => figure(each.get(metric.name))),
      ])}
    />
  );
}
