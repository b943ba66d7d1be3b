import type { RunRecord } from '../results/record.ts';
import { type Estimate, headlines, type Outcome } from '../run/answer.ts';
import { capitalised, listed, metricLabel, titleOf } from './labels.ts';
import { isClear, oneIn, roughly, showChange, showFigure } from './numbers.ts';

/** What the sentences need to know of a run. */
export type Subject = Pick<RunRecord, 'kind' | 'scenario'>;

const ofWhole = ({ estimates }: Outcome): Estimate[] => estimates.filter(({ scene }) => scene === undefined);

/** The answer in a few plain sentences, the headline first. */
export function sentencesOf(outcome: Outcome, subject: Subject): string[] {
  return [
    headline(outcome),
    stalemates(outcome, subject),
    endings(outcome),
    firstDeath(outcome),
    ...lethality(outcome, subject),
  ].filter((sentence) => sentence !== undefined);
}

/** `Lasers win 51.4% ± 0.1, usually in 8 to 12 attacks.` */
export function headline(outcome: Outcome): string {
  const [lead] = headlines(outcome.estimates);
  const isAdventure = outcome.estimates.some(({ scene }) => scene !== undefined);
  let claim = `${metricLabel(lead)}: ${showFigure(lead)}`;
  if (lead.side && lead.measure === 'win') claim = `${wins(lead.side)} ${showFigure(lead)}`;
  if (lead.measure === 'arrive') claim = `The ship arrives ${showFigure(lead)} of the time`;
  if (lead.measure === 'success')
    claim = `${isAdventure ? 'The party comes through' : 'It succeeds'} ${showFigure(lead)} of the time`;
  return `${claim}${usualLength(outcome)}.`;
}

function wins(side: string): string {
  return `${titleOf(side)} ${side.endsWith('s') ? 'win' : 'wins'}`;
}

/** "Usually" is the middle two thirds. */
function usualLength({ distributions }: Outcome): string {
  const length = distributions.find(({ metric }) => ['rounds', 'hours', 'days'].includes(metric.name));
  if (!length) return '';
  const percentile = (share: number): number => {
    let below = 0;
    const point = length.points.find(({ probability }) => {
      below += probability;
      return below >= share - 1e-12;
    });
    return Number((point?.value ?? 0).toFixed(1));
  };
  const [short, long] = [percentile(1 / 6), percentile(5 / 6)];
  if (long === 0 || length.points.length === 1) return '';
  const unit = long === 1 ? length.metric.unit.replace(/s$/, '') : length.metric.unit;
  return `, usually in ${short === long ? '' : `${short} to `}${long} ${unit}`;
}

function stalemates(outcome: Outcome, { scenario }: Subject): string | undefined {
  const named = (wanted: string): Estimate | undefined => outcome.estimates.find(({ name }) => name === wanted);
  const stalemate = named('stalemate');
  if (!stalemate || stalemate.value < 1e-6) return undefined;
  const limit = (scenario.setup as { max_rounds?: number } | undefined)?.max_rounds;
  const when =
    outcome.variant === 'base' && limit ? `after ${limit} ${named('rounds')?.unit ?? 'rounds'}` : 'at the round limit';
  return `${capitalised(roughly(stalemate))} of fights are stalemates, still undecided ${when}.`;
}

function endings(outcome: Outcome): string | undefined {
  const ways = ofWhole(outcome).filter(({ measure, value }) => measure.startsWith('ending.') && value >= 0.0005);
  const told = ways.toSorted((a, b) => b.value - a.value).map((way) => `${way.label} (${roughly(way)})`);
  return told.length > 0 ? `How it ends: ${told.join('; ')}.` : undefined;
}

function firstDeath({ estimates }: Outcome): string | undefined {
  const scenes = estimates.filter(({ measure, value }) => measure === 'first_death' && value > 0);
  const [worst] = scenes.toSorted((a, b) => b.value - a.value);
  return worst && `The first death falls most often in ${worst.scene} (${roughly(worst)} of adventures).`;
}

/** `Someone dies in about 1 fight in 6; Niko most often (11%).` It speaks of the first side, the players'. */
export function lethality(outcome: Outcome, { kind }: Subject): string[] {
  const all = ofWhole(outcome);
  const players = all.find(({ measure }) => measure === 'win')?.side;
  const ours = all.filter(({ side }) => players === undefined || side === players);
  const noun = players === undefined ? (kind === 'adventure' ? kind : 'attempt') : 'fight';
  const whose = players === undefined ? '' : `On the ${titleOf(players)} side, `;
  const mostOften = (measure: string): string => {
    const members = ours
      .filter((each) => each.member && each.measure === measure)
      .toSorted((a, b) => b.value - a.value);
    const worst = members.filter(({ high }) => high >= members[0].low - 1e-12);
    if (members.length < 2) return '';
    if (worst.length === members.length) return `; the risk is about even (${roughly(members[0])} each)`;
    const names = worst.length > 3 ? `${worst.length} of them` : listed(worst.map(({ member }) => member ?? ''));
    return `; ${names} most often (${roughly(members[0])}${worst.length > 1 ? ' each' : ''})`;
  };
  const sentence = (text: string): string[] => [whose ? whose + text : capitalised(text)];

  const death = ours.find(({ measure }) => measure === 'any_death');
  // A few deaths in a sample say only that they are rare.
  if (death?.value && death.value < death.high / 2)
    return sentence(`deaths are rare, at most ${oneIn(death.high, noun)}.`);
  if (death && death.value > 1e-9) return sentence(`someone dies in ${oneIn(death.value, noun)}${mostOften('dead')}.`);
  const nobody = death && (death.method === 'exact' ? 'nobody dies' : `nobody died in any ${noun} played`);
  const down = outcome.distributions.find(
    ({ metric }) => !metric.scene && metric.measure === 'down' && metric.side === players,
  );
  const anyDown = down?.points.reduce((sum, { value, probability }) => sum + (value > 0 ? probability : 0), 0) ?? 0;
  const falls = anyDown > 1e-9 && `someone goes down in ${oneIn(anyDown, noun)}${mostOften('down')}`;
  return nobody || falls ? sentence(`${[nobody, falls].filter(Boolean).join(', but ')}.`) : [];
}

/** How large a difference is beside others: in points for a chance, and as a share of the base for a mean. */
function weightOf(difference: Estimate, base: Outcome): number {
  const before = base.estimates.find(({ name }) => name === difference.name)?.value ?? 0;
  return Math.abs(difference.value) / (difference.isChance ? 1 : 2 * Math.max(1, Math.abs(before)));
}

/** A variant's differences that lie outside their intervals, largest first. */
export function clearChanges(variant: Outcome, base: Outcome): Estimate[] {
  const weighed = variant.differences.filter(isClear).map((change) => ({ change, weight: weightOf(change, base) }));
  return weighed.sort((a, b) => b.weight - a.weight).map(({ change }) => change);
}

function changeInWords(change: Estimate): string {
  if (!/^(win|success|arrive)$/.test(change.measure)) return `${metricLabel(change)} ${showChange(change)}`;
  const subject =
    change.side && change.measure === 'win'
      ? wins(change.side)
      : change.measure === 'arrive'
        ? 'The ship arrives'
        : 'It succeeds';
  if (change.value === 0) return `${subject} just as often`;
  return `${subject} ${showChange(change).replace(/^[+−]/, '')} ${change.value > 0 ? 'more' : 'less'} often`;
}

/** `Lasers win 3.2 ± 0.2 points more often.`, or that there is no telling. */
export function changeSentence(variant: Outcome): string {
  const [lead] = headlines(variant.differences);
  if (!lead) return 'It shares no metric with the base.';
  if (variant.differences.every(({ value }) => value === 0)) return 'Nothing changes.';
  const change = changeInWords(lead);
  if (isClear(lead) || lead.value === 0) return `${change}.`;
  return `${change}, which is within its interval: there may be no difference.`;
}
