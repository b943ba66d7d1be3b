import { groups } from 'd3';
import type { JSX } from 'preact';
import type { Estimate, Outcome } from '../../study/run/answer.ts';
import { capitalised, titleOf } from '../../study/wording/index.ts';
import { Bars } from '../charts/bars.tsx';
import { type Cast, ours } from './cast.ts';
import { barOf, resultsOf } from './odds.tsx';
import { broad, CHANCE, named, SLIGHT } from './readings.ts';

/** Each member's chances of going down and of dying, over the whole trial. */
export function fatesOf({ estimates }: Outcome): Estimate[] {
  return estimates.filter(
    ({ scene, member, measure }) => !scene && member && (measure === 'down' || measure === 'dead'),
  );
}

/** A chart for each side whose members run more than a slight risk; or for the players' side, whatever its risk. */
export function Risks({ cast, onlyOurs }: { cast: Cast; onlyOurs?: boolean }): JSX.Element {
  const fates = fatesOf(cast.outcome);
  const sides = groups(onlyOurs ? ours(fates, cast) : fates, ({ side }) => side);
  const harmed = sides.filter(([, each]) => each.some(({ value }) => value >= (onlyOurs ? 1e-9 : SLIGHT)));
  const isMortal = fates.some(({ measure }) => measure === 'dead');
  return (
    <>
      {harmed.map(([side, each]) => (
        <Bars
          title={`${side && cast.isFight ? `${titleOf(side)}: each member` : 'Each character'}'s risk of going down${isMortal ? ' and of dying' : ''}`}
          note={`${isMortal ? 'Going down includes dying. ' : ''}${cast.certainty}`}
          of="Member"
          axis={{ ...CHANCE, label: `Chance in one ${cast.noun}` }}
          rows={groups(each, ({ member = '' }) => member).map(([member, own]) => ({
            label: capitalised(member),
            bars: own.map((fate) => ({
              ...barOf(fate, cast, fate.label),
              pale: own.length > 1 && fate.measure === 'down',
            })),
          }))}
        />
      ))}
    </>
  );
}

/** Buttons that ask for a trial of each kind that came up. */
export function Replays({ cast, replay }: { cast: Cast; replay(where?: string): void }): JSX.Element {
  const { outcome, noun, isFight, sides } = cast;
  const article = /^[aeiou]/.test(noun) ? 'an' : 'a';
  const seen = ({ value }: Estimate): boolean => value > 1e-9;
  const fates = ours(fatesOf(outcome), cast).filter(seen);
  const worst = groups(fates, ({ member }) => member).map(
    ([, own]) => own.find(({ measure }) => measure === 'dead') ?? own[0],
  );
  const wipe = ours(broad(outcome.estimates), cast).filter(
    (each) => each.measure === 'all_dead' && seen(each) && worst.length > 1,
  );
  const [lead, second] = resultsOf(outcome);
  const stalemate = named(outcome.estimates, 'stalemate');
  const asks: (readonly [clause: string, where: string] | false | undefined)[] = [
    ...worst
      .slice(0, 8)
      .map((fate) => [`where ${fate.member} ${fate.measure === 'dead' ? 'dies' : 'goes down'}`, fate.name] as const),
    ...wipe.map((each) => ['where everyone dies', each.name] as const),
    ...(isFight
      ? [lead, second].filter(seen).map((win, i) => [`won by ${titleOf(win.side ?? sides[i])}`, win.name] as const)
      : []),
    !isFight && lead.isChance && lead.value < 1 - 1e-9 && ['that fails', `not ${lead.name}`],
    stalemate && seen(stalemate) && ['that ends in stalemate', 'stalemate'],
  ];
  return (
    <div class="replays">
      <span aria-hidden="true">Show me {`${article} ${noun}`}</span>
      {[...asks, ['that is typical', undefined] as const].map(
        (ask) =>
          ask && (
            <button type="button" aria-label={`Show me ${article} ${noun} ${ask[0]}`} onClick={() => replay(ask[1])}>
              {ask[0]}
            </button>
          ),
      )}
    </div>
  );
}
