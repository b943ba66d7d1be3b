// Ways to play a scenario in a test, on the calling thread. `source` is YAML text, plain data or a loaded scenario.
import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { ScriptedDice } from '../sim/dice/scripted.ts';
import { solve } from '../sim/exact/solve.ts';
import { Trials } from '../sim/replay.ts';
import { Sampler } from '../sim/sample/sampler.ts';
import { addBatch } from '../sim/sample/tally.ts';
import { Scorecard } from '../sim/sheet.ts';
import { Table } from '../sim/table.ts';
import { emptyTallies } from '../study/run/sample.ts';
import { answerTo } from '../study/run/summarize.ts';
import { parseScenario } from '../study/scenario/load.ts';
import { BadInput } from '../study/scenario/problems.ts';
import { Scenario } from '../study/scenario/scenario.ts';

export const open = async (source, set = {}) => (source instanceof Scenario ? source : parseScenario(source, { set }));

export const byName = (estimates) => Object.fromEntries(estimates.map((estimate) => [estimate.name, estimate]));

export function sampleQuestion(question, trials, seed = 'test') {
  const tallies = emptyTallies(question);
  const seats = question.cases.map(({ seat }) => seat);
  for (const [i, batch] of new Sampler(seats, seed).play(0, trials).entries()) addBatch(tallies[i], batch);
  return answerTo({ question, tallies, stopped: 'trials' });
}

export const solvedAnswer = (question, solutions) => answerTo({ question, solutions, stopped: 'solved' });

/** Estimates by metric name: `(await sample(yaml))['crew.win'].value`. */
export async function sample(source, { trials = 20_000, set = {}, seed = 'test' } = {}) {
  return byName(sampleQuestion((await open(source, set)).question(), trials, seed).outcomes[0].estimates);
}

/** Exact values by metric name. */
export async function exact(source, set = {}) {
  const question = (await open(source, set)).question();
  const solution = solve(question.cases[0].seat, 5_000_000);
  if ('refused' in solution) throw new Error(`not solved: ${solution.refused}`);
  return Object.fromEntries(solvedAnswer(question, [solution]).outcomes[0].estimates.map((it) => [it.name, it.value]));
}

/** An adventure of this one scene gives every number that `alone`, a scenario of the scene's kind, gives. Returns both. */
export async function expectSameNumbers(alone, party, scene) {
  const encounters = [{ name: 'Only', kind: alone.kind, ...scene }];
  const own = await sample(alone, { trials: 1000 });
  const within = await sample({ system: alone.system, kind: 'adventure', party, encounters }, { trials: 1000 });
  for (const { name, value } of Object.values(own)) expect(within[`Only.${name}`].value, name).toBe(value);
  return { own, within };
}

/** A table on scripted dice, to `advance()` or `finish()`, with the lines told so far and the metrics as they stand. */
export async function scripted(source, faces, set = {}) {
  const { seat, layout } = (await open(source, set)).base;
  const dice = new ScriptedDice(faces);
  const lines = [];
  const table = new Table(seat, dice, { log: { say: (line) => lines.push(line), heading() {} } });
  const metrics = () => {
    const card = new Scorecard(new Float64Array(layout.metrics.length));
    table.model.report(card, table.clock.round);
    return Object.fromEntries(layout.metrics.map(({ name, divisor }, i) => [name, card.values[i] / divisor]));
  };
  return { table, model: table.model, dice, lines, metrics };
}

/** Plays a whole trial on these faces, which must be used up exactly. */
export async function played(source, faces, set = {}) {
  const { table, dice, lines, metrics } = await scripted(source, faces, set);
  table.finish();
  if (dice.left.length > 0) throw new Error(`faces left over: ${dice.left.join(' ')}`);
  return { metrics: metrics(), lines };
}

/** The lines of a seeded trial's replay. */
export async function told(source, trial = 0, set = {}) {
  return new Trials((await open(source, set)).base.seat, 'test').tell(trial).lines.map(({ text }) => text);
}

/** The messages that loading gives, as `file:line:column: cause`. */
export async function mistakes(source, set = {}) {
  try {
    await open(source, set);
    return [];
  } catch (error) {
    if (error instanceof BadInput) return error.message.split('\n');
    throw error;
  }
}

export function yamlFilesIn(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => `${folder}/${file}`)
    .sort();
}
