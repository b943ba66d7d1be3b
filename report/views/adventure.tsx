// An adventure, scene by scene.

import type { JSX } from 'preact';
import type { Estimate } from '../../study/run/answer.ts';
import { type Figure, given, measureLabel, roughly, showValue } from '../../study/wording/index.ts';
import { type Bar, Bars } from '../charts/bars.tsx';
import { Table } from '../charts/table.tsx';
import { type Cast, ours, seriesColour } from './cast.ts';
import { barOf } from './odds.tsx';
import { useChoice } from './parts.tsx';
import { CHANCE, named, readingOf, SLIGHT } from './readings.ts';

function inScene({ outcome }: Cast, scene: string, name: string): Estimate | undefined {
  return named(outcome.estimates, `${scene}.${name}`);
}

export function Progress({ cast }: { cast: Cast }): JSX.Element {
  const bar = (scene: string, measure: string, name: string, pale?: boolean): Bar[] => {
    const estimate = inScene(cast, scene, measure);
    return estimate ? [{ ...barOf(estimate, cast, name), pale }] : [];
  };
  const isSkipped = (scene: string): boolean =>
    Math.abs((inScene(cast, scene, 'played')?.value ?? 0) - (inScene(cast, scene, 'reached')?.value ?? 0)) > 1e-9;
  const deaths = cast.scenes
    .map((scene) => ({
      label: scene,
      bars: bar(scene, 'first_death', 'First death').map((each) => ({ ...each, colour: seriesColour(3) })),
    }))
    .filter(({ bars }) => bars[0]?.value > 1e-9);
  const axis = { ...CHANCE, label: 'Share of adventures' };
  return (
    <>
      <Bars
        title="How far the party gets"
        note={cast.certainty}
        of="Scene"
        axis={{ ...axis, include: [0, 1] }}
        rows={cast.scenes.map((scene) => ({
          label: scene,
          bars: [
            ...bar(scene, 'reached', 'Reaches it', true),
            ...(isSkipped(scene)
              ? bar(scene, 'played', 'Plays it').map((each) => ({ ...each, colour: 'var(--neutral)' }))
              : []),
            ...bar(scene, 'through', 'Comes through it'),
          ],
        }))}
      />
      {deaths.length > 0 && (
        <Bars title="Where the first death falls" note={cast.certainty} of="Scene" axis={axis} rows={deaths} />
      )}
    </>
  );
}

/** Each fight's risk among the adventures that play it, beside its risk to a party that meets it fresh. */
export function WornAgainstFresh({ cast }: { cast: Cast }): JSX.Element | null {
  const pairs = ours(cast.outcome.estimates, cast).flatMap((worn) => {
    const { scene, name, isChance } = worn;
    if (scene === undefined || !isChance) return [];
    const fresh = inScene(cast, scene, `fresh${name.slice(scene.length)}`);
    const risk = fresh && given(worn, cast.outcome.estimates, 'played');
    const label = worn.measure === 'win' ? 'The party wins' : ownLabel(worn);
    return fresh && risk ? [{ scene, label, risk, fresh }] : [];
  });
  const labels = [
    ...new Set(pairs.filter(({ risk, fresh }) => risk.value + fresh.value > 1e-9).map(({ label }) => label)),
  ];
  const start = ['Someone dies', 'The party wins'].find((label) => labels.includes(label));
  const [chosen, menu] = useChoice('Show', labels, (label) => label, start);
  if (chosen === undefined) return null;
  const bar = (name: string, figure: Figure, pale?: boolean): Bar => ({
    ...readingOf(figure),
    name,
    colour: seriesColour(0),
    pale,
  });
  return (
    <Bars
      title={`${chosen}: each fight in the adventure, and met fresh`}
      note={`Among the adventures that play the fight. ${cast.certainty}`}
      of="Scene"
      axis={{ ...CHANCE, label: 'Chance in that fight' }}
      rows={pairs
        .filter(({ label }) => label === chosen)
        .map(({ scene, risk, fresh }) => ({
          label: scene,
          bars: [bar('Met fresh', fresh, true), bar('In the adventure', risk)],
        }))}
    >
      {menu}
    </Bars>
  );
}

export function Arrivals({ cast }: { cast: Cast }): JSX.Element | null {
  const { scenes, outcome } = cast;
  const onArrival = ({ name }: Estimate): (Estimate | undefined)[] =>
    scenes.map((scene) => {
      const left = inScene(cast, scene, name.slice(scenes[0].length + 1));
      return left && given(left, outcome.estimates, 'reached');
    });
  const supplies = outcome.estimates
    .filter(({ scene, measure }) => scene === scenes[0] && measure.startsWith('arrival.'))
    .map((supply) => ({ supply, left: onArrival(supply) }))
    .filter(({ supply, left }) =>
      left.some((each) => each && Math.abs(each.value - supply.value) >= (each.isChance ? SLIGHT : 0.05)),
    );
  if (supplies.length === 0) return null;
  // One decimal is enough to read across a row.
  const brief = (left: Estimate): string =>
    left.isChance ? roughly(left) : showValue({ ...left, low: Math.min(left.low, left.value - 0.1) });
  const title = 'What the party has left on arrival';
  return (
    <figure class="figure wide">
      <figcaption>
        <h3>{title}</h3>
        <p class="note">Means among the adventures that reach each scene. What hardly changes is left out.</p>
      </figcaption>
      <Table
        label={title}
        header={['On reaching', ...scenes]}
        rows={supplies.map(({ supply, left }) => [
          ownLabel(supply),
          ...left.map((each) => (each ? brief(each) : 'not reached')),
        ])}
      />
    </figure>
  );
}

/** Without its scene or its side. */
function ownLabel(metric: Estimate): string {
  return [metric.member, measureLabel(metric)].filter(Boolean).join(': ');
}
