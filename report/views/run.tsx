import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { RunRecord } from '../../study/results/record.ts';
import { type Answer, headlines } from '../../study/run/answer.ts';
import { cellLabel, sentencesOf, sweepSentences, titleOf } from '../../study/wording/index.ts';
import { castOf, type OnReplay } from './cast.ts';
import { Changes, Variants } from './changes.tsx';
import { EveryNumber } from './odds.tsx';
import { OutcomeCharts } from './outcome.tsx';
import { Page, Section, useChoice, Waiting } from './parts.tsx';
import { trialsOf } from './readings.ts';
import { SweepCharts } from './sweep.tsx';

export interface RunProps {
  readonly record: RunRecord;
  /** One, or those cells of a sweep that are in so far. */
  readonly answers: readonly Answer[];
  readonly onReplay?: OnReplay;
}

/** A run of any kind, with its variants and its sweep. */
export function RunView(props: RunProps): JSX.Element {
  const { record, answers, onReplay } = props;
  if (answers.length === 0) return <Waiting />;
  if (record.swept.length > 0) return <SweepView {...props} />;
  const { outcomes } = answers[0];
  return (
    <Page record={record} sentences={sentencesOf(outcomes[0], record)} trials={outcomes.map(trialsOf)}>
      <AnswerCharts record={record} answer={answers[0]} onReplay={onReplay} />
    </Page>
  );
}

function AnswerCharts({ record, answer, onReplay }: Omit<RunProps, 'answers'> & { answer: Answer }): JSX.Element {
  const { outcomes, values } = answer;
  const [base] = outcomes;
  const [outcome, menu] = useChoice('Variant', outcomes, ({ variant }) => titleOf(variant));
  const cast = castOf(record, outcome);
  return (
    <>
      {menu && (
        <>
          <Section title="The variants">
            <Variants cast={castOf(record, base)} outcomes={outcomes} />
          </Section>
          <Section title={`A closer look: ${titleOf(outcome.variant)}`}>
            <div class="choices">{menu}</div>
            {outcome !== base && <p class="standfirst">{sentencesOf(outcome, record).join(' ')}</p>}
            {outcome !== base && (
              <Changes cast={cast} before={{ outcome: base, names: ['Base', titleOf(outcome.variant)] }} />
            )}
          </Section>
        </>
      )}
      <OutcomeCharts
        cast={cast}
        replay={onReplay && ((where) => onReplay(where, { variant: outcome.variant, values }))}
      />
      <EveryNumber outcomes={outcomes} />
    </>
  );
}

function SweepView({ record, answers, onReplay }: RunProps): JSX.Element {
  const [answer, menu, choose] = useChoice('Setting', answers, cellLabel);
  const closer = useRef<HTMLDivElement>(null);
  const onPick = (picked: Answer): void => {
    choose(picked);
    closer.current?.scrollIntoView({ block: 'start' });
  };
  const trials = answers.map(({ outcomes }) => trialsOf(outcomes[0]));
  const sentences = sweepSentences(answers, ({ outcomes }) => headlines(outcomes[0].estimates)[0]);
  return (
    <Page record={record} sentences={sentences} trials={trials}>
      <SweepCharts record={record} answers={answers} onPick={onPick} />
      <Section title="One setting at a time">
        <div class="choices" ref={closer}>
          {menu}
        </div>
        <p class="standfirst">{sentencesOf(answer.outcomes[0], record).join(' ')}</p>
      </Section>
      <AnswerCharts record={record} answer={answer} onReplay={onReplay} />
    </Page>
  );
}

/** A check's success over a sweep of its ability and then its difficulty, to stand under the check's own answer. */
export function CheckGridView({ record, answers }: RunProps): JSX.Element | null {
  if (answers.length === 0) return null;
  return (
    <Section title="At other abilities and difficulties">
      <SweepCharts record={record} answers={answers} />
    </Section>
  );
}
