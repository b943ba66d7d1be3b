import type { JSX } from 'preact';
import { changeSentence, headline, titleOf } from '../../study/wording/index.ts';
import { castOf } from './cast.ts';
import { Changes, Variants } from './changes.tsx';
import { EveryNumber } from './odds.tsx';
import { OutcomeCharts } from './outcome.tsx';
import { Page, Section, useChoice, Waiting } from './parts.tsx';
import { trialsOf } from './readings.ts';
import { Replays } from './risks.tsx';
import { type RunProps, RunView } from './run.tsx';

/** For a designer: the base is the book, and each variant a house rule. */
export function HouseRuleView(props: RunProps): JSX.Element {
  const { record, answers, onReplay } = props;
  const outcomes = answers[0]?.outcomes ?? [];
  const [book, ...rules] = outcomes;
  const [rule, menu] = useChoice('House rule', rules, ({ variant }) => titleOf(variant));
  if (!book) return <Waiting />;
  if (record.swept.length > 0) return <RunView {...props} />;

  const cast = castOf(record, rule ?? book);
  const replay = onReplay && ((where?: string) => onReplay(where, { variant: cast.outcome.variant, values: {} }));
  const trials = outcomes.map(trialsOf);
  if (!rule) {
    return (
      <Page
        record={record}
        sentences={[headline(book), 'That is by the book. Change a rule to see what it does.']}
        trials={trials}
      >
        <OutcomeCharts cast={cast} replay={replay} />
      </Page>
    );
  }
  const name = menu ? titleOf(rule.variant) : 'House rule';
  const sentences = [
    `${menu ? `${name}. ` : ''}${changeSentence(rule)}`,
    `By the book: ${headline(book)}`,
    `${name}: ${headline(rule)}`,
  ];
  return (
    <Page record={record} sentences={sentences} trials={trials}>
      {menu && <div class="choices">{menu}</div>}
      <Changes cast={cast} before={{ outcome: book, names: ['Book', name] }} />
      {replay && <Replays cast={cast} replay={replay} />}
      {menu && (
        <Section title="All the house rules">
          <Variants cast={castOf(record, book)} outcomes={outcomes} baseName="Book" />
        </Section>
      )}
      <EveryNumber outcomes={outcomes} />
    </Page>
  );
}
