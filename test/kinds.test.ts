// What must hold for every registered kind. GAME=belta KIND=check narrows it, and RUNS=500 tries harder.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SeededDice } from '../sim/dice/seeded.ts';
import { Fields } from '../sim/exact/fields.ts';
import { solve } from '../sim/exact/solve.ts';
import { DONE } from '../sim/model.ts';
import { Trials } from '../sim/replay.ts';
import { Sampler } from '../sim/sample/sampler.ts';
import { addBatch, emptyTally } from '../sim/sample/tally.ts';
import { Scorecard } from '../sim/sheet.ts';
import { Table } from '../sim/table.ts';
import { halfWidth } from '../study/run/intervals.ts';
import { Host } from '../workers/host.ts';
import { specialise } from '../workers/specialise/index.ts';
import { sampleQuestion, solvedAnswer } from './kit.ts';
import { changed, draftOf, KINDS, keysOf, meddlingEffects, valuesFor } from './specimens.ts';

const RUNS = Number(process.env.RUNS ?? 25);
const questionOf = (ready) => ({ values: {}, cases: [{ ...ready, variant: 'base' }] });
const estimatesOf = (ready, trials) => sampleQuestion(questionOf(ready), trials).outcomes[0].estimates;

/** Checks `holds` on known scenarios with a few keys set at random. */
function forRandomScenarios(scenarios, holds, numRuns = RUNS) {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 10 });
  const property = fc.property(fc.constantFrom(...scenarios.keys()), edits, (file, picks) => {
    const draft = draftOf(scenarios.get(file));
    const keys = keysOf(draft);
    let scenario = { draft, ready: draft.resolve() };
    for (const [which, pick] of picks) {
      const key = keys[which % keys.length];
      const values = valuesFor(key, draft.known);
      scenario = (values.length > 0 && changed(scenario.draft, key.path, values[pick % values.length])) || scenario;
    }
    try {
      holds(scenario.ready);
    } catch (error) {
      throw new Error(`${error.message}\nin ${JSON.stringify(scenario.ready.written)}`, { cause: error });
    }
  });
  fc.assert(property, { seed: 1, numRuns, includeErrorInReport: true });
}

function tallyOf([batch]) {
  const tally = emptyTally(batch.sums.length);
  addBatch(tally, batch);
  return tally;
}

/** Plays a trial on two tables in turn, moving only the declared state and counters between them. */
function playHandingOver({ seat, layout }, trial) {
  const dice = new SeededDice('test');
  const tables = [new Table(seat, dice), new Table(seat, dice)];
  const fields = tables.map(
    ({ clock, model, effects }) => new Fields([clock, ...model.state, ...model.counters, ...effects.state]),
  );
  dice.startTrial(trial);
  let at = 0;
  while (tables[at].advance() !== DONE) {
    for (const each of fields) each.read();
    fields[1 - at].write(fields[at].values);
    at = 1 - at;
  }
  const card = new Scorecard(new Float64Array(layout.metrics.length));
  tables[at].model.report(card, tables[at].clock.round);
  return card.values;
}

function expectSameSpecialised({ seat }) {
  const sampler = new Sampler([seat], 'test');
  sampler.play(0, 2);
  for (const loop of sampler.loops) loop.playTrials = specialise(loop, loop.playTrials, (run) => loop.rehearse(run));
  expect(sampler.play(0, 600)).toEqual(new Sampler([seat], 'test').play(0, 600));
}

describe.each(KINDS)('$title', ({ kind, definition, scenarios }) => {
  test('every trial ends with whole-number metrics, and in exactly one way', () => {
    forRandomScenarios(scenarios, ({ seat, layout: { metrics } }) => {
      expect(new Set(metrics.map(({ name }) => name)).size).toBe(metrics.length);
      const trials = new Trials(seat, 'test');
      const families = [/^(win|draw)$/, /^(ending\..*|stalemate)$/, /^outcome\./].map((family) =>
        metrics.flatMap(({ scene, measure }, at) => (!scene && family.test(measure) ? [at] : [])),
      );
      for (let trial = 0; trial < 50; trial++) {
        const values = trials.values(trial);
        expect(metrics.filter((_, at) => !Number.isInteger(values[at]))).toEqual([]);
        const totals = families.map((family) =>
          family.length > 0 ? family.reduce((sum, at) => sum + values[at], 0) : 1,
        );
        expect(totals).toEqual([1, 1, 1]);
      }
    });
  });

  test('no state leaks between trials, and all of it is declared', () => {
    forRandomScenarios(scenarios, (ready) => {
      const used = new Trials(ready.seat, 'test');
      for (let trial = 0; trial < 20; trial++) used.values(100 + trial);
      for (let trial = 0; trial < 4; trial++) expect(playHandingOver(ready, trial)).toEqual(used.values(trial));
    });
  });

  test('a replayed trial is the trial that was counted, and tells every die', () => {
    forRandomScenarios(scenarios, (ready) => {
      const trials = new Trials(ready.seat, 'test');
      const replays = [0, 1, 2].map((trial) => {
        const { lines, values } = trials.tell(trial);
        expect(lines.filter(({ text }) => /Also rolled|undefined|NaN|\[object/.test(text))).toEqual([]);
        return [...values];
      });
      estimatesOf(ready, 3).forEach(({ name, value, divisor }, at) => {
        expect(value * divisor * 3, name).toBeCloseTo(replays[0][at] + replays[1][at] + replays[2][at], 4);
      });
    });
  });

  test('specialised rules count the very same trials', () => {
    expectSameSpecialised(scenarios.get('starter').base);
    forRandomScenarios(scenarios, expectSameSpecialised, Math.ceil(RUNS / 5));
  });

  test.runIf(definition)('specialised rules count the very same trials with an effect on every event', () => {
    expectSameSpecialised(changed(draftOf(scenarios.get('starter')), ['effects'], meddlingEffects(definition)).ready);
  });

  test('one specialised model stands in for others that differ from it in a key', async () => {
    const picks = fc.sample(fc.tuple(fc.nat(), fc.nat()), { seed: 1, numRuns: RUNS, unbiased: true });
    for (const scenario of [...scenarios.values()].filter((_, i) => i % 8 === 0 || RUNS > 100)) {
      const draft = draftOf(scenario);
      const keys = keysOf(draft);
      const others = picks.flatMap(([which, pick]) => {
        const key = keys[which % keys.length];
        const values = valuesFor(key, draft.known);
        return (values.length > 0 && changed(draft, key.path, values[pick % values.length])?.ready) || [];
      });
      const seats = new Map([draft.resolve(), ...others].map(({ plan, seat }) => [plan, seat]));
      const build = ([plan], seed) => new Sampler([seats.get(plan)], seed);
      const questions = [...seats.keys()].map((plan) => [plan]);
      const host = await Host.of(questions.slice(0, Math.ceil(0.8 * questions.length)), build);
      for (const plans of [...questions, ...questions.slice(-5)]) {
        const { batches } = host.play({ plans, seed: 'test', first: 0, count: 100 });
        expect(tallyOf(batches), plans[0]).toEqual(tallyOf(build(plans, 'test').play(0, 100)));
      }
    }
  });

  test('exact odds agree with sampling wherever they are cheap', () => {
    let solved = 0;
    const holds = (ready) => {
      const solution = solve(ready.seat, 100_000);
      if ('refused' in solution) return;
      solved++;
      const [sampled] = sampleQuestion(questionOf(ready), 10_000).outcomes;
      const [exact] = solvedAnswer(questionOf(ready), [solution]).outcomes;
      const pointsOf = ({ distributions }, name) => distributions.find(({ metric }) => metric.name === name)?.points;
      sampled.estimates.forEach((estimate, at) => {
        const { name, value } = estimate;
        // Three half-widths are about six standard errors.
        const allowed = 3 * halfWidth(estimate);
        if (pointsOf(sampled, name)?.length !== 1) {
          expect(Math.abs(exact.estimates[at].value - value), name).toBeLessThanOrEqual(allowed);
          return;
        }
        // A count that never varied tells how rare other values are, and nothing of how large.
        const same = pointsOf(exact, name).find((point) => Math.abs(point.value - value) < 1e-9);
        expect(1 - same.probability, name).toBeLessThanOrEqual(allowed);
      });
    };
    for (const [file, { base }] of scenarios) if (file.includes('tiny')) holds(base);
    forRandomScenarios(scenarios, holds);
    expect(solved, `test/witnesses needs a ${kind} small enough to solve`).toBeGreaterThan(0);
  });

  const fair = [...scenarios].find(([file]) => file.endsWith(`/fair-${kind}.yaml`))?.[1];
  test.runIf(definition?.side)('identical sides with fair initiative win equally often', () => {
    // Where the book has no fair initiative, a variant gives the other side the lead, and the two are averaged.
    const { outcomes } = sampleQuestion(fair.question(), 20_000);
    const wins = outcomes.map(({ estimates }) => estimates.filter(({ measure }) => measure === 'win'));
    const lead = wins.reduce((sum, [first, second]) => sum + (first.value - second.value) / wins.length, 0);
    expect(wins[0][0].value).toBeGreaterThan(0.1);
    expect(Math.abs(lead)).toBeLessThan(5 * halfWidth(wins[0][0]));
  });

  const alike = [...scenarios].find(([file]) => file.endsWith(`/alike-${kind}.yaml`))?.[1];
  test.runIf(definition?.tactics.target)('identical members under random targeting fall equally often', () => {
    const members = estimatesOf(alike.base, 20_000).filter(
      ({ member, measure }) => member && /^(down|dead)$/.test(measure),
    );
    const ours = members.filter(({ side }) => side === members[0].side);
    expect(new Set(ours.map(({ member }) => member)).size).toBeGreaterThan(2);
    expect(ours[0].value).toBeGreaterThan(0.05);
    for (const each of ours) {
      const first = ours.find(({ measure }) => measure === each.measure);
      expect(Math.abs(each.value - first.value), each.name).toBeLessThan(2 * (halfWidth(each) + halfWidth(first)));
    }
  });
});
