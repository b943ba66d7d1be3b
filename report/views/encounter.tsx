import { groups } from 'd3';
import type { JSX } from 'preact';
import { type Estimate, headlines, type Outcome } from '../../study/run/answer.ts';
import { capitalised, headline, lethality, sentencesOf, titleOf } from '../../study/wording/index.ts';
import { type BarRow, Bars } from '../charts/bars.tsx';
import { type Cast, castOf, otherColour, ours, seriesColour } from './cast.ts';
import { DoneBy } from './distributions.tsx';
import { EASIER, HARDER } from './enemies.ts';
import {
  barOf,
  Endings,
  EveryNumber,
  HundredFates,
  HundredResults,
  OtherChances,
  resultLabel,
  WinRates,
} from './odds.tsx';
import { Course } from './outcome.tsx';
import { Figures, Page, Section, Waiting } from './parts.tsx';
import { broad, CHANCE, named, trialsOf } from './readings.ts';
import { fatesOf, Replays, Risks } from './risks.tsx';
import { type RunProps, RunView } from './run.tsx';

const LABELS = new Map([
  [EASIER, `${titleOf(EASIER)} enemies`],
  ['base', 'As written'],
  [HARDER, `${titleOf(HARDER)} enemies`],
]);

/** For a GM: what it costs the party. The easier and the harder enemies stand on either side of the base. */
export function EncounterView(props: RunProps): JSX.Element {
  const { record, answers, onReplay } = props;
  if (answers.length === 0) return <Waiting />;
  if (record.swept.length > 0) return <RunView {...props} />;
  const { outcomes, values } = answers[0];
  const [base] = outcomes;
  const cast = castOf(record, base);
  const lede = [headline(base), ...lethality(base, record)];
  const rest = sentencesOf(base, record).filter((sentence) => !lede.includes(sentence));
  return (
    <Page record={record} sentences={[lede.join(' '), ...rest]} trials={outcomes.map(trialsOf)}>
      <Figures>
        <HundredResults cast={cast} />
        <HundredFates cast={cast} />
        <DoneBy cast={cast} />
      </Figures>
      {onReplay && <Replays cast={cast} replay={(where) => onReplay(where, { variant: base.variant, values })} />}
      <Section title="Who is at risk">
        <Figures>
          <Risks cast={cast} onlyOurs />
        </Figures>
      </Section>
      {outcomes.length > 1 && <AgainstEnemies cast={cast} outcomes={outcomes} />}
      <Section title="What happens">
        <Figures>
          {cast.isFight && <WinRates cast={cast} />}
          <Endings cast={cast} />
          <OtherChances cast={cast} />
        </Figures>
      </Section>
      <Course cast={cast} />
      <EveryNumber outcomes={outcomes} />
    </Page>
  );
}

function AgainstEnemies({ cast, outcomes }: { cast: Cast; outcomes: readonly Outcome[] }): JSX.Element {
  const { outcome: base } = cast;
  const ordered = outcomes.toSorted((a, b) => +(b.variant === EASIER) - +(a.variant === EASIER));
  const rowOf = (label: string, metric: Estimate): BarRow => ({
    label,
    bars: ordered.flatMap(({ variant, estimates }, i) => {
      const estimate = named(estimates, metric.name);
      const name = LABELS.get(variant) ?? titleOf(variant);
      // The harder the enemies, the stronger the shade.
      const colour = variant === HARDER ? 'var(--ink)' : LABELS.has(variant) ? seriesColour(0) : otherColour(i, cast);
      return estimate ? [{ ...barOf(estimate, cast, name), colour, pale: variant === EASIER }] : [];
    }),
  });
  const happens = ({ name }: Estimate): boolean =>
    outcomes.some(({ estimates }) => (named(estimates, name)?.value ?? 0) > 1e-9);
  const [lead] = headlines(base.estimates);
  const totals = ours(broad(base.estimates), cast).filter(
    (each) => /^(stalemate|any_death|all_d(ead|own))$/.test(each.measure) && happens(each),
  );
  const fates = new Map(groups(ours(fatesOf(base), cast), ({ measure }) => measure));
  const worst = [fates.get('dead'), fates.get('down')].find((each) => each?.some(happens));
  const axis = { ...CHANCE, label: `Chance in one ${cast.noun}` };
  const isOfEnemies = outcomes.every(({ variant }) => LABELS.has(variant));
  const by = isOfEnemies ? 'by how the enemies play' : 'in each variant';
  return (
    <Section title={isOfEnemies ? 'If the enemies play differently' : 'The variants'}>
      <Figures>
        {lead.isChance && (
          <Bars
            title={`The party's odds, ${by}`}
            note={cast.certainty}
            of="Result"
            axis={axis}
            rows={[rowOf(resultLabel(lead, cast), lead), ...totals.map((total) => rowOf(total.label, total))]}
          />
        )}
        {worst && (
          <Bars
            title={`Each character's chance of ${worst[0].measure === 'dead' ? 'dying' : 'going down'}, ${by}`}
            note={cast.certainty}
            of="Member"
            axis={axis}
            rows={worst.map((fate) => rowOf(capitalised(fate.member ?? ''), fate))}
          />
        )}
      </Figures>
    </Section>
  );
}
