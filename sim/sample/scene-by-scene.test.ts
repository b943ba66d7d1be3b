import { expect, test } from 'vitest';
import { listExamples, loadScenario } from '../../study/index.ts';
import { open } from '../../test/kit.ts';
import { Trials } from '../replay.ts';
import { addWeight } from '../weights.ts';
import { Sampler } from './sampler.ts';
import { addBatch, emptyTally } from './tally.ts';

const TRIALS = 600;

function expectSameAsWhole({ seat, layout: { metrics } }) {
  const tally = emptyTally(metrics.length);
  addBatch(tally, new Sampler([seat], 'x').play(0, TRIALS)[0]);
  const trials = new Trials(seat, 'x');
  const sums = metrics.map(() => 0n);
  const distributions = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    trials.values(trial).forEach((value, at) => {
      sums[at] += BigInt(value);
      if (!metrics[at].isChance) addWeight(distributions, at, value + 0, 1);
    });
  }
  expect(tally.sums).toEqual(sums);
  expect(tally.distributions).toEqual(distributions);
}

test.each(listExamples().filter(({ kind }) => kind === 'adventure'))(
  '$id, tallied scene by scene, counts the trials that are played whole',
  async ({ file }) => expectSameAsWhole((await loadScenario(file)).base),
);

test("an `if` reads this trial's earlier scenes, also those that did not happen", async () => {
  const fight = (name, more) => ({ name, kind: 'combat', against: { members: [{ npc: 'the-gang' }] }, ...more });
  const { base } = await open({
    system: 'death-in-space',
    kind: 'adventure',
    party: { members: [{ hp: 12, weapon: 'pistol' }] },
    encounters: [
      fight('First', { chance: 0.5 }),
      fight('Second', { if: 'First.rounds < 2' }),
      fight('Third', { if: 'Second.party.arrival.hp > party.hp || !Second.played' }),
    ],
  });
  expectSameAsWhole(base);
});
