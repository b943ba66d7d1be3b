import fc from 'fast-check';
import { expect, test } from 'vitest';
import { open, sampleQuestion } from '../../test/kit.ts';
import { changeSentence, oneIn, sentencesOf, showChange, showFigure, showValue, sweepSentences } from './index.ts';

const figure = (value, half, isChance = true) => ({ value, low: value - half, high: value + half, isChance });

test.each([
  [figure(0.51441, 0.00098), '51.4% ± 0.1'],
  [figure(0.51441, 0.0003), '51.44% ± 0.03'],
  [figure(0.51441, 0.031), '51% ± 3'],
  [figure(1 / 3, 0), '33.33%'],
  [figure(0.5, 0), '50%'],
  [figure(0.999991, 0), '99.9991%'],
  [figure(10.00605, 0.0042, false), '10.006 ± 0.004'],
  [figure(1234.5, 27, false), '1,230 ± 30'],
  [{ value: 0, low: 0, high: 7.4e-6, isChance: true }, 'under 0.0008%'],
  [{ value: 1, low: 0.9993, high: 1, isChance: true }, 'over 99.93%'],
])('%o is shown as %s', (interval, text) => {
  expect(showFigure(interval)).toBe(text);
});

test('no digit is shown that the interval does not support, and none that it does is dropped', () => {
  const property = fc.property(
    fc.double({ min: 1, max: 900, noNaN: true }),
    fc.double({ min: 0.001, max: 0.9, noNaN: true }),
    (value, half) => {
      const lastDigit = 10 ** -(showValue(figure(value, half, false)).split('.')[1]?.length ?? 0);
      expect(half / lastDigit).toBeGreaterThan(0.94);
      expect(half / lastDigit).toBeLessThan(9.6);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('changes and odds are put as people say them', () => {
  expect([figure(0.032, 0.002), figure(-0.41, 0.012, false)].map(showChange)).toEqual([
    '+3.2 ± 0.2 points',
    '−0.41 ± 0.01',
  ]);
  expect([0.165, 0.5, 0.72, 0.00081].map((chance) => oneIn(chance, 'fight'))).toEqual([
    'about 1 fight in 6',
    'about 1 fight in 2',
    'about 7 fights in 10',
    'about 1 fight in 1,200',
  ]);
});

test('a fight is told with how it ends, its stalemates and who dies', async () => {
  const scenario = await open(`system: death-in-space
kind: combat
setup: { max_rounds: 4 }
sides:
  crew: { members: [{ name: Niko, hp: 1, weapon: pistol }, { name: Bowie, hp: 20, weapon: pistol }] }
  gang: { members: [{ npc: the-gang }] }
variants: { slight: { sides.crew.members.Bowie.hp: 21 }, none: { sides.crew.members.Bowie.hp: 20 } }`);
  const [base, slight, none] = sampleQuestion(scenario.question(), 5000).outcomes;
  expect(sentencesOf(base, { kind: 'combat', scenario: scenario.base.filled })).toEqual([
    expect.stringMatching(/^Crew wins \d+(\.\d)?% ± [\d.]+, usually in \d to \d rounds\.$/),
    expect.stringMatching(/% of fights are stalemates, still undecided after 4 rounds\.$/),
    expect.stringMatching(/^How it ends: .* \(\d+%\)/),
    expect.stringMatching(/^On the Crew side, someone dies in about \d fights? in \d+; Niko most often \(\d+%\)\.$/),
  ]);
  const [lead] = slight.differences;
  expect(changeSentence({ ...slight, differences: [{ ...lead, ...figure(0.001, 0.002) }] })).toContain(
    'within its interval',
  );
  expect(changeSentence(none)).toBe('Nothing changes.');
});

test('a sweep names its extremes only where the dice tell them from the rest', () => {
  const cells = (...chances) =>
    chances.map((chance, i) => ({ values: { 'setup.bonus': i }, lead: { name: 'success', ...figure(chance, 0.01) } }));
  expect(sweepSentences(cells(0.2, 0.6, 0.608), ({ lead }) => lead)).toEqual([
    'Chance of success: from 20% ± 1 to 61% ± 1 across 3 settings.',
    'It is lowest with “Bonus: 0”, and highest in 2 settings alike.',
  ]);
  expect(sweepSentences(cells(0.2, 0.2), ({ lead }) => lead)).toEqual(['Chance of success: 20% ± 1 in 2 settings.']);
});
