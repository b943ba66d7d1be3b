import type { JSX } from 'preact';
import { Arrivals, Progress, WornAgainstFresh } from './adventure.tsx';
import type { Cast } from './cast.ts';
import { Curves } from './curves.tsx';
import { Distributions, DoneBy } from './distributions.tsx';
import { Endings, HundredFates, HundredResults, OtherChances, WinRates } from './odds.tsx';
import { Figures, Section } from './parts.tsx';
import { Replays, Risks } from './risks.tsx';

/** Every chart that one outcome has the numbers for. */
export function OutcomeCharts({ cast, replay }: { cast: Cast; replay?(where?: string): void }): JSX.Element {
  return (
    <>
      <Figures>
        {cast.isFight && <WinRates cast={cast} />}
        <HundredResults cast={cast} />
        <DoneBy cast={cast} />
        <Endings cast={cast} />
        <OtherChances cast={cast} />
      </Figures>
      {replay && <Replays cast={cast} replay={replay} />}
      <Course cast={cast}>
        <Section title="Who is at risk">
          <Figures>
            <HundredFates cast={cast} />
            <Risks cast={cast} />
          </Figures>
        </Section>
      </Course>
    </>
  );
}

/** How trials unfold, and after any `children` how much they differ. */
export function Course({ cast, children }: { cast: Cast; children?: JSX.Element }): JSX.Element {
  return (
    <>
      {cast.scenes.length > 0 && (
        <Section title="Scene by scene">
          <Figures>
            <Progress cast={cast} />
            <WornAgainstFresh cast={cast} />
          </Figures>
        </Section>
      )}
      <Section title={cast.scenes.length > 0 ? 'How the party wears down' : 'How it unfolds'}>
        <Figures>
          <Curves cast={cast} />
          {cast.scenes.length > 0 && <Arrivals cast={cast} />}
        </Figures>
      </Section>
      {children}
      <Section title="How much it varies">
        <Figures>
          <Distributions cast={cast} />
        </Figures>
      </Section>
    </>
  );
}
